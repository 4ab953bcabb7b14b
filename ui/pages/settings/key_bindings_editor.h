#pragma once

#include "ui/key_bindings.h"

#include <QWidget>

class QLabel;

namespace ui {

class KeyButton;

/// A button for each action of both players, and a line that names any clash.
class KeyBindingsEditor : public QWidget {
    Q_OBJECT

public:
    explicit KeyBindingsEditor(QWidget* parent = nullptr);

    /// Also words everything anew.
    void showKeys(const KeyBindings& keys);

signals:
    void keyChosen(ui::Action action, ui::Key key);

private:
    static QString name(Action action);
    static QString fullName(Action action);

    std::array<KeyButton*, actionCount> m_buttons{};
    std::array<QLabel*, actionCount> m_names{};
    std::array<QLabel*, 2> m_players{};
    QLabel* m_clash;
};

} // namespace ui

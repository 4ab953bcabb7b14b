#pragma once

#include "ui/key_bindings.h"

#include <QPushButton>

namespace ui {

/// Shows a bound key. Once clicked, it takes the next key that is pressed, whichever that is.
class KeyButton : public QPushButton {
    Q_OBJECT

public:
    explicit KeyButton(QWidget* parent = nullptr);

    void showKey(Key key, bool clashes);

signals:
    void keyChosen(ui::Key key);

protected:
    bool event(QEvent* event) override;

private:
    void refresh();

    Key m_key;
    bool m_clashes = false;
};

} // namespace ui

#pragma once

#include "ui/pages/popup.h"

namespace ui {

class TextField;

/// Keys on the screen, with which a pad or a finger types into a field.
class ScreenKeyboard : public Popup {
    Q_OBJECT

public:
    /// A field with the hint `Qt::ImhDigitsOnly` gets only digits.
    ScreenKeyboard(TextField& field, QWidget* page);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void addKeys(const QString& characters);
    void type(const QString& text);
    void erase();

    QPointer<TextField> m_field;
    bool m_capitals;
};

} // namespace ui

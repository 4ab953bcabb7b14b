#pragma once

#include "ui/pages/page.h"

#include <QPointer>

namespace ui {

/// A pane over a page, which has all input until it is dismissed. It deletes itself, and gives the focus
/// back.
class Popup : public Page {
    Q_OBJECT

public:
    /// `width` is in field units.
    Popup(qreal width, QWidget* page);

    Box& pane() { return *m_pane; }
    /// A button that dismisses the popup, and then runs `action`.
    Button& addAnswer(Box& box, Wording text, std::function<void()> action = {});
    void dismiss();

protected:
    /// In a text field, ENTER gives the last answer.
    void confirm() override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    Box* m_pane;
    QPointer<QWidget> m_focusBefore;
};

/// Asks before something that cannot be undone. The focus starts on Cancel.
void askFirst(QWidget* page, Wording question, Wording yes, std::function<void()> action);

/// Asks for a line of text, starting from `text`.
void askForText(QWidget* page, const Wording& caption, const QString& text, int maxLength,
                std::function<void(const QString&)> use);

/// Shows a message until it is closed.
void tell(QWidget* page, const QString& message);

/// The program's name, version and licence.
void showAbout(QWidget* page);

} // namespace ui

#include "ui/widgets/text_field.h"

#include "ui/widgets/focus.h"
#include "ui/widgets/page_host.h"
#include "ui/widgets/panel.h"
#include "ui/widgets/plate.h"
#include "ui/widgets/typeface.h"

#include <QKeyEvent>
#include <QPainter>
#include <QScopedValueRollback>

namespace ui {
namespace {

void requestScreenKeyboard(TextField& field)
{
    ScreenKeyboardRequest request(field);
    QCoreApplication::sendEvent(enclosing<Panel>(&field), &request);
}

} // namespace

TextField::TextField(QWidget* parent) : QLineEdit(parent)
{
    setFrame(false);
    setAlignment(Qt::AlignCenter);
    QPalette colours;
    colours.setColor(QPalette::Base, Qt::transparent);
    colours.setColor(QPalette::Text, colour::white);
    colours.setColor(QPalette::PlaceholderText, colour::faint);
    colours.setColor(QPalette::Highlight, colour::cyan);
    colours.setColor(QPalette::HighlightedText, colour::ink);
    setPalette(colours);
    connect(this, &QLineEdit::inputRejected, this, [this] { giveFeedback(*this, Feedback::Refusal); });
    connect(this, &QLineEdit::textEdited, this, [this](const QString& typed) {
        const QScopedValueRollback editing(m_beingEdited, true);
        emit edited(typed);
    });
}

QSize TextField::sizeHint() const
{
    return {scaled(*this, 120), scaled(*this, 30)};
}

void TextField::paintEvent(QPaintEvent* event)
{
    {
        QPainter painter(this);
        drawWell(painter, rect(), unitOf(*this));
    }
    QLineEdit::paintEvent(event);
}

void TextField::keyPressEvent(QKeyEvent* event)
{
    const bool pastTheText = (event->key() == Qt::Key_Left && cursorPosition() == 0) ||
                             (event->key() == Qt::Key_Right && cursorPosition() == text().size());
    if (isFromPad(*event) && event->key() == Qt::Key_Return) {
        requestScreenKeyboard(*this);
    } else if (pastTheText || (isFromPad(*event) && !directionOf(event->key()).isNull())) {
        event->ignore();
    } else {
        QLineEdit::keyPressEvent(event);
    }
}

void TextField::mouseReleaseEvent(QMouseEvent* event)
{
    QLineEdit::mouseReleaseEvent(event);
    if (event->deviceType() == QInputDevice::DeviceType::TouchScreen) {
        requestScreenKeyboard(*this);
    }
}

} // namespace ui

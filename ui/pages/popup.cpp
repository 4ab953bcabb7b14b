#include "ui/pages/popup.h"

#include "ui/widgets/button.h"
#include "ui/widgets/page_host.h"
#include "ui/widgets/text_field.h"

#include <QKeyEvent>

namespace ui {
namespace {

constexpr qreal messageWidth = 460;

/// Returns the row for the answers.
Box& addMessage(Popup& popup, Wording message)
{
    popup.pane().setPadding(24, 22).setGap(18).addLabel(std::move(message), {17, colour::white, true});
    return popup.pane().addRow();
}

} // namespace

Popup::Popup(qreal width, QWidget* page)
    : Page(page, Confirm::EnterOrSpace), m_focusBefore(window()->focusWidget())
{
    setVeil(colour::veil);
    setAttribute(Qt::WA_NoMousePropagation);
    content().addStretch();
    Box& row = content().addRow();
    m_pane = &row.addColumn().setFace(Box::Face::Glass).setWidth(width);
    content().addStretch();
    connect(this, &Page::cancelled, this, &Popup::dismiss);
    if (const auto* below = qobject_cast<Panel*>(page)) {
        connect(below, &Panel::reworded, this, &Panel::reword);
    }
}

Button& Popup::addAnswer(Box& box, Wording text, std::function<void()> action)
{
    return box.addButton(std::move(text), [this, action = std::move(action)] {
        dismiss();
        if (action) {
            action();
        }
    });
}

void Popup::dismiss()
{
    if (m_focusBefore) {
        m_focusBefore->setFocus();
    }
    hide();
    deleteLater();
}

void Popup::confirm()
{
    if (qobject_cast<TextField*>(focusWidget())) {
        m_pane->findChildren<Button*>().back()->click();
    } else {
        Page::confirm();
    }
}

void Popup::keyPressEvent(QKeyEvent* event)
{
    Page::keyPressEvent(event);
    event->accept();
}

void askFirst(QWidget* page, Wording question, Wording yes, std::function<void()> action)
{
    auto* popup = new Popup(messageWidth, page);
    Box& answers = addMessage(*popup, std::move(question));
    popup->addAnswer(answers, [] { return Popup::tr("Cancel"); });
    popup->addAnswer(answers, std::move(yes), std::move(action));
    popup->open();
}

void askForText(QWidget* page, const Wording& caption, const QString& text, int maxLength,
                std::function<void(const QString&)> use)
{
    auto* popup = new Popup(messageWidth, page);
    const auto typed = std::make_shared<QString>(text);
    Box& pane = popup->pane().setPadding(24, 22).setGap(18);
    TextField& field = pane.addField(
        caption, {[typed] { return *typed; }, [typed](const QString& edited) { *typed = edited; }});
    field.setMaxLength(maxLength);
    field.selectAll();
    Box& answers = pane.addRow();
    popup->addAnswer(answers, [] { return Popup::tr("Cancel"); });
    popup->addAnswer(
        answers, [] { return Popup::tr("Save"); }, [typed, use = std::move(use)] { use(*typed); });
    popup->open();
}

void tell(QWidget* page, const QString& message)
{
    auto* popup = new Popup(messageWidth, page);
    popup->addAnswer(addMessage(*popup, [message] { return message; }), [] { return Popup::tr("Close"); });
    popup->open();
    giveFeedback(*popup, Feedback::Refusal);
}

void showAbout(QWidget* page)
{
    auto* popup = new Popup(messageWidth, page);
    Box& pane = popup->pane().setPadding(24, 18).setGap(10);
    pane.addPicture("logo"_art, {300, 118});
    pane.addLabel([] { return Popup::tr("Version %1").arg(QCoreApplication::applicationVersion()); },
                  {18, colour::yellow, true});
    pane.addLabel(
        [] {
            return Popup::tr("An arcade shooter, and rocket football.\nFree software under the MIT licence, "
                             "running on Qt %1.")
                .arg(QLatin1StringView(qVersion()));
        },
        {15});
    popup->addAnswer(pane, [] { return Popup::tr("Close"); });
    popup->open();
}

} // namespace ui

#include "ui/pages/online/join_page.h"

#include "ui/widgets/button.h"
#include "ui/widgets/label.h"
#include "ui/widgets/page_host.h"
#include "ui/widgets/text_field.h"

#include <QClipboard>
#include <QGuiApplication>

namespace ui {

JoinPage::JoinPage(QString invitation, QWidget* view)
    : MenuPage([] { return tr("Join a Game"); }, view), m_invitation(std::move(invitation))
{
    Box& invited = body().addColumn().setFace(Box::Face::Glass);
    invited.addLabel([] { return tr("Invitation"); }, sectionStyle);
    m_field = &invited.add(new TextField(&invited));
    m_field->setText(m_invitation);
    connect(m_field, &QLineEdit::textChanged, this, [this](const QString& text) { m_invitation = text; });
    Box::keepWorded(*m_field, [this] { m_field->setAccessibleName(tr("Invitation")); });
    Box::explain(*m_field, [] {
        return tr("The line that your friend's lobby shows. Spaces and letter case do not matter.");
    });

    Box& buttons = invited.addRow();
    buttons.addButton([] { return tr("Paste"); },
                      [this] { m_field->setText(QGuiApplication::clipboard()->text().simplified()); },
                      [] { return tr("Takes the invitation that you have copied."); });
    buttons.addButton([] { return tr("Join"); }, [this] { emit joinRequested(m_invitation); },
                      [] { return tr("Calls the computer that the invitation names."); });
    m_statusLabel = &invited.addLabel([this] { return m_status(); }).reserveLines(3);

    Box& nearby = body().addColumn(1).setFace(Box::Face::Glass);
    nearby.addLabel([] { return tr("On this network"); }, sectionStyle);
    m_list = &nearby.addScrolling();
    list({});
}

void JoinPage::list(const QStringList& names)
{
    if (m_list->isAncestorOf(focusWidget())) {
        m_field->setFocus();
    }
    m_list->clear();
    for (int index = 0; index < names.size(); ++index) {
        m_list->addButton(
            [name = names[index]] { return name.isEmpty() ? tr("A game") : tr("%1's game").arg(name); },
            [this, index] { emit askRequested(index); }, [] { return tr("Asks the host to let you in."); });
    }
    if (names.isEmpty()) {
        m_list->addLabel([] { return tr("No game has been found yet."); }, noteStyle);
    }
    m_list->addStretch();
}

void JoinPage::report(Wording status, bool failed)
{
    m_status = std::move(status);
    m_statusLabel->setColour(failed ? colour::yellow : colour::cyan);
    reword();
    if (failed) {
        giveFeedback(*this, Feedback::Refusal);
    }
}

void JoinPage::confirm()
{
    if (m_field->hasFocus()) {
        emit joinRequested(m_invitation);
    } else {
        MenuPage::confirm();
    }
}

} // namespace ui

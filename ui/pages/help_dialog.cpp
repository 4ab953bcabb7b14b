#include "ui/pages/help_dialog.h"

#include "ui/modes/mode_description.h"
#include "ui/run_text.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QTabWidget>

namespace ui {
namespace {

QWidget* pageOf(const QString& introduction, const std::vector<NamedText>& topics)
{
    const auto paragraph = [](const QString& text) {
        auto* label = new QLabel(text);
        label->setTextFormat(Qt::PlainText);
        label->setWordWrap(true);
        return label;
    };
    auto* page = new QWidget;
    auto* form = new QFormLayout(page);
    form->setVerticalSpacing(10);
    form->addRow(paragraph(introduction));
    QFont bold;
    bold.setBold(true);
    for (const NamedText& topic : topics) {
        auto* name = new QLabel(topic.name);
        name->setFont(bold);
        form->addRow(name, paragraph(topic.text));
    }
    return page;
}

} // namespace

HelpDialog::HelpDialog(const KeyBindings& keys, QWidget* parent) : QDialog(parent)
{
    setWindowTitle(tr("How to Play"));
    const auto name = [&](Action action) { return keys[action].name(); };

    auto* tabs = new QTabWidget;
    for (const game::ModeId mode : game::allModes) {
        const Help help = presentationOf(mode).help({keys});
        tabs->addTab(pageOf(help.introduction, help.topics), modeName(mode));
    }
    tabs->addTab(
        pageOf(tr("A game that you leave is kept, and the title offers to continue it."),
               {{tr("Score"),
                 tr("%1, or Back on a gamepad. The game goes on behind it.").arg(name(Action::Score))},
                {tr("Pause"), tr("%1, or Start on a gamepad. %2 ends Classic, and pauses the other modes.")
                                  .arg(name(Action::Pause), name(Action::Leave))},
                {tr("Mute"), name(Action::Mute)},
                {tr("Replays"), tr("SPACE pauses, ← and → seek, ↑ and ↓ set the speed, the full stop steps, "
                                   "and ESC closes.")}}),
        tr("Everywhere"));

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(tabs);
    layout->addWidget(buttons);
    setMinimumWidth(540);
}

} // namespace ui

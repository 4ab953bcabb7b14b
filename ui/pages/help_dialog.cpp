#include "ui/pages/help_dialog.h"

#include "ui/prompts.h"
#include "ui/run_text.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QTabWidget>

namespace ui {
namespace {

using game::ModeId;

struct Topic {
    QString name;
    QString text;
};

QWidget* pageOf(const QString& introduction, const std::vector<Topic>& topics)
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
    for (const Topic& topic : topics) {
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
    const auto keyboard = [&](ModeId mode) { return Topic{tr("Keyboard"), keysPrompt(mode, {keys})}; };
    const auto second = [&](ModeId mode) { return Topic{tr("Player 2"), keysPrompt(mode, {keys}, 1)}; };
    const auto name = [&](Action action) { return keys[action].name(); };

    auto* tabs = new QTabWidget;
    tabs->addTab(
        pageOf(tr("Dodge the pigs and shoot them down. You score 1 point a second and 10 for each pig. One "
                  "touch ends the game."),
               {keyboard(ModeId::Classic),
                {tr("Mouse"), tr("Hold the left button to fly toward the pointer. The right button shoots.")},
                {tr("Touch"), tr("The bird flies toward your finger. A second finger shoots.")},
                {tr("Gamepad"), tr("Stick or d-pad to move, A to shoot.")}}),
        modeName(ModeId::Classic));
    tabs->addTab(
        pageOf(tr("Score five goals before the pig does. You can jump again in the air, turn there, and "
                  "boost along your nose to fly. Boost refills on the ground."),
               {keyboard(ModeId::League),
                second(ModeId::League),
                {tr("Mouse"), tr("Hold the left button to drive toward the pointer, and raise it to jump. "
                                 "The right button boosts.")},
                {tr("Touch"), tr("The kart drives toward your finger. A second finger boosts.")},
                {tr("Gamepad"), tr("Stick or d-pad to drive, A to jump, X or the right trigger to boost.")}}),
        modeName(ModeId::League));
    tabs->addTab(pageOf(tr("Only the dot at the bird's centre can be hit. Quick kills build a chain that "
                           "multiplies your points, and near misses score too. A bomb clears every shot."),
                        {keyboard(ModeId::Campaign),
                         second(ModeId::Campaign),
                         {tr("Mouse"), tr("As in Classic. The middle button drops a bomb.")},
                         {tr("Touch"), tr("As in Classic. A third finger drops a bomb.")},
                         {tr("Gamepad"), tr("A to shoot, B for a bomb, a shoulder button to move slowly.")}}),
                 tr("Campaign and Daily"));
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

#include "ui/pages/settings/key_bindings_editor.h"

#include "ui/pages/settings/key_button.h"

#include <QGridLayout>
#include <QLabel>

namespace ui {
namespace {

constexpr int sharedActions = 2 * actionsPerPlayer;

} // namespace

KeyBindingsEditor::KeyBindingsEditor(QWidget* parent) : QWidget(parent), m_clash(new QLabel)
{
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    for (int player = 0; player < 2; ++player) {
        grid->addWidget(m_players[player] = new QLabel, 0, 1 + player, Qt::AlignCenter);
    }
    // The columns: names, the first player, the second, then the shared actions' names and keys.
    for (int index = 0; index < actionCount; ++index) {
        const int row = 1 + index % actionsPerPlayer;
        const bool shared = index >= sharedActions;
        if (shared || index < actionsPerPlayer) {
            grid->addWidget(m_names[index] = new QLabel, row, shared ? 3 : 0, Qt::AlignRight);
        }
        grid->addWidget(m_buttons[index] = new KeyButton, row, shared ? 4 : 1 + index / actionsPerPlayer);
        connect(m_buttons[index], &KeyButton::keyChosen, this,
                [this, index](Key key) { emit keyChosen(static_cast<Action>(index), key); });
    }
    m_clash->setTextFormat(Qt::PlainText);
    m_clash->setWordWrap(true);
    grid->addWidget(m_clash, 1 + actionsPerPlayer, 0, 1, -1);
}

void KeyBindingsEditor::showKeys(const KeyBindings& keys)
{
    m_players[0]->setText(tr("Player 1"));
    m_players[1]->setText(tr("Player 2"));
    m_clash->setText(tr("Click a key to change it."));
    for (int index = 0; index < actionCount; ++index) {
        const auto action = static_cast<Action>(index);
        const auto other = keys.clash(action);
        m_buttons[index]->showKey(keys[action], other.has_value());
        m_buttons[index]->setAccessibleName(fullName(action));
        if (m_names[index]) {
            m_names[index]->setText(name(action));
        }
        if (other) {
            m_clash->setText(tr("%1 is bound to both “%2” and “%3”.")
                                 .arg(keys[action].name(), fullName(*other), fullName(action)));
        }
    }
}

QString KeyBindingsEditor::name(Action action)
{
    const int index = static_cast<int>(action);
    if (index >= sharedActions) {
        return QStringList{tr("Score"), tr("End or pause"), tr("Pause"), tr("Mute")}.at(index -
                                                                                        sharedActions);
    }
    return QStringList{tr("Up, jump"),    tr("Down"), tr("Left"), tr("Right"),
                       tr("Fire, boost"), tr("Bomb"), tr("Slow")}
        .at(index % actionsPerPlayer);
}

QString KeyBindingsEditor::fullName(Action action)
{
    const int index = static_cast<int>(action);
    return index >= sharedActions ? name(action)
                                  : tr("Player %1: %2").arg(1 + index / actionsPerPlayer).arg(name(action));
}

} // namespace ui

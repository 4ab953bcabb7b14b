#include "ui/prompts.h"

#include "ui/text.h"

namespace ui {

QString keysPrompt(game::ModeId mode, const ControlNames& names, int player)
{
    const auto name = [&](Control control) { return names.name(control, player); };
    switch (mode) {
    case game::ModeId::Classic:
        return Text::tr("%1 to move, %2 to shoot").arg(names.movement(player), name(Control::Fire));
    case game::ModeId::League:
        return Text::tr("%1 to drive, %2 to jump, %3 to boost")
            .arg(names.sideways(player), name(Control::Jump), name(Control::Boost));
    case game::ModeId::Campaign:
    case game::ModeId::Daily:
        return Text::tr("%1 to move, %2 to shoot, %3 bomb, %4 slow")
            .arg(names.movement(player), name(Control::Fire), name(Control::Bomb), name(Control::Focus));
    }
    return {};
}

QString sideName(const game::Setup& setup, int side)
{
    if (side == 0) {
        return Text::tr("Bird");
    }
    return setup.players > 1 ? Text::tr("Pig") : Text::tr("CPU");
}

QString stageName(int stage)
{
    static constexpr std::array<const char*, game::stageCount> names{
        QT_TRANSLATE_NOOP("ui::Text", "Night Sky"), QT_TRANSLATE_NOOP("ui::Text", "Asteroid Belt"),
        QT_TRANSLATE_NOOP("ui::Text", "Minefield"), QT_TRANSLATE_NOOP("ui::Text", "Gravity Well"),
        QT_TRANSLATE_NOOP("ui::Text", "Convoy"),    QT_TRANSLATE_NOOP("ui::Text", "Mother Ship")};
    return Text::tr(names.at(stage));
}

QString bossName(int stage)
{
    static constexpr std::array<const char*, game::stageCount> names{
        QT_TRANSLATE_NOOP("ui::Text", "The Baron"),   QT_TRANSLATE_NOOP("ui::Text", "The Crusher"),
        QT_TRANSLATE_NOOP("ui::Text", "The Sapper"),  QT_TRANSLATE_NOOP("ui::Text", "The Astronomer"),
        QT_TRANSLATE_NOOP("ui::Text", "The Admiral"), QT_TRANSLATE_NOOP("ui::Text", "The Queen")};
    return Text::tr(names.at(stage));
}

} // namespace ui

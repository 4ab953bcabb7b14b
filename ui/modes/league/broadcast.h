#pragma once

#include "game/league/league.h"
#include "ui/modes/game_picture.h"
#include "ui/modes/league/names.h"

namespace ui::league {

/// What the scoreboard and the call-outs are told about one frame.
struct Broadcast {
    const game::Setup& setup;
    const game::league::League& match;
    game::league::Status status;
    const PictureContext& context;

    float middleX() const { return match.tuning().arena.middleX(); }
    float phaseTicks() const { return match.phaseTicks() + context.tickFraction; }
    QString nameOf(int seat) const
    {
        const QString given = context.seatNames.value(seat);
        return given.isEmpty() ? seatName(setup, seat) : given;
    }
    /// A movement's progress from 0 to 1, which Reduced Motion finishes at once.
    float moved(float share) const { return context.still ? 1 : share; }
};

/// Every character's portrait, in the order of `characters`.
constexpr std::array<Sprite, characters.size()> portraitsOfSize(float side)
{
    std::array<Sprite, characters.size()> all;
    std::ranges::transform(characters, all.begin(), [side](const Character& character) {
        return Sprite{character.portrait, {side, side}};
    });
    return all;
}

} // namespace ui::league

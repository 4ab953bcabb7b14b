#pragma once

#include "game/run/mode_description.h"

#include <QDateTime>
#include <QRandomGenerator>

#include <optional>

namespace app {

/// The date as a number, such as 20270131: easy to read out and to type.
inline std::uint32_t dailySeed(const QDateTime& now = QDateTime::currentDateTimeUtc())
{
    const QDate day = now.toUTC().date();
    return day.year() * 10000 + day.month() * 100 + day.day();
}

/// Where a new game's seed comes from.
struct Seeds {
    std::optional<std::uint32_t> fixed; ///< From --seed.

    game::Setup seeded(game::Setup setup) const
    {
        setup.seed = fixed.value_or(game::describe(setup.mode).ranking() == game::Ranking::BySeed
                                        ? dailySeed()
                                        : QRandomGenerator::global()->generate());
        return setup;
    }
};

} // namespace app

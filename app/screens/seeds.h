#pragma once

#include "game/run/mode_description.h"
#include "game/run/seed_of_day.h"

#include <QDateTime>
#include <QRandomGenerator>

#include <optional>

namespace app {

inline std::uint32_t dailySeed(const QDateTime& now = QDateTime::currentDateTimeUtc())
{
    const QDate day = now.toUTC().date();
    return game::seedOfDay(day.year(), day.month(), day.day());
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

#include "game/daily/medals.h"

#include "game/campaign/shooter.h"
#include "game/daily/ruleset.h"

namespace game::daily {

namespace {

const campaign::Logbook& logAt(const Moment& now)
{
    return now.game.as<campaign::Shooter>().logbook();
}

constexpr auto allMedals = std::to_array<MedalRule>({
    {"medal-daily-boss", [](const Moment& now) { return logAt(now).bossesBeaten >= 1; }},
    {"medal-daily-three-bosses", [](const Moment& now) { return logAt(now).bossesBeaten >= 3; }},
    {"medal-daily-glass",
     [](const Moment& now) {
         return logAt(now).bossesBeaten >= 1 && twistOf(now.setup) == TwistId::GlassCannon;
     }},
    {"medal-daily-bare-hands",
     [](const Moment& now) {
         return logAt(now).bossesBeaten >= 2 && logAt(now).bombsDropped == 0 &&
                twistOf(now.setup) != TwistId::GoldFever;
     }},
});

} // namespace

std::span<const MedalRule> medalRules()
{
    return allMedals;
}

} // namespace game::daily

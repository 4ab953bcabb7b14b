#include "game/league/cpu/driver.h"

#include "game/core/ticks.h"
#include "game/league/cpu/ideas.h"

namespace game::league {
namespace {

constexpr float wrongSideCost = 0.3F;       ///< In ticks, for each unit that a kart is beyond the ball.
constexpr float partnersLead = 10;          ///< In ticks. A ball that either could play is the partner's.
constexpr int patienceTicks = ticksIn(1.2); ///< With a partner who stands still.
constexpr int threatTicks = ticksIn(1.5);
constexpr int longestCarryTicks = ticksIn(5); ///< Then it rams the carrier, or a player could stall for ever.

bool opponentCarriesBall(const World& world, int team, const Tuning& tuning)
{
    const float reach = tuning.pin.kartReach;
    return !nearFloor(world.ball, tuning) && std::ranges::any_of(world.kartsInPlay(), [&](const Kart& kart) {
        return kart.team != team && lengthSquared(kart.at - world.ball.at) < reach * reach;
    });
}

/// Roughly how many ticks a kart needs before it can play the ball forward.
float ticksToPlay(const Kart& kart, const Forecast& forecast)
{
    const Rehearsal& now = forecast.start;
    if (now.tuning().arena.goalKind == GoalKind::Floor) {
        return std::abs(forecast.path.back().x - kart.at.x) / now.tuning().kart.driveSpeed;
    }
    const int ticks = forecast.ticksToReach(kart);
    return ticks + std::max(now.upfield(kart.at) - now.upfield(forecast.path[ticks]), 0.F) * wrongSideCost;
}

} // namespace

Driver::Driver(int seat, const Skill& skill, std::uint32_t seed)
    : m_seat(seat), m_skill(skill), m_random(seed, 1 + seat)
{
}

Input Driver::decide(const League& league, const std::optional<Intent>& partnersIntent)
{
    if (league.phase() != Phase::Play) {
        m_intent = std::nullopt;
        m_partnerStillTicks = 0;
        m_carriedTicks = 0;
        return m_keys = {};
    }
    const World& world = league.world();
    const bool partnerStill = m_favouredSeat && lengthSquared(world.karts[*m_favouredSeat].velocity) < 1;
    m_partnerStillTicks = partnerStill ? m_partnerStillTicks + 1 : 0;
    m_carriedTicks =
        opponentCarriesBall(world, world.karts[m_seat].team, league.tuning()) ? m_carriedTicks + 1 : 0;
    if (!m_intent || m_tick == m_intent->switchTick) {
        m_intent = look(league, partnersIntent);
    }
    return m_keys = keysFor(m_intent->current, m_tick++, world.karts[m_seat], m_keys, m_skill.pace);
}

Intent Driver::look(const League& league, const std::optional<Intent>& partnersIntent)
{
    const Plan current = m_intent ? m_intent->next : Plan{.spotX = league.world().karts[m_seat].at.x};
    // A kick-off is counted down, so it takes nobody by surprise.
    const int reactionTicks = m_intent ? m_skill.reactionTicks : m_skill.reactionTicks / 2;
    const int switchTick = m_tick + reactionTicks * 3 / 4 + m_random.below(reactionTicks / 2 + 1);

    Rehearsal alone(league.world(), league.tuning(), m_tick, m_seat, m_keys, m_skill.pace);
    // When a goal threatens, it does not count on its partner.
    const bool countsOnPartner = partnersIntent && likelyScorer(alone.ball(), threatTicks, league.tuning()) !=
                                                       opponentOf(alone.team());
    const float error = m_skill.misjudgement * length(alone.ball().velocity);
    alone.misjudgeBall({m_random.between(-error, error), m_random.between(-error, error)});
    Rehearsal together = alone;
    if (countsOnPartner) {
        together.expectOfPartner(*partnersIntent);
    }
    const auto forecastOf = [&](Rehearsal& rehearsal) {
        while (rehearsal.tick() < switchTick) {
            rehearsal.follow(current);
        }
        return Forecast(rehearsal, m_skill.foresightTicks);
    };

    const Forecast forecast = forecastOf(together);
    if (m_carriedTicks > longestCarryTicks) {
        return {current, switchTick, Ideas(forecast, m_skill, m_random).ram()};
    }
    const Role role = roleIn(forecast);
    if (countsOnPartner && role == Role::Support) {
        // It takes the ball over if it can be there first and do better. The partner yields at its next look.
        if (const Forecast own = forecastOf(alone); own.ownTicks < forecast.partnerTicks) {
            const JudgedPlan instead = bestPlan(current, Role::PlayBall, own, m_skill, m_random);
            if (instead.plan.playsBall() && instead.worth > partnersIntent->worth) {
                return {current, switchTick, instead.plan, instead.worth};
            }
        }
    }
    const JudgedPlan best = bestPlan(current, role, forecast, m_skill, m_random);
    return {current, switchTick, best.plan, best.worth};
}

Role Driver::roleIn(const Forecast& forecast) const
{
    if (forecast.partnerTicks > 0) {
        return Role::Support;
    }
    const bool partnersBall = m_favouredSeat && m_partnerStillTicks <= patienceTicks &&
                              ticksToPlay(*forecast.start.partner(), forecast) - partnersLead <
                                  ticksToPlay(forecast.start.kart(), forecast);
    return partnersBall ? Role::Cover : Role::PlayBall;
}

} // namespace game::league

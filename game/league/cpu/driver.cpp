#include "game/league/cpu/driver.h"

#include "game/core/ticks.h"

namespace game::league {
namespace {

constexpr float wrongSideCost = 0.3F;       ///< In ticks, for each unit that a kart is beyond the ball.
constexpr float partnersLead = 10;          ///< In ticks. A ball that either could play is the partner's.
constexpr int patienceTicks = ticksIn(1.2); ///< With a partner who stands still.
constexpr int threatTicks = ticksIn(1.5);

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
        return m_keys = {};
    }
    const World& world = league.world();
    const bool partnerStill = m_favouredSeat && lengthSquared(world.karts[*m_favouredSeat].velocity) < 1;
    m_partnerStillTicks = partnerStill ? m_partnerStillTicks + 1 : 0;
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

    Rehearsal rehearsal(league.world(), league.tuning(), m_tick, m_seat, m_keys, m_skill.pace);
    // When a goal threatens, it does not count on its partner.
    if (partnersIntent &&
        likelyScorer(rehearsal.ball(), threatTicks, league.tuning()) != opponentOf(rehearsal.team())) {
        rehearsal.expectOfPartner(*partnersIntent);
    }
    const float error = m_skill.misjudgement * length(rehearsal.ball().velocity);
    rehearsal.misjudgeBall({m_random.between(-error, error), m_random.between(-error, error)});
    while (rehearsal.tick() < switchTick) {
        rehearsal.follow(current);
    }
    const Forecast forecast(rehearsal, m_skill.foresightTicks);
    return {current, switchTick, bestPlan(current, roleIn(forecast), forecast, m_skill, m_random)};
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

#include "game/league/drill.h"

namespace game::league {

World DrillProgress::lineUp(const Tuning& tuning)
{
    const Drill::Attempt& start = m_drill->attempts[m_attemptsMade];
    m_attempt = {};
    return {.ball = {start.ballAt, start.ballVelocity},
            .karts = {parkedKart(start.kartX, 0, tuning)},
            .kartCount = 1};
}

std::optional<bool> DrillProgress::follow(const World& world, const Impacts& impacts, const Tuning& tuning)
{
    ++m_attempt.ticks;
    m_attempt.featDone |= performsFeat(world, impacts, tuning);
    const std::optional<bool> passed = verdict(world.ball, tuning);
    if (passed) {
        m_passed[m_attemptsMade++] = *passed;
    }
    return passed;
}

bool DrillProgress::performsFeat(const World& world, const Impacts& impacts, const Tuning& tuning)
{
    const Kart& kart = world.karts[0];
    const Touch touch = impacts.karts[0].touch;
    if (kart.grounded()) {
        m_attempt.cameFromWall = kart.onWall();
    }
    if (nearFloor(world.ball, tuning)) {
        m_attempt.carried = 0;
    } else if (touch == Touch::Carry) {
        m_attempt.carried += world.ball.velocity.x;
    }
    switch (m_drill->feat) {
    case Feat::AirHit:
        return touch != Touch::None && !kart.grounded() &&
               tuning.arena.floorY - kart.at.y >= m_drill->measure;
    case Feat::FlipHit:
        return touch == Touch::Flip || touch == Touch::Power;
    case Feat::PowerHit:
        return touch == Touch::Power;
    case Feat::WallHit:
        return touch != Touch::None && m_attempt.cameFromWall;
    case Feat::Carry:
        return std::abs(m_attempt.carried) >= m_drill->measure;
    case Feat::None:
        break;
    }
    return true;
}

std::optional<bool> DrillProgress::verdict(const Ball& ball, const Tuning& tuning) const
{
    if (m_drill->task == Task::Perform && m_attempt.featDone) {
        return true;
    }
    if (const std::optional<int> team = scorer(ball, tuning)) {
        return team == 0 && m_attempt.featDone;
    }
    if (m_attempt.ticks >= m_drill->ticks) {
        return m_drill->task == Task::Save;
    }
    return std::nullopt;
}

Grade DrillProgress::grade() const
{
    return static_cast<Grade>(
        std::ranges::count_if(m_drill->passesForGrade, [this](int needed) { return passes() >= needed; }));
}

DrillStatus DrillProgress::status() const
{
    const bool carrying = m_drill->feat == Feat::Carry && !m_attempt.featDone;
    return {.attemptsMade = m_attemptsMade,
            .passed = m_passed,
            .ticksLeft = m_drill->ticks - m_attempt.ticks,
            .featShare =
                carrying ? std::abs(m_attempt.carried) / m_drill->measure : (m_attempt.featDone ? 1.F : 0.F),
            .grade = grade()};
}

void DrillProgress::addTo(Checksum& sum) const
{
    sum.add(m_attempt.ticks, m_attempt.featDone, m_attempt.cameFromWall, m_attempt.carried, m_attemptsMade);
    for (const bool passed : m_passed) {
        sum.add(passed);
    }
}

} // namespace game::league

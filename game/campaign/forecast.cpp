#include "game/campaign/forecast.h"

namespace game::campaign {
namespace {

constexpr int foresightTicks = 32;
constexpr int zoneForesightTicks = 60;
constexpr int zoneStepTicks = 2;
constexpr int chargeTicks = 40; ///< For how long a marked path is shunned after its warning.
constexpr float comfortGap = 16;
constexpr float farthestMove = 110;
constexpr float mostMisjudged = 0.38F; ///< Of a bullet's speed, along its path and across it.

/// By how much a bullet's velocity is misread. With a perfect eye a delay would cost next to nothing, since
/// most bullets fly straight. Bullets fired in the same tick are misread alike, and stay so.
Vec2 misjudgement(Vec2 velocity, int firingTick)
{
    Random random(firingTick);
    const Vec2 share{random.between(-mostMisjudged, mostMisjudged),
                     random.between(-mostMisjudged, mostMisjudged)};
    return velocity * share.x + Vec2{-velocity.y, velocity.x} * share.y;
}

/// The risk in passing a threat by `gap` in `ticks` from now. The near future is surer, and so counts more.
float riskOfPass(float gap, float ticks)
{
    const float closeness = std::min(1.F, 1 - gap / comfortGap);
    const float soonness = 8 / (8 + ticks);
    return closeness <= 0 ? 0 : soonness * (120 * closeness * closeness + (gap < 1 ? 800 : 0));
}

/// The risk of a threat that moves from `at` by `velocity`, both as the bird sees them, between two ticks.
float riskOfLeg(Vec2 at, Vec2 velocity, float radius, int fromTick, int untilTick)
{
    const float ticks =
        std::clamp<float>(-dot(at, velocity) / (lengthSquared(velocity) + 1e-6F), 1, untilTick - fromTick);
    const Vec2 nearest = at + velocity * ticks;
    return within(nearest, radius + comfortGap) ? riskOfPass(length(nearest) - radius, fromTick + ticks) : 0;
}

} // namespace

void Forecast::update(const World& world, Vec2 start, int delayTicks)
{
    const auto threatOf = [&](Vec2 at, Vec2 velocity, float radius) {
        return Threat{at + velocity * delayTicks - start, velocity, radius + world.tuning->birdRadius};
    };
    const auto consider = [this](const Threat& threat) {
        if (within(nearestOnLine(threat.at, threat.velocity * foresightTicks, {}),
                   threat.radius + farthestMove)) {
            m_threats.push_back(threat);
        }
    };
    m_threats.clear();
    for (const Bullet& bullet : world.bullets) {
        const Vec2 error = misjudgement(bullet.velocity, world.tick - bullet.age) * delayTicks;
        consider(threatOf(bullet.at + error, bullet.velocity, bullet.kind->radius));
    }
    for (const Enemy& enemy : world.enemies) {
        consider(threatOf(enemy.at, enemy.velocity, enemy.kind->outerRadius() + 4));
    }
    m_zones.clear();
    for (const Strike& strike : world.strikes) {
        const Vec2 span = rotated(strike.span(), strike.spin * delayTicks);
        const int fromTick = strike.warningTicks - delayTicks;
        const Zone zone{threatOf(strike.at, strike.velocity, strike.radius), span,
                        rotated(span, strike.spin) - span, fromTick,
                        fromTick + (strike.burnTicks > 0 ? strike.burnTicks : chargeTicks)};
        if (within(nearestOnLine(zone.threat.at, span, {}), zone.threat.radius + 2 * farthestMove)) {
            m_zones.push_back(zone);
        }
    }
}

float Forecast::risk(Move move, float enough) const
{
    float total = 0;
    for (const Threat& threat : m_threats) {
        const Vec2 closing = threat.velocity - move.velocity;
        total += std::max(riskOfLeg(threat.at, closing, threat.radius, 0, move.ticks),
                          riskOfLeg(threat.at + closing * move.ticks, threat.velocity, threat.radius,
                                    move.ticks, foresightTicks));
        if (total > enough) {
            return total;
        }
    }
    for (const Zone& zone : m_zones) {
        float worst = 0;
        const int untilTick = std::min(zone.untilTick, zoneForesightTicks);
        for (int tick = std::max(1, zone.fromTick); tick <= untilTick; tick += zoneStepTicks) {
            const Vec2 from =
                zone.threat.at + zone.threat.velocity * tick - move.velocity * std::min(tick, move.ticks);
            const Vec2 nearest = nearestOnLine(from, zone.span + zone.spanChange * tick, {});
            if (within(nearest, zone.threat.radius + comfortGap)) {
                worst = std::max(worst, riskOfPass(length(nearest) - zone.threat.radius, tick));
            }
        }
        total += worst;
    }
    return total;
}

} // namespace game::campaign

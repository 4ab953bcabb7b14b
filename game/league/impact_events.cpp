#include "game/league/impact_events.h"

namespace game::league {

void raiseEvents(const Impacts& impacts, const World& world, const Tuning& tuning, Events& events)
{
    const auto raise = [&](EventKind kind, Vec2 at, float speed, int seat = 0) {
        if (speed >= tuning.contact.audibleSpeed) {
            events.push_back(
                {kind, at, static_cast<int>(100 * std::min(speed / tuning.ball.topSpeed, 1.F)), seat});
        }
    };
    for (int seat = 0; seat < world.kartCount; ++seat) {
        const Impacts::OfKart& own = impacts.karts[seat];
        if (own.leap != Leap::None) {
            events.push_back({.kind = own.leap == Leap::Flip ? EventKind::Flipped : EventKind::Jumped,
                              .at = world.karts[seat].at,
                              .player = seat});
        }
        raise(EventKind::BallHit, world.ball.at, own.hitSpeed, seat);
        if (own.touch == Touch::Power) {
            raise(EventKind::PowerHit, world.ball.at, own.hitSpeed, seat);
        }
    }
    raise(EventKind::BallBounced, world.ball.at, impacts.bounceSpeed);
    if (touchesPost(world.ball.at, tuning.ball.radius, tuning.arena)) {
        raise(EventKind::PostHit, world.ball.at, impacts.bounceSpeed);
    }
    raise(EventKind::KartsBumped, impacts.bumpAt, impacts.bumpSpeed);
}

} // namespace game::league

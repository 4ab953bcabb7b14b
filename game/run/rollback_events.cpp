#include "game/run/rollback_events.h"

#include "game/core/ticks.h"

#include <algorithm>

namespace game {
namespace {

/// A kick that a correction moves by less than this is still the same kick.
constexpr int greatestShift = ticksIn(0.2);

} // namespace

void RollbackEvents::rewindTo(int tick)
{
    std::erase_if(m_passed, [tick](const Passed& passed) {
        return passed.tick < tick - (passed.happens ? 0 : greatestShift);
    });
    for (Passed& passed : m_passed) {
        passed.happens = false;
    }
}

void RollbackEvents::passOn(int tick, const Events& happened, Events& fresh)
{
    for (const Event& event : happened) {
        const auto shift = [&](const Passed& passed) {
            const bool alike = !passed.happens && passed.kind == event.kind && passed.player == event.player;
            return alike ? std::abs(passed.tick - tick) : greatestShift + 1;
        };
        const auto nearest = std::ranges::min_element(m_passed, {}, shift);
        if (nearest != m_passed.end() && shift(*nearest) <= greatestShift) {
            nearest->tick = tick;
            nearest->happens = true;
        } else {
            m_passed.push_back({tick, event.kind, event.player});
            fresh.push_back(event);
        }
    }
}

} // namespace game

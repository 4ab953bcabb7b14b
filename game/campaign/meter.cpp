#include "game/campaign/meter.h"

namespace game::campaign {
namespace {

void fill(World& world, Bird& bird, float MeterTuning::*rate, int times = 1)
{
    const std::optional<MeterTuning>& meter = world.tuning->meter;
    if (!meter || bird.frenzyTicks > 0 || bird.meter >= 1) {
        return;
    }
    bird.meter = std::min(1.F, bird.meter + (*meter).*rate * times);
    if (bird.meter >= 1) {
        world.events.push_back({EventKind::MeterFilled, bird.at, 0, bird.player});
    }
}

} // namespace

bool isClose(const World& world, const Bird& bird, const Enemy& enemy)
{
    const std::optional<MeterTuning>& meter = world.tuning->meter;
    return meter && bird.flying() && enemy.touches(bird.at, meter->closeRange);
}

void noteHit(World& world, Bird& bird, const Enemy& enemy, int damage)
{
    if (isClose(world, bird, enemy)) {
        fill(world, bird, &MeterTuning::perCloseDamage, damage);
    }
}

void noteNearMiss(World& world, Bird& bird)
{
    fill(world, bird, &MeterTuning::perNearMiss);
}

void noteGem(World& world, Bird& bird)
{
    fill(world, bird, &MeterTuning::perGem);
}

void spendMeter(World& world, Bird& bird)
{
    const std::optional<MeterTuning>& meter = world.tuning->meter;
    if (!meter || bird.meter < 1) {
        return;
    }
    bird.meter = 0;
    bird.frenzyTicks = meter->frenzyTicks;
    world.shockwaves.push_back({.at = bird.at, .player = bird.player, .yield = GemKind::Gold});
    world.events.push_back(
        {EventKind::MeterSpent, bird.at, static_cast<int>(world.bullets.size()), bird.player});
}

} // namespace game::campaign

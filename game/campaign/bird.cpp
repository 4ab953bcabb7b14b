#include "game/campaign/bird.h"

#include "game/campaign/meter.h"
#include "game/campaign/options.h"
#include "game/core/steering.h"

namespace game::campaign {
namespace {

int startingWeaponLevel(const Setup& setup)
{
    if (const int chosen = setup.get(weaponLevelOption); chosen > 0) {
        return chosen;
    }
    const bool lateStart = routeOf(setup) != Route::Stages || targetOf(setup) != Target::Stage;
    return lateStart ? topWeaponLevel : std::min(1 + setup.firstStage, topWeaponLevel);
}

bool pointsSlowly(const World& world, const Bird& bird)
{
    return world.tuning->slowPointerFocuses && bird.input.held(InputButton::Point) &&
           bird.recentSpeed < world.tuningOf(bird).focusSpeed;
}

void revive(const World& world, Bird& bird)
{
    bird.lives = 1;
    bird.bombs = world.tuning->bombsAfterHit;
    bird.revival = 0;
}

} // namespace

bool allowsSeats(const Tuning& tuning, const Setup& setup)
{
    Seats allowed = usualSeats;
    for (int player = 0; player < setup.players; ++player) {
        allowed.at(player).character =
            std::clamp(setup.seats.at(player).character, 0, static_cast<int>(tuning.birds.size()) - 1);
    }
    return setup.seats == allowed;
}

Bird newBird(const Tuning& tuning, const Setup& setup, int player)
{
    Bird bird;
    bird.kind = static_cast<BirdKind>(setup.seats.at(player).character);
    bird.lives = setup.entry == Entry::Practice ? setup.get(livesOption) : tuning.lives;
    bird.bombs = tuning.bombs;
    bird.weapon = static_cast<Weapon>(setup.get(weaponOption));
    bird.weaponLevel = startingWeaponLevel(setup);
    bird.meter = tuning.meter ? tuning.meter->atStart : 0;
    bird.player = player;
    bird.at = {midField + fromMiddle(player, setup.players) * tuning.partnerOffset, tuning.startHeight};
    bird.before = bird.at;
    return bird;
}

Vec2 nextPlace(const World& world, const Bird& bird, Vec2 from, Input input)
{
    const Tuning& tuning = *world.tuning;
    const BirdTuning& own = world.tuningOf(bird);
    const float speed = input.held(InputButton::Focus) ? own.focusSpeed : own.speed;
    const Vec2 drag = limited(world.gravity(from), 1) * tuning.wellDrag + world.wind;
    return clamped(from + flightStep(input, from, speed) + drag, tuning.birdTopLeft, tuning.birdBottomRight);
}

void flyBird(World& world, Bird& bird, Input input)
{
    constexpr float speedSmoothing = 0.15F;

    bird.earlierInput = bird.input;
    bird.input = input;
    bird.before = bird.at;
    bird.at = nextPlace(world, bird, bird.at, input);
    bird.recentSpeed += (length(bird.at - bird.before) - bird.recentSpeed) * speedSmoothing;
    bird.focused = input.held(InputButton::Focus) || pointsSlowly(world, bird);

    for (int* ticks : {&bird.safeTicks, &bird.reloadTicks, &bird.ownReloadTicks, &bird.frenzyTicks}) {
        *ticks = std::max(0, *ticks - 1);
    }
    if (world.ceasefire) {
        return;
    }
    if (input.held(InputButton::Fire)) {
        fireGuns(world, bird);
    }
    if (bird.pressed(InputButton::Bomb) && bird.bombs > 0) {
        dropBomb(world, bird);
    }
    if (bird.pressed(InputButton::Special)) {
        spendMeter(world, bird);
    }
}

void awaitRevival(World& world, Bird& bird)
{
    constexpr float sinkingSpeed = perTick(40);

    const Tuning& tuning = *world.tuning;
    if (!tuning.revive || world.fatality) {
        return;
    }
    bird.before = bird.at;
    bird.at.y += bird.at.y < tuning.startHeight ? sinkingSpeed : 0;
    const bool tended = within(world.nearestBird(bird.at) - bird.at, tuning.revive->radius);
    const float step = 1.F / (tuning.revive->ticks + bird.revivals * tuning.revive->extraTicks);
    bird.revival = std::max(0.F, bird.revival + (tended ? step : -step / 2));
    if (bird.revival >= 1) {
        revive(world, bird);
        ++bird.revivals;
        bird.safeTicks = tuning.safeTicksAfterHit;
        world.events.push_back({EventKind::PartnerRevived, bird.at, 0, bird.player});
    }
}

void refreshBird(const World& world, Bird& bird)
{
    if (!bird.flying()) {
        revive(world, bird);
    }
    bird.shielded = bird.shielded || world.level().shieldEachStage;
}

} // namespace game::campaign

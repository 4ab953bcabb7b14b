#pragma once

#include "game/campaign/bird.h"
#include "game/campaign/bomb.h"
#include "game/campaign/bullet.h"
#include "game/campaign/enemy.h"
#include "game/campaign/pickup.h"
#include "game/campaign/score.h"
#include "game/campaign/shockwave.h"
#include "game/campaign/shot.h"
#include "game/campaign/strike.h"
#include "game/campaign/tuning.h"
#include "game/core/event.h"
#include "game/core/random.h"

#include <optional>
#include <vector>

namespace game::campaign {

/// What took the last life.
struct Fatality {
    int player = 0;
    Vec2 at;
    float radius = 0;
};

/// All that is in the sky. It knows nothing of stages: a director sends the enemies in.
struct World {
    /// The tuning must outlive the world, as that of a ruleset does.
    World(const Tuning& rules, const Setup& setup);

    void step(const Inputs& inputs);
    void addTo(Checksum& sum) const;

    /// The value for the present difficulty.
    template <typename Value>
    Value pick(Value easy, Value normal, Value hard, Value expert) const
    {
        return std::array{easy, normal, hard, expert}[static_cast<int>(difficulty)];
    }
    const DifficultyTuning& level() const { return tuning->difficulties.at(static_cast<int>(difficulty)); }

    const BirdTuning& tuningOf(const Bird& bird) const
    {
        return tuning->birds.at(static_cast<int>(bird.kind));
    }
    float bulletPace() const { return level().bulletSpeedShare * haste; }

    /// Where the nearest flying bird is.
    Vec2 nearestBird(Vec2 from) const;
    /// The angle toward the nearest flying bird.
    float aim(Vec2 from) const { return degreesOf(nearestBird(from) - from); }
    /// Whether something that appeared here would leave a bird no time to react.
    bool crowdsBird(Vec2 at, float radius) const;
    /// The pull of all gravity wells. One well's is 1 at its core and 0 at the end of its reach.
    Vec2 gravity(Vec2 at) const;
    Enemy* findEnemy(int id);

    /// For things that happen by the dozen: raises the event unless one of its kind is already waiting.
    void raiseOnce(const Event& event);

    const Tuning* tuning;
    Difficulty difficulty;
    float haste = 1;          ///< Speeds bullets up.
    Vec2 wind;                ///< Carries the birds along, in units a tick.
    bool ceasefire = false;   ///< The birds hold their fire, bombs and meters.
    Random random;            ///< For what enemies do. The waves have a stream of their own.
    bool birdsSpared = false; ///< Invulnerable. Set only in a copy that predicts an online game.
    int tick = 0;
    int lastEnemyId = 0;
    int hitsAndBombs = 0; ///< So far. Either spoils the capture of a boss's phase.
    int nextGateTick = 0; ///< A gate that came sooner would close the way through the last one.

    std::vector<Bird> birds;
    std::vector<Shot> shots;
    std::vector<Arrival> arrivals;
    std::vector<Enemy> enemies;
    std::vector<Vec2> wells;
    std::vector<Bullet> bullets;
    std::vector<Strike> strikes;
    std::vector<Pickup> pickups;
    std::vector<Gem> gems;
    std::vector<Shockwave> shockwaves;
    std::vector<Blaze> blazes;

    Score score;
    std::optional<Fatality> fatality;
    Events events; ///< Not yet handed on.
};

/// Removes each bullet whose place `isCaught`, and leaves a gem there.
template <typename Test>
void cancelBullets(World& world, GemKind yield, Test isCaught)
{
    std::erase_if(world.bullets, [&](const Bullet& bullet) {
        const bool caught = isCaught(bullet.at);
        if (caught) {
            world.events.push_back({EventKind::BulletCancelled, bullet.at});
            leaveGem(world, yield, bullet.at);
        }
        return caught;
    });
}

} // namespace game::campaign

#pragma once

#include "game/campaign/bird.h"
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
    explicit World(const Setup& setup);

    void step(const Inputs& inputs);
    std::uint32_t checksum() const;

    /// The value for the present difficulty.
    template <typename Value>
    Value pick(Value easy, Value normal, Value hard, Value expert) const
    {
        return std::array{easy, normal, hard, expert}[static_cast<int>(difficulty)];
    }
    const DifficultyTuning& level() const { return tuning->difficulties.at(static_cast<int>(difficulty)); }

    /// Where the nearest flying bird is.
    Vec2 prey(Vec2 from) const;
    /// The angle toward the nearest flying bird.
    float aim(Vec2 from) const { return degreesOf(prey(from) - from); }
    /// Whether something that appeared here would leave a bird no time to react.
    bool crowdsBird(Vec2 at, float radius) const;
    /// The pull of all gravity wells. One well's is 1 at its core and 0 at the end of its reach.
    Vec2 gravity(Vec2 at) const;
    Enemy* findEnemy(int id);

    /// For things that happen by the dozen: raises the event unless one of its kind is already waiting.
    void raiseOnce(const Event& event);

    const Tuning* tuning;
    Difficulty difficulty;
    float haste = 1; ///< Speeds bullets up as Daily goes on.
    Random random;   ///< For what enemies do. The waves have a stream of their own.
    int tick = 0;
    int lastEnemyId = 0;
    bool birdsSpared = false; ///< Only ever in a guess at what the other computer's player is doing.
    int nextGateTick = 0;     ///< A gate that came sooner would close the way through the last one.

    std::vector<Bird> birds;
    std::vector<Shot> shots;
    std::vector<Arrival> arrivals;
    std::vector<Enemy> enemies;
    std::vector<Vec2> wells;
    std::vector<Bullet> bullets;
    std::vector<Strike> strikes;
    std::vector<Pickup> pickups;
    std::vector<Shockwave> shockwaves;

    Score score;
    std::optional<Fatality> fatality;
    Events events; ///< Not yet handed on.
};

} // namespace game::campaign

#pragma once

#include "game/league/status.h"
#include "game/league/world.h"

namespace game::league {

/// In the order in which they are offered. A setup counts them from 1.
enum class DrillId : std::uint8_t {
    FirstShot,
    JumpShot,
    Save,
    FlipShot,
    Carry,
    WallRide,
    PowerShot,
    Basket,
    Return,
    Aerial,
};
inline constexpr int drillCount = 10;

/// What passes an attempt.
enum class Task : std::uint8_t {
    Score,   ///< After the feat, if there is one.
    Save,    ///< Keep the ball out until the time is up.
    Perform, ///< The feat alone.
};

enum class Feat : std::uint8_t {
    None,
    AirHit, ///< Touch the ball in the air, at least Drill::measure above the floor.
    FlipHit,
    PowerHit,
    WallHit, ///< Touch the ball from a wall, or after leaving one and before landing.
    Carry,   ///< Take the ball Drill::measure along the pitch, without letting it touch the floor.
};

/// A few balls that are the same every time, each against the clock. The player is in team 0.
struct Drill {
    struct Attempt {
        float kartX = 0;
        Vec2 ballAt;
        Vec2 ballVelocity;
    };

    DrillId id = DrillId::FirstShot;
    ArenaId arena = ArenaId::Stadium;
    Task task = Task::Score;
    Feat feat = Feat::None;
    float measure = 0;
    int ticks = 0; ///< For each attempt.
    std::array<Attempt, attemptCount> attempts;
    std::array<int, 3> passesForGrade{2, 4, 5}; ///< Bronze, silver and gold.
};

/// How far a player has come in a drill.
class DrillProgress {
public:
    explicit DrillProgress(const Drill& drill) : m_drill(&drill) {}

    /// The start of the next attempt.
    World lineUp(const Tuning& tuning);
    /// Follows one tick of an attempt. Once that is over, returns whether it was passed.
    std::optional<bool> follow(const World& world, const Impacts& impacts, const Tuning& tuning);

    bool finished() const { return m_attemptsMade == attemptCount; }
    int passes() const { return static_cast<int>(std::ranges::count(m_passed, true)); }
    Grade grade() const;
    DrillStatus status() const;
    void addTo(Checksum& sum) const;

private:
    struct Attempt {
        int ticks = 0;
        bool featDone = false;
        bool cameFromWall = false;
        float carried = 0;
    };

    bool performsFeat(const World& world, const Impacts& impacts, const Tuning& tuning);
    std::optional<bool> verdict(const Ball& ball, const Tuning& tuning) const;

    const Drill* m_drill;
    Attempt m_attempt;
    int m_attemptsMade = 0;
    std::array<bool, attemptCount> m_passed{};
};

} // namespace game::league

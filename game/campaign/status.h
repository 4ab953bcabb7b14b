#pragma once

#include "game/campaign/boss_phase_id.h"
#include "game/campaign/species.h"
#include "game/core/input.h"

#include <array>
#include <cstdint>
#include <optional>

namespace game::campaign {

inline constexpr int maxBirds = 2;
inline constexpr int stageCount = 6; ///< Of a campaign. The extra stage stands apart.
inline constexpr int extraStage = stageCount;
inline constexpr int weaponCount = 3;
inline constexpr int topWeaponLevel = 3;

/// Seat::character holds one of these by number.
enum class BirdKind : std::uint8_t { Cardinal, Swift, Owl };
inline constexpr int birdKindCount = 3;

/// The part of a stage that is being played.
enum class Phase : std::uint8_t { StageTitle, Waves, BossWarning, Boss, Tally, MidBoss, Story };
enum class Weapon : std::uint8_t { Spread, Piercing, Homing };

enum class WaveRole : std::uint8_t {
    Ordinary,
    Calm,     ///< No reinforcements join it.
    SetPiece, ///< The stage's great moment. No reinforcements join it either.
};

/// What the first stage is teaching. The prompt goes once it is obeyed.
enum class Lesson : std::uint8_t { None, Move, Fire, Pickup, Focus, Bomb, FillMeter, SpendMeter };
inline constexpr int lessonCount = static_cast<int>(Lesson::SpendMeter) + 1;

struct PlayerStatus {
    BirdKind kind = BirdKind::Cardinal;
    int lives = 0; ///< The present one included.
    int bombs = 0;
    Weapon weapon = Weapon::Spread;
    int weaponLevel = 1;
    bool shielded = false;
    float meter = 0;     ///< It can be spent at 1.
    int frenzyTicks = 0; ///< Left of the time after spending the meter, in which kills drop gold.
    float revival = 0;   ///< How near a partner has come to reviving a fallen bird, from 0 to 1.
};

struct BossStatus {
    Species species = Species::Baron;
    BossPhaseId id = BossPhaseId::Unnamed;
    int phase = 0; ///< From 0, among those of this fight.
    int phaseCount = 1;
    float health = 1;      ///< Of all phases together, from 1 down to 0.
    float phaseHealth = 1; ///< Of this one.
    int ticksLeft = 0;     ///< Until this phase times out.
    int captureBonus = 0;  ///< What ending the phase now would add. A hit or a bomb makes it 0.
    bool resting = false;  ///< The phase is about to begin.
};

/// A pause in which characters talk. Nothing fires, and a press ends it.
struct StoryStatus {
    enum class Occasion : std::uint8_t { Opening, BeforeBoss };

    Occasion occasion = Occasion::Opening;
    float progress = 0; ///< From 0 to 1.
};

/// The account of the present stage. The bonuses are set in Phase::Tally.
struct Tally {
    int kills = 0;
    int nearMisses = 0;
    int bestChain = 0;
    int gems = 0;
    int captures = 0;
    int clearBonus = 0;
    int unharmedBonus = 0;
    int livesBonus = 0; ///< For the lives left after the last stage.
    int bombsBonus = 0; ///< For the bombs left after the last stage.
};

struct Status {
    Phase phase = Phase::StageTitle;
    int stage = 0; ///< From 0: the stage whose sky is showing.
    int wave = 0;  ///< From 1, in a game that counts its waves.
    bool setPiece = false;
    float progress = 0; ///< From 0 to 1: along the way to the boss, or to the next sky.
    int seconds = 0;
    int kills = 0;
    int nearMisses = 0;
    int multiplier = 1;
    float chainLeft = 0; ///< Of the time that the chain has to live, from 1 down to 0.
    std::optional<std::int64_t> nextLifeScore;
    Lesson lesson = Lesson::None;
    std::array<PlayerStatus, maxBirds> players;
    std::optional<BossStatus> boss; ///< Or mid-boss.
    std::optional<StoryStatus> story;
    Tally tally;
};

} // namespace game::campaign

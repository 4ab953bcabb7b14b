#include "game/league/cpu/skill.h"

namespace game::league {
namespace {

/// By arena, since a beginner finds some harder than others.
constexpr std::array<Skill, arenaCount> easy{{
    {.reactionTicks = 48,
     .foresightTicks = 70,
     .ideas = 6,
     .misjudgement = 0.16F,
     .pace = 0.82F,
     .highestBall = 120},
    {.reactionTicks = 64,
     .foresightTicks = 70,
     .ideas = 9,
     .misjudgement = 0.04F,
     .pace = 0.8F,
     .highestBall = 120},
    {.reactionTicks = 64,
     .foresightTicks = 70,
     .ideas = 6,
     .misjudgement = 0.11F,
     .pace = 0.82F,
     .highestBall = 70},
    {.reactionTicks = 64,
     .foresightTicks = 70,
     .ideas = 6,
     .misjudgement = 0.11F,
     .pace = 0.78F,
     .highestBall = 120},
}};

constexpr Skill normal{.reactionTicks = 26,
                       .foresightTicks = 75,
                       .ideas = 7,
                       .misjudgement = 0.1F,
                       .highestBall = 170,
                       .boostShare = 0.5F,
                       .flipShare = 0.25F};

constexpr Skill hard{.reactionTicks = 10,
                     .foresightTicks = 75,
                     .ideas = 12,
                     .misjudgement = 0.07F,
                     .highestBall = 340,
                     .backwardShare = 0.2F,
                     .boostShare = 0.5F,
                     .flightShare = 0.5F,
                     .flipShare = 0.6F,
                     .guardGap = 450};

} // namespace

Skill skillOf(Difficulty difficulty, ArenaId arena, Rival rival)
{
    constexpr float wholePitch = 800;

    const std::array levels{easy[static_cast<int>(arena)], normal, hard};
    Skill skill = levels[static_cast<int>(std::min(difficulty, Difficulty::Hard))];
    switch (rival) {
    case Rival::None:
        break;
    case Rival::Keeper:
        skill.guardGap = skill.stalkGap = wholePitch;
        skill.caution = 2;
        skill.idleCost = 0;
        break;
    case Rival::Flyer:
        skill.highestBall = hard.highestBall;
        skill.flightShare = 1;
        skill.likes.highTicks = 12;
        break;
    case Rival::Bully:
        skill.pace = 1;
        skill.likes.rams = 450;
        break;
    case Rival::Acrobat:
        skill.flipShare = 1;
        skill.likes.flips = 150;
        break;
    case Rival::Dribbler:
        skill.likes.carryTicks = 8;
        break;
    case Rival::Climber:
        skill.likes.wallTicks = 4;
        break;
    case Rival::Racer:
        skill.boostShare = 1;
        skill.likes.boostTicks = 7;
        break;
    case Rival::Poacher:
        skill.guardGap = skill.stalkGap = 60;
        skill.goalGap = 300;
        skill.caution = 0;
        skill.idleCost = 300;
        break;
    }
    return skill;
}

} // namespace game::league

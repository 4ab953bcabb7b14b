#include "game/league/cpu/skill.h"

namespace game::league {
namespace {

constexpr std::array<Skill, 3> levels{{
    {.reactionTicks = 48,
     .foresightTicks = 70,
     .ideas = 6,
     .misjudgement = 0.17F,
     .pace = 0.82F,
     .highestBall = 120},
    {.reactionTicks = 20,
     .foresightTicks = 75,
     .ideas = 7,
     .misjudgement = 0.1F,
     .highestBall = 170,
     .boostShare = 0.5F,
     .flipShare = 0.25F},
    {.reactionTicks = 8,
     .foresightTicks = 75,
     .ideas = 14,
     .highestBall = 340,
     .backwardShare = 0.2F,
     .boostShare = 0.5F,
     .flightShare = 0.5F,
     .flipShare = 0.6F},
}};

} // namespace

Skill skillOf(Difficulty difficulty, Rival rival)
{
    constexpr float wholePitch = 800;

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
        skill.highestBall = levels.back().highestBall;
        skill.flightShare = 1;
        skill.likes.highTicks = 12;
        break;
    case Rival::Bully:
        skill.boostShare = std::max(skill.boostShare, 0.3F);
        skill.likes.rams = 350;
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
        skill.likes.boostTicks = 5;
        break;
    case Rival::Poacher:
        skill.guardGap = skill.stalkGap = 60;
        skill.caution = 0;
        skill.idleCost = 300;
        break;
    }
    return skill;
}

} // namespace game::league

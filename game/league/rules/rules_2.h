#pragma once

#include "game/league/rules/rules_1.h"

/// Flips, walls to drive up, carrying, and four arenas on a wide field.
namespace game::league::rules2 {

inline constexpr Vec2 wideField{854, 480};

/// The standard game, from which the other arenas differ.
inline constexpr Tuning stadium = [] {
    Tuning tuning = rules1::stadium;
    tuning.arena = {.field = wideField,
                    .halfWidth = 366,
                    .ceilingY = 64,
                    .floorY = 430,
                    .ceilingCorner = 80,
                    .floorCorner = 72,
                    .goal = {.crossbarY = 252, .sillY = 346, .depth = 50, .sillRise = 6}};
    tuning.ball.topSpeed = 11.5F;
    tuning.ball.contactPasses = 4;
    tuning.kart.driveSpeed = 4.5F;
    tuning.kart.driveAcceleration = 0.4F;
    tuning.kart.topSpeed = 7.5F;
    tuning.kart.leastUpward = -0.6F;
    tuning.kart.climbsWalls = true;
    tuning.flip = {.ticks = 24,
                   .powerTicks = 5,
                   .leastTilt = 0.4F,
                   .dash = {6.5F, -1.8F},
                   .keptRise = 0.4F,
                   .aim = {0.8F, -0.15F},
                   .hitSpeed = 9.3F,
                   .powerSpeed = 11.5F};
    tuning.carry = {.catchSpeed = 3, .leastUpward = 0.85F, .grip = 0.3F, .centring = 0.03F};
    tuning.contact.fastestHit = 7.6F;
    tuning.contact.groundLoft = 0.85F;
    tuning.contact.scoopShare = 0.7F;
    tuning.kickOff = {.nearestStart = 190,
                      .farthestStart = 225,
                      .partnerGap = 70,
                      .lowestDrop = 24,
                      .highestDrop = 40,
                      .slowestToss = 2,
                      .fastestToss = 4.5F,
                      .fastestDrift = 0.4F,
                      .shieldTicks = ticksIn(3)};
    tuning.match.beatTicks = ticksIn(0.6);
    tuning.match.unskippableTicks = ticksIn(0.3);
    tuning.match.replaysWinner = true;
    tuning.match.trainingPauseTicks = ticksIn(1);
    tuning.match.lastBallTicks = ticksIn(5);
    tuning.statistics.balanced = true;
    return tuning;
}();

inline constexpr std::array basketBars{Bar{{246, 262}, {274, 320}, 4}, Bar{{274, 320}, {380, 334}, 4}};

/// A goal must come from above, so a lob beats a hard shot.
inline constexpr Tuning hoops = [] {
    Tuning tuning = stadium;
    tuning.arena = {
        .id = ArenaId::Hoops,
        .field = wideField,
        .halfWidth = 380,
        .ceilingY = 64,
        .floorY = 430,
        .ceilingCorner = 130,
        .floorCorner = 70,
        .goalKind = GoalKind::Hoop,
        .basket = {.rimY = 262, .bottomY = 320, .bottomWidth = 106, .shield = {{246, 262}, {380, 222}, 4}},
        .bars = basketBars};
    tuning.ball.bounce = 0.8F;
    tuning.contact.groundLoft = 1.05F;
    tuning.contact.airLoft = 0.5F;
    tuning.contact.scoopShare = 1;
    tuning.contact.fastestHit = 8;
    tuning.flip.aim = {0.7F, -0.5F};
    return tuning;
}();

inline constexpr std::array netBars{Bar{{0, 320}, {0, 430}, 5}};

/// A large, light ball that must not touch the floor. It doubles its weight in 12 s.
inline constexpr Tuning volley = [] {
    Tuning tuning = stadium;
    tuning.arena = {.id = ArenaId::Volley,
                    .field = wideField,
                    .halfWidth = 390,
                    .ceilingY = 64,
                    .floorY = 430,
                    .ceilingCorner = 50,
                    .floorCorner = 50,
                    .goalKind = GoalKind::Floor,
                    .bars = netBars};
    tuning.ball.radius = 26;
    tuning.ball.gravity = 0.052F;
    tuning.ball.gravityGain = 0.00007F;
    tuning.carry = {};
    tuning.contact.push = {3.5F, -4};
    tuning.contact.hitBounce = 0.5F;
    tuning.pin.popTargetY = 220;
    tuning.kickOff = {.nearestStart = 190,
                      .farthestStart = 225,
                      .partnerGap = 90,
                      .lowestDrop = 140,
                      .highestDrop = 150,
                      .slowestToss = 5.5F,
                      .fastestToss = 5.6F,
                      .fastestDrift = 1.1F,
                      .serveSpeed = 2.3F,
                      .shieldTicks = stadium.kickOff.shieldTicks};
    tuning.statistics.shotTicks = ticksIn(0.9);
    tuning.statistics.threatTicks = ticksIn(5);
    return tuning;
}();

/// Low gravity under a dome, with high goals: the game is in the air.
inline constexpr Tuning moon = [] {
    Tuning tuning = stadium;
    tuning.arena = {.id = ArenaId::Moon,
                    .field = wideField,
                    .halfWidth = 366,
                    .ceilingY = 64,
                    .floorY = 430,
                    .ceilingCorner = 124,
                    .floorCorner = 130,
                    .goal = {.crossbarY = 198, .sillY = 294, .depth = 50, .sillRise = 6}};
    tuning.ball.gravity = 0.05F;
    tuning.kart.gravity = 0.14F;
    tuning.kart.jumpSpeed = 5.6F;
    tuning.kart.airJumpSpeed = 4.6F;
    tuning.kart.boostAcceleration = 0.5F;
    tuning.kart.boostTicks = ticksIn(2);
    tuning.kart.cruiseAim = {0.96F, -0.28F};
    tuning.flip.dash.y = -1;
    tuning.contact.groundLoft = 0.6F;
    tuning.contact.airLoft = 0.12F;
    tuning.kickOff.slowestToss = 1.5F;
    tuning.kickOff.fastestToss = 3;
    return tuning;
}();

inline constexpr std::array arenas{stadium, hoops, volley, moon};

} // namespace game::league::rules2

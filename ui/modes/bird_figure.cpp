#include "ui/modes/bird_figure.h"

#include <array>

namespace ui {
namespace {

constexpr Vec2 birdSize{64, 64};
constexpr std::array<std::array<Sprite, 3>, 2> wingPositions{{
    {{{"bird-0"_art, birdSize}, {"bird-1"_art, birdSize}, {"bird-2"_art, birdSize}}},
    {{{"wingmate-0"_art, birdSize}, {"wingmate-1"_art, birdSize}, {"wingmate-2"_art, birdSize}}},
}};
constexpr std::array wingBeat{0, 1, 2, 1};
constexpr int ticksPerWingPosition = 6;

constexpr std::array<Sprite, 2> flames{{{"flame-0"_art, {16, 28}}, {"flame-1"_art, {16, 28}}}};
constexpr int ticksPerFlame = 4;
constexpr Vec2 flameOffset{0, 38};
constexpr float steepestBankDegrees = 16;

} // namespace

void drawBird(Scene& scene, const BirdPose& pose)
{
    Figure bird{.sprite =
                    &wingPositions[pose.player][wingBeat[pose.tick / ticksPerWingPosition % wingBeat.size()]],
                .at = pose.at,
                .degrees = pose.bank * steepestBankDegrees,
                .scale = pose.scale,
                .opacity = pose.opacity};
    Figure flame = bird;
    flame.sprite = &flames[pose.tick / ticksPerFlame % flames.size()];
    flame.at += rotated(flameOffset * pose.scale, bird.degrees);
    scene.add(flame);
    scene.add(bird);
}

} // namespace ui

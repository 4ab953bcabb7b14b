#include "ui/modes/flight/bird_figure.h"

#include "ui/view/effect_art.h"

namespace ui {
namespace {

constexpr std::array wingBeat{0, 1, 2, 1};
constexpr int ticksPerWingPosition = 6;
constexpr int ticksPerFlame = 4;
constexpr float steepestBankDegrees = 16;
constexpr float kickTicks = 5;

// From the bird's centre, at the drawings' own size.
constexpr float nozzleY = 24;
constexpr float beakY = -32;

constexpr Sprite engineGlow = fx::halo.tinted(0xFFFF7020);

float eased(float value, float target)
{
    const float gap = target - value;
    // Settling exactly lets a level bird be drawn unturned, and keeps denormal numbers away.
    return std::abs(gap) < 0.02F ? target : value + gap / 5;
}

} // namespace

void BirdMotion::step(Vec2 velocity)
{
    bank = eased(bank, velocity.x);
    thrust = eased(thrust, -velocity.y);
    kick = std::max(0.F, kick - 1 / kickTicks);
    ++tick;
}

void enlistBird(Cast& cast, const Plumage& plumage)
{
    enlist(cast, plumage.wingPositions, plumage.flames, plumage.feather, engineGlow);
}

void drawBird(Drawing& drawing, const Plumage& plumage, const BirdPose& pose)
{
    const BirdMotion& motion = pose.motion;
    const float degrees = motion.bank * steepestBankDegrees;
    const Vec2 at = pose.at + Vec2{0, 1.5F * motion.kick};
    const auto along = [&](float y) { return at + game::rotated({0, y * plumage.scale}, degrees); };

    const float flameLength = 1 + 0.5F * motion.thrust;
    drawing.add(Figure{.sprite = &engineGlow, .at = along(nozzleY + 10), .opacity = pose.opacity});
    drawing.add(Figure{.sprite = &plumage.flames.at(motion.tick / ticksPerFlame % plumage.flames.size()),
                       .at = along(nozzleY + 14 * flameLength),
                       .degrees = degrees,
                       .opacity = pose.opacity,
                       .stretch = {1, flameLength}});
    drawing.add(Figure{.sprite = &plumage.wingPositions.at(
                           wingBeat.at(motion.tick / ticksPerWingPosition % wingBeat.size())),
                       .at = at,
                       .degrees = degrees,
                       .opacity = pose.opacity,
                       .stretch = {1 - 0.14F * std::abs(motion.bank), 1}});
    if (pose.muzzleFlash != nullptr && motion.kick > 0.1F) {
        const float size = 0.5F + 0.5F * motion.kick;
        drawing.add(Figure{.sprite = pose.muzzleFlash,
                           .at = along(beakY) - Vec2{0, pose.muzzleFlash->size.y * 0.3F * size},
                           .scale = size,
                           .opacity = size,
                           .light = true});
    }
}

} // namespace ui

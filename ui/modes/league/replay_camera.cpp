#include "ui/modes/league/replay_camera.h"

#include "ui/view/easing.h"

namespace ui::league {
namespace {

constexpr float closestZoom = 1.45F;
constexpr float ticksToCloseIn = 40;
constexpr float ticksToDrawBack = 18;

/// A zoomed backdrop reaches past the field, where nothing else is drawn. These hide it.
void addBars(Hud& hud, Vec2 field, float opacity)
{
    constexpr float reach = 1000;
    const Colour colour = withOpacity(colour::ink, opacity);
    for (const float y : {-reach / 2, field.y + reach / 2}) {
        hud.add(Plate{{field.x / 2, y}, {field.x + 2 * reach, reach}, colour});
    }
    for (const float x : {-reach / 2, field.x + reach / 2}) {
        hud.add(Plate{{x, field.y / 2}, {reach, field.y}, colour});
    }
}

} // namespace

void ReplayCamera::step(bool replaying, Vec2 ball, Vec2 field)
{
    constexpr float followShare = 0.07F; // Of the way to the ball, in a tick.
    constexpr Vec2 belowBall{0, 70};     // Where the karts mostly are.

    m_before = m_now;
    if (replaying) {
        // The focus that brings that point to the middle of the view, as far as the field's edges allow.
        const Vec2 wanted =
            clamped(((ball + belowBall) * closestZoom - field / 2) / (closestZoom - 1), {}, field);
        m_now.focus = m_now.closeness > 0 ? game::lerp(m_now.focus, wanted, followShare) : wanted;
    }
    m_now.closeness =
        std::clamp(m_now.closeness + (replaying ? 1 / ticksToCloseIn : -1 / ticksToDrawBack), 0.F, 1.F);
}

void ReplayCamera::apply(Frame& frame, float tickFraction) const
{
    const float closeness = std::lerp(m_before.closeness, m_now.closeness, tickFraction);
    if (closeness > 0) {
        frame.scene.camera.zoom = std::lerp(1.F, closestZoom, easeInOut(closeness));
        frame.scene.camera.focus = game::lerp(m_before.focus, m_now.focus, tickFraction);
        addBars(frame.hud, frame.scene.field, progress(closeness, 0, 0.4F));
    }
}

} // namespace ui::league

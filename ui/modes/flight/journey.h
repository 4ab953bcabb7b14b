#pragma once

#include "ui/modes/flight/skies.h"
#include "ui/view/scene.h"

namespace ui {

/// The flight past a sky: its layers move at their own speeds, and it blends into the next.
class Journey {
public:
    explicit Journey(const Sky& sky) : m_leg{&sky} {}

    /// Moves on by one tick. The speed eases toward `pace` times the sky's own.
    void step(const Sky& sky, float pace = 1);
    /// `next`, if there is one, is made ready. Under Reduced Motion everything stands `still`.
    void draw(Scene& scene, float tickFraction, bool still, const Sky* next = nullptr) const;

private:
    struct Leg {
        const Sky* sky = nullptr;
        double seconds = 0; ///< Flown under it, at its own speed.
    };

    Leg m_leg;
    Leg m_fading;
    int m_fadeTicksLeft = 0;
    float m_pace = 1;
    double m_travel = 0; ///< Of the tiles, which move together while they blend.
};

} // namespace ui

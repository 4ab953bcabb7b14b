#pragma once

#include "game/core/geometry.h"
#include "ui/resource_names.h"

#include <cstdint>
#include <string_view>
#include <variant>
#include <vector>

namespace ui {

using game::Vec2;

/// A drawing, and its size in field units. Declare each one `constexpr`.
struct Sprite {
    Art art;
    Vec2 size;
};

/// 0xAARRGGBB.
using Colour = std::uint32_t;

constexpr Colour withOpacity(Colour colour, float opacity)
{
    return (colour & 0xFFFFFF) | static_cast<Colour>(std::clamp(opacity, 0.F, 1.F) * 255) << 24;
}

/// A sprite, placed by its centre. It is mirrored first and then turned clockwise.
struct Figure {
    const Sprite* sprite = nullptr;
    Vec2 at;
    float degrees = 0;
    float scale = 1;
    float opacity = 1;
    bool mirrored = false;
};

struct Disc {
    Vec2 at;
    float radius = 0;
    Colour colour = 0;
};

struct Ring {
    Vec2 at;
    float radius = 0;
    float width = 0;
    Colour colour = 0;
};

/// A straight stroke with flat ends.
struct Beam {
    Vec2 from;
    Vec2 to;
    float width = 0;
    Colour colour = 0;
};

using SceneItem = std::variant<Figure, Disc, Ring, Beam>;

/// One frame, as plain data.
struct Scene {
    Art backdrop;
    Art nextBackdrop;             ///< The one that follows, if any, so that it is ready in time.
    float starSpeed = 0;          ///< Of the nearest layer of stars, in units a second. At 0 there are none.
    bool openEdges = false;       ///< Nothing in the picture shows where the field ends.
    std::vector<SceneItem> items; ///< From back to front.

    void add(const SceneItem& item) { items.push_back(item); }
};

} // namespace ui

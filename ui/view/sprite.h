#pragma once

#include "game/core/geometry.h"
#include "ui/view/art.h"

#include <cstdint>
#include <string_view>
#include <vector>

namespace ui {

using game::Vec2;

/// 0xAARRGGBB.
using Colour = std::uint32_t;

constexpr Colour withOpacity(Colour colour, float opacity)
{
    return (colour & 0xFFFFFF) | static_cast<Colour>(std::clamp(opacity, 0.F, 1.F) * 255) << 24;
}

/// A drawing as it is to be rasterised. The atlas knows it by its address, so declare each one `constexpr`.
struct Sprite {
    Art art;
    Vec2 size; ///< In field units.
    /// If set, it replaces the drawing's middle tones. Black and white stay, and so an outline and a core do.
    Colour tint = 0;
    /// If set, only the element with this id is drawn, where it lies in the whole drawing.
    std::string_view part;
    bool mirrored = false;

    constexpr Sprite tinted(Colour colour) const { return {art, size, colour, part, mirrored}; }
    constexpr Sprite only(std::string_view id) const { return {art, size, tint, id, mirrored}; }
    constexpr Sprite flipped() const { return {art, size, tint, part, !mirrored}; }
    constexpr Sprite scaled(float factor) const { return {art, size * factor, tint, part, mirrored}; }
};

/// The sprites that are to be ready before they are needed.
using Cast = std::vector<const Sprite*>;

/// Adds sprites, and whole arrays of them, to a cast.
template <typename... Sprites>
void enlist(Cast& cast, const Sprites&... sprites)
{
    const auto add = [&cast]<typename Entry>(const Entry& entry) {
        if constexpr (std::is_same_v<Entry, Sprite>) {
            cast.push_back(&entry);
        } else {
            for (const auto& each : entry) {
                enlist(cast, each);
            }
        }
    };
    (add(sprites), ...);
}

} // namespace ui

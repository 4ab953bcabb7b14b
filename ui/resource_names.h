#pragma once

#include <string_view>

namespace ui {

/// The name of a resource. Only a literal makes one, and the `project` test finds the file of every literal.
template <typename Kind>
class ResourceName {
public:
    constexpr ResourceName() = default;
    static consteval ResourceName ofLiteral(std::string_view text)
    {
        ResourceName name;
        name.m_text = text;
        return name;
    }

    constexpr std::string_view text() const { return m_text; }
    constexpr bool empty() const { return m_text.empty(); }
    friend constexpr bool operator==(ResourceName, ResourceName) = default;

private:
    std::string_view m_text;
};

using Art = ResourceName<struct ArtKind>;     ///< ui/art/NAME.svg
using Sound = ResourceName<struct SoundKind>; ///< ui/sound/effects/NAME.raw
using Tune = ResourceName<struct TuneKind>;   ///< ui/sound/music/NAME.ogg

inline namespace literals {

consteval Art operator""_art(const char* text, std::size_t size)
{
    return Art::ofLiteral({text, size});
}

consteval Sound operator""_sound(const char* text, std::size_t size)
{
    return Sound::ofLiteral({text, size});
}

consteval Tune operator""_tune(const char* text, std::size_t size)
{
    return Tune::ofLiteral({text, size});
}

} // namespace literals

} // namespace ui

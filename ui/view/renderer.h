#pragma once

#include <cstdint>

namespace ui {

enum class Renderer : std::uint8_t { Auto, OpenGl, Software };

/// What the game view draws on.
enum class Surface : std::uint8_t { PlainWidget, OpenGl };

} // namespace ui

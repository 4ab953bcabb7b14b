#pragma once

#include <QUrl>

#include <cstdint>

namespace app {

enum class Track : std::uint8_t { Menu, Battle, League, StageA, StageB, StageC, Boss };

enum class Jingle : std::uint8_t { Win, Lose };

QUrl sourceOf(Track track);

/// The amplitude that a track plays at, from 0 to 1. The files themselves are equally loud.
float gainOf(Track track);

} // namespace app

#pragma once

#include "game/campaign/status.h"

#include <QString>

#include <array>

namespace ui::campaign {

/// A pig speaks, the bird answers, and the pig has the last word.
struct Exchange {
    game::campaign::Species pig;
    std::array<QString, 3> lines;
};

Exchange exchangeOf(game::campaign::StoryStatus::Occasion occasion, int stage, game::campaign::BirdKind bird);

} // namespace ui::campaign

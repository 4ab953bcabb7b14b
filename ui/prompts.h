#pragma once

#include "game/run/setup.h"
#include "ui/control_names.h"

namespace ui {

/// One player's keys in a mode: "ARROWS to move, SPACE to shoot".
QString keysPrompt(game::ModeId mode, const ControlNames& names, int player = 0);

/// Who drives a League kart.
QString sideName(const game::Setup& setup, int side);

/// A campaign stage's name, counting from 0.
QString stageName(int stage);
QString bossName(int stage);

} // namespace ui

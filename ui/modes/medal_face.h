#pragma once

#include "ui/resource_names.h"

#include <QString>

namespace ui {

enum class Metal : std::uint8_t { Bronze, Silver, Gold };

/// How a medal looks and reads. The game::MedalRule with the same milestone says how it is earned.
struct MedalFace {
    std::string_view milestone;
    Metal metal = Metal::Bronze;
    Art emblem;
    QString name;
    QString task;
};

using MedalFaces = std::vector<MedalFace>;

} // namespace ui

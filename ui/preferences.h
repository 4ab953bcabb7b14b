#pragma once

#include "ui/key_bindings.h"
#include "ui/pad_bindings.h"
#include "ui/view/renderer.h"

namespace ui {

enum class Language : std::uint8_t { System, English, Spanish };

/// All that the Settings page sets.
struct Preferences {
    static constexpr int slowestSpeedPercent = 50;

    QString name;
    Language language = Language::System;
    Renderer renderer = Renderer::Auto;

    int musicPercent = 100;
    int effectsPercent = 100;
    bool muted = false;

    KeyBindings keys;

    bool flash = true;
    bool shake = true;
    bool reducedMotion = false; ///< Stills the backdrops, the camera and the pages.
    bool highContrast = false;
    bool automaticFire = false;
    int speedPercent = 100;

    PadBindings pad;
    std::array<QString, 3> guestNames; ///< Of the players after the first.

    QString& nameOf(int player) { return player == 0 ? name : guestNames.at(player - 1); }
    const QString& nameOf(int player) const { return player == 0 ? name : guestNames.at(player - 1); }

    friend bool operator==(const Preferences&, const Preferences&) = default;
};

} // namespace ui

#pragma once

#include "ui/view/scene.h"
#include "ui/widgets/theme.h"

#include <QString>

namespace ui {

/// One line of text. `at` is the middle of its height, and its left end, centre or right end as aligned.
struct Caption {
    QString text;
    game::Vec2 at;
    TextStyle style;
};

/// What lies over a game: meters and icons, then text.
struct Hud {
    std::vector<SceneItem> items;
    std::vector<Caption> captions;
};

/// All that the game view shows at one moment.
struct Frame {
    Scene scene;
    std::vector<SceneItem> particles; ///< Drawn behind the scene, so that they never hide a threat.
    Hud hud;
    double starTravel = 0; ///< How far the nearest stars have fallen, in field units.
    game::Vec2 shake;
    float flash = 0; ///< The opacity of white over the scene.
    bool plainBackdrop = false;
};

} // namespace ui

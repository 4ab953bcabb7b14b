#pragma once

#include "ui/view/sprite.h"
#include "ui/widgets/theme.h"

#include <QString>

#include <array>
#include <variant>

namespace ui {

/// A sprite, placed by its centre. It is scaled first and then turned clockwise.
/// In software it costs most while its size or angle keeps changing.
struct Figure {
    const Sprite* sprite = nullptr;
    Vec2 at;
    float degrees = 0;
    float scale = 1;
    float opacity = 1;
    Vec2 stretch{1, 1}; ///< On top of `scale`, along its own width and height.
    float shown = 1;    ///< The share of its width that is drawn, from the left.
    float brighten = 0; ///< From 0 to 1: how much of its own light it adds to itself.
    bool light = false; ///< It adds to what lies behind it, and lies over its layer's other items.
};

/// An upright rectangle of one colour, placed by its centre.
struct Plate {
    Vec2 at;
    Vec2 size;
    Colour colour = 0;
};

using SceneItem = std::variant<Figure, Plate>;

/// One line of outlined text. `at` is the middle of its height, and its left end, centre or right end as
/// aligned.
struct Caption {
    QString text;
    Vec2 at;
    TextStyle style;
    float opacity = 1; ///< At 0 its glyphs are still rasterised, ready for a busier frame.
    float scale = 1;   ///< To animate its size: each height of style has glyphs of its own.
    float widest = 0;  ///< If set, a longer line is narrowed to so many units.
};

/// Items from back to front, then those that are lights, then text.
struct Drawing {
    std::vector<SceneItem> items;
    std::vector<Caption> captions;

    void add(const SceneItem& item) { items.push_back(item); }
    void add(const Caption& caption) { captions.push_back(caption); }
    /// Adds all of another drawing, faded.
    void add(const Drawing& other, float opacity);
};

/// From back to front.
enum class Layer : std::uint8_t {
    Scenery,
    Debris,  ///< Fire and smoke, which must hide nothing that matters.
    Prompts, ///< Titles and lessons. The camera does not move them.
    Actors,
    Sparks,
    Heroes,
    Threats, ///< Above even the HUD.
};
inline constexpr std::size_t layerCount = static_cast<std::size_t>(Layer::Threats) + 1;

/// The opaque picture behind a scene. Its view box covers the field.
struct Backdrop {
    Art art;
    Art next;        ///< The one that follows, so that it is ready in time.
    float blend = 0; ///< How far `next` has faded in, from 0 to 1.
    /// A tile repeats on all sides. Any other drawing reaches past its view box to fill the view.
    bool tiled = false;
    double travel = 0; ///< How far a tile has moved down, in field units.
};

struct Camera {
    Vec2 shake;
    float zoom = 1; ///< From 1 up.
    Vec2 focus;     ///< The point that stays in its place as the camera closes in.
};

/// What a game shows at one moment, as plain data.
struct Scene {
    Vec2 field = game::fieldSize; ///< It is fitted into the view, and items are cut off at its edge.
    Backdrop backdrop;
    bool framed = false; ///< The field gets an edge, and what lies beside it is dimmed.
    Camera camera;
    /// Rasterised on another thread. A sprite that is drawn without being here delays its first frame.
    Cast cast;
    std::array<Drawing, layerCount> layers;

    Drawing& operator[](Layer layer) { return layers.at(static_cast<std::size_t>(layer)); }
    const Drawing& operator[](Layer layer) const { return layers.at(static_cast<std::size_t>(layer)); }
    void add(const SceneItem& item) { (*this)[Layer::Actors].add(item); }
};

} // namespace ui

#include "ui/view/changed_area.h"

namespace ui {
namespace {

bool haveSameStillBackground(const Frame& before, const Frame& after)
{
    const auto background = [](const Frame& frame) {
        return std::tie(frame.scene.field, frame.scene.backdrop, frame.scene.framed, frame.flash,
                        frame.plainBackdrop);
    };
    return background(before) == background(after) && !before.scene.camera.hasMoved() &&
           !after.scene.camera.hasMoved();
}

/// Adds up where things are. It fails on one whose size is not known.
struct Extent {
    const FieldGeometry& geometry;
    const Atlas& atlas;
    const Lettering& lettering;
    QRectF area;

    bool tryAdd(const SceneItem& item)
    {
        const auto* figure = std::get_if<Figure>(&item);
        if (!figure || !atlas.holds(*figure)) {
            return false;
        }
        area |= coveredArea(atlas.place(*figure, geometry.toView(figure->at), geometry.scale()));
        return true;
    }

    bool tryAdd(const Caption& caption)
    {
        if (!lettering.holds(caption)) {
            return false;
        }
        for (const Fragment& piece : lettering.place(caption, geometry.toView(caption.at), 1).pieces) {
            area |= coveredArea(piece);
        }
        return true;
    }

    template <typename Item>
    bool tryAddChanges(const std::vector<Item>& before, const std::vector<Item>& after)
    {
        for (std::size_t index = 0; index < std::max(before.size(), after.size()); ++index) {
            const bool was = index < before.size();
            const bool is = index < after.size();
            if (was && is && before[index] == after[index]) {
                continue;
            }
            if ((was && !tryAdd(before[index])) || (is && !tryAdd(after[index]))) {
                return false;
            }
        }
        return true;
    }

    bool tryAddChanges(const Drawing& before, const Drawing& after)
    {
        return tryAddChanges(before.items, after.items) && tryAddChanges(before.captions, after.captions);
    }
};

} // namespace

std::optional<QRectF> changedArea(const Frame& before, const Frame& after, const FieldGeometry& geometry,
                                  const Atlas& atlas, const Lettering& lettering)
{
    Extent extent{geometry, atlas, lettering};
    bool known = haveSameStillBackground(before, after) && extent.tryAddChanges(before.hud, after.hud);
    for (std::size_t layer = 0; known && layer < layerCount; ++layer) {
        known = extent.tryAddChanges(before.scene.layers.at(layer), after.scene.layers.at(layer));
    }
    return known ? std::optional(extent.area) : std::nullopt;
}

} // namespace ui

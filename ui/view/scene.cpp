#include "ui/view/scene.h"

namespace ui {

void Drawing::add(const Drawing& other, float opacity)
{
    if (opacity <= 0) {
        return;
    }
    const auto fade = [opacity]<typename Item>(Item& item) {
        if constexpr (std::is_same_v<Item, Figure>) {
            item.opacity *= opacity;
        } else {
            item.colour = withOpacity(item.colour, opacity * qAlpha(item.colour) / 255);
        }
    };
    for (const SceneItem& item : other.items) {
        std::visit(fade, items.emplace_back(item));
    }
    for (const Caption& caption : other.captions) {
        captions.emplace_back(caption).opacity *= opacity;
    }
}

} // namespace ui

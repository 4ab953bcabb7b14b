#pragma once

#include <QRect>

namespace ui {

/// Qt's software painter hands a blend of more rows to other threads, and waking them costs more than it
/// saves.
inline constexpr int tallestBlend = 90;

template <typename Visit>
void forEachStrip(const QRect& area, Visit visit)
{
    for (int top = area.top(); top <= area.bottom(); top += tallestBlend) {
        visit(area & QRect(area.left(), top, area.width(), tallestBlend));
    }
}

} // namespace ui

#pragma once

#include "ui/view/software/blitter.h"

#include <QThreadPool>

namespace ui::software {

/// Paints stamps straight into the pixels that a QPainter is open on, which spares a call to it for each.
class Painter {
public:
    /// Paints as much of a view as the painter's widget is to repaint. A unit of `painter` must be a pixel.
    void paint(QPainter& painter, const Stamps& stamps, QSize view);

private:
    void paintRegion(const Bitmap& target, const QRegion& region, const Stamps& stamps);

    PoseCache m_poses;
    std::vector<Blit> m_blits;
    QThreadPool m_threads; ///< In Qt's own pool a frame would wait behind the rasterising.
};

} // namespace ui::software

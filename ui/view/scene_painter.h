#pragma once

#include "ui/view/atlas.h"
#include "ui/view/backdrop_painter.h"
#include "ui/view/lettering.h"
#include "ui/view/pose_cache.h"

#include <QThreadPool>

namespace ui {

/// Draws a Frame with QPainter. Both renderers are shells around it.
class ScenePainter : public QObject {
    Q_OBJECT

public:
    ScenePainter();

    /// Gives the frame's backdrop a head start, for a view of `size` at so many pixels to a unit of it.
    void prepare(QSize size, qreal pixelRatio, const Frame& frame);
    /// Covers `size`, given in the painter's units, at its device's full resolution.
    void paint(QPainter& painter, QSize size, const Frame& frame);
    /// What must be painted again to turn one frame into the other.
    QRect changes(QSize size, qreal pixelRatio, const Frame& before, const Frame& after) const;

signals:
    /// Something that was drawn stretched may now be ready at its true size.
    void sharpened();

private:
    void preparePictures(const Frame& frame, QSize pixels, Lettering::Pieces pieces);
    /// Several threads may run it at once.
    void draw(QPainter& painter, QSize pixels, const Frame& frame);

    BackdropPainter m_backdrop;
    Atlas m_atlas;
    Lettering m_lettering;
    PoseCache m_poses;
    QThreadPool m_bandThreads; ///< In Qt's own pool a frame would wait behind the rasterising.
};

} // namespace ui

#pragma once

#include "ui/view/atlas.h"
#include "ui/view/backdrop_stamper.h"
#include "ui/view/lettering.h"
#include "ui/view/software/painter.h"

namespace ui {

/// Turns a Frame into stamps, and paints those. Both renderers are shells around it.
class ScenePainter : public QObject {
    Q_OBJECT

public:
    ScenePainter();

    /// Gives the frame's backdrop a head start, for a view of `size` at so many pixels to a unit of it.
    void prepare(QSize size, qreal pixelRatio, const Frame& frame);
    /// Rasterises what the frame needs. The stamps last until the next prepare() or compose().
    const Stamps& compose(QSize size, qreal pixelRatio, const Frame& frame);
    /// Paints the frame that was composed last, for the painter's pixel ratio.
    void paint(QPainter& painter);
    /// Covers `size`, given in the painter's units, at its device's full resolution.
    void paint(QPainter& painter, QSize size, const Frame& frame);
    /// The size of the frame that was composed last.
    QSize pixels() const { return m_pixels; }

signals:
    /// Something that was drawn stretched may now be ready at its true size.
    void sharpened();

private:
    BackdropStamper m_backdrop;
    Atlas m_atlas;
    Lettering m_lettering;
    Stamps m_stamps;
    QSize m_pixels;
    software::Painter m_software;
};

} // namespace ui

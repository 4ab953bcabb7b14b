#pragma once

#include "ui/view/backdrop_painter.h"
#include "ui/view/caption_painter.h"
#include "ui/view/sprite_painter.h"

namespace ui {

/// Draws a Frame with QPainter. Both renderers are shells around it.
class ScenePainter {
public:
    /// Covers `size`, given in the painter's units, at its device's full resolution.
    void paint(QPainter& painter, QSize size, const Frame& frame);

    /// Gives the frame's backdrop a head start, for a view of `size` at so many pixels to a unit of it.
    void prepare(QSize size, qreal pixelRatio, const Frame& frame);

    const BackdropPainter& backdrop() const { return m_backdrop; }

private:
    void draw(QPainter& painter, const FieldGeometry& geometry, const std::vector<SceneItem>& items);

    BackdropPainter m_backdrop;
    SpritePainter m_sprites;
    CaptionPainter m_captions;
};

} // namespace ui

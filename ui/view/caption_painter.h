#pragma once

#include "ui/view/field_geometry.h"
#include "ui/view/frame.h"
#include "ui/widgets/typeface.h"

#include <QFont>
#include <QImage>

class QPainter;

namespace ui {

/// Draws outlined text, which reads on anything that passes behind it. A line is rasterised when it
/// appears and kept while it stays.
class CaptionPainter {
public:
    void draw(QPainter& painter, const FieldGeometry& geometry, const std::vector<Caption>& captions);

private:
    struct Line {
        QString text;
        TextStyle style;
        qreal scale;
        QImage image;
    };

    Line lineFor(const Caption& caption, qreal scale) const;

    std::vector<Line> m_lines;
};

} // namespace ui

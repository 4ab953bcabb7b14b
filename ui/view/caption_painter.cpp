#include "ui/view/caption_painter.h"

#include "ui/view/art.h"

#include <QPainter>

namespace ui {
namespace {

QImage outlinedText(const QString& text, const TextStyle& style, qreal scale)
{
    const QFont font = fontFor(style, scale);
    const QFontMetrics metrics(font);
    const int outline = std::max(1, font.pixelSize() / 14);
    const QSize size = QSize(metrics.horizontalAdvance(text), metrics.height()) + 2 * QSize(outline, outline);

    QImage letters = transparentImage(size);
    QPainter pen(&letters);
    pen.setFont(font);
    pen.setPen(colour::ink);
    pen.drawText(outline, outline + metrics.ascent(), text);

    QImage image = transparentImage(size);
    QPainter painter(&image);
    for (const int down : {-outline, 0, outline}) {
        for (const int across : {-outline, 0, outline}) {
            painter.drawImage(across, down, letters);
        }
    }
    pen.setCompositionMode(QPainter::CompositionMode_SourceIn);
    pen.fillRect(letters.rect(), QColor(style.colour));
    painter.drawImage(0, 0, letters);
    return image;
}

int widthBeforeAnchor(Qt::AlignmentFlag align, int width)
{
    if (align == Qt::AlignLeft) {
        return 0;
    }
    return align == Qt::AlignRight ? width : width / 2;
}

} // namespace

void CaptionPainter::draw(QPainter& painter, const FieldGeometry& geometry,
                          const std::vector<Caption>& captions)
{
    std::vector<Line> shown;
    shown.reserve(captions.size());
    for (const Caption& caption : captions) {
        const QImage& image = shown.emplace_back(lineFor(caption, geometry.scale())).image;
        const QPoint anchor(widthBeforeAnchor(caption.style.align, image.width()), image.height() / 2);
        painter.drawImage(geometry.toView(caption.at).toPoint() - anchor, image);
    }
    m_lines = std::move(shown);
}

CaptionPainter::Line CaptionPainter::lineFor(const Caption& caption, qreal scale) const
{
    const auto known = std::ranges::find_if(m_lines, [&](const Line& line) {
        return line.scale == scale && line.style == caption.style && line.text == caption.text;
    });
    return known != m_lines.end()
               ? *known
               : Line{caption.text, caption.style, scale, outlinedText(caption.text, caption.style, scale)};
}

} // namespace ui

#include "ui/view/lettering.h"

#include "ui/view/cache_sweep.h"
#include "ui/widgets/typeface.h"

#include <QGlyphRun>
#include <QPainterPath>
#include <QTextLayout>
#include <QtMath>

namespace ui {
namespace {

constexpr int sheetWidth = 256; ///< In field units.
constexpr int sheetGrowth = 64;
constexpr int framesBetweenTidying = 120;

QList<QGlyphRun> shape(const QString& text, const QFont& font, qreal& width)
{
    QTextLayout layout(text, font);
    layout.beginLayout();
    QTextLine line = layout.createLine();
    line.setNumColumns(static_cast<int>(text.size()));
    line.setPosition({0, -line.ascent()});
    layout.endLayout();
    width = line.horizontalAdvance();
    return layout.glyphRuns();
}

bool isNumber(QStringView text)
{
    return text.size() > 1 && std::ranges::all_of(text, [](QChar character) {
               return character.isDigit() || character.isSpace() ||
                      QStringView(u".,:+×%").contains(character);
           });
}

qreal shareBeforeAnchor(Qt::AlignmentFlag align)
{
    if (align == Qt::AlignLeft) {
        return 0;
    }
    return align == Qt::AlignRight ? 1 : 0.5;
}

} // namespace

template <typename Visit>
void Lettering::forEachPiece(const Line& line, Visit visit)
{
    // All outlines go first, so that none covers the letter before it.
    for (const auto part : {&Glyph::outline, &Glyph::fill}) {
        for (const auto& [letter, origin] : line.glyphs) {
            visit(QRect(origin + letter.corner, letter.fill.size()), letter.*part);
        }
    }
}

void Lettering::beginFrame(qreal scale)
{
    if (scale != m_scale) {
        *this = {};
        m_scale = scale;
        m_packer = Packer(qCeil(sheetWidth * scale));
    }
    if (++m_framesSinceTidying == framesBetweenTidying) {
        m_framesSinceTidying = 0;
        keepOnlyUsed(m_lines);
    }
}

void Lettering::stamp(Stamps& stamps, const Caption& caption, QPointF anchor, qreal zoom, const QRect& clip)
{
    Line& line = lineFor(caption);
    if (caption.opacity <= 0) {
        return;
    }
    const qreal tall = caption.scale * zoom;
    const qreal room = caption.widest * m_scale;
    const qreal wide = room > 0 && line.width > room ? tall * room / line.width : tall;
    const QPoint start =
        (anchor - QPointF(line.width * wide * shareBeforeAnchor(caption.style.align), 0)).toPoint();
    const auto add = [&](const QPixmap& picture, const QRectF& place, const QRect& source) {
        const QPointF centre(place.center().x() * wide, place.center().y() * tall);
        addStamp(stamps, Stamp::Kind::Sprite, picture,
                 Fragment::create(start + centre, source, wide, tall, 0, caption.opacity), clip);
    };
    if (caption.opacity >= 1) {
        forEachPiece(line, [&](const QRect& place, const QRect& source) { add(m_pixmap, place, source); });
        return;
    }
    // Faded glyph by glyph, the outlines would show through the letters.
    if (!line.whole) {
        makeWhole(line);
    }
    add(*line.whole, line.wholeArea, line.whole->rect());
}

void Lettering::makeWhole(Line& line) const
{
    forEachPiece(line, [&](const QRect& place, const QRect& /*source*/) { line.wholeArea |= place; });
    line.whole = std::make_shared<QPixmap>(pixmapOf(transparentImage(line.wholeArea.size())));
    QPainter painter(line.whole.get());
    forEachPiece(line, [&](const QRect& place, const QRect& source) {
        painter.drawPixmap(place.topLeft() - line.wholeArea.topLeft(), m_pixmap, source);
    });
}

Lettering::Line& Lettering::lineFor(const Caption& caption)
{
    const LineKey key{caption.text, caption.style.height, caption.style.bold, caption.style.colour};
    auto line = m_lines.find(key);
    if (line == m_lines.end()) {
        line = m_lines.emplace(key, isNumber(caption.text) ? joinCharacters(caption) : layOut(caption));
    }
    line->used = true;
    return *line;
}

/// A score can change in every frame, and its digits need no shaping.
Lettering::Line Lettering::joinCharacters(const Caption& caption)
{
    Line line;
    for (const QChar character : caption.text) {
        const Line& part = lineFor({.text = character, .style = caption.style});
        for (const auto& [letter, origin] : part.glyphs) {
            line.glyphs.emplace_back(letter, origin + QPoint(qRound(line.width), 0));
        }
        line.width += part.width;
    }
    return line;
}

Lettering::Line Lettering::layOut(const Caption& caption)
{
    const QFont font = fontFor(caption.style, m_scale);
    const qreal baseline = QFontMetricsF(font).capHeight() / 2;
    Line line;
    for (const QGlyphRun& run : shape(caption.text, font, line.width)) {
        const QList<quint32> indexes = run.glyphIndexes();
        const QList<QPointF> places = run.positions();
        for (qsizetype each = 0; each < indexes.size(); ++each) {
            line.glyphs.emplace_back(glyph(run.rawFont(), indexes[each], caption.style.colour),
                                     (places[each] + QPointF(0, baseline)).toPoint());
        }
    }
    return line;
}

Lettering::Glyph Lettering::glyph(const QRawFont& font, quint32 index, QRgb colour)
{
    const auto [entry, isNew] =
        m_glyphs.try_emplace({font.familyName(), font.pixelSize(), font.weight(), index, colour});
    if (isNew) {
        const QPainterPath path = font.pathForGlyph(index);
        const qreal outline = std::max(1.2, font.pixelSize() / 11);
        const int margin = qCeil(outline) + 1;
        const QRect bounds = path.boundingRect().toAlignedRect().adjusted(-margin, -margin, margin, margin);
        entry->second = {makeRoom(bounds.size()), makeRoom(bounds.size()), bounds.topLeft()};

        QPainter painter(&m_pixmap);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.strokePath(
            path.translated(entry->second.outline.topLeft() - bounds.topLeft()),
            QPen(QColor(colour::ink), 2 * outline, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.fillPath(path.translated(entry->second.fill.topLeft() - bounds.topLeft()), QColor(colour));
    }
    return entry->second;
}

QRect Lettering::makeRoom(QSize size)
{
    const QRect room = m_packer.place(size);
    if (room.bottom() >= m_pixmap.height()) {
        QPixmap larger = pixmapOf(transparentImage(m_packer.size() + QSize(0, qCeil(sheetGrowth * m_scale))));
        QPainter(&larger).drawPixmap(0, 0, m_pixmap);
        m_pixmap = larger;
    }
    return room;
}

} // namespace ui

#include "ui/widgets/label.h"

#include "ui/widgets/typeface.h"

#include <QPainter>
#include <QPainterPath>

namespace ui {
namespace {

constexpr qreal widestLine = 560;
/// Of a heading's height: its outline, and the room that the outline and the slant need.
constexpr qreal outlineShare = 0.2;
constexpr qreal marginShare = 0.2;

} // namespace

Label::Label(const TextStyle& style, QWidget* parent) : QLabel(parent), m_style(style)
{
    setTextFormat(Qt::PlainText);
    setWordWrap(true);
}

void Label::setColour(QRgb colour)
{
    m_style.colour = colour;
    update();
}

Label& Label::reserveLines(int lines)
{
    m_reservedLines = lines;
    updateGeometry();
    return *this;
}

Label& Label::elide()
{
    m_elides = true;
    setWordWrap(false);
    return *this;
}

QSize Label::textSize(int width) const
{
    if (text().isEmpty()) {
        return {0, 0};
    }
    const QSize whole = QFontMetrics(textFont()).boundingRect(0, 0, width, 0, textFlags(), text()).size();
    return {m_elides ? std::min(width, whole.width() + 1) : whole.width() + 1, whole.height()};
}

QSize Label::sizeHint() const
{
    const int width = textSize(scaled(*this, widestLine)).width();
    return {width, heightForWidth(width)};
}

QSize Label::minimumSizeHint() const
{
    return wordWrap() || m_elides ? QSize(1, heightForWidth(QWIDGETSIZE_MAX)) : sizeHint();
}

int Label::heightForWidth(int width) const
{
    return std::max(textSize(width).height(), m_reservedLines * (QFontMetrics(textFont()).lineSpacing() + 1));
}

QFont Label::textFont() const
{
    return fontFor(m_style, unitOf(*this));
}

void Label::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setFont(textFont());
    painter.setPen(m_style.colour);
    painter.drawText(rect(), textFlags(),
                     m_elides ? painter.fontMetrics().elidedText(text(), Qt::ElideRight, width()) : text());
}

int Label::textFlags() const
{
    return m_style.align | Qt::AlignVCenter | (wordWrap() ? Qt::TextWordWrap : 0);
}

Heading::Heading(const TextStyle& style, QWidget* parent) : Label(style, parent)
{
    setWordWrap(false);
}

QSize Heading::textSize(int width) const
{
    const QFontMetrics metrics(textFont());
    const int margin = qRound(marginShare * metrics.height());
    return {std::min(width, metrics.horizontalAdvance(text()) + 2 * margin), metrics.height() + margin};
}

QSize Heading::minimumSizeHint() const
{
    return {0, sizeHint().height()};
}

void Heading::paintEvent(QPaintEvent* /*event*/)
{
    const QFontMetricsF metrics(textFont());
    const qreal size = textFont().pixelSize();
    const qreal natural = textSize(QWIDGETSIZE_MAX).width();
    const qreal room = width() - std::min<qreal>(natural, width());
    const Qt::AlignmentFlag align = textStyle().align;
    const qreal left = align == Qt::AlignLeft ? 0 : room / (align == Qt::AlignRight ? 1 : 2);

    QPainterPath letters;
    letters.setFillRule(Qt::WindingFill);
    letters.addText(marginShare * metrics.height(), metrics.capHeight() / 2, textFont(), text());
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(left, height() / 2.0 - 0.06 * size);
    painter.scale(std::min(1.0, width() / natural), 1);
    painter.shear(-0.18, 0);

    const QPen outline(QColor(colour::ink), outlineShare * size, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin);
    painter.strokePath(letters.translated(0, 0.07 * size), outline);
    painter.strokePath(letters, outline);
    QLinearGradient shine(0, -size / 2, 0, size / 8);
    shine.setColorAt(0, Qt::white);
    shine.setColorAt(1, textStyle().colour);
    painter.setPen(QPen(shine, 0.03 * size));
    painter.setBrush(shine);
    painter.drawPath(letters);
}

} // namespace ui

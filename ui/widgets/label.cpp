#include "ui/widgets/label.h"

#include "ui/view/art.h"
#include "ui/widgets/typeface.h"

#include <QPainter>
#include <QPainterPath>
#include <QStyle>

namespace ui {
namespace {

constexpr qreal widestLine = 560;
/// Of a heading's height: its outline, and the room that the outline and the slant need.
constexpr qreal outlineShare = 0.09;
constexpr qreal marginShare = 0.2;

QImage slantedLetters(const Heading& heading, const QFont& font, QSize room)
{
    const QFontMetricsF metrics(font);
    const qreal size = font.pixelSize();
    QPainterPath letters;
    letters.setFillRule(Qt::WindingFill);
    letters.addText(marginShare * metrics.height(), metrics.capHeight() / 2, font, heading.text());
    QLinearGradient shine(0, -size / 2, 0, size / 8);
    shine.setColorAt(0, Qt::white);
    shine.setColorAt(1, heading.textStyle().colour);

    QImage image = transparentImage(room * heading.devicePixelRatio());
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(heading.devicePixelRatio(), heading.devicePixelRatio());
    painter.translate(0, room.height() / 2.0 - 0.06 * size);
    painter.scale(static_cast<qreal>(room.width()) / heading.textSize(QWIDGETSIZE_MAX).width(), 1);
    painter.shear(-0.18, 0);
    painter.fillPath(letters, shine);
    return image;
}

/// Stamps the letters round a circle, which is many times quicker than stroking their path.
QImage outlined(const QImage& letters, qreal letterHeight)
{
    constexpr int stamps = 16;
    QImage image = transparentImage(letters.size());
    QPainter painter(&image);
    for (int stamp = 0; stamp < stamps; ++stamp) {
        const QPointF way = QLineF::fromPolar(outlineShare * letterHeight, 360.0 * stamp / stamps).p2();
        // The lower half reaches further, as a shadow.
        painter.drawImage(QPoint(qRound(way.x()), qRound(way.y() * (way.y() > 0 ? 1.7 : 1))), letters);
    }
    painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
    painter.fillRect(image.rect(), QColor(colour::ink));
    painter.setCompositionMode(QPainter::CompositionMode_SourceOver);
    painter.drawImage(0, 0, letters);
    return image;
}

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
    const QSize room(textSize(width()).width(), height());
    if (m_pictureText != text() || m_picture.size() != room * devicePixelRatio()) {
        m_pictureText = text();
        m_picture =
            outlined(slantedLetters(*this, textFont(), room), textFont().pixelSize() * devicePixelRatio());
        m_picture.setDevicePixelRatio(devicePixelRatio());
    }
    QPainter(this).drawImage(
        QStyle::alignedRect(layoutDirection(), textStyle().align, room, rect()).topLeft(), m_picture);
}

} // namespace ui

#include "ui/view/sprite_sheet.h"

#include "ui/view/packer.h"

#include <QPainter>
#include <QSvgRenderer>
#include <QtMath>

#include <map>
#include <span>

namespace ui {
namespace {

/// Middle grey becomes `tint`. Darker tones run to black, and lighter ones to white.
void recolour(QImage& image, Colour tint)
{
    for (QRgb& pixel : std::span(reinterpret_cast<QRgb*>(image.bits()), image.sizeInBytes() / sizeof(QRgb))) {
        const int alpha = qAlpha(pixel);
        const auto [least, most] = std::minmax({qRed(pixel), qGreen(pixel), qBlue(pixel)});
        const int white = std::max(0, least + most - alpha);
        const int coloured = least + most - 2 * white;
        const auto mixed = [&](int channel) { return white + coloured * channel / 255; };
        pixel = qRgba(mixed(qRed(tint)), mixed(qGreen(tint)), mixed(qBlue(tint)), alpha);
    }
}

/// Rasterises sprites at one scale, and reads each file once.
class Rasteriser {
public:
    explicit Rasteriser(qreal scale) : m_scale(scale) {}

    /// In pixels from the sprite's centre. A clear border keeps the edges smooth when it is turned.
    QRect bounds(const Sprite& sprite)
    {
        const QSizeF size = QSizeF(sprite.size.x, sprite.size.y) * m_scale;
        const QRectF area = sprite.part.empty() ? QRectF({-size.width() / 2, -size.height() / 2}, size)
                                                : toPixels(sprite).mapRect(source(sprite));
        return area.toAlignedRect().adjusted(-1, -1, 1, 1);
    }

    QImage image(const Sprite& sprite, const QRect& bounds)
    {
        QImage image = transparentImage(bounds.size());
        QPainter painter(&image);
        painter.translate(-bounds.topLeft());
        painter.setTransform(toPixels(sprite), true);
        if (sprite.part.empty()) {
            drawing(sprite).render(&painter, source(sprite));
        } else {
            drawing(sprite).render(&painter, idOf(sprite), source(sprite));
        }
        if (sprite.tint != 0) {
            recolour(image, sprite.tint);
        }
        return image;
    }

private:
    static QString idOf(const Sprite& sprite)
    {
        return QLatin1StringView(sprite.part.data(), std::ssize(sprite.part));
    }

    QSvgRenderer& drawing(const Sprite& sprite)
    {
        const QString path = artPath(sprite.art);
        return m_drawings.try_emplace(path, path).first->second;
    }

    QRectF source(const Sprite& sprite)
    {
        return sprite.part.empty() ? drawing(sprite).viewBoxF()
                                   : drawing(sprite).boundsOnElement(idOf(sprite));
    }

    /// From the units that source() is in.
    QTransform toPixels(const Sprite& sprite)
    {
        const QRectF box = drawing(sprite).viewBoxF();
        const QTransform whole =
            QTransform::fromScale((sprite.mirrored ? -m_scale : m_scale) * sprite.size.x / box.width(),
                                  m_scale * sprite.size.y / box.height())
                .translate(-box.center().x(), -box.center().y());
        return sprite.part.empty() ? whole : drawing(sprite).transformForElement(idOf(sprite)) * whole;
    }

    qreal m_scale;
    std::map<QString, QSvgRenderer> m_drawings;
};

/// Gives each cell its place, the tallest first, and returns the size of the sheet.
QSize arrange(SpriteSheet& sheet, Cast sprites)
{
    qreal area = 0;
    int widest = 0;
    for (const SpriteSheet::Cell& cell : std::as_const(sheet.cells)) {
        area += cell.pixels.width() * cell.pixels.height();
        widest = std::max(widest, cell.pixels.width());
    }
    std::ranges::stable_sort(sprites, std::greater(),
                             [&](const Sprite* sprite) { return sheet.cells.value(sprite).pixels.height(); });
    Packer packer(std::max(widest, qCeil(std::sqrt(area))));
    for (const Sprite* sprite : sprites) {
        QRect& pixels = sheet.cells[sprite].pixels;
        pixels = packer.place(pixels.size());
    }
    return packer.size();
}

} // namespace

SpriteSheet makeSheet(const Cast& cast, qreal scale, const SpriteSheet& previous)
{
    const auto isKnown = [&](const Sprite* sprite) {
        return previous.scale == scale && previous.cells.contains(sprite);
    };
    Rasteriser rasteriser(scale);
    SpriteSheet sheet{scale};
    Cast sprites;
    for (const Sprite* sprite : cast) {
        if (sheet.cells.contains(sprite)) {
            continue;
        }
        sprites.push_back(sprite);
        if (isKnown(sprite)) {
            sheet.cells[sprite] = previous.cells.value(sprite);
        } else {
            const QRect bounds = rasteriser.bounds(*sprite);
            sheet.cells[sprite] = {bounds, bounds.topLeft()};
        }
    }

    sheet.image = transparentImage(arrange(sheet, sprites));
    QPainter painter(&sheet.image);
    painter.setCompositionMode(QPainter::CompositionMode_Source);
    for (const Sprite* sprite : sprites) {
        const SpriteSheet::Cell cell = sheet.cells.value(sprite);
        if (isKnown(sprite)) {
            painter.drawImage(cell.pixels.topLeft(), previous.image, previous.cells.value(sprite).pixels);
        } else {
            painter.drawImage(cell.pixels.topLeft(),
                              rasteriser.image(*sprite, {cell.corner, cell.pixels.size()}));
        }
    }
    painter.end();
    return sheet;
}

} // namespace ui

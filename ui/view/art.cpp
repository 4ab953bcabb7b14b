#include "ui/view/art.h"

#include <QPainter>
#include <QSvgRenderer>

namespace ui {

using namespace Qt::StringLiterals;

QString artPath(Art name)
{
    return u":/ui/art/%1.svg"_s.arg(QLatin1StringView(name.text().data(), std::ssize(name.text())));
}

QImage transparentImage(QSize pixels)
{
    QImage image(pixels.expandedTo({1, 1}), QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    return image;
}

QPixmap pixmapOf(QImage image)
{
    return QPixmap::fromImage(std::move(image), Qt::NoFormatConversion);
}

QSizeF shapeOf(Art name)
{
    return QSvgRenderer(artPath(name)).viewBoxF().size();
}

QImage rasterised(Art name, QSize pixels)
{
    QImage image = transparentImage(pixels);
    QPainter painter(&image);
    QSvgRenderer(artPath(name)).render(&painter);
    return image;
}

QIcon applicationIcon()
{
    QIcon icon;
    for (const int side : {32, 128}) {
        icon.addPixmap(QPixmap::fromImage(rasterised("icon"_art, {side, side})));
    }
    return icon;
}

} // namespace ui

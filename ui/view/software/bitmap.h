#pragma once

#include <QImage>
#include <QPixmap>

namespace ui::software {

/// So many pixels of a row are painted at once.
inline constexpr int chunkWidth = 8;

/// Tests clear it, to run what other processors run.
inline bool mayUseAvx2 = true;

/// The pixels of an image, which must outlive it.
struct Bitmap {
    static bool canHold(const QImage& image)
    {
        return image.format() == QImage::Format_RGB32 ||
               image.format() == QImage::Format_ARGB32_Premultiplied;
    }

    Bitmap() = default;
    // Asking for pixels to write to might copy the image, away from a painter that is open on it.
    explicit Bitmap(const QImage& image)
        : pixels(reinterpret_cast<QRgb*>(const_cast<uchar*>(image.constBits()))),
          stride(image.bytesPerLine() / qsizetype{sizeof(QRgb)})
    {
        Q_ASSERT(canHold(image));
    }
    /// The image shares the pixmap's pixels.
    explicit Bitmap(const QPixmap& pixmap) : Bitmap(pixmap.toImage()) {}

    QRgb* at(qsizetype x, qsizetype y) const { return pixels + (y * stride + x + origin); }
    /// A view of the same pixels in which `corner` is (0, 0).
    Bitmap from(QPoint corner) const
    {
        Bitmap moved = *this;
        moved.origin += corner.y() * stride + corner.x();
        return moved;
    }

    QRgb* pixels = nullptr;
    qsizetype stride = 0;
    qsizetype origin = 0;
};

} // namespace ui::software

#pragma once

#include <QImage>

namespace ui::software {

/// The pixels of an image of 32 bits, which must outlive it.
struct Bitmap {
    Bitmap() = default;
    // Asking for pixels to write to might copy the image, away from a painter that is open on it.
    explicit Bitmap(const QImage& image)
        : pixels(reinterpret_cast<QRgb*>(const_cast<uchar*>(image.constBits()))),
          stride(image.bytesPerLine() / qsizetype{sizeof(QRgb)})
    {
    }

    QRgb* at(qsizetype x, qsizetype y) const { return pixels + (y * stride + x + origin); }
    /// The same pixels, counted from another.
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

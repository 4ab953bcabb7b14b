#pragma once

#include "ui/resource_names.h"

#include <QFuture>
#include <QImage>

class QWidget;

namespace ui {

/// A drawing on a widget. It is rasterised once for each size, on another thread, so a page's drawings are
/// made side by side while the window is still opening.
class Artwork {
public:
    explicit Artwork(Art name = {}) : m_name(name) {}

    /// Reads a drawing now, to shorten the first wait for an image of it. For any thread.
    static void readAhead(Art name);

    Art name() const { return m_name; }

    /// Starts on the image for an area of `widget`, unless it has that one.
    void prepare(const QWidget& widget, QSize area);
    /// Waits for it if need be.
    QImage image(const QWidget& widget, QSize area);

private:
    Art m_name;
    QSize m_pixels;
    QFuture<QImage> m_image;
};

} // namespace ui

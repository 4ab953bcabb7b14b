#pragma once

#include <QFuture>
#include <QImage>
#include <string_view>

class QWidget;

namespace ui {

/// A drawing on a widget. It is rasterised once for each size, on another thread, so a page's drawings are
/// made side by side while the window is still opening.
class Artwork {
public:
    explicit Artwork(std::string_view name = {}) : m_name(name) {}

    std::string_view name() const { return m_name; }

    /// Starts on the image for an area of `widget`, unless it has that one.
    void prepare(const QWidget& widget, QSize area);
    /// Waits for it if need be.
    QImage image(const QWidget& widget, QSize area);

private:
    std::string_view m_name;
    QSize m_pixels;
    QFuture<QImage> m_image;
};

} // namespace ui

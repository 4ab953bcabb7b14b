#pragma once

#include "ui/view/scene.h"

#include <QFutureWatcher>
#include <QImage>

class QPainter;

namespace ui {

/// Fills a view with a scene's backdrop. The next stage's, and a resized one, are rasterised on
/// another thread, so neither costs a frame.
class BackdropPainter : public QObject {
    Q_OBJECT

public:
    BackdropPainter();

    /// Starts on a backdrop that is about to be drawn, unless it has that one.
    void prepare(Art name, QSize pixels);
    void draw(QPainter& painter, QSize pixels, const Scene& scene);

signals:
    /// A backdrop that was drawn stretched may now be ready at its true size.
    void sharpened();

private:
    struct Order {
        Art name;
        QSize pixels;

        friend bool operator==(const Order&, const Order&) = default;
    };

    void takeNext();

    Order m_shown;
    QImage m_image;
    Order m_next;
    QFutureWatcher<QImage> m_nextImage;
};

} // namespace ui

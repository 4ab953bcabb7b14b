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

    /// Starts on what the scene needs next, and does not wait for it. The scene must have a backdrop.
    void prepare(const Scene& scene, QSize pixels);
    /// Waits for the scene's backdrop, unless it has one that will do. Comes before draw().
    void beginFrame(const Scene& scene, QSize pixels);
    void draw(QPainter& painter, QSize pixels, const Scene& scene) const;

signals:
    /// A backdrop that was drawn stretched may now be ready at its true size.
    void sharpened();

private:
    struct Order {
        Art art;
        QSize view;
        Vec2 field;
        bool tiled = false;

        friend bool operator==(const Order&, const Order&) = default;
    };

    static QImage rasterise(const Order& order);
    static void cover(QPainter& painter, QSize pixels, const Scene& scene, const Order& order,
                      const QImage& image);

    Order m_shown;
    QImage m_image;
    Order m_next;
    QFutureWatcher<QImage> m_nextImage;
};

} // namespace ui

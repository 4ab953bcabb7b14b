#pragma once

#include "ui/view/scene.h"
#include "ui/view/stamp.h"

#include <QFutureWatcher>
#include <QPixmap>

namespace ui {

/// Fills a view with a scene's backdrop. The next stage's, and a resized one, are rasterised on
/// another thread, so neither costs a frame.
class BackdropStamper : public QObject {
    Q_OBJECT

public:
    BackdropStamper();

    /// Starts on what the scene needs next, and does not wait for it. The scene must have a backdrop.
    void prepare(const Scene& scene, QSize pixels);
    /// Waits for the scene's backdrop, unless it has one that will do.
    void stamp(Stamps& stamps, const Scene& scene, QSize pixels);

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
    const QPixmap& awaitNext();
    static void cover(Stamps& stamps, const Scene& scene, QSize pixels, const Order& order,
                      const QPixmap& picture, qreal opacity);

    Order m_shown;
    QPixmap m_picture;
    Order m_next;
    QFutureWatcher<QImage> m_job;
    QPixmap m_nextPicture; ///< Null until it is taken from the job.
};

} // namespace ui

#pragma once

#include "ui/view/frame.h"
#include "ui/view/sprite_sheet.h"
#include "ui/view/stamp.h"

#include <QFutureWatcher>
#include <QPixmap>

namespace ui {

/// Keeps a scene's cast in one picture, so that OpenGL draws a whole layer in one call. When the cast or the
/// scale changes, another thread makes the next sheet while the present one still serves.
class Atlas : public QObject {
    Q_OBJECT

public:
    Atlas();

    /// Afterwards it holds every figure of the frame, though perhaps still at an earlier scale.
    void prepare(const Frame& frame, qreal scale);

    /// The part of pixmap() that shows a figure at a pixel, with so many pixels to a field unit.
    Fragment place(const Figure& figure, QPointF at, qreal scale) const;
    const QPixmap& pixmap() const { return m_pixmap; }

signals:
    /// A new sheet is waiting for the next prepare().
    void sharpened();

private:
    struct Order {
        Cast cast;
        qreal scale = 0;

        friend bool operator==(const Order&, const Order&) = default;
    };

    Cast missingFrom(const Frame& frame) const;
    void supply(const Frame& frame, qreal scale);
    void finishJob();
    void take(SpriteSheet sheet, Order order);

    Cast m_cast;
    Art m_backdrop;
    Cast m_extras; ///< Drawn in this scene without being in its cast.

    SpriteSheet m_sheet;
    QPixmap m_pixmap;
    Order m_made;
    std::optional<Order> m_ordered;
    QFutureWatcher<SpriteSheet> m_job;
};

} // namespace ui

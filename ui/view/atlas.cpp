#include "ui/view/atlas.h"

#include <QtConcurrentRun>

namespace ui {

Atlas::Atlas()
{
    connect(&m_job, &QFutureWatcherBase::finished, this, &Atlas::sharpened);
}

void Atlas::prepare(const Frame& frame, qreal scale)
{
    if (m_cast != frame.scene.cast || m_backdrop != frame.scene.backdrop.art) {
        m_cast = frame.scene.cast;
        m_backdrop = frame.scene.backdrop.art;
        m_extras.clear();
    }
    if (m_job.future().isFinished()) {
        finishJob();
    }
    if (!missingFrom(frame).empty()) {
        supply(frame, scale);
    }

    Order wanted{m_cast, scale};
    wanted.cast.insert(wanted.cast.end(), m_extras.begin(), m_extras.end());
    // While a window's edge is dragged, the sizes that pass during one job are skipped.
    if (!m_ordered && wanted != m_made) {
        m_job.setFuture(QtConcurrent::run(makeSheet, wanted.cast, scale, m_sheet));
        m_ordered = std::move(wanted);
    }
}

Fragment Atlas::place(const Figure& figure, QPointF at, qreal scale) const
{
    const SpriteSheet::Cell cell = m_sheet.cells.value(figure.sprite);
    const QSize size(qRound(cell.pixels.width() * std::min(figure.shown, 1.F)), cell.pixels.height());
    const QPointF stretch =
        QPointF(figure.stretch.x, figure.stretch.y) * (figure.scale * (scale / m_sheet.scale));
    const QPointF middle = QRectF(cell.corner, size).center();
    QPointF centre(middle.x() * stretch.x(), middle.y() * stretch.y());
    if (figure.degrees != 0) {
        centre = QTransform().rotate(figure.degrees).map(centre);
    }
    // From a whole pixel, so that a figure does not shimmer as it moves, and the parts of a body still meet.
    return Fragment::create(at.toPoint() + centre, QRect(cell.pixels.topLeft(), size), stretch.x(),
                            stretch.y(), figure.degrees, figure.opacity);
}

Cast Atlas::missingFrom(const Frame& frame) const
{
    Cast missing;
    const auto search = [&](const Drawing& drawing) {
        for (const SceneItem& item : drawing.items) {
            if (const auto* figure = std::get_if<Figure>(&item);
                figure && !m_sheet.cells.contains(figure->sprite)) {
                missing.push_back(figure->sprite);
            }
        }
    };
    std::ranges::for_each(frame.scene.layers, search);
    search(frame.hud);
    return missing;
}

/// A scene's first frame waits only for the sprites that it shows, and not for its whole cast.
void Atlas::supply(const Frame& frame, qreal scale)
{
    finishJob();
    Order order{missingFrom(frame), scale};
    if (order.cast.empty()) {
        return;
    }
    for (const Sprite* sprite : order.cast) {
        if (std::ranges::count(m_cast, sprite) + std::ranges::count(m_extras, sprite) == 0) {
            m_extras.push_back(sprite);
        }
    }
    order.cast.insert(order.cast.end(), m_made.cast.begin(), m_made.cast.end());
    take(makeSheet(order.cast, scale, m_sheet), order);
}

void Atlas::finishJob()
{
    if (const auto order = std::exchange(m_ordered, {})) {
        take(m_job.future().takeResult(), *order);
    }
}

void Atlas::take(SpriteSheet sheet, Order order)
{
    m_sheet = std::move(sheet);
    m_made = std::move(order);
    m_pixmap = pixmapOf(m_sheet.image);
}

} // namespace ui

#include "ui/pages/records/score_chart.h"

#include "ui/widgets/plate.h"
#include "ui/widgets/theme.h"
#include "ui/widgets/typeface.h"

#include <QPainter>

#include <algorithm>

namespace ui {

ScoreChart::ScoreChart(std::vector<std::int64_t> scores, QWidget* parent)
    : QWidget(parent), m_scores(std::move(scores))
{
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void ScoreChart::paintEvent(QPaintEvent* /*event*/)
{
    const qreal unit = unitOf(*this);
    QPainter painter(this);
    drawWell(painter, rect(), unit);
    if (m_scores.empty()) {
        return;
    }
    const QRectF plot = QRectF(rect()) - QMarginsF(12, 10, 12, 10) * unit;
    const qreal lowest = std::min<qreal>(0, std::ranges::min(m_scores));
    const qreal span = std::max<qreal>(1, std::max<qreal>(0, std::ranges::max(m_scores)) - lowest);
    const auto heightOf = [&](qreal score) {
        return plot.bottom() - plot.height() * (score - lowest) / span;
    };
    const qreal step = plot.width() / m_scores.size();
    const qreal barWidth = std::clamp(step * 0.7, 1.0, 22 * unit);

    QPolygonF record;
    std::int64_t best = m_scores.front();
    qreal x = plot.left() + step / 2;
    for (const std::int64_t score : m_scores) {
        const bool newBest = record.isEmpty() || score > best;
        best = std::max(best, score);
        const QRgb colour = score < 0 ? colour::red : colour::edge;
        painter.fillRect(
            QRectF(QPointF(x - barWidth / 2, heightOf(0)), QPointF(x + barWidth / 2, heightOf(score)))
                .normalized(),
            QColor(newBest && score > 0 ? colour::cyan : colour));
        if (newBest) {
            record << QPointF(x, record.isEmpty() ? heightOf(best) : record.back().y())
                   << QPointF(x, heightOf(best));
        }
        x += step;
    }
    painter.setPen(QPen(QColor(colour::faint), unit));
    painter.drawLine(QLineF(plot.left(), heightOf(0), plot.right(), heightOf(0)));
    painter.setPen(QPen(QColor(colour::yellow), 2 * unit));
    painter.drawPolyline(record << QPointF(plot.right(), heightOf(best)));
}

} // namespace ui

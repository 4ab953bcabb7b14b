#include "ui/pages/records/score_chart.h"

#include "ui/text.h"
#include "ui/widgets/plate.h"
#include "ui/widgets/theme.h"
#include "ui/widgets/typeface.h"

#include <QPainter>

#include <algorithm>

namespace ui {

namespace {

/// The least of 1, 2, 5, 10, 20 and so on that covers `span` in four steps.
std::int64_t roundStepFor(std::int64_t span)
{
    for (std::int64_t power = 1;; power *= 10) {
        for (const int digit : {1, 2, 5}) {
            if (digit * power >= (span + 3) / 4) {
                return digit * power;
            }
        }
    }
}

} // namespace

ScoreChart::ScoreChart(std::vector<std::int64_t> scores, QWidget* parent)
    : QWidget(parent), m_scores(std::move(scores)),
      m_lowest(std::min<std::int64_t>(0, std::ranges::min(m_scores))),
      m_highest(std::max<std::int64_t>(1, std::ranges::max(m_scores)))
{
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

QList<std::int64_t> ScoreChart::gridScores() const
{
    const std::int64_t step = roundStepFor(m_highest - m_lowest);
    QList<std::int64_t> scores;
    for (std::int64_t line = m_lowest / step; line <= m_highest / step; ++line) {
        scores << line * step;
    }
    return scores;
}

void ScoreChart::paintEvent(QPaintEvent* /*event*/)
{
    const qreal unit = unitOf(*this);
    QPainter painter(this);
    drawWell(painter, rect(), unit);
    painter.setFont(fontFor({}, unit));

    const QList<std::int64_t> grid = gridScores();
    const auto widthOf = [&](std::int64_t score) {
        return painter.fontMetrics().horizontalAdvance(numberText(score));
    };
    QRectF plot = QRectF(rect()) - QMarginsF(14, 14, 12, 14) * unit;
    plot.setLeft(plot.left() + std::max(widthOf(grid.front()), widthOf(grid.back())));
    for (const std::int64_t score : grid) {
        const qreal y = heightOf(score, plot);
        painter.setPen(QPen(QColor(score == 0 ? colour::faint : colour::groove), unit));
        painter.drawLine(QLineF(plot.left(), y, plot.right(), y));
        painter.setPen(colour::pale);
        painter.drawText(QRectF(0, y - 10 * unit, plot.left() - 6 * unit, 20 * unit),
                         Qt::AlignRight | Qt::AlignVCenter, numberText(score));
    }
    drawScores(painter, plot);
}

void ScoreChart::drawScores(QPainter& painter, const QRectF& plot) const
{
    const qreal unit = unitOf(*this);
    const qreal step = plot.width() / m_scores.size();
    const qreal barWidth = std::clamp(step * 0.7, 1.0, 22 * unit);
    QPolygonF record;
    std::int64_t best = m_scores.front();
    qreal x = plot.left() + step / 2;
    for (const std::int64_t score : m_scores) {
        const bool newBest = record.isEmpty() || score > best;
        best = std::max(best, score);
        const QRgb colour = score < 0 ? colour::red : colour::edge;
        const qreal top = heightOf(score, plot);
        painter.fillRect(QRectF(x - barWidth / 2, top, barWidth, heightOf(0, plot) - top).normalized(),
                         QColor(newBest && score > 0 ? colour::cyan : colour));
        if (newBest) {
            record << QPointF(x, record.isEmpty() ? top : record.back().y()) << QPointF(x, top);
        }
        x += step;
    }
    painter.setPen(QPen(QColor(colour::yellow), 2 * unit));
    painter.drawPolyline(record << QPointF(plot.right(), heightOf(best, plot)));
}

qreal ScoreChart::heightOf(std::int64_t score, const QRectF& plot) const
{
    return plot.bottom() - plot.height() * (score - m_lowest) / (m_highest - m_lowest);
}

} // namespace ui

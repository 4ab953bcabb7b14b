#pragma once

#include <QWidget>

#include <vector>

namespace ui {

/// Scores in the order in which they were made, with a line along the best so far.
class ScoreChart : public QWidget {
    Q_OBJECT

public:
    /// There must be at least one score.
    ScoreChart(std::vector<std::int64_t> scores, QWidget* parent);

    /// The round scores that have a line and a figure, the lowest first.
    QList<std::int64_t> gridScores() const;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void drawScores(QPainter& painter, const QRectF& plot) const;
    qreal heightOf(std::int64_t score, const QRectF& plot) const;

    std::vector<std::int64_t> m_scores;
    std::int64_t m_lowest;
    std::int64_t m_highest;
};

} // namespace ui

#pragma once

#include <QWidget>

#include <vector>

namespace ui {

/// Scores in the order in which they were made, with a line along the best so far.
class ScoreChart : public QWidget {
    Q_OBJECT

public:
    ScoreChart(std::vector<std::int64_t> scores, QWidget* parent);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::vector<std::int64_t> m_scores;
};

} // namespace ui

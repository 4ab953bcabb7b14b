#pragma once

#include "ui/pages/replay_marks.h"

#include <QSlider>

namespace ui {

/// A replay's length in ticks, with a sign over each of its marks.
class SeekBar : public QSlider {
    Q_OBJECT

public:
    SeekBar(int ticks, ReplayMarks marks, QWidget* parent);

    const ReplayMarks& marks() const { return m_marks; }

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override { mouseMoveEvent(event); }
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    QRectF track() const;
    qreal placeOf(int tick) const;

    ReplayMarks m_marks;
};

} // namespace ui

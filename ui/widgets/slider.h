#pragma once

#include <QSlider>

namespace ui {

/// A bar that fills, with its value beside it. It leaves the up and down keys to its page.
class Slider : public QSlider {
    Q_OBJECT

public:
    explicit Slider(QWidget* parent);

    /// How the value is worded, as in "%1%".
    void setFormat(const QString& format);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override { mouseMoveEvent(event); }
    void mouseMoveEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    QRectF track() const;
    void slideTo(int wanted);

    QString m_format;
};

} // namespace ui

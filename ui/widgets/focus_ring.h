#pragma once

#include "ui/widgets/page_host.h"

#include <QPointer>
#include <QVariantAnimation>
#include <QWidget>

namespace ui {

/// The outline around the control that has the focus. It lies over a whole page, glides from control to
/// control, closes in on a choice and shakes at a refusal.
class FocusRing : public QWidget {
    Q_OBJECT

public:
    explicit FocusRing(QWidget* page);

    /// Null takes the ring away.
    void surround(QWidget* control);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void play(Feedback movement);
    QRect restingPlace() const;
    QRectF place() const;

    QPointer<QWidget> m_target;
    QRectF m_from; ///< Where a glide began.
    QRect m_painted;
    Feedback m_movement = Feedback::Focus;
    QVariantAnimation m_progress;
};

} // namespace ui

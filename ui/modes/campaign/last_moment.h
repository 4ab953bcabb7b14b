#pragma once

#include "ui/view/scene_painter.h"

#include <QWidget>

namespace ui::campaign {

/// A close view of the scene in which a run was lost.
class LastMoment : public QWidget {
    Q_OBJECT

public:
    LastMoment(const Scene& scene, game::Vec2 centre, QWidget* parent);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Frame m_frame;
    game::Vec2 m_centre;
    ScenePainter m_painter;
};

} // namespace ui::campaign

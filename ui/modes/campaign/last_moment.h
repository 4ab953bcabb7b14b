#pragma once

#include "ui/view/scene_painter.h"

#include <QWidget>

namespace ui::campaign {

/// A close view of the scene in which a run was lost.
class LastMoment : public QWidget {
    Q_OBJECT

public:
    static constexpr QSizeF fieldSize{300, 190};

    LastMoment(const Scene& scene, game::Vec2 centre, QWidget* parent);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Frame m_frame;
    game::Vec2 m_corner;
    ScenePainter m_painter;
};

} // namespace ui::campaign

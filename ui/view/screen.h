#pragma once

#include "ui/view/change_finder.h"
#include "ui/view/field_geometry.h"
#include "ui/view/renderer.h"
#include "ui/view/scene_painter.h"

namespace ui {

/// The game view and the frame that it shows. Pages and overlays are children of view().
class Screen : public QObject {
    Q_OBJECT

public:
    Screen(Surface surface, QWidget* window);
    ~Screen() override;

    QWidget* view() const { return m_view.get(); }
    const Frame& frame() const { return m_frame; }
    /// Where the field of the frame that it shows lies in the view.
    FieldGeometry geometry() const;
    /// An empty frame, which takes over the memory of one that is no longer shown.
    Frame recycleFrame();
    void show(Frame frame, Timing timing = Timing::Soon);
    /// Makes every panel ask for its words again, as when a key that they name has changed.
    void reword() const;

signals:
    void fieldChanged(game::Vec2 size);
    /// The first picture is on the screen. What can wait for it starts now.
    void firstFrameShown();

private:
    /// The view's size, and its device pixel ratio.
    using Resolution = std::pair<QSize, qreal>;

    Resolution resolution() const;
    /// Returns the part of the view that now differs.
    QRegion compose();
    void repaintAll();
    void paint(QPainter& painter);

    Frame m_frame;
    Frame m_spare;
    ScenePainter m_painter;
    ChangeFinder m_changes;
    std::optional<Resolution> m_composed; ///< Set while the painter holds m_frame.
    bool m_painted = false;
    std::unique_ptr<QWidget> m_view;
};

} // namespace ui

#include "ui/view/screen.h"

#include "ui/view/game_view.h"
#include "ui/widgets/panel.h"

#include <QTimer>

namespace ui {
namespace {

constexpr QSize smallestView{480, 360};

QRegion inViewUnits(const QRegion& pixels, qreal pixelRatio)
{
    if (pixelRatio == 1 || pixels.isEmpty()) {
        return pixels;
    }
    // Qt rounds each rectangle of a region on its own, which could leave cracks between them.
    const QRectF bounds = pixels.boundingRect();
    return QRectF(bounds.topLeft() / pixelRatio, bounds.size() / pixelRatio)
        .toAlignedRect()
        .adjusted(-1, -1, 1, 1);
}

} // namespace

Screen::Screen(Surface surface, QWidget* window)
    : m_view(makeGameView(
          surface, [this](QPainter& painter) { paint(painter); }, window))
{
    m_view->setMinimumSize(smallestView);
    connect(&m_painter, &ScenePainter::sharpened, this, &Screen::repaintAll);
}

Screen::~Screen() = default;

FieldGeometry Screen::geometry() const
{
    return FieldGeometry(m_view->contentsRect().size(), m_frame.scene.field);
}

Frame Screen::recycleFrame()
{
    Frame frame;
    const auto inherit = [](auto& list, auto& earlier) {
        list.swap(earlier);
        list.clear();
    };
    const auto inheritDrawing = [&](Drawing& drawing, Drawing& earlier) {
        inherit(drawing.items, earlier.items);
        inherit(drawing.captions, earlier.captions);
    };
    inherit(frame.scene.cast, m_spare.scene.cast);
    inheritDrawing(frame.hud, m_spare.hud);
    for (std::size_t layer = 0; layer < layerCount; ++layer) {
        inheritDrawing(frame.scene.layers[layer], m_spare.scene.layers[layer]);
    }
    return frame;
}

void Screen::show(Frame frame, Timing timing)
{
    const bool isSameField = frame.scene.field == m_frame.scene.field;
    if (!isSameField) {
        emit fieldChanged(frame.scene.field);
    }
    const bool isSameScene = isSameField && frame.scene.backdrop.art == m_frame.scene.backdrop.art;
    m_spare = std::exchange(m_frame, std::move(frame));
    if (!isSameScene || m_composed != resolution()) {
        // Composing would wait for the backdrop, which can be rasterised while a page is made.
        const auto [size, pixelRatio] = resolution();
        m_painter.prepare(size, pixelRatio, m_frame);
        repaintAll();
    } else if (timing == Timing::Now) {
        m_view->repaint(compose());
    } else {
        m_view->update(compose());
    }
}

void Screen::reword() const
{
    const auto panels = m_view->findChildren<Panel*>(Qt::FindDirectChildrenOnly);
    for (Panel* panel : panels) {
        panel->reword();
    }
}

Screen::Resolution Screen::resolution() const
{
    return {m_view->contentsRect().size(), m_view->devicePixelRatio()};
}

QRegion Screen::compose()
{
    m_composed = resolution();
    const auto [size, pixelRatio] = *m_composed;
    const Stamps& stamps = m_painter.compose(size, pixelRatio, m_frame);
    const QRect field = FieldGeometry(m_painter.pixels(), m_frame.scene.field).field().toRect();
    const QRegion pixels = m_changes.advance(stamps, m_painter.pixels(), field);
    return inViewUnits(pixels, pixelRatio);
}

void Screen::repaintAll()
{
    m_composed.reset();
    m_view->update();
}

void Screen::paint(QPainter& painter)
{
    if (m_composed != resolution()) {
        compose();
    }
    m_painter.paint(painter);
    if (!std::exchange(m_painted, true)) {
        QTimer::singleShot(0, this, &Screen::firstFrameShown);
    }
}

} // namespace ui

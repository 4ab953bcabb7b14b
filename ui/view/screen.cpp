#include "ui/view/screen.h"

#include "ui/view/game_view.h"
#include "ui/widgets/panel.h"

#include <QTimer>

namespace ui {
namespace {

constexpr QSize smallestView{480, 360};

} // namespace

Screen::Screen(Surface surface, QWidget* window)
    : m_view(makeGameView(
          surface, [this](QPainter& painter) { paint(painter); }, window))
{
    m_view->setMinimumSize(smallestView);
    connect(&m_painter, &ScenePainter::sharpened, view(), qOverload<>(&QWidget::update));
}

Screen::~Screen() = default;

FieldGeometry Screen::geometry() const
{
    return FieldGeometry(m_view->contentsRect().size(), m_frame.scene.field);
}

void Screen::show(Frame frame)
{
    if (frame.scene.field != m_frame.scene.field) {
        emit fieldChanged(frame.scene.field);
    }
    const QSize size = m_view->contentsRect().size();
    const qreal pixelRatio = m_view->devicePixelRatio();
    m_view->update(m_painter.changes(size, pixelRatio, m_frame, frame));
    m_frame = std::move(frame);
    m_painter.prepare(size, pixelRatio, m_frame);
}

void Screen::reword() const
{
    const auto panels = m_view->findChildren<Panel*>(Qt::FindDirectChildrenOnly);
    for (Panel* panel : panels) {
        panel->reword();
    }
}

void Screen::paint(QPainter& painter)
{
    m_painter.paint(painter, m_view->contentsRect().size(), m_frame);
    if (!std::exchange(m_painted, true)) {
        QTimer::singleShot(0, this, &Screen::firstFrameShown);
    }
}

} // namespace ui

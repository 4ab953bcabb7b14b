#include "ui/view/game_view.h"

#include <QOpenGLWidget>
#include <QPainter>
#include <QResizeEvent>

namespace ui {
namespace {

class OpenGlView : public QOpenGLWidget {
public:
    OpenGlView(PaintFunction paint, QWidget* parent) : QOpenGLWidget(parent), m_paint(std::move(paint))
    {
        // Every pixel is painted anyway, so Qt need not clear them first.
        setUpdateBehavior(PartialUpdate);
    }

protected:
    void resizeEvent(QResizeEvent* event) override
    {
        // New margins come as a resize to the same size. Qt 6.4 would make a new texture for it, and go on
        // showing the deleted one.
        if (event->size() != event->oldSize()) {
            QOpenGLWidget::resizeEvent(event);
        }
    }

    void paintGL() override
    {
        QPainter painter(this);
        m_paint(painter);
    }

private:
    PaintFunction m_paint;
};

class SoftwareView : public QWidget {
public:
    SoftwareView(PaintFunction paint, QWidget* parent) : QWidget(parent), m_paint(std::move(paint))
    {
        setAttribute(Qt::WA_OpaquePaintEvent);
    }

protected:
    void paintEvent(QPaintEvent* event) override
    {
        if (event->rect().intersects(contentsRect())) {
            QPainter painter(this);
            m_paint(painter);
        }
    }

private:
    PaintFunction m_paint;
};

} // namespace

QWidget* makeGameView(Surface surface, PaintFunction paint, QWidget* parent)
{
    if (surface == Surface::PlainWidget) {
        return new SoftwareView(std::move(paint), parent);
    }
    return new OpenGlView(std::move(paint), parent);
}

} // namespace ui

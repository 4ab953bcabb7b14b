#include "ui/view/score_overlay.h"

#include "ui/view/field_geometry.h"
#include "ui/widgets/button.h"
#include "ui/widgets/typeface.h"

#include <QMediaPlayer>
#include <QPainter>

namespace ui {

ScoreOverlay::ScoreOverlay(QWidget* view) : Panel(view)
{
    Box& pane = fillWith(Qt::Vertical).setPadding(14, 8).setGap(2);
    pane.addLabel([this] { return tr("Your score: %1").arg(numberText(m_score)); },
                  {18, colour::yellow, true});
    for (const NamedText& line : m_breakdown) {
        pane.addFigure([&line] { return line.name; }, [&line] { return line.text; });
    }
    // The keyboard stays with the game.
    pane.addButton([] { return tr("Close"); }, [this] { emit closeRequested(); })
        .setSize({0, 30})
        .setFocusPolicy(Qt::NoFocus);
    ScoreOverlay::fitToView();
    hide();
}

void ScoreOverlay::open(QMediaPlayer* music)
{
    show();
    if (music) {
        QMetaObject::invokeMethod(music, &QMediaPlayer::pause);
    }
}

void ScoreOverlay::dismiss(QMediaPlayer* music)
{
    hide();
    if (music) {
        QMetaObject::invokeMethod(music, &QMediaPlayer::play);
    }
}

void ScoreOverlay::setScore(std::int64_t score, const ScoreBreakdown& breakdown)
{
    m_score = score;
    m_breakdown = breakdown;
    reword();
}

void ScoreOverlay::fitToView()
{
    Panel::fitToView();
    setGeometry(FieldGeometry(size()).toView(QRectF(195, 74, 250, 140)).toAlignedRect());
}

void ScoreOverlay::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    drawPlate(painter, rect(), unitOf(*this), colour::seeThrough, colour::edge);
}

} // namespace ui

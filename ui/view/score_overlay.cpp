#include "ui/view/score_overlay.h"

#include "ui/widgets/button.h"

#include <QMediaPlayer>

namespace ui {
namespace {

constexpr QRectF overlayArea{195, 74, 250, 130};

} // namespace

ScoreOverlay::ScoreOverlay(QWidget* view) : FieldPanel(view, overlayArea)
{
    addPlate(overlayArea, colour::seeThrough);
    addLabel({199, 80, 242, 24}, {17, colour::yellow, true},
             [this] { return tr("Your score: %1").arg(m_score); });
    for (int index = 0; index < 3; ++index) {
        const QRectF row(209, 106 + 20 * index, 222, 20);
        addLabel(row, {14, colour::white, false, Qt::AlignLeft},
                 [this, index] { return m_breakdown[index].name; });
        addLabel(row, {14, colour::white, true, Qt::AlignRight},
                 [this, index] { return m_breakdown[index].text; });
    }
    // The keyboard stays with the game.
    Button* close = addButton({270, 170, 100, 26}, [] { return tr("Close"); });
    close->setFocusPolicy(Qt::NoFocus);
    connect(close, &Button::clicked, this, &ScoreOverlay::closeRequested);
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

} // namespace ui

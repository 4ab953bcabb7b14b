#include "ui/view/score_overlay.h"

#include "ui/widgets/button.h"

#include <QMediaPlayer>

namespace ui {
namespace {

using namespace Qt::StringLiterals;

constexpr QRectF overlayArea{195, 74, 250, 130};
QString versus(int bird, int pig)
{
    return u"%1 : %2"_s.arg(bird).arg(pig);
}

} // namespace

ScoreOverlay::ScoreOverlay(QWidget* view) : FieldPanel(view, overlayArea)
{
    addPlate(overlayArea, colour::seeThrough);
    addLabel({199, 80, 242, 24}, {17, colour::yellow, true},
             [this] { return tr("Your score: %1").arg(m_score); });
    for (int index = 0; index < 3; ++index) {
        const QRectF row(209, 106 + 20 * index, 222, 20);
        addLabel(row, {14, colour::white, false, Qt::AlignLeft}, [this, index] { return line(index).what; });
        addLabel(row, {14, colour::white, true, Qt::AlignRight},
                 [this, index] { return line(index).amount; });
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

void ScoreOverlay::setScore(std::int64_t score, const game::Status& status)
{
    m_score = score;
    m_status = status;
    reword();
}

ScoreOverlay::Breakdown ScoreOverlay::breakdown(const game::classic::Status& status) const
{
    return {{{tr("Seconds"), QString::number(status.seconds)},
             {tr("Asteroids: %1 × %2").arg(status.kills).arg(status.pointsPerKill),
              QString::number(status.kills * status.pointsPerKill)},
             {tr("Total"), QString::number(m_score)}}};
}

ScoreOverlay::Breakdown ScoreOverlay::breakdown(const game::league::Status& status) const
{
    const auto& [bird, pig] = status.sides;
    return {{{tr("Goals"), versus(bird.goals, pig.goals)},
             {tr("Shots"), versus(bird.shots, pig.shots)},
             {tr("Saves"), versus(bird.saves, pig.saves)}}};
}

ScoreOverlay::Breakdown ScoreOverlay::breakdown(const game::campaign::Status& status) const
{
    return {{{tr("Enemies"), QString::number(status.kills)},
             {tr("Near misses"), QString::number(status.nearMisses)},
             {tr("Chain"), u"×%1"_s.arg(status.multiplier)}}};
}

ScoreOverlay::Line ScoreOverlay::line(int index) const
{
    return std::visit([this](const auto& status) { return breakdown(status); }, m_status)[index];
}

} // namespace ui

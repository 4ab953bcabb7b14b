#pragma once

#include "ui/modes/mode_description.h"
#include "ui/widgets/panel.h"

class QMediaPlayer;

namespace ui {

/// The live score and how it is made up. The game goes on behind it; the music does not.
class ScoreOverlay : public Panel {
    Q_OBJECT

public:
    explicit ScoreOverlay(QWidget* view);

    /// Shows the overlay, and pauses the music if there is any. The player may live in another thread.
    void open(QMediaPlayer* music);
    /// Hides the overlay, and lets the music play on.
    void dismiss(QMediaPlayer* music);

    void setScore(std::int64_t score, const ScoreBreakdown& breakdown);

signals:
    void closeRequested();

protected:
    void fitToView() override;
    void paintEvent(QPaintEvent* event) override;

private:
    std::int64_t m_score = 0;
    ScoreBreakdown m_breakdown;
};

} // namespace ui

#pragma once

#include "game/status.h"
#include "ui/widgets/field_panel.h"

class QMediaPlayer;

namespace ui {

/// The live score and how it is made up. The game goes on behind it; the music does not.
class ScoreOverlay : public FieldPanel {
    Q_OBJECT

public:
    explicit ScoreOverlay(QWidget* view);

    /// Shows the overlay, and pauses the music if there is any. The player may live in another thread.
    void open(QMediaPlayer* music);
    /// Hides the overlay, and lets the music play on.
    void dismiss(QMediaPlayer* music);

    void setScore(std::int64_t score, const game::Status& status);

signals:
    void closeRequested();

private:
    struct Line {
        QString what;
        QString amount;
    };
    using Breakdown = std::array<Line, 3>;

    Breakdown breakdown(const game::classic::Status& status) const;
    Breakdown breakdown(const game::league::Status& status) const;
    Breakdown breakdown(const game::campaign::Status& status) const;
    Line line(int index) const;

    std::int64_t m_score = 0;
    game::Status m_status;
};

} // namespace ui

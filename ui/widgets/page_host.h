#pragma once

#include "ui/sound/sound_cue.h"

#include <QObject>

class QWidget;

namespace ui {

/// What a page shows and plays in response to the player.
enum class Feedback : std::uint8_t { Focus, Choice, Refusal, Arrival };

constexpr SoundCue soundOf(Feedback feedback)
{
    if (feedback == Feedback::Focus) {
        return {"ui-focus"_sound, 0.2F};
    }
    if (feedback == Feedback::Arrival) {
        return {"player-joined"_sound, 0.35F};
    }
    return {feedback == Feedback::Choice ? "ui-choose"_sound : "ui-refuse"_sound, 0.35F};
}

/// Joins the widgets over one view to the program: it says whether they may move, and passes on their
/// feedback.
class PageHost : public QObject {
    Q_OBJECT

public:
    explicit PageHost(QWidget* view);

    /// The host of the view that `widget` lies over, if it has one.
    static PageHost* of(const QWidget& widget);

    bool animated() const { return m_animated; }
    void setAnimated(bool animated) { m_animated = animated; }

signals:
    void feedbackGiven(ui::Feedback feedback);

private:
    bool m_animated = false;
};

void giveFeedback(const QWidget& widget, Feedback feedback);
/// False under Reduced Motion.
bool mayMove(const QWidget& widget);

} // namespace ui

#pragma once

#include "ui/pages/results_page.h"

namespace ui::league {

/// The end of a drill, or of free play.
class TrainingEndPage : public ResultsPage {
    Q_OBJECT

public:
    TrainingEndPage(const Ending& ending, QWidget* view);

private:
    static Mood moodOf(const Ending& ending);
    static Wording headingOf(const Ending& ending);
};

} // namespace ui::league

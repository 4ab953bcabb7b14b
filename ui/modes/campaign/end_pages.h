#pragma once

#include "ui/pages/results_page.h"

namespace ui::campaign {

/// The results of a run by the campaign's rules.
class ShooterResultsPage : public ResultsPage {
    Q_OBJECT

protected:
    ShooterResultsPage(const Ending& ending, Mood mood, Wording heading, QWidget* view);
};

/// Shows how the bird was lost, and offers another try.
class DefeatPage : public ShooterResultsPage {
    Q_OBJECT

public:
    DefeatPage(const Ending& ending, QWidget* view);
};

/// The end of a finished campaign, or of a practised stage that was cleared.
class VictoryPage : public ShooterResultsPage {
    Q_OBJECT

public:
    VictoryPage(const Ending& ending, QWidget* view);
};

} // namespace ui::campaign

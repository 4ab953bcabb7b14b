#pragma once

#include "ui/pages/results_page.h"

namespace ui::campaign {

/// The results of a run by the campaign's rules.
class ShooterResultsPage : public ResultsPage {
    Q_OBJECT

protected:
    /// The figure that says how far the run got.
    struct Reached {
        Wording name;
        Wording figure;
    };

    ShooterResultsPage(const Ending& ending, Mood mood, Wording heading, Reached reached, QWidget* view);

    static Reached stageReached(const Ending& ending);
};

/// Shows how the bird was lost, and offers those last seconds again.
class DefeatPage : public ShooterResultsPage {
    Q_OBJECT

protected:
    DefeatPage(const Ending& ending, Reached reached, QWidget* view);
};

/// Also offers to retry the stage.
class CampaignDefeatPage : public DefeatPage {
    Q_OBJECT

public:
    CampaignDefeatPage(const Ending& ending, QWidget* view);
};

/// The end of a finished campaign, or of a practised stage that was cleared.
class VictoryPage : public ShooterResultsPage {
    Q_OBJECT

public:
    VictoryPage(const Ending& ending, QWidget* view);
};

} // namespace ui::campaign

#pragma once

#include "game/league/status.h"
#include "ui/pages/results_page.h"

namespace ui::league {

/// The end of a match, whoever won.
class MatchEndPage : public ResultsPage {
    Q_OBJECT

public:
    MatchEndPage(const Ending& ending, QWidget* view);

private:
    void addScore(const game::league::Status& status);
    void addComparison(Wording what, const std::function<QString(int team)>& figure);
    void addRivalry(const game::RunSummaries& runs);
};

/// The end of a drill, or of free play.
class TrainingEndPage : public ResultsPage {
    Q_OBJECT

public:
    TrainingEndPage(const Ending& ending, QWidget* view);
};

/// "Ana and CPU": who drove for a team.
QString teamName(const game::RunSummary& run, int team);

} // namespace ui::league

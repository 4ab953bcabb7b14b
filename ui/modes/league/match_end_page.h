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
    static Mood moodOf(const game::Result& result);

    void addScore(const game::league::Status& status);
    void addComparisons(const game::league::Status& status);
    void addComparison(Wording what, const std::function<QString(int team)>& figure);
    void addCup(const Ending& ending, int cup);
    void addRivalry(const game::RunSummaries& runs);
};

} // namespace ui::league

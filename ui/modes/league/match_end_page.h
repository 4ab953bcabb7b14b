#pragma once

#include "ui/pages/results_page.h"

namespace ui::league {

/// The end of a match, whoever won.
class MatchEndPage : public ResultsPage {
    Q_OBJECT

public:
    MatchEndPage(const Ending& ending, QWidget* view);

private:
    /// A line with each side's figure, left and right of what they count.
    void addComparison(Wording what, const std::function<QString(int side)>& figure);
};

} // namespace ui::league

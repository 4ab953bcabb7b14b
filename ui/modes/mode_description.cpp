#include "ui/modes/mode_description.h"

#include "ui/text.h"

namespace ui {

QString ModeDescription::resultText(const game::RunSummary& run) const
{
    const game::Result& result = run.result;
    QString points =
        result.score == 1 ? Text::tr("1 point") : Text::tr("%1 points").arg(numberText(result.score));
    if (!result.over()) {
        return Text::tr("%1, unfinished").arg(points);
    }
    return result.outcome == game::Outcome::PlayerWins ? Text::tr("%1, cleared").arg(points) : points;
}

QString ModeDescription::recordText(const game::Setup& setup, const game::RunSummaries& runs) const
{
    const auto best = game::bestOf(runs, game::categoryOf(setup));
    return best ? Text::tr("Best: %1").arg(numberText(best->result.score)) : QString();
}

} // namespace ui

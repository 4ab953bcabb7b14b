#include "ui/modes/league/training_end_page.h"

#include "game/league/league.h"
#include "game/league/options.h"
#include "ui/modes/league/drill_medals.h"
#include "ui/modes/league/names.h"
#include "ui/modes/mode_description.h"

namespace ui::league {
namespace {

using namespace game::league;

/// Nothing in free play.
std::optional<Grade> gradeOf(const Ending& ending)
{
    const std::optional<DrillStatus> drill = ending.game.as<League>().status().drill;
    return drill ? std::optional(drill->grade) : std::nullopt;
}

} // namespace

TrainingEndPage::TrainingEndPage(const Ending& ending, QWidget* view)
    : ResultsPage(ending, moodOf(ending), headingOf(ending), view)
{
    if (const Grade grade = gradeOf(ending).value_or(Grade::None); grade == Grade::None) {
        picture().addPicture("ball"_art, {150, 150});
    } else {
        picture().addPicture(medalArt(grade), {168, 216});
    }
    figures().addLabel([this] { return presentationOf(run().setup.mode).resultText(run()); },
                       {28, colour::yellow, true});
    const int drill = run().setup.get(drillOption);
    if (drill > 0) {
        addDrillMedals(figures(), ending.progress);
    }
    if (drill > 0 && drill < drillCount && !run().assists.takenOver) {
        addAction([] { return tr("Next Drill"); }, [this] { emit onwardRequested(); });
    }
}

TrainingEndPage::Mood TrainingEndPage::moodOf(const Ending& ending)
{
    const std::optional<Grade> grade = gradeOf(ending);
    if (!grade) {
        return Mood::Neutral;
    }
    return grade == Grade::None ? Mood::Defeat : Mood::Victory;
}

Wording TrainingEndPage::headingOf(const Ending& ending)
{
    return [grade = gradeOf(ending)] {
        const QStringList byGrade{tr("Not yet"), tr("Bronze!"), tr("Silver!"), tr("Gold!")};
        return grade ? byGrade.at(static_cast<int>(*grade)) : tr("Free play");
    };
}

} // namespace ui::league

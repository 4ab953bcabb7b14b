#include "game/daily/ruleset.h"
#include "ui/modes/campaign/picture.h"
#include "ui/modes/campaign/shooter_description.h"
#include "ui/modes/campaign/statistics.h"
#include "ui/modes/daily/medals.h"
#include "ui/modes/daily/results_page.h"
#include "ui/modes/daily/setup_page.h"
#include "ui/modes/mode_description.h"
#include "ui/text.h"

namespace ui::daily {

namespace {

class Description : public campaign::ShooterDescription {
public:
    QString name() const override { return Text::tr("Daily"); }
    Art card() const override { return "card-daily"_art; }
    MedalFaces medals() const override { return medalFaces(); }

    Help help(const ControlNames& names) const override
    {
        Help help{Text::tr("One endless run a day, by Campaign's rules. Everyone meets the same waves, and a "
                           "new day begins at midnight UTC."),
                  helpSections(names, 1)};
        help.sections.insert(
            help.sections.begin(),
            {Text::tr("Each day"),
             {{"gravity-well"_art, Text::tr("Twist"), Text::tr("One rule is changed for the whole day.")},
              {"bird-0"_art, Text::tr("Ghost"),
               Text::tr("Your best try, or a friend's replay, flies beside you. It cannot touch anything.")},
              {"hud-boss"_art, Text::tr("Bosses"), Text::tr("One comes after every sixteen waves.")},
              {"clear-mark"_art, Text::tr("Streak"),
               Text::tr("The days in a row on which you flew that day's run.")}}});
        return help;
    }

    QStringList traitsOf(const game::Setup& setup) const override
    {
        return {Text::tr("Seed %1").arg(setup.seed)};
    }
    std::unique_ptr<GamePicture> makePicture(const game::Setup& setup) const override
    {
        return std::make_unique<campaign::Picture>(game::daily::twistOf(setup));
    }
    void addStatistics(Box& row, std::span<const game::RunSummary* const> runs,
                       const game::Progress& /*progress*/) const override
    {
        campaign::addLosses(row.addColumn(1), runs);
    }

    SetupPageMaker setupPage() const override { return makeSetupPage<DailySetupPage>; }

    std::unique_ptr<EndPage> makeEndPage(const Ending& ending, QWidget* view) const override
    {
        return std::make_unique<DailyResultsPage>(ending, view);
    }
};

} // namespace

const ModeDescription& description()
{
    static const Description instance;
    return instance;
}

} // namespace ui::daily

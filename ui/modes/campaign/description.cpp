#include "game/campaign/ruleset.h"
#include "game/campaign/shooter.h"
#include "ui/modes/campaign/courses.h"
#include "ui/modes/campaign/end_pages.h"
#include "ui/modes/campaign/medals.h"
#include "ui/modes/campaign/names.h"
#include "ui/modes/campaign/setup_page.h"
#include "ui/modes/campaign/shooter_description.h"
#include "ui/modes/campaign/statistics.h"
#include "ui/modes/mode_description.h"
#include "ui/run_text.h"
#include "ui/text.h"

namespace ui::campaign {

namespace {

class Description : public ShooterDescription {
public:
    QString name() const override { return Text::tr("Campaign"); }
    Art card() const override { return "card-campaign"_art; }
    MedalFaces medals() const override { return medalFaces(); }

    Help help(const ControlNames& names) const override
    {
        return {Text::tr("Fly close to the pigs and their shots to fill the meter, then spend it to turn "
                         "those shots into gold. Only the bird's green core can be hit, and its shot changes "
                         "while it moves slowly."),
                helpSections(names, game::campaign::maxBirds)};
    }

    QStringList traitsOf(const game::Setup& setup) const override
    {
        QStringList traits{difficultyName(setup.difficulty)};
        if (setup.entry != game::Entry::Full) {
            traits << (setup.entry == game::Entry::Practice ? Text::tr("Practice, stage %1")
                                                            : Text::tr("Retry from stage %1"))
                          .arg(setup.firstStage + 1);
        }
        if (game::campaign::routeOf(setup) != game::campaign::Route::Stages) {
            traits << courseName(setup);
        }
        if (game::campaign::targetOf(setup) != game::campaign::Target::Stage) {
            traits << partName(setup);
        }
        if (const int lives = setup.get(game::campaign::livesOption);
            lives != game::campaign::livesOption.usual) {
            traits << Text::tr("Lives: %1").arg(lives);
        }
        if (setup.get(game::campaign::weaponOption) != 0 ||
            setup.get(game::campaign::weaponLevelOption) != 0) {
            traits << weaponText(setup);
        }
        if (setup.players > 1) {
            traits << Text::tr("Two players");
        }
        return traits;
    }

    QString seatText(const game::Setup& setup, int seat) const override
    {
        return characterNames(setup).value(setup.seats.at(seat).character);
    }

    QStringList characterNames(const game::Setup& setup) const override
    {
        QStringList names;
        for (int bird = 0; bird < std::ssize(game::campaign::rulesetOf(setup.rules).tuning.birds); ++bird) {
            names << birdName(static_cast<game::campaign::BirdKind>(bird));
        }
        return names;
    }

    /// Of the whole campaign, whatever was last practised.
    QString recordText(const game::Setup& setup, const game::RunSummaries& runs) const override
    {
        const auto best = game::bestOf(runs, game::categoryOf({.mode = setup.mode,
                                                               .difficulty = setup.difficulty,
                                                               .players = setup.players,
                                                               .seats = setup.seats}));
        const QString wording =
            setup.players > 1 ? Text::tr("Best on %1, for two: %2") : Text::tr("Best on %1: %2");
        return best ? wording.arg(difficultyName(setup.difficulty)).arg(numberText(best->result.score))
                    : QString();
    }

    void addStatistics(Box& row, std::span<const game::RunSummary* const> runs,
                       const game::Progress& progress) const override
    {
        Box& column = row.addColumn(1);
        addLosses(column, runs);
        addClearMarks(column, progress);
    }

    SetupPageMaker setupPage() const override { return makeSetupPage<CampaignSetupPage>; }

    std::unique_ptr<EndPage> makeEndPage(const Ending& ending, QWidget* view) const override
    {
        // A practised stage that was cleared counts too, though it wins no campaign.
        if (ending.game.decided()) {
            return std::make_unique<VictoryPage>(ending, view);
        }
        return std::make_unique<CampaignDefeatPage>(ending, view);
    }
};

} // namespace

const ModeDescription& description()
{
    static const Description instance;
    return instance;
}

} // namespace ui::campaign

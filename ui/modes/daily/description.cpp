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

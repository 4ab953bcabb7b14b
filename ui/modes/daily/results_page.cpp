#include "ui/modes/daily/results_page.h"

#include "game/campaign/shooter.h"
#include "ui/modes/daily/days.h"

#include <QClipboard>
#include <QGuiApplication>

namespace ui::daily {

DailyResultsPage::DailyResultsPage(const Ending& ending, QWidget* view)
    : DefeatPage(ending, waveReached(ending), view)
{
    if (!game::counts(run())) {
        return;
    }
    addAction([this] { return m_copied ? tr("Copied") : tr("Copy Result"); },
              [this, &runs = ending.runs] {
                  QGuiApplication::clipboard()->setText(
                      shareText(run(), streakOf(flownDaysOf(runs), dayOf(run().setup.seed))));
                  m_copied = true;
              });
}

DailyResultsPage::Reached DailyResultsPage::waveReached(const Ending& ending)
{
    return {[] { return tr("Wave reached"); },
            [wave = ending.game.as<game::campaign::Shooter>().status().wave] { return numberText(wave); }};
}

} // namespace ui::daily

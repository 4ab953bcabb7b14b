#include "app/screens/menu_screens.h"

#include "app/audio/audio.h"
#include "app/controls/controls.h"
#include "app/screens/flow.h"
#include "app/screens/play_screens.h"
#include "app/settings.h"
#include "app/window/dialogs.h"
#include "ui/run_text.h"
#include "ui/view/screen.h"

namespace app {

using game::ModeId;

MenuScreens::MenuScreens(const Parts& parts, Seeds seeds, PlayScreens& play, Dialogs& dialogs)
    : m_parts(parts), m_seeds(seeds), m_play(play), m_dialogs(dialogs)
{
    const Flow& flow = parts.flow;
    connect(flow.menu, &QState::entered, this, [this] {
        m_parts.screen.show({{ui::TitlePage::backdrop}});
        m_parts.audio.playMusic(Track::Menu);
    });
    connect(flow.menu, &QState::exited, this, [this] { m_page.reset(); });
    connect(flow.title, &QState::entered, this, &MenuScreens::showTitle);
    connect(flow.setup, &QState::entered, this, &MenuScreens::showSetup);
    connect(flow.credits, &QState::entered, this, &MenuScreens::showCredits);
    connect(&parts.runs, &RunStore::changed, this, &MenuScreens::showRecords);
}

void MenuScreens::start(ModeId mode)
{
    m_selected = mode;
    m_play.start({m_seeds.seeded(m_parts.settings.setup(mode))});
}

void MenuScreens::startSelected()
{
    m_play.start({.setup = selectedSetup(), .ghostPath = friendsGhost().value_or(ui::RunSummary{}).path});
}

void MenuScreens::showTitle()
{
    m_page.reset();
    auto page = std::make_unique<ui::TitlePage>(
        m_selected, m_parts.controls.names(), [this] { return recordText(); }, m_parts.screen.view());
    connect(page.get(), &ui::TitlePage::modeSelected, this, [this](ModeId mode) { m_selected = mode; });
    connect(page.get(), &ui::TitlePage::startRequested, this, [this] {
        if (m_selected == ModeId::Classic) {
            startSelected();
        } else {
            m_parts.flow.post(Trigger::OpenSetup);
        }
    });
    connect(page.get(), &ui::TitlePage::continueRequested, &m_play, &PlayScreens::continueNewest);
    connect(page.get(), &ui::TitlePage::highScoresRequested, &m_dialogs, &Dialogs::showHighScores);
    connect(page.get(), &ui::TitlePage::settingsRequested, this,
            [this] { m_parts.flow.post(Trigger::OpenSettings); });
    connect(page.get(), &ui::TitlePage::creditsRequested, this,
            [this] { m_parts.flow.post(Trigger::OpenCredits); });
    open(std::move(page));
    showRecords();
}

void MenuScreens::showSetup()
{
    auto page = makeSetupPage();
    connect(page.get(), &ui::SetupPage::changed, this,
            [this] { m_parts.settings.setSetup(selectedSetup()); });
    connect(page.get(), &ui::SetupPage::startRequested, this, &MenuScreens::startSelected);
    open(std::move(page));
}

void MenuScreens::showCredits()
{
    open(std::make_unique<ui::CreditsPage>(m_parts.screen.view()));
}

void MenuScreens::open(std::unique_ptr<ui::Page> page)
{
    connect(page.get(), &ui::Page::cancelled, this, [this] { m_parts.flow.post(Trigger::MainMenu); });
    page->open();
    m_page = std::move(page);
}

void MenuScreens::showRecords()
{
    if (auto* title = qobject_cast<ui::TitlePage*>(m_page.get())) {
        title->offerToContinue(m_parts.runs.newestUnfinished().has_value());
    }
    if (m_page) {
        m_page->reword();
    }
}

std::unique_ptr<ui::SetupPage> MenuScreens::makeSetupPage()
{
    const ui::ControlNames& names = m_parts.controls.names();
    QWidget* view = m_parts.screen.view();
    if (m_selected == ModeId::League) {
        return std::make_unique<ui::LeagueSetupPage>(selectedSetup(), names, view);
    }
    if (m_selected == ModeId::Campaign) {
        const game::Setup setup = selectedSetup();
        return std::make_unique<ui::CampaignSetupPage>(
            setup, std::max(m_parts.runs.furthestStage(), setup.firstStage), names, view);
    }
    auto page = std::make_unique<ui::DailySetupPage>(
        selectedSetup(), dailySeed(), [this] { return ghostText(); }, names, view);
    connect(page.get(), &ui::DailySetupPage::ghostFileRequested, this,
            [this] { m_dialogs.askForReplay([this](const QString& path) { raceFile(path); }); });
    return page;
}

void MenuScreens::raceFile(const QString& path)
{
    const auto read = readRun(path);
    if (const auto* cause = std::get_if<ui::Refusal>(&read)) {
        m_dialogs.warn(ui::refusalText({path, *cause}));
        return;
    }
    ui::RunSummary run = std::get<Run>(read).summary();
    run.path = path;
    if (run.setup.mode != ModeId::Daily) {
        m_dialogs.warn(
            tr("That replay is of %1. Only a Daily run can be raced.").arg(ui::modeName(run.setup.mode)));
    } else if (auto* page = qobject_cast<ui::DailySetupPage*>(m_page.get())) {
        m_friendsRun = run;
        page->setSeed(run.setup.seed);
    }
}

game::Setup MenuScreens::selectedSetup() const
{
    const auto* page = qobject_cast<ui::SetupPage*>(m_page.get());
    return page ? page->setup() : m_seeds.seeded(m_parts.settings.setup(m_selected));
}

std::optional<ui::RunSummary> MenuScreens::friendsGhost() const
{
    const bool sameRun =
        m_friendsRun && m_selected == ModeId::Daily && m_friendsRun->setup.seed == selectedSetup().seed;
    return sameRun ? m_friendsRun : std::nullopt;
}

QString MenuScreens::recordText() const
{
    const game::Setup setup = selectedSetup();
    if (m_selected == ModeId::League) {
        const ui::LeagueRecord record = m_parts.runs.leagueRecord(setup.difficulty);
        return record.matches() == 0 ? QString()
                                     : tr("Against %1: %2 won, %3 lost")
                                           .arg(ui::difficultyName(setup.difficulty))
                                           .arg(record.wins)
                                           .arg(record.losses);
    }
    const auto best = m_parts.runs.best(ui::categoryOf(setup));
    if (!best) {
        return {};
    }
    const QString score = QString::number(best->result.score);
    return m_selected == ModeId::Campaign
               ? tr("Best on %1: %2").arg(ui::difficultyName(setup.difficulty), score)
               : tr("Best: %1").arg(score);
}

QString MenuScreens::ghostText() const
{
    if (const auto run = friendsGhost()) {
        return tr("%1, with %2")
            .arg(run->name.isEmpty() ? tr("A friend") : run->name, ui::resultText(run->setup, run->result));
    }
    const auto best = bestAttempt(m_parts.runs, selectedSetup());
    return best ? tr("Your best, with %1").arg(ui::resultText(best->setup, best->result))
                : tr("None yet: this is your first try");
}

} // namespace app

#include "app/screens/menu_screens.h"

#include "app/screens/flow.h"
#include "app/screens/presenter.h"
#include "app/settings.h"
#include "ui/modes/mode_description.h"
#include "ui/pages/credits_page.h"
#include "ui/pages/setup_page.h"
#include "ui/pages/title_page.h"
#include "ui/pages/unfinished_page.h"
#include "ui/run_text.h"

namespace app {

MenuScreens::MenuScreens(Flow& flow, QWidget& view, Presenter& presenter, Settings& settings, RunStore& runs,
                         const ui::ControlNames& names, Seeds seeds)
    : m_flow(flow), m_view(view), m_presenter(presenter), m_settings(settings), m_runs(runs), m_names(names),
      m_seeds(seeds)
{
    connect(flow.menu, &QState::entered, this, [this] { m_presenter.showMenu(); });
    connect(flow.menu, &QState::exited, this, [this] { m_page.reset(); });
    for (const QState* onlinePage : {flow.online, flow.join, flow.lobby}) {
        connect(onlinePage, &QState::entered, this, [this] { m_page.reset(); });
    }
    connect(flow.title, &QState::entered, this, &MenuScreens::showTitle);
    connect(flow.title, &QState::exited, this, [this] { m_presenter.showMenu(); });
    connect(flow.setup, &QState::entered, this, &MenuScreens::showSetup);
    connect(flow.setup, &QState::exited, this, [this] { m_friendsRun.reset(); });
    connect(flow.unfinished, &QState::entered, this, &MenuScreens::showUnfinished);
    connect(flow.credits, &QState::entered, this,
            [this] { open(std::make_unique<ui::CreditsPage>(&m_view)); });
    connect(&runs, &RunStore::changed, this, &MenuScreens::refreshPage);
}

void MenuScreens::start(game::ModeId mode)
{
    m_selected = mode;
    emit startRequested({m_seeds.seeded(m_settings.setup(mode))});
}

void MenuScreens::startSelected()
{
    const auto* page = qobject_cast<ui::SetupPage*>(m_page.get());
    const game::Setup setup = selectedSetup();
    // Categories are compared, not setups, so that a friend's ghost may fly another bird.
    const bool races =
        m_friendsRun && game::categoryOf(m_friendsRun->replay.setup) == game::categoryOf(setup);
    emit startRequested({.setup = setup,
                         .friendsRun = races ? m_friendsRun : nullptr,
                         .seating = page ? page->seating() : std::vector<ui::Device>()});
}

void MenuScreens::raceFile(const QString& path)
{
    auto read = readRun(path);
    if (const auto* cause = std::get_if<Refusal>(&read)) {
        emit refused(refusalText({path, *cause}));
    } else if (const QString objection = objectionTo(std::get<Run>(read)); !objection.isEmpty()) {
        emit refused(objection);
    } else if (auto* page = qobject_cast<ui::SetupPage*>(m_page.get())) {
        m_friendsRun = std::make_shared<Run>(std::move(std::get<Run>(read)));
        m_runs.keepFriendsRun(*m_friendsRun);
        page->race(m_friendsRun->summary());
    }
}

std::unique_ptr<ui::SetupPage> MenuScreens::makeSetupPage(const game::Setup& setup, bool online) const
{
    const ui::SetupContext context{
        .setup = setup,
        .names = m_names,
        .progress = m_runs.progress(),
        .runs = m_runs.summaries(),
        .todaysSeed = [] { return dailySeed(); },
        .friendsRuns = m_runs.friendsRuns(),
        .nameOf = [this](int player) { return m_settings.preferences().nameOf(player); },
        .online = online};
    return ui::presentationOf(setup.mode).setupPage()(context, &m_view);
}

void MenuScreens::showTitle()
{
    m_page.reset();
    const auto record = [this] {
        return ui::presentationOf(m_selected).recordText(selectedSetup(), m_runs.summaries());
    };
    auto page = std::make_unique<ui::TitlePage>(m_selected, m_names, record, &m_view);
    connect(page.get(), &ui::TitlePage::sceneChanged, this,
            [this](const ui::Frame& frame) { m_presenter.showBehindMenu(frame); });
    connect(page.get(), &ui::TitlePage::modeSelected, this, [this](game::ModeId mode) { m_selected = mode; });
    connect(page.get(), &ui::TitlePage::startRequested, this, [this] {
        ui::presentationOf(m_selected).setupPage() ? m_flow.post(Trigger::OpenSetup) : startSelected();
    });
    connect(page.get(), &ui::TitlePage::continueRequested, this,
            [this] { emit continueRequested(QString::fromStdString(m_runs.unfinished().front().path)); });
    connect(page.get(), &ui::TitlePage::unfinishedRequested, this,
            [this] { m_flow.post(Trigger::OpenUnfinished); });
    page->addEntry([] { return tr("Play Online"); }, [this] { m_flow.post(Trigger::OpenOnline); });
    page->addEntry([] { return tr("High Scores"); }, [this] { m_flow.post(Trigger::OpenHighScores); });
    page->addEntry([] { return tr("Medals"); }, [this] { m_flow.post(Trigger::OpenRecords); });
    page->addEntry([] { return tr("Settings"); }, [this] { m_flow.post(Trigger::OpenSettings); });
    page->addEntry([] { return tr("How to Play"); }, [this] { m_flow.post(Trigger::OpenHelp); });
    page->addEntry([] { return tr("Credits"); }, [this] { m_flow.post(Trigger::OpenCredits); });
    open(std::move(page));
    refreshPage();
}

void MenuScreens::showSetup()
{
    auto page = makeSetupPage(selectedSetup(), false);
    connect(page.get(), &ui::SetupPage::changed, this,
            [this, &shown = *page] { m_settings.setSetup(shown.choices()); });
    connect(page.get(), &ui::SetupPage::named, &m_settings, &Settings::setName);
    connect(page.get(), &ui::SetupPage::friendChosen, this, &MenuScreens::raceFile);
    connect(page.get(), &ui::SetupPage::startRequested, this, &MenuScreens::startSelected);
    connect(page.get(), &ui::SetupPage::friendsRunRequested, this, &MenuScreens::friendsRunRequested);
    open(std::move(page));
}

void MenuScreens::showUnfinished()
{
    auto page = std::make_unique<ui::UnfinishedPage>(m_runs.unfinished(), &m_view);
    connect(page.get(), &ui::UnfinishedPage::continueRequested, this, &MenuScreens::continueRequested);
    connect(page.get(), &ui::UnfinishedPage::concedeRequested, this, &MenuScreens::concedeRequested);
    connect(page.get(), &ui::UnfinishedPage::discardRequested, &m_runs, &RunStore::discard);
    open(std::move(page));
}

void MenuScreens::open(std::unique_ptr<ui::Page> page)
{
    connect(page.get(), &ui::Page::cancelled, this, [this] { m_flow.post(Trigger::MainMenu); });
    page->open();
    m_page = std::move(page);
}

void MenuScreens::refreshPage()
{
    if (auto* title = qobject_cast<ui::TitlePage*>(m_page.get())) {
        title->offerToContinue(m_runs.unfinished());
    }
    if (m_page) {
        m_page->reword();
    }
}

game::Setup MenuScreens::selectedSetup() const
{
    const auto* page = qobject_cast<ui::SetupPage*>(m_page.get());
    return page ? page->setup() : m_seeds.seeded(m_settings.setup(m_selected));
}

QString MenuScreens::objectionTo(const Run& friendsRun) const
{
    const game::Setup& setup = friendsRun.replay.setup;
    if (setup.mode != m_selected) {
        return tr("That replay is of %1. Only a %2 run can be raced here.")
            .arg(ui::modeName(setup.mode), ui::modeName(m_selected));
    }
    if (setup.rules != game::newestRulesOf(setup.mode)) {
        return tr("That run has the rules of an earlier release. It can be watched, but not raced.");
    }
    if (game::verify(friendsRun.replay).fault != game::Verification::Fault::None) {
        return tr("That run cannot be raced: its inputs do not give the game that it claims.");
    }
    return {};
}

} // namespace app

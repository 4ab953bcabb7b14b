#include "app/window/side_pages.h"

#include "app/screens/flow.h"
#include "app/settings.h"
#include "app/storage/run_store.h"
#include "ui/pages/high_scores_page.h"
#include "ui/pages/records/records_page.h"
#include "ui/pages/settings/settings_page.h"

namespace app {

SidePages::SidePages(Flow& flow, QWidget& view, Settings& settings, RunStore& runs)
    : m_flow(flow), m_view(view), m_settings(settings), m_runs(runs)
{
    connect(m_flow.sidePage, &QState::entered, this, &SidePages::cover);
    connect(m_flow.sidePage, &QState::exited, this, &SidePages::uncover);
    add(m_flow.settings, [this] { return makeSettings(); });
    add(m_flow.highScores, [this] { return makeHighScores(); });
    add(m_flow.records, [this] {
        auto page = std::make_unique<ui::RecordsPage>(m_runs.summaries(), m_runs.progress(), &m_view);
        connect(&m_runs, &RunStore::changed, page.get(), &ui::RecordsPage::refresh);
        return page;
    });
}

void SidePages::add(const QState* state, std::function<std::unique_ptr<ui::Page>()> make)
{
    connect(state, &QState::entered, this, [this, make = std::move(make)] {
        m_page = make();
        connect(m_page.get(), &ui::Page::cancelled, this, [this] { m_flow.post(Trigger::CloseSidePage); });
        m_page->open();
    });
    connect(state, &QState::exited, this, [this] { m_page.reset(); });
}

std::unique_ptr<ui::Page> SidePages::makeSettings() const
{
    auto page = std::make_unique<ui::SettingsPage>(m_settings.preferences(), m_settings.defaults(), &m_view);
    connect(page.get(), &ui::SettingsPage::changed, &m_settings, &Settings::setPreferences);
    return page;
}

std::unique_ptr<ui::Page> SidePages::makeHighScores()
{
    auto page = std::make_unique<ui::HighScoresPage>(&m_view);
    const auto list = [this, &shown = *page] {
        QStringList refused;
        for (const RefusedFile& file : m_runs.refused()) {
            refused << refusalText(file);
        }
        shown.setRuns(m_runs.summaries(), refused);
    };
    list();
    connect(&m_runs, &RunStore::changed, page.get(), list);
    connect(page.get(), &ui::HighScoresPage::watchRequested, this, &SidePages::watchRequested);
    connect(page.get(), &ui::HighScoresPage::exportRequested, this, &SidePages::exportRequested);
    connect(page.get(), &ui::HighScoresPage::renameRequested, &m_runs, &RunStore::rename);
    connect(page.get(), &ui::HighScoresPage::deleteRequested, &m_runs, &RunStore::remove);
    m_runs.refresh();
    return page;
}

void SidePages::cover()
{
    m_focusBefore = m_view.focusWidget();
    // Otherwise the focus would wander through each page as it is hidden.
    m_view.setFocus();
    const auto pages = m_view.findChildren<ui::Page*>(Qt::FindDirectChildrenOnly);
    for (ui::Page* page : pages) {
        if (!page->isHidden()) {
            page->hide();
            m_covered << page;
        }
    }
}

void SidePages::uncover()
{
    for (ui::Page* page : std::exchange(m_covered, {})) {
        if (page) {
            page->show();
        }
    }
    if (m_focusBefore) {
        m_focusBefore->setFocus();
    }
}

} // namespace app

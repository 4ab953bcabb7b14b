#include "app/window/side_pages.h"

#include "app/screens/flow.h"
#include "app/settings.h"
#include "ui/pages/settings/settings_page.h"
#include "ui/view/screen.h"

namespace app {

SidePages::SidePages(Flow& flow, QWidget& view, Settings& settings)
    : m_flow(flow), m_view(view), m_settings(settings)
{
    connect(m_flow.sidePage, &QState::entered, this, &SidePages::cover);
    connect(m_flow.sidePage, &QState::exited, this, &SidePages::uncover);
    add(m_flow.settings, [this] { return makeSettings(); });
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
    Settings& settings = m_settings;
    auto page = std::make_unique<ui::SettingsPage>(settings.preferences(), settings.defaults(), &m_view);
    connect(page.get(), &ui::SettingsPage::changed, &settings, &Settings::setPreferences);
    return page;
}

void SidePages::cover()
{
    QWidget& view = m_view;
    m_focusBefore = view.focusWidget();
    // Otherwise the focus would wander through each page as it is hidden.
    view.setFocus();
    const auto pages = view.findChildren<ui::Page*>(Qt::FindDirectChildrenOnly);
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
            page->open();
        }
    }
    if (m_focusBefore) {
        m_focusBefore->setFocus();
    }
}

} // namespace app

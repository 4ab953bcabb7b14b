#pragma once

#include "ui/pages/menu_page.h"
#include "ui/preferences.h"

namespace ui {

/// Edits Preferences. Each change is raised at once; there is nothing to confirm.
class SettingsPage : public MenuPage {
    Q_OBJECT

public:
    /// `preferences` is read again at each reword(), and should follow changed().
    SettingsPage(const Preferences& preferences, Preferences defaults, QWidget* view);

signals:
    void changed(const ui::Preferences& preferences);

private:
    Box& addTab(Wording title);
    void addGeneral(Box& tab);
    void addControls(Box& tab);
    void addAccessibility(Box& tab);
    void restoreDefaults();

    /// Ties a control to a preference, which the tab being built then restores.
    template <typename Shown, typename Stored>
    Binding<Shown> bind(Stored Preferences::*field);
    Binding<int> bindVolume(int Preferences::*field);

    const Preferences& m_preferences;
    Preferences m_defaults;
    Tabs& m_tabs;
    std::vector<std::vector<std::function<void(Preferences&)>>> m_restorers; ///< By tab.
};

} // namespace ui

#pragma once

#include "ui/modes/mode_description.h"
#include "ui/pages/menu_page.h"

namespace ui {

/// How to Play: a tab for each mode, with pictures of its controls and of what is met in it.
class HelpPage : public MenuPage {
    Q_OBJECT

public:
    HelpPage(game::ModeId first, const ControlNames& names, QWidget* view);

private:
    void addTab(Wording title, std::function<Help()> ask);

    Tabs& m_tabs;
};

} // namespace ui

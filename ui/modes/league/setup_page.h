#pragma once

#include "ui/pages/setup_page.h"

namespace ui::league {

class LeagueSetupPage : public SetupPage {
    Q_OBJECT

public:
    LeagueSetupPage(const SetupContext& context, QWidget* view);
};

} // namespace ui::league

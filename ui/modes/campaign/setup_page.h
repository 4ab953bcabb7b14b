#pragma once

#include "ui/pages/setup_page.h"

namespace ui::campaign {

class CampaignSetupPage : public SetupPage {
    Q_OBJECT

public:
    CampaignSetupPage(const SetupContext& context, QWidget* view);
};

} // namespace ui::campaign

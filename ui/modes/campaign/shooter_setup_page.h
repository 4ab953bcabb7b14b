#pragma once

#include "ui/pages/setup_page.h"

namespace ui::campaign {

/// A Setup page on which players choose their birds.
class ShooterSetupPage : public SetupPage {
    Q_OBJECT

protected:
    using SetupPage::SetupPage;

    Box& addBird(int player);
};

} // namespace ui::campaign

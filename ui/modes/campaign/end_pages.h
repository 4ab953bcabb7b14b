#pragma once

#include "ui/pages/end_page.h"

namespace ui::campaign {

/// Shows how the bird was lost, and offers another try.
class DefeatPage : public EndPage {
    Q_OBJECT

public:
    DefeatPage(const Ending& ending, Wording retry, QWidget* view);
};

/// The end of a finished campaign, or of a practised stage that was cleared.
class VictoryPage : public EndPage {
    Q_OBJECT

public:
    VictoryPage(const Ending& ending, QWidget* view);
};

} // namespace ui::campaign

#pragma once

#include "ui/modes/campaign/end_pages.h"

namespace ui::daily {

/// A defeat whose result can be copied for friends.
class DailyResultsPage : public campaign::DefeatPage {
    Q_OBJECT

public:
    DailyResultsPage(const Ending& ending, QWidget* view);

private:
    static Reached waveReached(const Ending& ending);

    bool m_copied = false;
};

} // namespace ui::daily

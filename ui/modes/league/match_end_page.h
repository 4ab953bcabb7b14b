#pragma once

#include "ui/pages/end_page.h"

namespace ui::league {

/// The end of a match, whoever won.
class MatchEndPage : public EndPage {
    Q_OBJECT

public:
    MatchEndPage(const Ending& ending, QWidget* view);
};

} // namespace ui::league

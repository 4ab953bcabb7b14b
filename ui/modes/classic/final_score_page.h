#pragma once

#include "ui/pages/end_page.h"

namespace ui::classic {

/// Solid red, with the locked score and no buttons.
class FinalScorePage : public EndPage {
    Q_OBJECT

public:
    FinalScorePage(const Ending& ending, QWidget* view);
};

} // namespace ui::classic

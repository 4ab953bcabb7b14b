#pragma once

#include "ui/pages/end_page.h"

namespace ui::classic {

/// Solid red, with the locked score and no buttons.
class FinalScorePage : public EndPage {
public:
    FinalScorePage(const Ending& ending, QWidget* view) : EndPage({}, view)
    {
        addGameOver(90);
        addScore(222, ending);
        addEnterPrompt(380, ending.names);
    }
};

} // namespace ui::classic

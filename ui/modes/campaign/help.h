#pragma once

#include "ui/modes/help.h"

namespace ui::campaign {

HelpSection scoringHelp();
HelpSection birdsHelp(int players);
HelpSection pickupsHelp();
HelpSection enemiesHelp();

} // namespace ui::campaign

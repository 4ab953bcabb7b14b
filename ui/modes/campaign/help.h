#pragma once

#include "ui/modes/help.h"

namespace ui::campaign {

HelpSection pickupsHelp();
HelpSection enemiesHelp();

} // namespace ui::campaign

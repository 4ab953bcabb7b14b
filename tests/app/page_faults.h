#pragma once

#include "tests/app/explorer.h"

namespace visit {

/// Text that is cut short, too small or too faint.
QStringList legibilityFaults(ui::Page& page);
/// Controls to which the arrows, pressed by `explorer`, cannot bring the focus.
QStringList focusFaults(ui::Page& page, Explorer& explorer);
/// Controls that are covered or too small for a finger, or have no name for a screen reader.
QStringList reachFaults(ui::Page& page);

} // namespace visit

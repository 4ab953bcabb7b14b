#pragma once

namespace ui {

/// Gives the game's colours and typeface to what Qt draws itself: the menu bar, menus and tool tips.
void applyDesktopStyle();

} // namespace ui

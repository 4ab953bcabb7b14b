#pragma once

/// What Qt does not offer and an X server does. Each does nothing under any other window system.
namespace app::x11 {

/// Tells the server that someone is there, as a key press would.
void resetIdleTime();

} // namespace app::x11

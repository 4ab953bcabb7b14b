#pragma once

namespace app {

/// Makes SIGTERM, SIGINT and SIGHUP leave the event loop, so that the run and the settings are saved.
/// Call it once the application exists.
void exitOnTerminationSignals();

} // namespace app

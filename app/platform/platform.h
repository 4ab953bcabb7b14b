#pragma once

#include <QString>

#include <functional>

/// What differs from one operating system to another. Each has a folder here that defines these.
namespace app::platform {

/// To be called first in main(). Among other things it lets the standard streams reach the console.
void prepareProcess();

/// Makes a request to end the program leave the event loop, so that the run and the settings are saved.
/// To be called once the application exists.
void exitOnShutdownRequest();

QString settingsFolder();
QString dataFolder();

/// A quick look that loads no driver. True means only that there may be a GPU.
bool mayHaveGpu();

/// Runs a test of a driver where its crash or hang cannot end the game, and tells whether it passed.
/// To be called before the application or any thread exists.
bool passesDriverTest(const std::function<bool()>& test);

/// Whether QWindow::requestUpdate() is answered when the display wants a frame, and not just by a timer.
bool displayAsksForFrames();

} // namespace app::platform

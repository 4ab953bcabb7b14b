#pragma once

namespace ui {
class Screen;
}

namespace app {

class Audio;
class Controls;
class Flow;
class RunStore;
class Settings;

/// The long-lived parts that the main window owns and every screen uses.
struct Parts {
    Flow& flow;
    ui::Screen& screen;
    Settings& settings;
    Controls& controls;
    Audio& audio;
    RunStore& runs;
};

} // namespace app

#pragma once

#include "ui/control_names.h"
#include "ui/resource_names.h"

#include <vector>

namespace ui {

class ModeDescription;

struct HelpTopic {
    Art picture;
    QString name;
    QString text;
};

struct HelpSection {
    QString title;
    std::vector<HelpTopic> topics;
};

/// A mode's tab of How to Play. Only its words may change from one asking to the next.
struct Help {
    QString introduction;
    std::vector<HelpSection> sections;
};

/// What ModeDescription::controlsText() does not say.
struct ControlsHelp {
    int keyboardPlayers = 1;
    QString mouse;
    QString touch;
};

HelpSection controlsSection(const ModeDescription& mode, const ControlNames& names,
                            const ControlsHelp& controls);

} // namespace ui

#include "ui/modes/mode_description.h"

namespace ui {

namespace classic {
const ModeDescription& description();
}
namespace league {
const ModeDescription& description();
}
namespace campaign {
const ModeDescription& description();
}
namespace daily {
const ModeDescription& description();
}

const ModeDescription& presentationOf(game::ModeId mode)
{
    switch (mode) {
    case game::ModeId::League:
        return league::description();
    case game::ModeId::Campaign:
        return campaign::description();
    case game::ModeId::Daily:
        return daily::description();
    case game::ModeId::Classic:
        break;
    }
    return classic::description();
}

} // namespace ui

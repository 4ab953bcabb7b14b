#include "game/modes.h"

#include "game/run/mode_description.h"

namespace game {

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

const ModeDescription& describe(ModeId mode)
{
    switch (mode) {
    case ModeId::League:
        return league::description();
    case ModeId::Campaign:
        return campaign::description();
    case ModeId::Daily:
        return daily::description();
    case ModeId::Classic:
        break;
    }
    return classic::description();
}

int newestRulesOf(ModeId mode)
{
    return describe(mode).newestRules();
}

} // namespace game

#include "game/pilot.h"

#include "game/classic/autopilot.h"
#include "game/mode.h"

namespace game {

Pilot pilotFor(const Setup& /*setup*/, int /*player*/)
{
    return [](const Mode& mode) { return classic::autopilot(std::get<classic::Classic>(mode.rules())); };
}

} // namespace game

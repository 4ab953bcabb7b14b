#include "game/run/pilot.h"

#include "game/campaign/autopilot.h"
#include "game/classic/autopilot.h"
#include "game/league/cpu.h"
#include "game/run/mode.h"

namespace game {

Pilot pilotFor(const Setup& setup, int player)
{
    switch (setup.mode) {
    case ModeId::League:
        return [cpu = league::Cpu(setup.difficulty, player, setup.seed)](const Mode& mode) mutable {
            return cpu.decide(std::get<league::League>(mode.rules()));
        };
    case ModeId::Campaign:
    case ModeId::Daily:
        return [autopilot = campaign::Autopilot(player, 0)](const Mode& mode) mutable {
            return autopilot.decide(std::get<campaign::Campaign>(mode.rules()));
        };
    case ModeId::Classic:
        break;
    }
    return [](const Mode& mode) { return classic::autopilot(std::get<classic::Classic>(mode.rules())); };
}

} // namespace game

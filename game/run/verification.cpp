#include "game/run/verification.h"

#include "game/run/mode.h"

namespace game {

Verification verify(const Replay& replay)
{
    using Fault = Verification::Fault;

    Verification verification;
    const auto note = [&](Fault fault, int tick) {
        if (verification.fault == Fault::None) {
            verification = {.fault = fault, .tick = tick};
        }
    };

    Mode mode(replay.setup);
    Events unheard;
    int tick = 0;
    std::size_t checked = 0;
    while (tick < replay.ticks() && !mode.result().over()) {
        mode.step(replay.inputsAt(tick++), unheard);
        unheard.clear();
        if (tick % Replay::ticksPerChecksum == 0) {
            if (checked >= replay.checksums.size() || replay.checksums[checked] != mode.checksum()) {
                note(Fault::Checksum, tick - Replay::ticksPerChecksum);
            }
            ++checked;
        }
    }

    if (mode.result().over() && (tick < replay.ticks() || replay.endedByPlayer)) {
        note(Fault::GoesOnAfterEnd, tick);
    } else if (replay.endedByPlayer) {
        mode.end();
    }
    if (mode.result() != replay.result) {
        note(Fault::Result, tick - tick % Replay::ticksPerChecksum);
    }
    note(Fault::None, tick);
    verification.computed = mode.result();
    return verification;
}

} // namespace game

#pragma once

#include "game/classic/status.h"
#include "game/classic/tuning.h"
#include "game/core/event.h"
#include "game/core/input.h"
#include "game/core/random.h"
#include "game/run/result.h"

#include <span>

namespace game::classic {

/// The original shooter: one bird, falling pigs, one life.
class Classic {
public:
    explicit Classic(const Setup& setup);

    void step(const Inputs& inputs, Events& events);
    void end() { m_over = true; }
    Result result() const;
    static bool decided() { return false; }
    Numbers facts() const { return {{"kills", m_kills}}; }
    Status status() const;
    std::uint32_t checksum() const;

    // Positions are centres.
    Vec2 bird() const { return m_bird; }
    Vec2 birdATickAgo() const { return m_birdBefore; }
    std::span<const Vec2> pigs() const { return m_pigs; }
    std::span<const Vec2> shots() const { return m_shots; }
    const Tuning& tuning() const { return *m_tuning; }

private:
    void moveBird(Input input);
    void moveShots();
    void fire(Input input, Events& events);
    void movePigs();
    void shootPigs(Events& events);
    void crashIntoPigs(Events& events);
    Box pigBox(Vec2 pig) const { return {pig, m_tuning->pigSize * m_tuning->hitBoxShare}; }

    const Tuning* m_tuning;
    Random m_random;
    Vec2 m_bird;
    Vec2 m_birdBefore;

    std::vector<Vec2> m_pigs;
    std::vector<Vec2> m_shots;
    int m_ticks = 0;
    int m_nextShotTick = 0;
    int m_kills = 0;
    bool m_over = false;
};

} // namespace game::classic

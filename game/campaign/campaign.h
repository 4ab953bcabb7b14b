#pragma once

#include "game/campaign/daily_director.h"
#include "game/campaign/stage_director.h"
#include "game/campaign/tutor.h"

#include <variant>

namespace game::campaign {

/// The full shooter: the six stages of Campaign, or the endless run of Daily.
class Campaign {
public:
    explicit Campaign(const Setup& setup);

    void step(const Inputs& inputs, Events& events);
    void end() { m_ended = true; }
    Result result() const;
    bool decided() const;
    Numbers facts() const;
    Status status() const;
    std::uint32_t checksum() const { return m_world.checksum(); }

    /// The stage that follows the present one, or else the present one.
    int nextStage() const;
    const World& world() const { return m_world; }
    World& world() { return m_world; }

private:
    using Director = std::variant<StageDirector, DailyDirector>;

    World m_world;
    Director m_director;
    std::optional<Tutor> m_tutor;
    bool m_ended = false;
};

} // namespace game::campaign

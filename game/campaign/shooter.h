#pragma once

#include "game/campaign/logbook.h"
#include "game/campaign/tutor.h"

namespace game::campaign {

/// A game of the full shooter: a World, and a Director who decides what comes into it.
class Shooter {
public:
    Shooter(World world, const Director& director, std::span<const LessonTime> lessons = {});

    void step(const Inputs& inputs, Events& events);
    void end() { m_ended = true; }
    Result result() const;
    bool decided() const { return !m_world.fatality && m_director->decided(); }
    Numbers facts() const;
    Status status() const;
    std::uint32_t checksum() const;

    /// The stage that follows the present one, or else the present one.
    int nextStage() const { return m_director->nextStage(); }
    const World& world() const { return m_world; }
    World& world() { return m_world; }
    const Logbook& logbook() const { return m_logbook; }

private:
    /// A pointer whose copy copies the director, so that a Shooter is a plain value.
    struct OwnDirector : std::unique_ptr<Director> {
        explicit OwnDirector(const Director& director) : unique_ptr(director.copy()) {}
        OwnDirector(const OwnDirector& other) : OwnDirector(*other) {}
        OwnDirector& operator=(OwnDirector other)
        {
            swap(other);
            return *this;
        }
    };

    World m_world;
    OwnDirector m_director;
    bool m_ended = false;

    // These two watch the game and have no say in it.
    Tutor m_tutor;
    Logbook m_logbook;
};

} // namespace game::campaign

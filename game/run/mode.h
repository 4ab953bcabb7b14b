#pragma once

#include "game/core/event.h"
#include "game/core/input.h"
#include "game/core/numbers.h"
#include "game/run/result.h"

#include <functional>
#include <memory>

namespace game {

/// A game of any mode. It is a plain value: a copy plays on by itself.
class Mode {
public:
    /// `Rules` is a copyable class with the six functions below.
    template <typename Rules>
    static Mode of(Rules rules)
    {
        return Mode(std::make_unique<Holder<Rules>>(std::move(rules)));
    }

    Mode(const Mode& other) : m_game(other.m_game->copy()) {}
    Mode(Mode&&) noexcept = default;
    Mode& operator=(Mode other) noexcept
    {
        m_game = std::move(other.m_game);
        return *this;
    }

    /// Plays one tick and appends what happened. Does nothing once the game is over.
    void step(const Inputs& inputs, Events& events) { m_game->step(inputs, events); }
    /// Ends the game now, at a player's wish.
    void end() { m_game->end(); }
    Result result() const { return m_game->result(); }
    /// The game is won or lost, and will end by itself after a ceremony, whatever the inputs.
    bool decided() const { return m_game->decided(); }
    /// What lists and medals want to know of the game so far, such as the stage that it has reached.
    Numbers facts() const { return m_game->facts(); }
    std::uint32_t checksum() const { return m_game->checksum(); }

    /// For the code of the mode that made this game.
    template <typename Rules>
    const Rules& as() const
    {
        return dynamic_cast<const Holder<Rules>&>(*m_game).rules;
    }
    template <typename Rules>
    Rules& as()
    {
        return dynamic_cast<Holder<Rules>&>(*m_game).rules;
    }

private:
    struct Game {
        virtual ~Game() = default;
        virtual std::unique_ptr<Game> copy() const = 0;
        virtual void step(const Inputs& inputs, Events& events) = 0;
        virtual void end() = 0;
        virtual Result result() const = 0;
        virtual bool decided() const = 0;
        virtual Numbers facts() const = 0;
        virtual std::uint32_t checksum() const = 0;
    };

    template <typename Rules>
    struct Holder final : Game {
        explicit Holder(Rules held) : rules(std::move(held)) {}
        std::unique_ptr<Game> copy() const override { return std::make_unique<Holder>(*this); }
        void step(const Inputs& inputs, Events& events) override { rules.step(inputs, events); }
        void end() override { rules.end(); }
        Result result() const override { return rules.result(); }
        bool decided() const override { return rules.decided(); }
        Numbers facts() const override { return rules.facts(); }
        std::uint32_t checksum() const override { return rules.checksum(); }

        Rules rules;
    };

    explicit Mode(std::unique_ptr<Game> game) : m_game(std::move(game)) {}

    std::unique_ptr<Game> m_game;
};

/// The computer at the controls: it looks at a game and returns the Input for the next tick.
using Pilot = std::function<Input(const Mode&)>;

} // namespace game

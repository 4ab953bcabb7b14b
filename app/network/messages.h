#pragma once

#include "game/run/rollback.h"

#include <QString>

#include <variant>

/// What two players who have met say to each other. docs/network.md specifies the coding.
namespace app::network {

/// Goes up when a release could no longer understand an older one. A new field needs no new number.
inline constexpr int protocolVersion = 1;
inline constexpr int mostPlayersAtOneComputer = 2;

/// The people at one computer.
struct Member {
    QString name;
    int players = 1;
    std::array<int, mostPlayersAtOneComputer> characters{};
    bool automaticFire = false;
    bool ready = false;

    friend bool operator==(const Member&, const Member&) = default;
};

/// One side of the lobby. It is sent on meeting, and whenever it changes.
struct LobbyState {
    int protocol = protocolVersion;
    game::Numbers rules; ///< The newest of each mode, by the mode's word.
    Member member;
    std::optional<game::Setup> setup; ///< From the host. This release may not know it.
    int revision = 0;                 ///< Counts the host's setups. A guest is ready only for the one it saw.

    friend bool operator==(const LobbyState&, const LobbyState&) = default;
};

struct Start {
    quint8 match = 0;  ///< Tells a match's late messages from those of the rematch.
    game::Setup setup; ///< Valid.
    int hostPlayers = 1;
    bool automaticFire = false; ///< At either computer.

    friend bool operator==(const Start&, const Start&) = default;
};

struct MatchReport {
    quint8 match = 0;
    game::Report report;

    friend bool operator==(const MatchReport&, const MatchReport&) = default;
};

/// The sender has stopped a match that was not over.
struct Quit {
    quint8 match = 0;
    bool diverged = false;

    friend bool operator==(const Quit&, const Quit&) = default;
};

using Message = std::variant<LobbyState, Start, MatchReport, Quit>;

QByteArray encode(const Message& message);
/// Safe on any bytes.
std::optional<Message> decode(QByteArrayView bytes);

} // namespace app::network

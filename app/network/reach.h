#pragma once

#include <QHostAddress>

namespace app::network {

/// How far the game may send. Only the command line grants Anywhere, so a test that presses every button
/// stays on this computer.
enum class Reach : std::uint8_t {
    Loopback, ///< Nothing is announced, listed, looked up or asked of a router.
    Anywhere,
};

inline bool allows(Reach reach, const QHostAddress& address)
{
    return reach == Reach::Anywhere || address.isLoopback();
}

} // namespace app::network

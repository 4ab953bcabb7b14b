#include "app/network/match.h"

namespace app::network {
namespace {

using namespace std::chrono_literals;

constexpr auto heartbeat = 50ms;

// Long reports, as from two sticks over a slow link, go out less often. Each holds all that the last did.
constexpr double bytesPerSecond = 9000;
constexpr double largestByteBudget = 500;
constexpr int overheadBytes = 48 + 21 + 10; // IPv6 and UDP, the seal, ENet.

/// The host also drives the seats of the computer.
game::SeatSet seatsOf(Role role, const Start& start)
{
    game::SeatSet guests;
    for (int seat = start.hostPlayers; seat < start.setup.players; ++seat) {
        guests.set(seat);
    }
    return role == Role::Guest ? guests : ~guests;
}

} // namespace

Match::Match(Start start, Role role, QStringList seatNames)
    : m_start(std::move(start)), m_role(role), m_seatNames(std::move(seatNames)),
      m_rollback(m_start.setup, seatsOf(role, m_start))
{
    m_heartbeat.callOnTimeout(this, &Match::sendHeartbeat);
    m_heartbeat.start(heartbeat);
    m_sinceReport.start();
}

Match::~Match()
{
    if (!m_stopped) {
        emit messageReady(encode(Quit{m_start.match}), Delivery::Reliable);
    }
}

int Match::ownPlayers() const
{
    return m_role == Role::Host ? m_start.hostPlayers : m_start.setup.players - m_start.hostPlayers;
}

void Match::step(const game::Inputs& inputs, game::Events& events)
{
    if (m_stopped) {
        return;
    }
    game::Inputs bySeat;
    std::copy_n(inputs.begin(), ownPlayers(), bySeat.begin() + firstOwnSeat());
    m_rollback.step(bySeat, events);
    sendReport();
    stopIfOver();
}

void Match::setPaused(bool paused)
{
    m_rollback.setPaused(paused);
}

void Match::end()
{
    m_rollback.end();
}

void Match::receive(const game::Report& report)
{
    const bool wasPaused = m_rollback.paused();
    m_rollback.receive(report);
    if (!m_stopped && m_rollback.paused() != wasPaused) {
        emit pausedChanged(!wasPaused);
    }
}

void Match::breakOff(Break why)
{
    if (!m_stopped && why != Break::Diverged) {
        catchUpSilently();
    }
    if (!std::exchange(m_stopped, true)) {
        emit brokenOff(why);
    }
}

void Match::sendHeartbeat()
{
    if (!m_stopped && m_sinceReport.hasExpired(heartbeat.count() / 2)) {
        sendReport();
        if (m_rollback.ending()) {
            catchUpSilently();
        }
    }
}

void Match::catchUpSilently()
{
    game::Events unheard;
    m_rollback.catchUp(unheard);
    stopIfOver();
}

void Match::stopIfOver()
{
    if (m_rollback.diverged()) {
        emit messageReady(encode(Quit{m_start.match, true}), Delivery::Reliable);
        breakOff(Break::Diverged);
    } else if (m_rollback.session().replay().result.over()) {
        m_stopped = true;
        emit messageReady(encode(MatchReport{m_start.match, m_rollback.report()}), Delivery::Reliable);
        emit finished();
    }
}

void Match::sendReport()
{
    m_byteBudget =
        std::min(largestByteBudget, m_byteBudget + bytesPerSecond * m_sinceReport.restart() / 1000);
    if (m_byteBudget >= 0) {
        const QByteArray message = encode(MatchReport{m_start.match, m_rollback.report()});
        m_byteBudget -= overheadBytes + message.size();
        emit messageReady(message, Delivery::Unreliable);
    }
}

} // namespace app::network

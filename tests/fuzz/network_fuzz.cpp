#include "app/network/handshake.h"
#include "app/network/invitation.h"
#include "app/network/join_request.h"
#include "app/network/local_games.h"
#include "app/network/messages.h"
#include "game/run/mode_description.h"

using namespace app::network;

namespace {

/// All that a stranger's datagram or a pasted invitation can reach.
void hearStranger(const QByteArray& bytes)
{
    static const QByteArray secret = newSecret();
    static const KeyPair keys;
    static const GuestHandshake guestHandshake(secret);
    static HostHandshake hostHandshake(secret);
    static const bool someoneWaits = hostHandshake.answer(guestHandshake.knock(), false).has_value();
    static Channel channel({keys.publicKey(), keys.publicKey()});
    if (!someoneWaits || hostHandshake.answer(bytes, false) || hostHandshake.admit(bytes) ||
        channel.unseal(bytes) || guestHandshake.hear(bytes).index() != 0) {
        qFatal("Bytes that were not sealed with the secret were let in");
    }
    if (is(Kind::Request, bytes)) {
        JoinRequest::decode(bytes, keys);
    }
    Announcement::decode(bytes);
    readInvitation(QString::fromUtf8(bytes));
    readListening(QString::fromUtf8(bytes));
}

/// A partner who has the secret may send anything. Each byte 0xFE parts two messages.
void hearPartner(const QByteArray& bytes)
{
    const game::ModeId league = game::ModeId::League;
    game::Rollback rollback(game::describe(league).lineUps({.mode = league, .players = 2}, 1).front(), 0b01);
    for (const QByteArray& part : bytes.split('\xFE').mid(0, 8)) {
        const std::optional<Message> message = decode(part);
        if (!message) {
            continue;
        }
        if (const auto again = decode(encode(*message)); !again || encode(*again) != encode(*message)) {
            qFatal("A message that was read does not survive being written and read again");
        }
        if (const auto* start = std::get_if<Start>(&*message)) {
            game::Events events;
            game::Rollback(start->setup, 0b01).step({}, events);
        } else if (const auto* state = std::get_if<LobbyState>(&*message); state && state->setup) {
            game::isValid(*state->setup);
        } else if (const auto* report = std::get_if<MatchReport>(&*message)) {
            // Chance would never find the checksum, and the game would stop at once.
            game::Report agreeing = report->report;
            agreeing.checksum = agreeing.checksum % 2 == 0 ? rollback.report().checksum : agreeing.checksum;
            rollback.receive(agreeing);
            for (int tick = 0; tick < 3; ++tick) {
                game::Events events;
                rollback.step({}, events);
            }
            encode(MatchReport{.report = rollback.report()});
        }
    }
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size)
{
    const QByteArray bytes = QByteArray::fromRawData(data, static_cast<qsizetype>(size));
    hearStranger(bytes);
    hearPartner(bytes);
    return 0;
}

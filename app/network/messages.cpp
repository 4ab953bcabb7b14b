#include "app/network/messages.h"

#include "app/network/player_name.h"
#include "app/network/report_coding.h"
#include "app/storage/header_fields.h"
#include "game/run/mode_description.h"

#include <QCborArray>

namespace app::network {
namespace {

using namespace Qt::StringLiterals;

// The first byte of a message.
constexpr char lobbyStateMark = 'P';
constexpr char startMark = 'S';
constexpr char reportMark = 'R';
constexpr char quitMark = 'Q';

QByteArray marked(char mark, const QCborMap& fields)
{
    return mark + fields.toCborValue().toCbor();
}

QByteArray encoded(const LobbyState& state)
{
    const Member& member = state.member;
    QCborMap rules;
    for (const auto& [word, newest] : state.rules) {
        rules.insert(QString::fromStdString(word), static_cast<qint64>(newest));
    }
    QCborMap fields{{u"protocol"_s, state.protocol},
                    {u"rules"_s, rules},
                    {u"name"_s, member.name},
                    {u"players"_s, member.players},
                    {u"characters"_s, QCborArray{member.characters[0], member.characters[1]}},
                    {u"automatic-fire"_s, member.automaticFire},
                    {u"ready"_s, member.ready},
                    {u"revision"_s, state.revision}};
    if (state.setup) {
        fields.insert(u"setup"_s, fieldsOf(*state.setup));
    }
    return marked(lobbyStateMark, fields);
}

QByteArray encoded(const Start& start)
{
    return marked(startMark, {{u"match"_s, start.match},
                              {u"setup"_s, fieldsOf(start.setup)},
                              {u"host-players"_s, start.hostPlayers},
                              {u"automatic-fire"_s, start.automaticFire}});
}

QByteArray encoded(const MatchReport& message)
{
    return reportMark + (static_cast<char>(message.match) + encodeReport(message.report));
}

QByteArray encoded(const Quit& quit)
{
    return marked(quitMark, {{u"match"_s, quit.match}, {u"diverged"_s, quit.diverged}});
}

int integerIn(const QCborValue& field, int lowest = 0, int highest = 1'000'000'000)
{
    // toInteger() would also cast a float, which is undefined for one that is out of range.
    return static_cast<int>(std::clamp<qint64>(field.isInteger() ? field.toInteger() : 0, lowest, highest));
}

quint8 matchIn(const QCborMap& fields)
{
    return static_cast<quint8>(integerIn(fields[u"match"_s]));
}

LobbyState lobbyStateFrom(const QCborMap& fields)
{
    const QCborArray characters = fields[u"characters"_s].toArray();
    LobbyState state{.protocol = integerIn(fields[u"protocol"_s]),
                     .member = {cleanName(fields[u"name"_s].toString()),
                                integerIn(fields[u"players"_s], 1, mostPlayersAtOneComputer),
                                {integerIn(characters.at(0)), integerIn(characters.at(1))},
                                fields[u"automatic-fire"_s].toBool(),
                                fields[u"ready"_s].toBool()},
                     .setup = setupFrom(fields[u"setup"_s].toMap()),
                     .revision = integerIn(fields[u"revision"_s])};
    const QCborMap rules = fields[u"rules"_s].toMap();
    for (const auto& [word, newest] : rules) {
        state.rules[word.toString().toStdString()] = integerIn(newest);
    }
    return state;
}

std::optional<Message> startFrom(const QCborMap& fields)
{
    const auto setup = setupFrom(fields[u"setup"_s].toMap());
    if (!setup || !game::isValid(*setup)) {
        return std::nullopt;
    }
    const int hostPlayers = integerIn(fields[u"host-players"_s], 1, mostPlayersAtOneComputer);
    const int guestPlayers = setup->players - hostPlayers;
    if (guestPlayers < 1 || guestPlayers > mostPlayersAtOneComputer) {
        return std::nullopt;
    }
    return Start{matchIn(fields), *setup, hostPlayers, fields[u"automatic-fire"_s].toBool()};
}

} // namespace

QByteArray encode(const Message& message)
{
    return std::visit([](const auto& content) { return encoded(content); }, message);
}

std::optional<Message> decode(QByteArrayView bytes)
{
    if (bytes.size() < 2) {
        return std::nullopt;
    }
    if (bytes.front() == reportMark) {
        const auto report = decodeReport(bytes.sliced(2));
        return report ? std::optional<Message>(MatchReport{static_cast<quint8>(bytes[1]), *report})
                      : std::nullopt;
    }
    // After an error Qt still gives a map, which may end in a key with no value and is unsafe to read.
    QCborParserError parsing;
    const QCborValue content = QCborValue::fromCbor(bytes.sliced(1).toByteArray(), &parsing);
    if (parsing.error != QCborError::NoError || !content.isMap()) {
        return std::nullopt;
    }
    const QCborMap fields = content.toMap();
    switch (bytes.front()) {
    case lobbyStateMark:
        return lobbyStateFrom(fields);
    case startMark:
        return startFrom(fields);
    case quitMark:
        return Quit{matchIn(fields), fields[u"diverged"_s].toBool()};
    default:
        return std::nullopt;
    }
}

} // namespace app::network

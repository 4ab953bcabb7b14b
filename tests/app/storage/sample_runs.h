#pragma once

#include "app/storage/header_fields.h"
#include "app/storage/input_coding.h"
#include "app/storage/run_file.h"
#include "game/core/random.h"
#include "game/run/mode_description.h"
#include "game/run/session.h"

#include <QFile>
#include <QtEndian>

namespace samples {

inline const QString awkwardName = QStringLiteral("<b>Ñu</b> %1 ../x");
inline const QDateTime firstDate = QDateTime::fromSecsSinceEpoch(1'800'000'000).toUTC();

/// Truly played by the computer, and still unfinished if the game lasts beyond `ticks`.
inline app::Run played(const game::Setup& setup, int ticks)
{
    game::Session session(setup, game::Session::Pilots::InAllSeats);
    game::Events unheard;
    for (int tick = 0; tick < ticks && !session.replay().result.over(); ++tick) {
        session.step({}, unheard);
        unheard.clear();
    }
    return {awkwardName, firstDate, {}, session.replay()};
}

/// Two people who shuffle about in their own halves, so that the match never ends.
inline app::Run endlessMatch(int ticks)
{
    game::Session session(game::Setup{.mode = game::ModeId::League, .players = 2, .rules = 1});
    game::Events unheard;
    for (int tick = 0; tick < ticks; ++tick) {
        const game::Input back{.moveX = static_cast<std::int8_t>(tick % 40 < 30 ? game::Input::fullTilt : 0)};
        session.step({game::Input{static_cast<std::int8_t>(-back.moveX)}, back}, unheard);
        unheard.clear();
    }
    return {.date = firstDate, .replay = session.replay()};
}

/// Well formed but never played. Each seat's inputs come from `next`, which gives one and its ticks.
template <typename Next>
app::Run madeUp(const game::Setup& setup, int ticks, Next next)
{
    app::Run run{awkwardName, firstDate.addSecs(setup.seed), {}, {.setup = setup}};
    for (int seat = 0; seat < game::seatCountOf(setup); ++seat) {
        game::InputTrack& track = run.replay.tracks[seat];

        while (track.ticks() < ticks) {
            const auto [input, length] = next();
            track.append(input, std::min(length, ticks - track.ticks()));
        }
    }
    run.replay.checksums.assign(ticks / game::Replay::ticksPerChecksum, setup.seed);
    return run;
}

/// A pointer that moves in every tick.
inline app::Run mouseRun(int ticks, std::uint32_t seed = 0)
{
    game::Random random(seed);
    game::Input input;
    input.hold(game::InputButton::Point);
    return madeUp({.seed = seed}, ticks, [&] {
        input.pointerX = (input.pointerX + 1 + random.below(20)) % 640;
        input.pointerY = (input.pointerY + random.below(20)) % 480;
        return std::pair(input, 1);
    });
}

/// Unfinished. A higher seed gives a later date.
inline app::Run started(std::uint32_t seed)
{
    return mouseRun(game::ticksIn(2), seed);
}

inline app::Run scored(std::uint32_t seed, std::int64_t score)
{
    app::Run run = started(seed);
    run.replay.result = {game::Outcome::FinalScore, score};
    return run;
}

template <typename Value>
std::optional<app::Refusal> refusalOf(const app::OrRefusal<Value>& read)
{
    const auto* refusal = std::get_if<app::Refusal>(&read);
    return refusal ? std::optional(*refusal) : std::nullopt;
}

inline bool holds(const app::OrRefusal<app::Run>& read, const app::Run& run)
{
    return !refusalOf(read) && std::get<app::Run>(read) == run;
}

inline bool put(const QString& path, const QByteArray& bytes)
{
    QFile file(path);
    return file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size();
}

inline constexpr int firstHeaderSize = 216;
inline constexpr int preambleSize = 76;

/// The bytes of a file in the first format with both digests made right again, as a forger would.
inline QByteArray resealed(QByteArray bytes)
{
    constexpr int digest = app::RunHeader::digestSize;
    constexpr int end = firstHeaderSize;
    bytes.replace(end - 2 * digest, digest, app::digestOf(bytes.sliced(end)));
    bytes.replace(end - digest, digest, app::digestOf(bytes.first(end - digest)));
    return bytes;
}

/// A file in the second format, put together as docs/replay-format.md says.
inline QByteArray sealed(const QByteArray& fields, const QByteArray& body)
{
    QByteArray preamble = QByteArray::fromHex("89534252 0d0a1a0a 0200 0000 00000000");
    qToLittleEndian<quint16>(fields.size(), preamble.data() + 10);
    qToLittleEndian<quint32>(body.size(), preamble.data() + 12);
    preamble += app::digestOf(fields) + app::digestOf(body);
    return preamble + app::digestOf(preamble) + fields + body;
}

inline QByteArray sealed(const game::RunSummary& claim, const QByteArray& body)
{
    return sealed(app::fieldsOf(app::RunHeader{claim}).toCborValue().toCbor(), body);
}

} // namespace samples

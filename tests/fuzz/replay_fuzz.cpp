#include "app/storage/input_coding.h"
#include "game/run/playback.h"
#include "tests/app/storage/sample_runs.h"

#include <QtEndian>

namespace {

constexpr int mostTicksPlayed = game::ticksIn(20);
constexpr int formatOffset = 8;
constexpr int fieldsSizeOffset = 10; ///< In the second format.
constexpr int bodySizeOffset = 52;   ///< In the first.

/// Random changes never get past the sizes and the digests, so these are made right.
QByteArray sealed(QByteArray bytes)
{
    if (bytes[formatOffset] == 1) {
        qToLittleEndian<quint32>(bytes.size() - samples::firstHeaderSize, bytes.data() + bodySizeOffset);
        return samples::resealed(bytes);
    }
    const int fieldsSize = qFromLittleEndian<quint16>(bytes.data() + fieldsSizeOffset);
    return samples::sealed(bytes.mid(samples::preambleSize, fieldsSize),
                           bytes.mid(samples::preambleSize + fieldsSize));
}

/// Nor do they often leave as many inputs and checksums as the header states. This pads or cuts the body.
QByteArray fitted(QByteArray bytes, const app::RunHeader& header)
{
    const game::RunSummary& run = header.summary;
    const qsizetype headerSize = bytes.size() - header.bodySize;
    const int checksumBytes = run.ticks / game::Replay::ticksPerChecksum * 4;
    bytes.append(game::maxSeats * run.ticks + checksumBytes, '\0'); // A zero is one idle tick.
    QByteArrayView rest = QByteArrayView(bytes).sliced(headerSize);
    for (int seat = 0; seat < game::seatCountOf(run.setup); ++seat) {
        app::takeTrack(rest, run.ticks, header.buttonBits, nullptr);
    }
    return sealed(bytes.left(bytes.size() - rest.size() + checksumBytes));
}

void play(const game::Replay& replay)
{
    if (replay.ticks() <= mostTicksPlayed / 4) {
        game::verify(replay);
    }
    game::Playback playback(replay);
    playback.seek(mostTicksPlayed);
    playback.mode().facts();
}

/// Says whether the reader took the bytes.
bool exercise(const QByteArray& bytes)
{
    const auto decoded = app::decodeRun(bytes);
    const auto* run = std::get_if<app::Run>(&decoded);
    if (!run) {
        return false;
    }
    if (!samples::holds(app::decodeRun(app::encodeRun(*run)), *run)) {
        qFatal("A run that was read does not survive being written and read again");
    }

    play(run->replay);
    return true;
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size)
{
    const QByteArray raw = QByteArray::fromRawData(data, static_cast<qsizetype>(size));
    if (exercise(raw) || size < samples::firstHeaderSize) {
        return 0;
    }
    const QByteArray bytes = sealed(raw);
    const auto decoded = app::decodeHeader(bytes, bytes.size());
    const auto* header = std::get_if<app::RunHeader>(&decoded);
    if (!exercise(bytes) && header && header->summary.ticks <= mostTicksPlayed) {
        exercise(fitted(bytes, *header));
    }
    return 0;
}

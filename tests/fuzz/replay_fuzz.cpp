#include "app/storage/input_coding.h"
#include "game/run/playback.h"
#include "game/run/verification.h"
#include "tests/app/storage/sample_runs.h"
#include "ui/run_text.h"

#include <QtEndian>

namespace {

constexpr int mostTicksPlayed = game::ticksIn(20);
constexpr int bodySizeOffset = 52;

/// Random changes never get past the size and the digests, so these are made right.
QByteArray sealed(QByteArray bytes)
{
    qToLittleEndian<quint32>(bytes.size() - app::RunHeader::size, bytes.data() + bodySizeOffset);
    return samples::resealed(bytes);
}

/// Nor do they often leave as many inputs and checksums as the header states. This pads or cuts the body.
QByteArray fitted(QByteArray bytes, const ui::RunSummary& run)
{
    const int checksumBytes = run.ticks / game::Replay::ticksPerChecksum * 4;
    bytes.append(game::maxPlayers * run.ticks + checksumBytes, '\0'); // A zero is one idle tick.
    QByteArrayView rest = QByteArrayView(bytes).sliced(app::RunHeader::size);
    for (int seat = 0; seat < app::seatsIn(run.setup); ++seat) {
        app::takeTrack(rest, run.ticks, nullptr);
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
    game::Scene scene;
    playback.mode().draw(scene, 0.5F);
    playback.mode().status();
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
    ui::resultText(run->replay.setup, run->replay.result);
    play(run->replay);
    return true;
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size)
{
    const QByteArray raw = QByteArray::fromRawData(data, static_cast<qsizetype>(size));
    if (exercise(raw) || size < app::RunHeader::size) {
        return 0;
    }
    const QByteArray bytes = sealed(raw);
    const auto decoded = app::decodeHeader(bytes, bytes.size());
    const auto* header = std::get_if<app::RunHeader>(&decoded);
    if (!exercise(bytes) && header && header->summary.ticks <= mostTicksPlayed) {
        exercise(fitted(bytes, header->summary));
    }
    return 0;
}

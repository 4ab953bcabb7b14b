#include "app/storage/run_file.h"

#include "app/storage/input_coding.h"
#include "ui/run_text.h"

#include <QFileInfo>
#include <QSaveFile>
#include <QtEndian>

namespace app {
namespace {

using ui::Refusal;

constexpr qsizetype checksumSize = sizeof(std::uint32_t);

/// With a null `replay` it only checks.
bool takeBody(QByteArrayView body, const ui::RunSummary& run, game::Replay* replay)
{
    for (int seat = 0; seat < game::maxPlayers; ++seat) {
        game::InputTrack* track = replay ? &replay->tracks[seat] : nullptr;
        if (seat < seatsIn(run.setup)) {
            if (!takeTrack(body, run.ticks, track)) {
                return false;
            }
        } else if (track && run.ticks > 0) {
            track->append({}, run.ticks);
        }
    }
    const int checksums = run.ticks / game::Replay::ticksPerChecksum;
    if (body.size() != checksums * checksumSize) {
        return false;
    }
    if (replay && checksums > 0) {
        replay->checksums.resize(checksums);
        qFromLittleEndian<std::uint32_t>(body.data(), checksums, replay->checksums.data());
    }
    return true;
}

/// Checks the body's digest too, if `start` is the whole file.
OrRefusal<RunHeader> checkedHeader(QByteArrayView start, qint64 fileSize)
{
    auto decoded = decodeHeader(start, fileSize);
    const auto* header = std::get_if<RunHeader>(&decoded);
    if (header && start.size() == fileSize && digestOf(start.sliced(RunHeader::size)) != header->bodyDigest) {
        return Refusal::Altered;
    }
    return decoded;
}

struct FileStart {
    QByteArray bytes;
    qint64 fileSize = 0;
};

/// All of a file of up to `wholeUpTo` bytes, or else only its header.
OrRefusal<FileStart> readStart(const QString& path, qint64 wholeUpTo)
{
    // Opening a pipe would wait for ever.
    if (const QFileInfo info(path); !info.isFile()) {
        return info.exists() ? Refusal::NotAFile : Refusal::Missing;
    }
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly | QIODevice::Unbuffered)) {
        return Refusal::Unreadable;
    }
    const qint64 size = file.size();
    const QByteArray bytes = file.read(size <= wholeUpTo ? size : RunHeader::size);
    if (file.error() != QFile::NoError) {
        return Refusal::Unreadable;
    }
    return FileStart{bytes, size};
}

} // namespace

ui::RunSummary Run::summary() const
{
    return {{}, name, date, replay.setup, replay.result, replay.ticks(), assists};
}

QByteArray encodeRun(const Run& run)
{
    QByteArray body;
    for (int seat = 0; seat < seatsIn(run.replay.setup); ++seat) {
        appendTrack(body, run.replay.tracks.at(seat));
    }
    for (const std::uint32_t checksum : run.replay.checksums) {
        const quint32_le stored(checksum);
        body.append(reinterpret_cast<const char*>(&stored), checksumSize);
    }
    return encodeHeader({run.summary(), run.replay.endedByPlayer, body.size(), digestOf(body)}) + body;
}

OrRefusal<Run> decodeRun(QByteArrayView bytes)
{
    const auto decoded = checkedHeader(bytes, bytes.size());
    if (const auto* refusal = std::get_if<Refusal>(&decoded)) {
        return *refusal;
    }
    const auto& header = std::get<RunHeader>(decoded);
    const ui::RunSummary& summary = header.summary;
    const QByteArrayView body = bytes.sliced(RunHeader::size);

    // Inputs take far more room in memory than in the file, so none is kept until all are known good.
    if (!takeBody(body, summary, nullptr)) {
        return Refusal::Impossible;
    }
    Run run{summary.name,
            summary.date,
            summary.assists,
            {.setup = summary.setup, .endedByPlayer = header.endedByPlayer, .result = summary.result}};
    takeBody(body, summary, &run.replay);
    return run;
}

OrRefusal<Run> readRun(const QString& path)
{
    constexpr qint64 limit = ui::maxFileMebibytes << 20;
    const auto read = readStart(path, limit);
    if (const auto* refusal = std::get_if<Refusal>(&read)) {
        return *refusal;
    }
    const auto& [bytes, fileSize] = std::get<FileStart>(read);
    if (fileSize > limit) {
        return std::get<Refusal>(decodeHeader(bytes, fileSize));
    }
    return decodeRun(bytes);
}

OrRefusal<ui::RunSummary> readSummary(const QString& path)
{
    constexpr qint64 smallFile = 64 << 10;
    const auto read = readStart(path, smallFile);
    if (const auto* refusal = std::get_if<Refusal>(&read)) {
        return *refusal;
    }
    const auto& [bytes, fileSize] = std::get<FileStart>(read);
    auto decoded = checkedHeader(bytes, fileSize);
    if (auto* header = std::get_if<RunHeader>(&decoded)) {
        header->summary.path = path;
        return header->summary;
    }
    return std::get<Refusal>(decoded);
}

std::optional<QString> writeRun(const QString& path, const Run& run)
{
    const QByteArray bytes = encodeRun(run);
    // A good file is never replaced by one that would be refused.
    const auto decoded = decodeHeader(bytes, bytes.size());
    if (const auto* refusal = std::get_if<Refusal>(&decoded)) {
        return ui::refusalText(*refusal);
    }
    if (const QFileInfo old(path); old.exists() && !old.isFile()) {
        return ui::refusalText(Refusal::NotAFile);
    }
    QSaveFile file(path);
    // In Qt 6.4 commit() does not notice when the last buffer fails to reach the disk, but flush() does.
    if (file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size() && file.flush() &&
        file.commit()) {
        return std::nullopt;
    }
    return file.errorString();
}

} // namespace app

#include "app/storage/run_file.h"

#include "app/storage/input_coding.h"
#include "game/run/mode_description.h"

#include <QFileInfo>
#include <QSaveFile>
#include <QtEndian>

namespace app {
namespace {

constexpr qsizetype checksumSize = sizeof(std::uint32_t);

/// With a null `replay` it only checks.
bool takeBody(QByteArrayView body, const RunHeader& header, game::Replay* replay)
{
    const game::RunSummary& run = header.summary;
    for (int seat = 0; seat < game::seatCountOf(run.setup); ++seat) {
        if (!takeTrack(body, run.ticks, header.buttonBits, replay ? &replay->tracks[seat] : nullptr)) {
            return false;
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
    if (header && start.size() == fileSize && digestOf(start.last(header->bodySize)) != header->bodyDigest) {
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
    const QByteArray bytes = file.read(size <= wholeUpTo ? size : RunHeader::mostBytes);
    if (file.error() != QFile::NoError) {
        return Refusal::Unreadable;
    }
    return FileStart{bytes, size};
}

} // namespace

game::RunSummary Run::summary() const
{
    game::RunSummary summary = game::summaryOf(replay);
    summary.name = storableName(name);
    summary.date = date.toMSecsSinceEpoch();
    summary.assists = assists;
    summary.facts = facts;
    summary.seatNames = seatNames;
    return summary;
}

QByteArray encodeRun(const Run& run)
{
    RunHeader header{run.summary(), run.ghost, run.laterFields};
    for (const game::InputTrack& track : run.replay.tracks) {
        header.buttonBits = std::max(header.buttonBits, buttonBitsOf(track));
    }
    QByteArray body;
    for (const game::InputTrack& track : run.replay.tracks) {
        appendTrack(body, track, header.buttonBits);
    }
    for (const std::uint32_t checksum : run.replay.checksums) {
        const quint32_le stored(checksum);
        body.append(reinterpret_cast<const char*>(&stored), checksumSize);
    }
    header.bodySize = body.size();
    header.bodyDigest = digestOf(body);
    return encodeHeader(header) + body;
}

OrRefusal<Run> decodeRun(QByteArrayView bytes)
{
    const auto decoded = checkedHeader(bytes, bytes.size());
    if (const auto* refusal = std::get_if<Refusal>(&decoded)) {
        return *refusal;
    }
    const auto& header = std::get<RunHeader>(decoded);
    const game::RunSummary& summary = header.summary;
    const QByteArrayView body = bytes.last(header.bodySize);

    // Inputs take far more room in memory than in the file, so none is kept until all are known good.
    if (!takeBody(body, header, nullptr)) {
        return Refusal::Impossible;
    }
    static const QDateTime epoch = QDateTime::fromMSecsSinceEpoch(0).toUTC();
    Run run{QString::fromStdString(summary.name),
            epoch.addMSecs(summary.date),
            summary.assists,
            {.setup = summary.setup, .endedByPlayer = summary.endedByPlayer, .result = summary.result},
            summary.facts,
            summary.seatNames,
            header.ghost,
            header.laterFields};
    takeBody(body, header, &run.replay);
    return run;
}

OrRefusal<Run> readRun(const QString& path)
{
    constexpr qint64 limit = maxFileMebibytes << 20;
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

OrRefusal<game::RunSummary> readSummary(const QString& path)
{
    constexpr qint64 smallFile = 64 << 10;
    const auto read = readStart(path, smallFile);
    if (const auto* refusal = std::get_if<Refusal>(&read)) {
        return *refusal;
    }
    const auto& [bytes, fileSize] = std::get<FileStart>(read);
    auto decoded = checkedHeader(bytes, fileSize);
    if (auto* header = std::get_if<RunHeader>(&decoded)) {
        header->summary.path = path.toStdString();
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
        return refusalText(*refusal);
    }
    if (const QFileInfo old(path); old.exists() && !old.isFile()) {
        return refusalText(Refusal::NotAFile);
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

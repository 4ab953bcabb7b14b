#include "app/network/report_coding.h"

#include "app/storage/input_coding.h"
#include "game/run/run_summary.h"

#include <QDataStream>
#include <QIODevice>

namespace app::network {
namespace {

constexpr int buttonBits = 8;
constexpr quint8 endingFlag = 1 << game::maxSeats;

/// In the order in which it is sent. The ticks that follow the first are counted from it.
struct Header {
    qint32 firstTick = 0;
    quint8 tickCount = 0;
    qint8 ticksReceived = 0;
    qint8 ticksConfirmed = 0;
    quint32 checksum = 0;
    quint16 pauses = 0;
    quint8 flags = 0; ///< A bit for each seat whose track follows, and then endingFlag.
};

} // namespace

QByteArray encodeReport(const game::Report& report)
{
    QByteArray tracks;
    quint8 flags = report.ending ? endingFlag : 0;
    for (int seat = 0; seat < game::maxSeats; ++seat) {
        game::InputTrack track;
        bool idle = true;
        for (const game::Inputs& inputs : report.inputs) {
            track.append(inputs[seat]);
            idle &= inputs[seat] == game::Input{};
        }
        if (!idle) {
            flags |= 1 << seat;
            appendTrack(tracks, track, buttonBits);
        }
    }
    QByteArray header;
    QDataStream(&header, QIODevice::WriteOnly)
        << qint32{report.firstTick} << static_cast<quint8>(report.inputs.size())
        << static_cast<qint8>(report.ticksReceived - report.firstTick)
        << static_cast<qint8>(report.ticksConfirmed - report.firstTick) << quint32{report.checksum}
        << static_cast<quint16>(report.pauses) << flags;
    return header + tracks;
}

std::optional<game::Report> decodeReport(QByteArrayView bytes)
{
    Header header;
    QDataStream stream(bytes.toByteArray());
    stream >> header.firstTick >> header.tickCount >> header.ticksReceived >> header.ticksConfirmed >>
        header.checksum >> header.pauses >> header.flags;
    if (stream.status() != QDataStream::Ok || header.firstTick < 0 || header.firstTick > game::maxRunTicks ||
        header.tickCount > game::Rollback::mostTicksInReport) {
        return std::nullopt;
    }
    game::Report report{header.firstTick,
                        std::vector<game::Inputs>(header.tickCount),
                        header.firstTick + header.ticksReceived,
                        header.firstTick + header.ticksConfirmed,
                        header.checksum,
                        header.pauses,
                        (header.flags & endingFlag) != 0};
    QByteArrayView rest = bytes.sliced(stream.device()->pos());
    for (int seat = 0; seat < game::maxSeats; ++seat) {
        game::InputTrack track;
        if ((header.flags >> seat & 1) != 0 && !takeTrack(rest, header.tickCount, buttonBits, &track)) {
            return std::nullopt;
        }
        for (int tick = 0; tick < track.ticks(); ++tick) {
            report.inputs[tick][seat] = track.at(tick);
        }
    }
    return report;
}

} // namespace app::network

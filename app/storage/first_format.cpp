#include "app/storage/header_parts.h"

namespace app {

namespace {

/// The header, byte for byte.
struct FirstLayout {
    std::array<char, 8> magic;
    quint16_le format;
    quint16_le rules;
    quint32_le seed;
    game::ModeId mode;
    game::Difficulty difficulty;
    quint8 players;
    game::Entry entry;
    quint8 firstStage;
    quint8 assists;
    game::Outcome outcome;
    quint8 endedByPlayer;
    qint64_le date;
    qint64_le score;
    qint64_le rivalScore;
    quint32_le ticks;
    quint32_le bodySize;
    std::array<char, 120> name;
    Digest bodyDigest;
    Digest ownDigest;

    qint64 fileSize() const { return qint64{sizeof(FirstLayout)} + bodySize; }
};

enum AssistBit : quint8 { AutomaticFire = 1, Slowed = 2 };

} // namespace

OrRefusal<RunHeader> decodeFirstFormat(QByteArrayView start, qint64 fileSize)
{
    const auto checked = checkedLayout<FirstLayout>(start, fileSize);
    if (const auto* refusal = std::get_if<Refusal>(&checked)) {
        return *refusal;
    }
    const auto& layout = std::get<FirstLayout>(checked);
    if (layout.assists > (AutomaticFire | Slowed) || layout.endedByPlayer > 1) {
        return Refusal::Impossible;
    }
    std::string name(layout.name.begin(), layout.name.end());
    name.erase(name.find_last_not_of('\0') + 1);
    return RunHeader{
        .summary = {.name = name,
                    .date = layout.date,
                    .setup = {layout.mode, layout.difficulty, layout.players, layout.entry, layout.firstStage,
                              layout.seed, layout.rules},
                    .result = {layout.outcome, layout.score, layout.rivalScore},
                    .ticks = static_cast<int>(std::min<quint32>(layout.ticks, game::maxRunTicks + 1)),
                    .assists = {(layout.assists & AutomaticFire) != 0, (layout.assists & Slowed) != 0},
                    .endedByPlayer = layout.endedByPlayer != 0},
        .bodySize = layout.bodySize,
        .bodyDigest = viewOf(layout.bodyDigest).toByteArray()};
}

} // namespace app

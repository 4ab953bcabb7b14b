#include "app/storage/run_header.h"

#include "game/core/input.h"

#include <QCryptographicHash>
#include <QtEndian>

#include <bit>

namespace app {
namespace {

using game::Difficulty;
using game::Entry;
using game::ModeId;
using game::Outcome;
using ui::Refusal;

/// As in PNG, a transfer that drops the high bit or changes line endings spoils it.
constexpr std::array<char, 8> magic{'\x89', 'S', 'B', 'R', '\r', '\n', '\x1a', '\n'};
constexpr int formatVersion = 1;
constexpr qint64 lastDate = 253'402'300'799'999; // The end of the year 9999.
constexpr int mostGoals = 99;

enum AssistBit : quint8 { AutomaticFire = 1, Slowed = 2 };

/// The header, byte for byte.
struct Layout {
    std::array<char, 8> magic;
    quint16_le format;
    quint16_le rules;
    quint32_le seed;
    ModeId mode;
    Difficulty difficulty;
    quint8 players;
    Entry entry;
    quint8 firstStage;
    quint8 assists;
    Outcome outcome;
    quint8 endedByPlayer;
    qint64_le date;
    qint64_le score;
    qint64_le rivalScore;
    quint32_le ticks;
    quint32_le bodySize;
    std::array<char, 3 * ui::maxNameLength> name;
    std::array<char, RunHeader::digestSize> bodyDigest;
    std::array<char, RunHeader::digestSize> headerDigest;
};
static_assert(sizeof(Layout) == RunHeader::size && std::has_unique_object_representations_v<Layout>);

template <std::size_t Size>
QByteArrayView whole(const std::array<char, Size>& field)
{
    return {field.data(), Size};
}

QByteArray headerDigestOf(const Layout& layout)
{
    return digestOf({reinterpret_cast<const char*>(&layout), RunHeader::size - RunHeader::digestSize});
}

decltype(Layout::name) nameField(const QString& name)
{
    QString kept;
    for (const char32_t character : name.toUcs4()) {
        const auto units = QChar::fromUcs4(character);
        if (kept.size() + units.size() > ui::maxNameLength) {
            break;
        }
        if (QChar::category(character) != QChar::Other_Control && character != QChar::ByteOrderMark &&
            character != QChar::LineSeparator && character != QChar::ParagraphSeparator) {
            kept += units;
        }
    }
    decltype(Layout::name) field{};
    std::ranges::copy(kept.toUtf8(), field.begin());
    return field;
}

bool isPossible(const game::Setup& setup)
{
    if (setup.rules < 1 || setup.players < 1 || setup.players > game::maxPlayers) {
        return false;
    }
    const bool fromTheStart = setup.entry == Entry::Full && setup.firstStage == 0;
    switch (setup.mode) {
    case ModeId::Classic:
    case ModeId::Daily:
        return fromTheStart && setup.difficulty == Difficulty::Normal && setup.players == 1;
    case ModeId::League:
        return fromTheStart && setup.difficulty <= Difficulty::Hard;
    case ModeId::Campaign:
        return setup.difficulty <= Difficulty::Expert && setup.firstStage < game::stageCount &&
               (fromTheStart || setup.entry == Entry::Practice || setup.entry == Entry::Retry);
    }
    return false;
}

bool isPossible(const game::Result& result, ModeId mode)
{
    if (result.score < 0 || result.rivalScore < 0) {
        return false;
    }
    if (mode == ModeId::League) {
        return result.outcome <= Outcome::CpuWins && std::max(result.score, result.rivalScore) <= mostGoals;
    }
    return result.rivalScore == 0 &&
           result.outcome <= (mode == ModeId::Campaign ? Outcome::PlayerWins : Outcome::FinalScore);
}

OrRefusal<RunHeader> headerFrom(const Layout& layout)
{
    const game::Setup setup{layout.mode,       layout.difficulty, layout.players, layout.entry,
                            layout.firstStage, layout.seed,       layout.rules};
    const game::Result result{layout.outcome, layout.score, layout.rivalScore};
    const QString name =
        QString::fromUtf8(layout.name.data(), qstrnlen(layout.name.data(), layout.name.size()));

    if (setup.rules > game::newestRules || setup.mode > game::allModes.back()) {
        return Refusal::NewerRules;
    }
    if (layout.ticks > quint32{ui::maxRunTicks}) {
        return Refusal::TooLong;
    }
    if (!isPossible(setup) || !isPossible(result, setup.mode) || layout.format != formatVersion ||
        layout.assists > (AutomaticFire | Slowed) || layout.endedByPlayer > (result.over() ? 1 : 0) ||
        layout.date < 0 || layout.date > lastDate || nameField(name) != layout.name) {
        return Refusal::Impossible;
    }
    static const QDateTime epoch = QDateTime::fromMSecsSinceEpoch(0).toUTC();
    return RunHeader{{.name = name,
                      .date = epoch.addMSecs(layout.date),
                      .setup = setup,
                      .result = result,
                      .ticks = static_cast<int>(layout.ticks),
                      .assists = {(layout.assists & AutomaticFire) != 0, (layout.assists & Slowed) != 0}},
                     layout.endedByPlayer != 0,
                     layout.bodySize,
                     whole(layout.bodyDigest).toByteArray()};
}

} // namespace

QByteArray digestOf(QByteArrayView bytes)
{
    return QCryptographicHash::hash(bytes, QCryptographicHash::Blake2b_160);
}

QByteArray encodeHeader(const RunHeader& header)
{
    const ui::RunSummary& run = header.summary;
    Layout layout{};
    layout.magic = magic;
    layout.format = formatVersion;
    layout.rules = run.setup.rules;
    layout.seed = run.setup.seed;
    layout.mode = run.setup.mode;
    layout.difficulty = run.setup.difficulty;
    layout.players = run.setup.players;
    layout.entry = run.setup.entry;
    layout.firstStage = run.setup.firstStage;
    layout.assists = (run.assists.automaticFire ? AutomaticFire : 0) | (run.assists.slowed ? Slowed : 0);
    layout.outcome = run.result.outcome;
    layout.endedByPlayer = header.endedByPlayer;
    layout.date = std::clamp<qint64>(run.date.toMSecsSinceEpoch(), 0, lastDate);
    layout.score = run.result.score;
    layout.rivalScore = run.result.rivalScore;
    layout.ticks = run.ticks;
    layout.bodySize = header.bodySize;
    layout.name = nameField(run.name);
    std::ranges::copy(header.bodyDigest.left(RunHeader::digestSize), layout.bodyDigest.begin());
    std::ranges::copy(headerDigestOf(layout), layout.headerDigest.begin());
    return {reinterpret_cast<const char*>(&layout), RunHeader::size};
}

OrRefusal<RunHeader> decodeHeader(QByteArrayView start, qint64 fileSize)
{
    if (start.isEmpty()) {
        return Refusal::Empty;
    }
    if (!start.startsWith(whole(magic)) && !whole(magic).startsWith(start)) {
        return Refusal::Foreign;
    }
    std::array<char, RunHeader::size> bytes{};
    std::copy_n(start.begin(), std::min<qsizetype>(start.size(), RunHeader::size), bytes.begin());
    const auto layout = std::bit_cast<Layout>(bytes);

    // A newer format may lay out all the rest otherwise, so its digest cannot be checked.
    if (layout.format > formatVersion) {
        return Refusal::NewerFormat;
    }
    const qint64 statedSize = RunHeader::size + qint64{layout.bodySize};
    if (fileSize > ui::maxFileMebibytes << 20) {
        return Refusal::TooLarge;
    }
    if (start.size() < RunHeader::size) {
        return Refusal::Truncated;
    }
    if (headerDigestOf(layout) != whole(layout.headerDigest) || fileSize > statedSize) {
        return Refusal::Altered;
    }
    if (fileSize < statedSize) {
        return Refusal::Truncated;
    }
    return headerFrom(layout);
}

} // namespace app

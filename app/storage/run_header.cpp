#include "app/storage/run_header.h"

#include "app/storage/header_fields.h"
#include "app/storage/header_parts.h"
#include "game/run/mode_description.h"

#include <QCryptographicHash>

namespace app {

namespace {

/// As in PNG, a transfer that drops the high bit or changes line endings spoils it.
constexpr std::array<char, 8> magic{'\x89', 'S', 'B', 'R', '\r', '\n', '\x1a', '\n'};
constexpr int newestFormat = 2;
constexpr qint64 lastDate = 253'402'300'799'999; // The end of the year 9999.

/// What comes before the named fields, byte for byte.
struct Preamble {
    std::array<char, 8> magic;
    quint16_le format;
    quint16_le fieldsSize;
    quint32_le bodySize;
    Digest fieldsDigest;
    Digest bodyDigest;
    Digest ownDigest;

    qint64 fileSize() const { return qint64{sizeof(Preamble)} + fieldsSize + bodySize; }
};

OrRefusal<RunHeader> decodeNewestFormat(QByteArrayView start, qint64 fileSize)
{
    const auto checked = checkedLayout<Preamble>(start, fileSize);
    if (const auto* refusal = std::get_if<Refusal>(&checked)) {
        return *refusal;
    }
    const auto& preamble = std::get<Preamble>(checked);
    const qsizetype headerSize = qsizetype{sizeof(Preamble)} + preamble.fieldsSize;
    if (preamble.format != newestFormat ||
        headerSize > std::min<qsizetype>(RunHeader::mostBytes, start.size())) {
        return Refusal::Impossible;
    }
    const QByteArrayView fields = start.first(headerSize).sliced(sizeof(Preamble));
    if (digestOf(fields) != viewOf(preamble.fieldsDigest)) {
        return Refusal::Altered;
    }
    QCborParserError error;
    const QCborMap map = QCborValue::fromCbor(fields.data(), fields.size(), &error).toMap();
    // After an error the map may end in a key with no value, and is unsafe to read.
    auto header = error.error == QCborError::NoError ? headerFrom(map) : std::nullopt;
    if (!header) {
        return Refusal::Impossible;
    }
    header->bodySize = preamble.bodySize;
    header->bodyDigest = viewOf(preamble.bodyDigest).toByteArray();
    return *header;
}

std::optional<Refusal> faultIn(const RunHeader& header)
{
    const game::RunSummary& run = header.summary;
    if (!game::isKnown(run.setup)) {
        return Refusal::NewerRules;
    }
    if (run.ticks > game::maxRunTicks) {
        return Refusal::TooLong;
    }
    const auto isStorable = [](const std::string& name) {
        return name == storableName(QString::fromStdString(name));
    };
    const bool possible =
        game::isValid(run.setup) && run.ticks >= 0 && run.result.score >= 0 && run.result.rivalScore >= 0 &&
        game::describe(run.setup.mode).canEndAs(run.result) && (run.result.over() || !run.endedByPlayer) &&
        run.date >= 0 && run.date <= lastDate && isStorable(run.name) &&
        std::ranges::all_of(run.seatNames, isStorable) && header.buttonBits >= RunHeader::fewestButtonBits &&
        header.buttonBits <= std::numeric_limits<decltype(game::Input::buttons)>::digits;
    return possible ? std::nullopt : std::optional(Refusal::Impossible);
}

} // namespace

QByteArray digestOf(QByteArrayView bytes)
{
    return QCryptographicHash::hash(bytes, QCryptographicHash::Blake2b_160);
}

std::string storableName(const QString& name)
{
    QString kept;
    for (const char32_t character : name.toUcs4()) {
        const auto units = QChar::fromUcs4(character);
        if (kept.size() + units.size() > game::maxNameLength) {
            break;
        }
        if (QChar::category(character) != QChar::Other_Control && character != QChar::ByteOrderMark &&
            character != QChar::LineSeparator && character != QChar::ParagraphSeparator) {
            kept += units;
        }
    }
    return kept.toStdString();
}

QByteArray encodeHeader(RunHeader header)
{
    game::RunSummary& run = header.summary;
    run.date = std::clamp<qint64>(run.date, 0, lastDate);
    for (std::string& name : run.seatNames) {
        name = storableName(QString::fromStdString(name));
    }
    const QByteArray fields = fieldsOf(header).toCborValue().toCbor();

    Preamble preamble{.magic = magic};
    preamble.format = newestFormat;
    preamble.fieldsSize = std::min<qsizetype>(fields.size(), RunHeader::mostBytes);
    preamble.bodySize = header.bodySize;
    std::ranges::copy(digestOf(fields), preamble.fieldsDigest.begin());
    std::ranges::copy(header.bodyDigest.left(RunHeader::digestSize), preamble.bodyDigest.begin());
    const QByteArray digested(reinterpret_cast<const char*>(&preamble), offsetof(Preamble, ownDigest));
    return digested + digestOf(digested) + fields;
}

OrRefusal<RunHeader> decodeHeader(QByteArrayView start, qint64 fileSize)
{
    const QByteArrayView wanted(magic.data(), magic.size());
    if (start.isEmpty()) {
        return Refusal::Empty;
    }
    if (!start.startsWith(wanted) && !wanted.startsWith(start)) {
        return Refusal::Foreign;
    }
    if (start.size() < qsizetype{offsetof(Preamble, fieldsSize)}) {
        return Refusal::Truncated;
    }
    // A newer format may lay out all the rest otherwise, so its digest cannot be checked.
    const int format = qFromLittleEndian<quint16>(start.data() + offsetof(Preamble, format));
    if (format > newestFormat) {
        return Refusal::NewerFormat;
    }
    if (fileSize > maxFileMebibytes << 20) {
        return Refusal::TooLarge;
    }
    auto decoded = format == 1 ? decodeFirstFormat(start, fileSize) : decodeNewestFormat(start, fileSize);
    if (const auto* header = std::get_if<RunHeader>(&decoded)) {
        if (const auto fault = faultIn(*header)) {
            return *fault;
        }
    }
    return decoded;
}

} // namespace app

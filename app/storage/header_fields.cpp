#include "app/storage/header_fields.h"

#include <QCborArray>

#include <utility>

namespace app {

namespace {

// Each list serves both reading and writing.

void visitFields(game::Seat& seat, const auto& visit)
{
    visit("team", seat.team);
    visit("character", seat.character);
}

void visitFields(game::Setup& setup, const auto& visit)
{
    visit("mode", setup.mode);
    visit("rules", setup.rules);
    visit("seed", setup.seed);
    visit("difficulty", setup.difficulty);
    visit("players", setup.players);
    visit("entry", setup.entry);
    visit("stage", setup.firstStage);
    visit("seats", setup.seats);
    visit("options", setup.options);
}

void visitFields(RunHeader& header, const auto& visit)
{
    game::RunSummary& run = header.summary;
    visit("setup", run.setup);
    visit("date", run.date);
    visit("name", run.name);
    visit("seat-names", run.seatNames);
    visit("ticks", run.ticks);
    visit("outcome", run.result.outcome);
    visit("score", run.result.score);
    visit("rival-score", run.result.rivalScore);
    visit("ended", run.endedByPlayer);
    visit("automatic-fire", run.assists.automaticFire);
    visit("slowed", run.assists.slowed);
    visit("taken-over", run.assists.takenOver);
    visit("facts", run.facts);
    visit("ghost", header.ghost);
    visit("button-bits", header.buttonBits);
}

template <typename Value>
concept Whole = std::integral<Value> || std::is_enum_v<Value>;
template <typename Value>
concept List = std::same_as<Value, game::Seats> || std::same_as<Value, std::vector<std::string>>;

template <typename Value>
QCborValue encoded(Value value)
{
    if constexpr (std::same_as<Value, bool> || std::same_as<Value, QString>) {
        return value;
    } else if constexpr (Whole<Value>) {
        return static_cast<qint64>(value);
    } else if constexpr (std::same_as<Value, std::string>) {
        return QString::fromStdString(value);
    } else if constexpr (List<Value>) {
        QCborArray items;
        for (const auto& item : value) {
            items << encoded(item);
        }
        return items;
    } else if constexpr (std::same_as<Value, game::Numbers>) {
        QCborMap numbers;
        for (const auto& [name, number] : value) {
            numbers.insert(encoded(name), encoded(number));
        }
        return numbers;
    } else {
        QCborMap fields;
        visitFields(value, [&fields](const char* key, const auto& field) {
            fields.insert(QLatin1StringView(key), encoded(field));
        });
        return fields;
    }
}

// Each decode() says whether the stored value fits.

bool decode(const QCborValue& stored, game::Seat& seat);
bool decode(const QCborValue& stored, game::Setup& setup);

template <Whole Value>
bool decode(const QCborValue& stored, Value& value)
{
    if (!stored.isInteger()) {
        return false;
    }
    value = static_cast<Value>(stored.toInteger());
    return static_cast<qint64>(value) == stored.toInteger();
}

bool decode(const QCborValue& stored, bool& value)
{
    value = stored.toBool();
    return stored.isBool();
}

bool decode(const QCborValue& stored, QString& text)
{
    text = stored.toString();
    return stored.isString();
}

bool decode(const QCborValue& stored, std::string& text)
{
    text = stored.toString().toStdString();
    return stored.isString();
}

bool decode(const QCborValue& stored, game::Numbers& numbers)
{
    bool fits = stored.isMap();
    for (const auto& [key, number] : stored.toMap()) {
        std::string name;
        fits = fits && decode(key, name) && decode(number, numbers[name]);
    }
    return fits;
}

template <List Items>
bool decode(const QCborValue& stored, Items& items)
{
    const QCborArray array = stored.toArray();
    bool fits = stored.isArray() && array.size() <= game::maxSeats;
    if constexpr (requires { items.resize(0); }) {
        items.resize(array.size());
    }
    for (int index = 0; fits && index < array.size(); ++index) {
        fits = decode(array[index], items[index]);
    }
    return fits;
}

/// Leaves the fields that it does not know in `fields`.
template <typename Record>
bool takeFields(QCborMap& fields, Record& record)
{
    bool fits = true;
    visitFields(record, [&](const char* key, auto& field) {
        const QCborValue stored = fields.take(QLatin1StringView(key));
        fits = fits && (stored.isUndefined() || decode(stored, field));
    });
    return fits;
}

bool decode(const QCborValue& stored, game::Seat& seat)
{
    QCborMap fields = stored.toMap();
    return stored.isMap() && takeFields(fields, seat);
}

bool decode(const QCborValue& stored, game::Setup& setup)
{
    QCborMap fields = stored.toMap();
    return fields.contains(QLatin1StringView("rules")) && takeFields(fields, setup);
}

} // namespace

QCborMap fieldsOf(RunHeader header)
{
    QCborMap fields = header.laterFields;
    for (const auto& [key, value] : encoded(std::move(header)).toMap()) {
        fields.insert(key, value);
    }
    return fields;
}

std::optional<RunHeader> headerFrom(QCborMap fields)
{
    RunHeader header;
    if (!fields.contains(QLatin1StringView("setup")) || !takeFields(fields, header)) {
        return std::nullopt;
    }
    header.laterFields = fields;
    return header;
}

QCborMap fieldsOf(game::Setup setup)
{
    return encoded(std::move(setup)).toMap();
}

std::optional<game::Setup> setupFrom(const QCborMap& fields)
{
    game::Setup setup;
    return decode(fields, setup) ? std::optional(setup) : std::nullopt;
}

} // namespace app

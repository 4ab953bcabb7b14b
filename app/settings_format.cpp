#include "app/settings_format.h"

#include "app/settings_quoting.h"
#include "game/run/mode_description.h"

namespace app {
namespace {

using namespace Qt::StringLiterals;

/// Leaves a seat's team to the mode.
constexpr int usualTeam = -1;

struct Range {
    int lowest;
    int highest;
};

// Off and on by turns. The first two are the ones that are written.
constexpr std::array switchWords{"false", "true",      "0",  "1",  "off",      "on",
                                 "no",    "yes",       "n",  "y",  "disabled", "enabled",
                                 "falso", "verdadero", "no", "sí", "no",       "si"};

constexpr std::array difficultyWords{"easy", "normal", "hard", "expert"};
constexpr std::array entryWords{"full", "practice"};
constexpr std::array<const char*, ui::actionCount> actionWords{
    "up",    "down",   "left",  "right", "fire",  "bomb",     "slow",  "special", "up2",   "down2",
    "left2", "right2", "fire2", "bomb2", "slow2", "special2", "score", "leave",   "pause", "mute"};
constexpr std::array<const char*, ui::padControlCount> padControlWords{"fire",  "bomb",    "slow",  "jump",
                                                                       "boost", "special", "score", "pause"};
constexpr std::array padButtonWords{"a",
                                    "b",
                                    "x",
                                    "y",
                                    "back",
                                    "guide",
                                    "start",
                                    "left-stick",
                                    "right-stick",
                                    "left-shoulder",
                                    "right-shoulder",
                                    "up",
                                    "down",
                                    "left",
                                    "right",
                                    "share",
                                    "paddle-1",
                                    "paddle-2",
                                    "paddle-3",
                                    "paddle-4",
                                    "touchpad",
                                    "left-trigger",
                                    "right-trigger",
                                    "none"};
static_assert(padButtonWords.size() == static_cast<std::size_t>(ui::PadButton::Numbered));

/// A mode's choices stand in a section of its name. Whether they fit together is checked afterwards.
void visitSetup(game::Setup& setup, const auto& visit)
{
    constexpr Range anyIndex{0, 99};
    const game::ModeDescription& mode = game::describe(setup.mode);
    const auto nameOf = [&mode](std::string_view key) {
        return QString::fromUtf8(mode.word()) + u'/' + QString::fromUtf8(key);
    };
    visit(nameOf("difficulty"), setup.difficulty, difficultyWords);
    visit(nameOf("players"), setup.players, Range{1, game::maxSeats});
    visit(nameOf("entry"), setup.entry, entryWords);
    visit(nameOf("stage"), setup.firstStage, anyIndex);
    for (int seat = 0; seat < game::maxSeats; ++seat) {
        visit(nameOf("team-") + QString::number(seat + 1), setup.seats[seat].team,
              Range{usualTeam, anyIndex.highest});
        visit(nameOf("character-") + QString::number(seat + 1), setup.seats[seat].character, anyIndex);
    }
    for (const game::Option& option : mode.options()) {
        int value = setup.get(option);
        visit(nameOf(option.key), value, Range{option.lowest, option.highest});
        setup.set(option, value);
    }
}

/// The one list of settings, which serves both reading and writing.
void visitAll(StoredSettings& all, const auto& visit)
{
    ui::Preferences& preferences = all.preferences;
    visit(u"name"_s, preferences.name);
    for (int player = 1; player < game::maxSeats; ++player) {
        visit(u"name"_s + QString::number(player + 1), preferences.nameOf(player));
    }
    visit(u"language"_s, preferences.language, languageWords);
    visit(u"renderer"_s, preferences.renderer, rendererWords);
    visit(u"sound/music"_s, preferences.musicPercent, Range{0, 100});
    visit(u"sound/effects"_s, preferences.effectsPercent, Range{0, 100});
    visit(u"sound/muted"_s, preferences.muted);
    visit(u"comfort/flash"_s, preferences.flash);
    visit(u"comfort/shake"_s, preferences.shake);
    visit(u"comfort/reduced-motion"_s, preferences.reducedMotion);
    visit(u"comfort/high-contrast"_s, preferences.highContrast);
    visit(u"comfort/automatic-fire"_s, preferences.automaticFire);
    visit(u"comfort/speed"_s, preferences.speedPercent, Range{ui::Preferences::slowestSpeedPercent, 100});
    for (int action = 0; action < ui::actionCount; ++action) {
        const QString name = u"keys/"_s + QLatin1StringView(actionWords[action]);
        visit(name, preferences.keys[static_cast<ui::Action>(action)]);
        visit(name + u"-second"_s, preferences.keys[ui::KeySlot{static_cast<ui::Action>(action), true}]);
    }
    for (int index = 0; index < ui::padControlCount; ++index) {
        const auto control = static_cast<ui::Control>(index);
        const QLatin1StringView word(padControlWords[index]);
        visit(u"pad/"_s + word, preferences.pad[{control, ui::PadColumn::First}], padButtonWords);
        visit(u"pad/%1-second"_s.arg(word), preferences.pad[{control, ui::PadColumn::Second}],
              padButtonWords);
        visit(u"joystick/"_s + word, preferences.pad[{control, ui::PadColumn::Joystick}]);
    }
    for (game::Setup& setup : all.setups) {
        visitSetup(setup, visit);
    }
    visit(u"window/geometry"_s, all.windowGeometry);
}

QString textOf(const QString& name)
{
    return quotedSetting(name);
}
QString textOf(bool on)
{
    return QLatin1StringView(switchWords.at(on ? 1 : 0));
}
QString textOf(const QByteArray& bytes)
{
    return QString::fromLatin1(bytes.toHex());
}
QString textOf(int number, Range /*range*/)
{
    return QString::number(number);
}
QString textOf(ui::Key key)
{
    return key ? u"%1 %2"_s.arg(key.symbol).arg(key.position) : u"none"_s;
}
QString textOf(ui::PadButton numbered)
{
    return QString::number(ui::numberOf(numbered));
}

template <typename Enum, std::size_t Count>
QString textOf(Enum value, const std::array<const char*, Count>& words)
{
    return QLatin1StringView(words.at(static_cast<std::size_t>(value)));
}

bool read(const QString& text, QString& name)
{
    // Bytes that were not UTF-8.
    if (text.contains(QChar::ReplacementCharacter)) {
        return false;
    }
    name = text.left(game::maxNameLength);
    return true;
}

bool read(const QString& text, QByteArray& bytes)
{
    bytes = QByteArray::fromHex(text.toLatin1());
    return true;
}

bool read(const QString& text, bool& on)
{
    const auto word = enumNamed<int>(text, switchWords);
    on = word ? *word % 2 == 1 : on;
    return word.has_value();
}

bool read(QString text, int& number, Range range)
{
    bool valid = false;
    const double parsed = text.remove(u'%').toDouble(&valid);
    valid = valid && parsed >= range.lowest && parsed <= range.highest;
    number = valid ? qRound(parsed) : number;
    return valid;
}

bool read(const QString& text, ui::PadButton& numbered)
{
    int number = ui::numberOf(numbered);
    const bool valid = read(text, number, Range{1, ui::mostNumberedButtons});
    numbered = ui::numberedButton(number);
    return valid;
}

bool read(const QString& text, ui::Key& key)
{
    if (text.toLower() == u"none") {
        key = {};
        return true;
    }
    const int symbol = text.section(u' ', 0, 0).toInt();
    const bool valid = symbol >= Qt::Key_Space && symbol <= Qt::Key_unknown;
    key = valid ? ui::Key{symbol, text.section(u' ', 1).toUShort()} : key;
    return valid;
}

template <typename Enum, std::size_t Count>
bool read(const QString& text, Enum& value, const std::array<const char*, Count>& words)
{
    const auto named = enumNamed<Enum>(text, words);
    value = named.value_or(value);
    return named.has_value();
}

} // namespace

StoredSettings::StoredSettings(ui::Preferences defaults) : preferences(std::move(defaults))
{
    for (const game::ModeId mode : game::allModes) {
        remember({mode, game::describe(mode).firstDifficulty()});
    }
}

void StoredSettings::remember(game::Setup setup)
{
    const bool usualTeams = std::ranges::equal(setup.seats, game::describe(setup.mode).seatsFor(setup), {},
                                               &game::Seat::team, &game::Seat::team);
    for (game::Seat& seat : setup.seats) {
        seat.team = usualTeams ? usualTeam : seat.team;
    }
    setup.seed = 0;
    setups.at(static_cast<int>(setup.mode)) = setup;
}

game::Setup StoredSettings::setupOf(game::ModeId mode) const
{
    game::Setup setup = setups.at(static_cast<int>(mode));
    setup.firstStage = setup.entry == game::Entry::Practice ? setup.firstStage : 0;
    const game::Seats usual = game::describe(mode).seatsFor(setup);
    for (int seat = 0; seat < game::maxSeats; ++seat) {
        setup.seats[seat].team =
            setup.seats[seat].team == usualTeam ? usual[seat].team : setup.seats[seat].team;
    }
    return setup;
}

bool StoredSettings::setupsAreValid() const
{
    return std::ranges::all_of(game::allModes,
                               [this](game::ModeId mode) { return game::isValid(setupOf(mode)); });
}

SettingTexts toTexts(StoredSettings stored)
{
    SettingTexts texts;
    visitAll(stored, [&texts](const QString& name, const auto&... field) { texts[name] = textOf(field...); });
    return texts;
}

bool applyLine(const SettingLine& line, StoredSettings& stored)
{
    bool applied = false;
    visitAll(stored, [&](const QString& name, auto&&... field) {
        applied = applied || (name == line.name && read(unquotedSetting(line.value), field...));
    });
    return applied;
}

} // namespace app

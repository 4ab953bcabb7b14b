#include "app/settings_format.h"

#include "ui/run_summary.h"

namespace app {
namespace {

using namespace Qt::StringLiterals;

struct Range {
    int lowest;
    int highest;
};

constexpr std::array switchWords{"false", "true"};
constexpr std::array leagueLevelWords{"easy", "normal", "hard"};
constexpr std::array difficultyWords{"easy", "normal", "hard", "expert"};
constexpr std::array entryWords{"full", "practice"};
constexpr std::array<const char*, ui::actionCount> actionWords{
    "up",    "down",   "left",  "right", "fire",  "bomb",  "slow",  "up2",   "down2",
    "left2", "right2", "fire2", "bomb2", "slow2", "score", "leave", "pause", "mute"};

/// The one list of settings, which serves both reading and writing.
void visitAll(Remembered& all, const auto& visit)
{
    ui::Preferences& preferences = all.preferences;
    visit(u"name"_s, preferences.name);
    visit(u"language"_s, preferences.language, languageWords);
    visit(u"renderer"_s, preferences.renderer, rendererWords);
    visit(u"sound/music"_s, preferences.musicPercent, Range{0, 100});
    visit(u"sound/effects"_s, preferences.effectsPercent, Range{0, 100});
    visit(u"sound/muted"_s, preferences.muted, switchWords);
    visit(u"comfort/flash"_s, preferences.flash, switchWords);
    visit(u"comfort/shake"_s, preferences.shake, switchWords);
    visit(u"comfort/high-contrast"_s, preferences.highContrast, switchWords);
    visit(u"comfort/automatic-fire"_s, preferences.automaticFire, switchWords);
    visit(u"comfort/speed"_s, preferences.speedPercent, Range{ui::Preferences::slowestSpeedPercent, 100});
    for (int action = 0; action < ui::actionCount; ++action) {
        visit(u"keys/"_s + QLatin1StringView(actionWords[action]),
              preferences.keys[static_cast<ui::Action>(action)]);
    }
    visit(u"league/difficulty"_s, all.league.difficulty, leagueLevelWords);
    visit(u"league/players"_s, all.league.players, Range{1, 2});
    visit(u"campaign/difficulty"_s, all.campaign.difficulty, difficultyWords);
    visit(u"campaign/players"_s, all.campaign.players, Range{1, 2});
    visit(u"campaign/entry"_s, all.campaign.entry, entryWords);
    visit(u"campaign/stage"_s, all.campaign.firstStage, Range{0, game::stageCount - 1});
    visit(u"window/geometry"_s, all.windowGeometry);
}

QString textOf(const QString& name)
{
    return name;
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
    return u"%1 %2"_s.arg(key.symbol).arg(key.position);
}

template <typename Enum, std::size_t Count>
QString textOf(Enum value, const std::array<const char*, Count>& words)
{
    return QLatin1StringView(words.at(static_cast<std::size_t>(value)));
}

void read(const QString& text, QString& name)
{
    name = text.left(ui::maxNameLength);
}
void read(const QString& text, QByteArray& bytes)
{
    bytes = QByteArray::fromHex(text.toLatin1());
}

void read(const QString& text, int& number, Range range)
{
    bool valid = false;
    if (const int parsed = text.toInt(&valid); valid && parsed >= range.lowest && parsed <= range.highest) {
        number = parsed;
    }
}

void read(const QString& text, ui::Key& key)
{
    constexpr int lowestSymbol = Qt::Key_Space;
    if (const int symbol = text.section(u' ', 0, 0).toInt();
        symbol >= lowestSymbol && symbol <= Qt::Key_unknown) {
        key = {symbol, text.section(u' ', 1).toUShort()};
    }
}

template <typename Enum, std::size_t Count>
void read(const QString& text, Enum& value, const std::array<const char*, Count>& words)
{
    value = enumNamed<Enum>(text, words).value_or(value);
}

} // namespace

SettingTexts toTexts(Remembered remembered)
{
    SettingTexts texts;
    visitAll(remembered,
             [&texts](const QString& name, const auto&... field) { texts[name] = textOf(field...); });
    return texts;
}

Remembered fromTexts(const SettingTexts& texts, Remembered defaults)
{
    visitAll(defaults, [&texts](const QString& name, auto&&... field) {
        if (texts.contains(name)) {
            read(texts[name], field...);
        }
    });
    return defaults;
}

} // namespace app

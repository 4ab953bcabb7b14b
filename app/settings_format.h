#pragma once

#include "game/run/setup.h"
#include "ui/preferences.h"

#include <QMap>

namespace app {

/// All that the settings file holds.
struct Remembered {
    ui::Preferences preferences;
    game::Setup league{.mode = game::ModeId::League, .difficulty = game::Difficulty::Easy};
    game::Setup campaign{.mode = game::ModeId::Campaign};
    QByteArray windowGeometry;
};

/// Lower-case names, such as "sound/music", and their values.
using SettingTexts = QMap<QString, QString>;

SettingTexts toTexts(Remembered remembered);
/// What is missing or makes no sense stays as it is in `defaults`.
Remembered fromTexts(const SettingTexts& texts, Remembered defaults);

// The words for these values, in the file and on the command line, in the order of their enums.
inline constexpr std::array languageWords{"system", "en", "es"};
inline constexpr std::array rendererWords{"auto", "opengl", "software"};

/// The enum whose word is `text`, in any letter case.
template <typename Enum, std::size_t Count>
std::optional<Enum> enumNamed(const QString& text, const std::array<const char*, Count>& words)
{
    const auto found = std::find(words.begin(), words.end(), text.toLower().toUtf8());
    return found == words.end() ? std::nullopt : std::optional(static_cast<Enum>(found - words.begin()));
}

} // namespace app

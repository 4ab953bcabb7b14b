#pragma once

#include "app/settings_file.h"
#include "game/run/setup.h"
#include "ui/preferences.h"

namespace app {

/// All that the settings file holds.
struct StoredSettings {
    /// With what each mode offers a first-time player.
    explicit StoredSettings(ui::Preferences defaults);

    ui::Preferences preferences;
    std::array<game::Setup, game::allModes.size()> setups; ///< By mode.
    QByteArray windowGeometry;

    void remember(game::Setup setup);
    /// The choices for a mode. Only practice starts at a chosen stage.
    game::Setup setupOf(game::ModeId mode) const;
    bool setupsAreValid() const;
};

SettingTexts toTexts(StoredSettings stored);
/// Sets what `line` names. False, with nothing changed, if its name or value makes no sense.
bool applyLine(const SettingLine& line, StoredSettings& stored);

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

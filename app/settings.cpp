#include "app/settings.h"

#include "app/linux/x11.h"

#include <QSettings>
#include <QStandardPaths>

namespace app {
namespace {

using namespace Qt::StringLiterals;

/// The defaults, with the keys that go by position named as this keyboard's layout names them.
ui::Preferences localDefaults()
{
    ui::Preferences defaults;
    for (int action = 0; action < ui::actionCount; ++action) {
        if (ui::Key& key = defaults.keys[static_cast<ui::Action>(action)]; key.position != 0) {
            key.symbol = x11::symbolAt(key.position).value_or(key.symbol);
        }
    }
    return defaults;
}

SettingTexts readTexts(const QString& path)
{
    const QSettings file(path, QSettings::IniFormat);
    SettingTexts texts;
    const QStringList names = file.allKeys();
    for (const QString& name : names) {
        // QSettings takes an unquoted comma for a list.
        texts[name.toLower()] = file.value(name).toStringList().join(u", "_s);
    }
    return texts;
}

bool writeTexts(const QString& path, const SettingTexts& texts)
{
    QSettings file(path, QSettings::IniFormat);
    const QStringList names = file.allKeys();
    for (const QString& name : names) {
        if (texts.contains(name.toLower())) {
            file.remove(name);
        }
    }
    for (auto text = texts.begin(); text != texts.end(); ++text) {
        file.setValue(text.key(), text.value());
    }
    file.sync();
    return file.status() != QSettings::AccessError;
}

} // namespace

QString Settings::standardPath()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation) +
           u"/space-birds/settings.ini"_s;
}

Settings::Settings(QString path, std::optional<ui::Language> language)
    : m_path(std::move(path)), m_defaults(localDefaults()), m_all(fromTexts(readTexts(m_path), {m_defaults}))
{
    m_all.preferences.language = language.value_or(m_all.preferences.language);
    m_saved = toTexts(m_all);
    m_worker.setMaxThreadCount(1);
}

void Settings::setPreferences(const ui::Preferences& preferences)
{
    m_all.preferences = preferences;
    save();
    emit changed(m_all.preferences);
}

void Settings::setLanguage(ui::Language language)
{
    // Picking the language that the command line gave makes it the stored one too.
    m_saved.remove(u"language"_s);
    m_all.preferences.language = language;
    setPreferences(m_all.preferences);
}

void Settings::toggleMute()
{
    m_all.preferences.muted = !m_all.preferences.muted;
    setPreferences(m_all.preferences);
}

game::Setup Settings::setup(game::ModeId mode) const
{
    game::Setup setup{.mode = mode};
    if (mode == game::ModeId::League) {
        setup.players = m_all.league.players;
        setup.difficulty = setup.players == 1 ? m_all.league.difficulty : game::Difficulty::Normal;
    } else if (mode == game::ModeId::Campaign) {
        setup = m_all.campaign;
        setup.firstStage = setup.entry == game::Entry::Practice ? setup.firstStage : 0;
    }
    return setup;
}

void Settings::setSetup(const game::Setup& setup)
{
    if (setup.mode == game::ModeId::League) {
        m_all.league = setup;
    } else if (setup.mode == game::ModeId::Campaign) {
        m_all.campaign = setup;
    }
    save();
}

void Settings::setWindowGeometry(const QByteArray& geometry)
{
    m_all.windowGeometry = geometry;
    save();
}

void Settings::save()
{
    // Only what changed is written, so two copies of the game keep each other's changes.
    SettingTexts changes = toTexts(m_all);
    const SettingTexts before = std::exchange(m_saved, changes);
    changes.removeIf([&before](SettingTexts::iterator text) { return before[text.key()] == text.value(); });
    if (changes.isEmpty()) {
        return;
    }
    m_worker.start([this, changes] {
        if (!writeTexts(m_path, changes) && !std::exchange(m_warned, true)) {
            emit problem(
                tr("The settings cannot be saved: the disk is full, or %1 is read-only.").arg(m_path));
        }
    });
}

} // namespace app

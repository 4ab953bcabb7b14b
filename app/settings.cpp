#include "app/settings.h"

#include "app/controls/latin_keys.h"
#include "app/platform/platform.h"
#include "game/run/mode_description.h"

namespace app {
namespace {

using namespace Qt::StringLiterals;

/// The defaults, with the keys that go by position named as this keyboard's layout names them.
ui::Preferences localDefaults()
{
    ui::Preferences defaults;
    defaults.keys.relabel(latinSymbolAt);
    return defaults;
}

} // namespace

QString Settings::standardPath()
{
    return platform::settingsFolder() + u"/settings.ini"_s;
}

Settings::Settings(QString path, std::optional<ui::Language> language)
    : m_path(std::move(path)), m_defaults(localDefaults()), m_all{m_defaults}
{
    load();
    m_all.preferences.language = language.value_or(m_all.preferences.language);
    m_saved = toTexts(m_all);
    m_worker.setMaxThreadCount(1);
}

Settings::~Settings()
{
    m_worker.waitForDone();
    // The window has gone, so a save that fails on quitting can only be told to the terminal.
    if (!m_unsaved.isEmpty() && !m_warned) {
        qWarning("%s", qUtf8Printable(m_saveFailure));
    }
}

QString Settings::loadProblem() const
{
    if (m_unreadable) {
        return tr("%1 cannot be read, so the default settings are in use.").arg(m_path);
    }
    constexpr int mostShown = 3;
    constexpr int longestShown = 30;
    QStringList shown;
    for (const SettingLine& line : m_ignored.mid(0, mostShown)) {
        shown << tr("line %1, “%2”").arg(line.number).arg(line.text.left(longestShown));
    }
    if (m_ignored.size() > mostShown) {
        shown << tr("and %1 more").arg(m_ignored.size() - mostShown);
    }
    return shown.isEmpty() ? QString()
                           : tr("Not understood in %1, and so ignored: %2.").arg(m_path, shown.join(u"; "_s));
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

void Settings::setName(int player, const QString& name)
{
    m_all.preferences.nameOf(player) = name;
    setPreferences(m_all.preferences);
}

void Settings::toggleMute()
{
    m_all.preferences.muted = !m_all.preferences.muted;
    setPreferences(m_all.preferences);
}

game::Setup Settings::setup(game::ModeId mode) const
{
    return game::withFlags(m_all.setupOf(mode), m_flags);
}

void Settings::setSetup(const game::Setup& setup)
{
    m_all.remember(setup);
    m_flags.clear();
    save();
}

void Settings::setWindowGeometry(const QByteArray& geometry)
{
    m_all.windowGeometry = geometry;
    save();
}

void Settings::load()
{
    const auto lines = readSettingLines(m_path);
    m_unreadable = !lines;
    const auto applyAll = [&](bool checkEach) {
        m_all = StoredSettings(m_defaults);
        m_ignored.clear();
        for (const SettingLine& line : lines.value_or(QList<SettingLine>())) {
            if (StoredSettings changed = m_all;
                applyLine(line, changed) && (!checkEach || changed.setupsAreValid())) {
                m_all = std::move(changed);
            } else {
                m_ignored << line;
            }
        }
    };
    // Some choices make sense only together, such as two players who swap sides.
    applyAll(false);
    if (!m_all.setupsAreValid()) {
        applyAll(true);
    }
    // 1.0.0 had no Special, so its files may have given these keys to something else.
    ui::KeyBindings& keys = m_all.preferences.keys;
    for (const ui::Action action : {ui::Action::Special, ui::Action::Special2}) {
        if (keys[action] == m_defaults.keys[action] && keys.slotOf(keys[action], ui::KeySlot{action})) {
            keys[action] = {};
        }
    }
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
    m_saveFailure = tr("The settings cannot be saved: the disk is full, or %1 is read-only.").arg(m_path);
    m_worker.start([this, changes] {
        m_unsaved.insert(changes);
        if (changeSettingLines(m_path, m_unsaved)) {
            m_unsaved.clear();
        } else {
            QMetaObject::invokeMethod(this, &Settings::warnOnce);
        }
    });
}

void Settings::warnOnce()
{
    if (!std::exchange(m_warned, true)) {
        emit problem(m_saveFailure);
    }
}

} // namespace app

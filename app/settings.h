#pragma once

#include "app/settings_format.h"

#include <QThreadPool>

namespace app {

/// The player's choices. They apply at once, and are saved on a worker thread so that it costs no frame.
class Settings : public QObject {
    Q_OBJECT

public:
    static QString standardPath();

    /// `language` overrides the stored one, without replacing it, until the player picks another.
    explicit Settings(QString path, std::optional<ui::Language> language = {});
    ~Settings() override;

    /// What could not be taken from the file, in words for the player. Empty if all is well.
    QString loadProblem() const;

    const ui::Preferences& defaults() const { return m_defaults; }
    const ui::Preferences& preferences() const { return m_all.preferences; }
    void setPreferences(const ui::Preferences& preferences);
    ui::Language language() const { return preferences().language; }
    void setLanguage(ui::Language language);
    void setName(int player, const QString& name);
    void toggleMute();

    /// The last choices made on a mode's Setup page, with no seed.
    game::Setup setup(game::ModeId mode) const;
    void setSetup(const game::Setup& setup);
    /// The command line's choices override the stored ones, until the player changes a Setup page.
    void setFlags(game::Numbers flags) { m_flags = std::move(flags); }

    QByteArray windowGeometry() const { return m_all.windowGeometry; }
    void setWindowGeometry(const QByteArray& geometry);

signals:
    void changed(const ui::Preferences& preferences);
    /// Raised once, however many saves fail.
    void problem(const QString& message);

private:
    void load();
    void save();
    void warnOnce();

    QString m_path;
    ui::Preferences m_defaults;
    StoredSettings m_all;
    game::Numbers m_flags;
    SettingTexts m_saved;
    QList<SettingLine> m_ignored;
    bool m_unreadable = false;
    SettingTexts m_unsaved; ///< The worker's. What one save fails to write, the next tries again.
    QString m_saveFailure;
    bool m_warned = false;
    QThreadPool m_worker;
};

} // namespace app

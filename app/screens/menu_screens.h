#pragma once

#include "app/parts.h"
#include "app/screens/live_game.h"
#include "app/screens/seeds.h"
#include "ui/pages/credits_page.h"
#include "ui/pages/setup_page.h"
#include "ui/pages/title_page.h"

namespace app {

class Dialogs;
class PlayScreens;

/// Title, Setup and Credits.
class MenuScreens : public QObject {
    Q_OBJECT

public:
    MenuScreens(const Parts& parts, Seeds seeds, PlayScreens& play, Dialogs& dialogs);

    /// Starts a mode with its remembered choices.
    void start(game::ModeId mode);
    /// Starts what the Setup page shows, or else the selected mode.
    void startSelected();

private:
    void showTitle();
    void showSetup();
    void showCredits();
    void open(std::unique_ptr<ui::Page> page);
    void showRecords();
    std::unique_ptr<ui::SetupPage> makeSetupPage();
    void raceFile(const QString& path);

    game::Setup selectedSetup() const;
    std::optional<ui::RunSummary> friendsGhost() const;
    QString recordText() const;
    QString ghostText() const;

    Parts m_parts;
    Seeds m_seeds;
    PlayScreens& m_play;
    Dialogs& m_dialogs;
    game::ModeId m_selected = game::ModeId::Classic;
    std::optional<ui::RunSummary> m_friendsRun;
    std::unique_ptr<ui::Page> m_page;
};

} // namespace app

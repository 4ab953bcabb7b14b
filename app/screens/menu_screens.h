#pragma once

#include "app/screens/live_game.h"
#include "app/screens/seeds.h"
#include "ui/control_names.h"
#include "ui/pages/setup_page.h"

namespace app {

class Flow;
class Presenter;
class Settings;

/// Title, Setup, Unfinished and Credits.
class MenuScreens : public QObject {
    Q_OBJECT

public:
    MenuScreens(Flow& flow, QWidget& view, Presenter& presenter, Settings& settings, RunStore& runs,
                const ui::ControlNames& names, Seeds seeds);

    /// Starts a mode with its remembered choices.
    void start(game::ModeId mode);
    /// Starts what the Setup page shows, or else the selected mode.
    void startSelected();
    /// Offers a friend's run to the Setup page, or emits refused().
    void raceFile(const QString& path);
    game::ModeId selected() const { return m_selected; }
    std::unique_ptr<ui::SetupPage> makeSetupPage(const game::Setup& setup, bool online) const;

signals:
    void startRequested(const app::GameRequest& request);
    void continueRequested(const QString& path);
    void concedeRequested(const QString& path);

    void friendsRunRequested();
    void refused(const QString& message);

private:
    void showTitle();
    void showSetup();
    void showUnfinished();
    void open(std::unique_ptr<ui::Page> page);
    void refreshPage();
    game::Setup selectedSetup() const;
    /// Why a run cannot be raced in the selected mode, or nothing.
    QString objectionTo(const Run& friendsRun) const;

    Flow& m_flow;
    QWidget& m_view;
    Presenter& m_presenter;
    Settings& m_settings;
    RunStore& m_runs;
    const ui::ControlNames& m_names;
    Seeds m_seeds;
    game::ModeId m_selected = game::allModes.front();
    std::shared_ptr<const Run> m_friendsRun;
    std::unique_ptr<ui::Page> m_page;
};

} // namespace app

#pragma once

#include "app/screens/game_loop.h"
#include "app/screens/presenter.h"
#include "game/run/playback.h"
#include "game/run/ranking.h"
#include "ui/pages/replay_page.h"

#include <QThreadPool>

namespace app {

class Flow;

/// Watching: the replay viewer.
class ReplayScreen : public QObject {
    Q_OBJECT

public:
    ReplayScreen(Flow& flow, QWidget& view, Presenter& presenter);
    ~ReplayScreen() override;

    /// Loads a file in the background, and then shows it or emits refused().
    void watch(const QString& path);
    bool isLoading() const { return m_loader.activeThreadCount() > 0; }
    void togglePlaying();
    /// Draws a paused replay again, as after a change of the settings.
    void refresh();
    /// The mode of the replay that is showing, or last showed.
    game::ModeId mode() const { return m_run.setup.mode; }

signals:
    void takeOverRequested(const game::Replay& replay, int tick);
    void refused(const QString& message);

private:
    /// Runs on the loader's thread.
    void load(const QString& path, int request);
    /// Runs `action` on the main thread, unless the player has moved on since the request.
    void ifStillWanted(int request, std::function<void()> action);
    void show();
    void setPlaying(bool playing);
    void playFrame(int ticks, float tickFraction);
    void seek(int tick);
    void present(float tickFraction = 1);

    Flow& m_flow;
    QWidget& m_view;
    Presenter& m_presenter;

    GameLoop m_loop;
    game::RunSummary m_run;
    ui::ReplayMarks m_marks;
    std::shared_ptr<game::Playback> m_playback;

    std::optional<ui::ReplayPage> m_page;
    std::atomic<int> m_request = 0; ///< A load gives up once this has moved on.
    QThreadPool m_loader;
};

} // namespace app

#pragma once

#include "app/screens/game_loop.h"
#include "app/screens/presenter.h"
#include "ui/pages/replay_page.h"
#include "ui/run_summary.h"

#include <QThreadPool>

namespace app {

/// Watching: the replay viewer.
class ReplayScreen : public QObject {
    Q_OBJECT

public:
    explicit ReplayScreen(const Parts& parts);
    ~ReplayScreen() override;

    /// Loads a file in the background, and then shows it or emits refused().
    void watch(const QString& path);
    void setPlaying(bool playing);
    void togglePlaying() { setPlaying(!m_loop.isRunning()); }
    bool isPaused() const { return m_page && !m_loop.isRunning(); }

signals:
    void refused(const QString& message);
    void pausedChanged();

private:
    void load(const QString& path, int request);
    void show();
    void playFrame(int ticks, float tickFraction);
    void seek(int tick);
    void present(float tickFraction = 1);

    Parts m_parts;
    GameLoop m_loop;
    ui::RunSummary m_run;
    std::shared_ptr<game::Playback> m_playback;
    std::optional<Presenter> m_presenter;
    std::optional<ui::ReplayPage> m_page;
    std::atomic<int> m_request = 0; ///< A load gives up once this has moved on.
    QThreadPool m_loader;
};

} // namespace app

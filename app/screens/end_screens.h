#pragma once

#include "ui/pages/end_page.h"

#include <QTimer>

namespace app {

class Controls;
class Flow;
class PlayScreens;
class Presenter;
class RunStore;

/// FinalScore, PlayerWins and CpuWins.
class EndScreens : public QObject {
    Q_OBJECT

public:
    EndScreens(Flow& flow, QWidget& view, Presenter& presenter, Controls& controls, RunStore& runs,
               PlayScreens& play);

signals:
    void watchRequested(const QString& path);
    void exportRequested(const QString& path);
    /// The player has given a name, for this run and those to come.
    void named(const QString& name);

private:
    void show();
    /// The file of the run that has just ended, once that is written.
    QString storedPath() const;

    Flow& m_flow;
    QWidget& m_view;
    Presenter& m_presenter;
    Controls& m_controls;
    RunStore& m_runs;
    PlayScreens& m_play;
    std::unique_ptr<ui::EndPage> m_page;
    QTimer m_demoRestart;
};

} // namespace app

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

private:
    void show();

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

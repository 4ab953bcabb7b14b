#pragma once

#include "app/parts.h"
#include "ui/pages/end_page.h"

#include <QTimer>

namespace app {

class PlayScreens;

/// FinalScore, PlayerWins and CpuWins.
class EndScreens : public QObject {
    Q_OBJECT

public:
    EndScreens(const Parts& parts, PlayScreens& play);

private:
    void show();

    Parts m_parts;
    PlayScreens& m_play;
    std::unique_ptr<ui::EndPage> m_page;
    QTimer m_demoRestart;
};

} // namespace app

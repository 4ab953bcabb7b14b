#pragma once

#include "ui/widgets/panel.h"

namespace ui {

/// Says over a game that the other computer has fallen silent. It never takes a key or a click.
class WaitingNotice : public Panel {
    Q_OBJECT

public:
    explicit WaitingNotice(QWidget* view);

    void count(int secondsLeft);

private:
    int m_secondsLeft = 0;
};

} // namespace ui

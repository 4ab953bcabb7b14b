#pragma once

#include "ui/widgets/panel.h"

#include <QTimer>

namespace ui {

/// Three, two, one over a game that is about to go on. It takes no input, so keys can already be held.
class CountdownPage : public Panel {
    Q_OBJECT

public:
    explicit CountdownPage(QWidget* view);

signals:
    void finished();

private:
    void beat();

    int m_beatsLeft = 3;
    QTimer m_timer;
};

} // namespace ui

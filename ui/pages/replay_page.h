#pragma once

#include "ui/pages/page.h"

#include <QTimer>

class QSlider;

namespace ui {

class Chooser;

/// The controls under a replay: pause, single step, speed and a seek bar. They make way while it plays and
/// nobody touches them. Close and ESC raise cancelled().
class ReplayPage : public Page {
    Q_OBJECT

public:
    /// `caption` says whose run it is.
    ReplayPage(int ticks, Wording caption, QWidget* view);

    void setPosition(int tick);
    void setPlaying(bool playing);
    double speed() const;

signals:
    void playToggled();
    void stepRequested();
    void seekRequested(int tick);
    void speedChanged();

protected:
    void confirm() override { emit playToggled(); }
    bool eventFilter(QObject* watched, QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void addSeekBar(int ticks);
    void addSpeeds();
    void showControls();
    QString clock() const;

    QTimer m_idle;
    bool m_playing = true;
    Button* m_play = nullptr;
    Chooser* m_speed = nullptr;
    QSlider* m_seekBar = nullptr;
    QLabel* m_clock = nullptr;
};

} // namespace ui

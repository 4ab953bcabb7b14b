#pragma once

#include "ui/pages/page.h"

class QSlider;

namespace ui {

class Chooser;

/// The controls under a replay: pause, single step, speed and a seek bar. Close and ESC raise cancelled().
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
    void keyPressEvent(QKeyEvent* event) override;

private:
    void addSeekBar(int ticks);
    void addSpeeds();
    QString clock() const;

    bool m_playing = true;
    Button* m_play = nullptr;
    Chooser* m_speed = nullptr;
    QSlider* m_seekBar = nullptr;
    QLabel* m_clock = nullptr;
};

} // namespace ui

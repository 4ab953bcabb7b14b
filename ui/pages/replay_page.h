#pragma once

#include "ui/pages/page.h"
#include "ui/pages/replay_marks.h"

namespace ui {

class SeekBar;

/// The bar under a replay: pause, single step, jumps, speed and a seek bar. Each has a key of its own, so
/// none takes the focus. The view's margin keeps the picture above it. Close and ESC raise cancelled().
class ReplayPage : public Page {
    Q_OBJECT

public:
    /// `caption` says whose run it is.
    ReplayPage(int ticks, ReplayMarks marks, Wording caption, QWidget* view);
    ~ReplayPage() override;

    void setPosition(int tick);
    void setPlaying(bool playing);
    double speed() const;

    void setVisible(bool visible) override;

signals:
    void playToggled();
    void stepRequested();
    void takeOverRequested();
    void seekRequested(int tick);
    void speedChanged();

protected:
    void confirm() override { emit playToggled(); }
    void fitToView() override;
    void paintEvent(QPaintEvent* event) override;
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void addSpeeds(Box& row);
    void jump(int direction);
    QString clock() const;

    bool m_playing = true;
    Box* m_bar;
    SeekBar* m_seekBar;
    Button* m_play = nullptr;
    Chooser* m_speed = nullptr;
    Label* m_clock = nullptr;
};

} // namespace ui

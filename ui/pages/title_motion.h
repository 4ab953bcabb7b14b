#pragma once

#include <QElapsedTimer>
#include <QTimer>

namespace ui {

/// The title's clock. It runs for a while after each sign of a player, and then slows to a stop, so that a
/// title which is left alone costs nothing.
class TitleMotion : public QObject {
    Q_OBJECT

public:
    TitleMotion();

    void runFor(std::chrono::milliseconds duration);
    void stop() { m_timer.stop(); }
    /// For how long it has run, at its changing pace.
    float seconds() const { return m_seconds; }
    /// From 1, down to 0 as it comes to rest.
    float pace() const { return m_pace; }

signals:
    void advanced(float bySeconds);

private:
    void advance();

    QTimer m_timer;
    QElapsedTimer m_sinceLast;
    float m_seconds = 0;
    float m_secondsLeft = 0;
    float m_pace = 1;
};

} // namespace ui

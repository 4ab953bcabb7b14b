#pragma once

#include <QObject>

namespace app {

/// X11 repeats a held key as a release and a press with one time stamp. Qt marks the pair only if both have
/// arrived when it reads the first, which fails on a busy machine. This stops the presses that Qt missed.
class MissedRepeats : public QObject {
    Q_OBJECT

public:
    /// Watches the keys of the window that `view` is in.
    explicit MissedRepeats(const QWidget& view);

signals:
    /// The last release was not a real one.
    void caught();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    const QWidget& m_view;
    std::pair<quint32, quint64> m_lastRelease; ///< Its position and time stamp.
};

} // namespace app

#pragma once

#include <QTimer>

class QWidget;

namespace app {

/// Tells whether a window is out of the player's sight. Wayland never says that one is minimised.
/// It only stops asking for frames, and then Qt counts the window as not exposed.
class Visibility : public QObject {
    Q_OBJECT

public:
    explicit Visibility(QWidget& window);

    bool isHidden() const { return m_hidden; }

signals:
    void changed(bool hidden);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void update();

    QWidget& m_window;
    QTimer m_probe;
    bool m_wasExposed = false;
    bool m_hidden = false;
};

} // namespace app

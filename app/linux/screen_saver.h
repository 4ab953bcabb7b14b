#pragma once

#include <QTimer>

namespace app {

/// Keeps the screen awake for as long as it exists, since a desktop does not count a gamepad as activity.
class ScreenSaverBlock : public QObject {
    Q_OBJECT

public:
    ScreenSaverBlock();
    ~ScreenSaverBlock() override;

private:
    struct Request;

    std::unique_ptr<Request> m_request;
    QTimer m_nudge;
};

} // namespace app

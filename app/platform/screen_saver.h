#pragma once

#include <QCoreApplication>

#include <memory>

namespace app::platform {

/// Keeps the screen awake for as long as it exists, since a desktop does not count a gamepad as activity.
class ScreenSaverBlock {
    Q_DECLARE_TR_FUNCTIONS(app::platform::ScreenSaverBlock)

public:
    ScreenSaverBlock();
    ~ScreenSaverBlock();

private:
    struct Request;

    std::unique_ptr<Request> m_request;
};

} // namespace app::platform

#include "app/platform/screen_saver.h"

#include <qt_windows.h>

namespace app::platform {

struct ScreenSaverBlock::Request {
    EXECUTION_STATE before = SetThreadExecutionState(ES_CONTINUOUS | ES_DISPLAY_REQUIRED);
};

ScreenSaverBlock::ScreenSaverBlock() : m_request(std::make_unique<Request>()) {}

ScreenSaverBlock::~ScreenSaverBlock()
{
    SetThreadExecutionState(m_request->before | ES_CONTINUOUS);
}

} // namespace app::platform

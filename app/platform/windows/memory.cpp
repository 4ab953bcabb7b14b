#include "app/platform/memory.h"

// The package's FFmpeg has one codec and no further libraries, so there is little to release.

namespace app::platform {

void releasePages(std::span<const char> /*bytes*/) {}

void releaseLibraryPages() {}

} // namespace app::platform

#pragma once

#include <span>

namespace app::platform {

/// Lets go of the memory that holds some bytes of the program's or a library's file. They must be read-only,
/// and come back from the system's file cache if they are used again.
void releasePages(std::span<const char> bytes);

/// The same for every library. Much of what starting touches is never needed again.
void releaseLibraryPages();

} // namespace app::platform

#pragma once

#include <malloc.h>

namespace app {

/// Makes freed pictures go back to the system. Left alone, glibc keeps the room that the largest took,
/// and keeps it once for each thread that rasterises.
inline void keepTheHeapSmall()
{
#ifdef __GLIBC__
    mallopt(M_MMAP_THRESHOLD, 128 << 10);
    mallopt(M_ARENA_MAX, 1);
#endif
}

} // namespace app

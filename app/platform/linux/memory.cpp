#include "app/platform/memory.h"

#include <bit>
#include <cstdint>
#include <fstream>
#include <memory>
#include <string>
#include <utility>

#include <link.h>
#include <sys/mman.h>
#include <unistd.h>

namespace app::platform {
namespace {

bool namesReadOnlyLibrary(const std::string& line)
{
    const auto has = [&line](const char* text) { return line.find(text) != std::string::npos; };
    return (has(" r--p ") || has(" r-xp ")) && (line.ends_with(".so") || has(".so."));
}

/// Of a line that starts like "7f10-7f20 ".
std::span<const char> addressRange(const std::string& line)
{
    std::size_t dash = 0;
    const std::uintptr_t start = std::stoul(line, &dash, 16);
    return {std::bit_cast<const char*>(start), std::stoul(line.substr(dash + 1), nullptr, 16) - start};
}

/// A mapping with anonymous or swapped pages has been written to, as by the linker or a debugger, and stays.
void releaseUnchangedLibraryMappings()
{
    std::ifstream mappings("/proc/self/smaps");
    std::span<const char> library;
    for (std::string line; std::getline(mappings, line);) {
        if (namesReadOnlyLibrary(line)) {
            library = addressRange(line);
        } else if ((line.starts_with("Anonymous:") || line.starts_with("Swap:")) &&
                   !line.ends_with(" 0 kB")) {
            library = {};
        } else if (line.starts_with("VmFlags:")) { // A mapping's last line.
            releasePages(std::exchange(library, {}));
        }
    }
}

} // namespace

void releasePages(std::span<const char> bytes)
{
    const auto page = static_cast<std::size_t>(getpagesize());
    void* first = const_cast<char*>(bytes.data());
    std::size_t size = bytes.size();
    if (std::align(page, page, first, size)) {
        madvise(first, size / page * page, MADV_DONTNEED);
    }
}

void releaseLibraryPages()
{
    // No library can be unloaded while this calls back.
    dl_iterate_phdr(
        [](dl_phdr_info* /*first*/, std::size_t /*size*/, void* /*data*/) {
            releaseUnchangedLibraryMappings();
            return 1;
        },
        nullptr);
}

} // namespace app::platform

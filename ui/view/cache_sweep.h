#pragma once

#include <iterator>
#include <utility>

namespace ui {

/// Forgets the entries that have not been `used` since the last call.
template <typename Map>
void keepOnlyUsed(Map& entries)
{
    for (auto entry = entries.begin(); entry != entries.end();) {
        entry = std::exchange(entry->second.used, false) ? std::next(entry) : entries.erase(entry);
    }
}

} // namespace ui

#pragma once

#include <map>
#include <utility>

namespace ui {

/// Forgets the entries that have not been `used` since the last call.
template <typename Key, typename Entry>
void keepOnlyUsed(std::map<Key, Entry>& entries)
{
    for (auto entry = entries.begin(); entry != entries.end();) {
        entry = std::exchange(entry->second.used, false) ? std::next(entry) : entries.erase(entry);
    }
}

} // namespace ui

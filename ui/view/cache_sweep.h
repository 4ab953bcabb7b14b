#pragma once

#include <QHash>

#include <iterator>
#include <utility>

namespace ui {

/// Forgets the entries that have not been `used` since the last call.
template <typename Key, typename Entry>
void keepOnlyUsed(QHash<Key, Entry>& entries)
{
    for (auto entry = entries.begin(); entry != entries.end();) {
        entry = std::exchange(entry->used, false) ? std::next(entry) : entries.erase(entry);
    }
}

} // namespace ui

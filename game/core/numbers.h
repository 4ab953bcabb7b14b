#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <string_view>

namespace game {

/// Whole numbers by name. Files store them by that name, so a new one needs no new format.
using Numbers = std::map<std::string, std::int64_t, std::less<>>;

inline std::int64_t numberIn(const Numbers& numbers, std::string_view name, std::int64_t otherwise = 0)
{
    const auto found = numbers.find(name);
    return found == numbers.end() ? otherwise : found->second;
}

} // namespace game

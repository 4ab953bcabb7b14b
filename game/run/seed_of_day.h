#pragma once

#include <cstdint>

namespace game {

/// The date as a number, such as 20270131: easy to read out and to type.
constexpr std::uint32_t seedOfDay(int year, int month, int day)
{
    return year * 10'000 + month * 100 + day;
}

} // namespace game

#pragma once

#include <array>
#include <cstdint>

namespace game {

class ModeDescription;

// Replay files store this enum by number: append, and never reorder.
enum class ModeId : std::uint8_t { Classic, League, Campaign, Daily };
inline constexpr std::array allModes{ModeId::Classic, ModeId::League, ModeId::Campaign, ModeId::Daily};

const ModeDescription& describe(ModeId mode);
/// The version of the rules that a new game of this mode gets.
int newestRulesOf(ModeId mode);

} // namespace game

#pragma once

#include "ui/modes/league/broadcast.h"

namespace ui::league {

/// The words that come and go over a match: the count to a kick-off, saves, goals and what is at stake.
class CallOuts {
public:
    void follow(const game::Events& events);
    void draw(Frame& frame, const Broadcast& broadcast) const;

private:
    std::optional<game::Event> m_latest;
    int m_ticks = 0;       ///< Since m_latest.
    bool m_scored = false; ///< The left team scored in the tick of m_latest.
};

} // namespace ui::league

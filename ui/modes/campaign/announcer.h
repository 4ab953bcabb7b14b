#pragma once

#include "ui/modes/campaign/readout.h"

namespace ui::campaign {

/// Names a set piece, a mid-boss, a phase or the day's twist as it begins, and says how a phase ended.
class Announcer {
public:
    void follow(const game::Events& events);
    void draw(Scene& scene, const Readout& readout) const;

private:
    struct Announcement {
        game::Event event;
        int age = 0;
    };

    std::vector<Announcement> m_announcements;
};

} // namespace ui::campaign

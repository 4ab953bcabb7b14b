#pragma once

namespace game::classic {

struct Status {
    int seconds = 0;
    int kills = 0;
    int pointsPerKill = 0;
};

} // namespace game::classic

#include "ui/modes/campaign/flinches.h"

namespace ui::campaign {

using game::campaign::Enemy;

void Flinches::follow(const game::campaign::World& world)
{
    constexpr float flinchTicks = 6;
    std::vector<Seen> now;
    now.reserve(world.enemies.size());
    for (const Enemy& enemy : world.enemies) {
        float flinch = 0;
        if (const auto before = std::ranges::find(m_seen, enemy.id, &Seen::id); before != m_seen.end()) {
            flinch = enemy.health < before->health ? 1 : before->flinch - 1 / flinchTicks;
        }
        now.push_back({enemy.id, enemy.health, flinch > 0.01F ? flinch : 0, enemy.kind->species, enemy.at});
    }
    m_seen = std::move(now);
}

std::vector<Flinches::Seen> Flinches::goneFrom(const game::campaign::World& world) const
{
    std::vector<Seen> gone = m_seen;
    std::erase_if(gone, [&world](const Seen& seen) {
        return std::ranges::count(world.enemies, seen.id, &Enemy::id) > 0;
    });
    return gone;
}

float Flinches::of(const Enemy& enemy) const
{
    const auto seen = std::ranges::find(m_seen, enemy.id, &Seen::id);
    return seen == m_seen.end() ? 0 : seen->flinch;
}

} // namespace ui::campaign

#pragma once

#include "game/campaign/shooter.h"
#include "ui/modes/campaign/boss_figure.h"
#include "ui/modes/campaign/moment.h"
#include "ui/modes/flight/fireworks.h"

namespace ui::campaign {

/// Animates a boss: it flinches, recoils, smokes, and dies in a chain of blasts. The rules drop a beaten
/// boss at once, so its wreck is remembered here.
class BossShow {
public:
    /// From a boss's last hit until it blows apart.
    static constexpr int deathTicks = game::ticksIn(1.4);

    void follow(const game::campaign::Shooter& game, const game::Events& events, Fireworks& fireworks);
    void draw(Scene& scene, const Moment& moment, const game::campaign::Status& status) const;

private:
    struct Wreck {
        game::campaign::Species species;
        Vec2 at;
        int age = 0;
    };

    void reactTo(const game::Event& event, const game::campaign::Enemy& boss, Fireworks& fireworks);
    void burn(Wreck& wreck, Fireworks& fireworks);

    std::optional<game::campaign::Species> m_species; ///< Of the boss last seen.
    std::optional<Wreck> m_wreck;
    float m_recoil = 0;
    int m_winceTicks = 0;
    game::Random m_random{1};
};

} // namespace ui::campaign

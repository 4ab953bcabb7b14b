#pragma once

#include "ui/modes/campaign/announcer.h"
#include "ui/modes/campaign/boss_show.h"
#include "ui/modes/campaign/hud.h"
#include "ui/modes/campaign/world_picture.h"
#include "ui/modes/flight/journey.h"
#include "ui/modes/game_picture.h"

namespace ui::campaign {

class Picture : public GamePicture {
public:
    explicit Picture(game::daily::TwistId twist = game::daily::TwistId::None) : m_twist(twist) {}

    void follow(const game::Mode& game, const game::Events& events) override;
    bool linger(int ticks) override;
    void draw(Frame& frame, const game::Mode& game, const PictureContext& context) override;

private:
    Journey& journey(const game::campaign::Status& status);
    void explodeVanishedEnemies(const game::campaign::World& world, const game::Events& events);

    game::daily::TwistId m_twist;
    std::optional<Journey> m_journey;
    Fireworks m_fireworks;
    Flinches m_flinches;
    BossShow m_boss;
    BirdMotions m_birds;
    HudMotion m_hud;
    Announcer m_announcer;
    int m_dyingTicksLeft = 0;
};

} // namespace ui::campaign

#pragma once

#include "game/campaign/boss_fight.h"
#include "game/campaign/director.h"
#include "game/daily/ruleset.h"

namespace game::daily {

/// Runs Daily: waves and bosses drawn from the stages, ever faster. Their order depends on the seed alone.
class Director : public campaign::Director {
public:
    Director(const Ruleset& rules, std::uint32_t seed);

    std::unique_ptr<campaign::Director> copy() const override { return std::make_unique<Director>(*this); }
    void step(campaign::World& world) override;
    void report(const campaign::World& world, campaign::Status& status) const override;
    int nextStage() const override { return m_nextStage; }
    void addTo(Checksum& sum) const override;

private:
    const campaign::Stage& stage() const { return m_rules->stages[m_stage]; }
    void changeSky(campaign::World& world);
    void playWave(campaign::World& world);

    const Ruleset* m_rules;
    const Twist* m_twist;
    Random m_random;
    int m_waitTicks;
    int m_waves = 0;
    int m_wavesUnderSky = 0;
    int m_waveTicks = 0; ///< Ticks played outside boss fights.
    int m_gifts = 0;
    int m_stage = 0;
    int m_nextStage = 0;
    int m_cue = 0;
    std::optional<campaign::BossFight> m_fight;
};

} // namespace game::daily

#include "game/campaign/autopilot.h"
#include "game/run/mode_description.h"

namespace game::daily {

namespace {

class Description : public ModeDescription {
public:
    const char* word() const override { return "daily"; }
    int newestRules() const override { return campaign::tunings.size(); }
    Ranking ranking() const override { return Ranking::BySeed; }
    Mode start(const Setup& setup) const override { return Mode::of(campaign::Campaign(setup)); }
    Pilot pilot(const Setup& /*setup*/, int seat) const override
    {
        return [autopilot = campaign::Autopilot(seat, 0)](const Mode& mode) mutable {
            return autopilot.decide(mode.as<campaign::Campaign>());
        };
    }
};

} // namespace

const ModeDescription& description()
{
    static const Description instance;
    return instance;
}

} // namespace game::daily

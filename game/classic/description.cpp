#include "game/classic/autopilot.h"
#include "game/classic/medals.h"
#include "game/run/mode_description.h"

namespace game::classic {

namespace {

class Description : public ModeDescription {
public:
    const char* word() const override { return "classic"; }
    int newestRules() const override { return rulesets.size(); }
    std::span<const MedalRule> medals() const override { return medalRules(); }

    Mode start(const Setup& setup) const override { return Mode::of(Classic(setup)); }
    Pilot pilot(const Setup& /*setup*/, int /*seat*/) const override
    {
        return [](const Mode& mode) { return autopilot(mode.as<Classic>()); };
    }
};

} // namespace

const ModeDescription& description()
{
    static const Description instance;
    return instance;
}

} // namespace game::classic

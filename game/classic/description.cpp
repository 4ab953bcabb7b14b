#include "game/classic/autopilot.h"
#include "game/run/mode_description.h"

namespace game::classic {

namespace {

class Description : public ModeDescription {
public:
    const char* word() const override { return "classic"; }
    int newestRules() const override { return rulesets.size(); }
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

#include "game/run/rollback_smoothing.h"

#include "game/run/mode_description.h"

namespace game {
namespace {

constexpr float keptEachTick = 0.78F;
/// In field units. To glide further would show a body where it plainly is not.
constexpr float longestGlide = 120;

} // namespace

RollbackSmoothing::RollbackSmoothing(const ModeDescription& description, Mode& start)
    : m_description(description)
{
    apply(start, 0);
}

void RollbackSmoothing::correct(Mode game)
{
    const std::vector<Body> bodies = m_description.bodies(game);
    for (std::size_t index = 0; index < std::min(bodies.size(), m_glides.size()); ++index) {
        Glide& glide = m_glides[index];
        const Vec2 offset = glide.offset + glide.place - *bodies[index].at;
        glide = {*bodies[index].at, length(offset) <= longestGlide ? offset : Vec2{}};
    }
}

void RollbackSmoothing::apply(Mode& game, int ticks)
{
    const std::vector<Body> bodies = m_description.bodies(game);
    m_glides.resize(bodies.size());
    for (std::size_t index = 0; index < bodies.size(); ++index) {
        const Body& body = bodies[index];
        Glide& glide = m_glides[index];
        if (body.before) {
            *body.before += glide.offset;
        }
        glide = {*body.at, glide.offset * (ticks > 0 ? keptEachTick : 1)};
        *body.at += glide.offset;
    }
}

} // namespace game

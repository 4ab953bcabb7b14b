#include "game/run/mode.h"

namespace game {
namespace {

Mode::Rules rulesFor(const Setup& setup)
{
    switch (setup.mode) {
    case ModeId::League:
        return league::League(setup);
    case ModeId::Campaign:
    case ModeId::Daily:
        return campaign::Campaign(setup);
    case ModeId::Classic:
        break;
    }
    return classic::Classic(setup);
}

} // namespace

Mode::Mode(const Setup& setup) : m_rules(rulesFor(setup)) {}

void Mode::step(const Inputs& inputs, Events& events)
{
    std::visit([&](auto& rules) { rules.step(inputs, events); }, m_rules);
}

void Mode::end()
{
    std::visit([](auto& rules) { rules.end(); }, m_rules);
}

void Mode::draw(Scene& scene, float tickFraction) const
{
    std::visit([&](const auto& rules) { rules.draw(scene, tickFraction); }, m_rules);
}

Result Mode::result() const
{
    return std::visit([](const auto& rules) { return rules.result(); }, m_rules);
}

Status Mode::status() const
{
    return std::visit([](const auto& rules) { return Status(rules.status()); }, m_rules);
}

std::uint32_t Mode::checksum() const
{
    return std::visit([](const auto& rules) { return rules.checksum(); }, m_rules);
}

} // namespace game

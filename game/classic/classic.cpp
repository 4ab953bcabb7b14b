#include "game/classic/classic.h"

#include "game/core/checksum.h"
#include "game/core/steering.h"

namespace game::classic {

Classic::Classic(const Setup& setup)
    : m_tuning(&rulesets.at(setup.rules - 1)),
      m_random(setup.seed), m_bird{fieldSize.x / 2,
                                   fieldSize.y - m_tuning->birdStartAboveBottom - m_tuning->birdSize.y / 2},
      m_birdBefore(m_bird)
{
}

void Classic::step(const Inputs& inputs, Events& events)
{
    if (m_over) {
        return;
    }
    if (++m_ticks == 1) {
        events.push_back({EventKind::EngineStarted, m_bird});
    }
    moveBird(inputs[0]);
    moveShots();
    fire(inputs[0], events);
    movePigs();
    // In this order, a pig that is shot cannot kill in the same tick.
    shootPigs(events);
    crashIntoPigs(events);
}

void Classic::moveBird(Input input)
{
    const Vec2 margin = m_tuning->birdSize / 2;
    m_birdBefore = m_bird;
    m_bird = clamped(m_bird + flightStep(input, m_bird, m_tuning->birdSpeed), margin, fieldSize - margin);
}

void Classic::moveShots()
{
    for (Vec2& shot : m_shots) {
        shot.y -= m_tuning->shotSpeed;
    }
    std::erase_if(m_shots, [this](Vec2 shot) { return shot.y < -m_tuning->shotSize.y / 2; });
}

void Classic::fire(Input input, Events& events)
{
    if (input.held(InputButton::Fire) && m_ticks >= m_nextShotTick) {
        m_nextShotTick = m_ticks + m_tuning->shotIntervalTicks;
        m_shots.push_back({m_bird.x, m_bird.y - (m_tuning->birdSize.y + m_tuning->shotSize.y) / 2});
        events.push_back({EventKind::ShotFired, m_shots.back()});
    }
}

void Classic::movePigs()
{
    const Vec2 half = m_tuning->pigSize / 2;
    for (Vec2& pig : m_pigs) {
        pig.y += m_tuning->pigSpeed;
    }
    std::erase_if(m_pigs, [half](Vec2 pig) { return pig.y > fieldSize.y + half.y; });
    if (m_ticks % m_tuning->pigIntervalTicks == 0) {
        m_pigs.push_back({m_random.between(half.x, fieldSize.x - half.x), -half.y});
    }
}

void Classic::shootPigs(Events& events)
{
    for (auto shot = m_shots.begin(); shot != m_shots.end();) {
        const auto pig = std::ranges::find_if(m_pigs, [&](Vec2 candidate) {
            return overlap({*shot, m_tuning->shotSize}, pigBox(candidate));
        });
        if (pig == m_pigs.end()) {
            ++shot;
            continue;
        }
        ++m_kills;
        events.push_back({EventKind::EnemyDestroyed, *pig, m_tuning->pointsPerKill});
        m_pigs.erase(pig);
        shot = m_shots.erase(shot);
    }
}

void Classic::crashIntoPigs(Events& events)
{
    const Box birdBox{m_bird, m_tuning->birdSize * m_tuning->hitBoxShare};
    if (std::ranges::any_of(m_pigs, [&](Vec2 pig) { return overlap(birdBox, pigBox(pig)); })) {
        events.push_back({EventKind::PlayerHit, m_bird});
        end();
    }
}

Result Classic::result() const
{
    return {m_over ? Outcome::FinalScore : Outcome::Undecided,
            m_ticks / ticksPerSecond + m_kills * m_tuning->pointsPerKill};
}

Status Classic::status() const
{
    return {m_ticks / ticksPerSecond, m_kills, m_tuning->pointsPerKill};
}

std::uint32_t Classic::checksum() const
{
    Checksum sum;
    sum.add(m_random, m_bird, m_ticks, m_nextShotTick, m_kills);
    for (const Vec2 pig : m_pigs) {
        sum.add(pig);
    }
    for (const Vec2 shot : m_shots) {
        sum.add(shot);
    }
    return sum.value();
}

} // namespace game::classic

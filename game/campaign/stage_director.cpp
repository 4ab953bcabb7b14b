#include "game/campaign/stage_director.h"

#include "game/campaign/options.h"

namespace game::campaign {
namespace {

/// A player who was tapping fire as a scene began does not skip it by accident.
constexpr int unskippableTicks = ticksIn(0.4);
constexpr int ticksFromStoryToFight = ticksIn(0.5);

bool pressesAnything(const Bird& bird)
{
    return bird.flying() && std::ranges::any_of(std::array{InputButton::Fire, InputButton::Bomb,
                                                           InputButton::Special, InputButton::Point},
                                                [&bird](InputButton button) { return bird.pressed(button); });
}

/// Those that can be shot at now, or will be within a moment.
int enemiesAtHand(const World& world)
{
    const auto isNear = [](const Enemy& enemy) { return inField(enemy.at) || enemy.age < ticksIn(0.5); };
    const auto isDue = [&world](const Arrival& arrival) { return arrival.tick < world.tick + ticksIn(0.5); };
    return static_cast<int>(std::ranges::count_if(world.enemies, isNear) +
                            std::ranges::count_if(world.arrivals, isDue));
}

} // namespace

StageDirector::StageDirector(const Ruleset& rules, const Setup& setup)
    : m_rules(&rules), m_legs(itineraryOf(rules, setup)), m_seed(setup.seed),
      m_practice(setup.entry == Entry::Practice), m_onlyPhase(phaseOf(setup)), m_random(setup.seed),
      m_ticksLeft(leg().ticks)
{
}

void StageDirector::step(World& world)
{
    if (!m_begun) {
        beginLeg(world);
    }
    if (!playLeg(world)) {
        return;
    }
    if (decided()) {
        m_outcome = m_practice ? Outcome::FinalScore : Outcome::PlayerWins;
        return;
    }
    ++m_leg;
    m_begun = false;
    // A stage opens on a tick of its own, as the first one does.
    if (leg().phase != Phase::StageTitle) {
        beginLeg(world);
    }
}

void StageDirector::report(const World& world, Status& status) const
{
    status.phase = leg().phase;
    status.stage = leg().stage;
    const auto isWave = [this](const auto& each) {
        return each.stage == leg().stage && each.phase == Phase::Waves;
    };
    const auto waves = std::ranges::count_if(m_legs, isWave);
    const auto flown = std::count_if(m_legs.begin(), m_legs.begin() + static_cast<int>(m_leg) + 1, isWave);
    status.progress = waves > 0 ? static_cast<float>(flown) / waves : 1;
    status.setPiece = leg().cue != nullptr && leg().cue->role == WaveRole::SetPiece;
    if (m_fight) {
        status.boss = m_fight->status(world);
    }
    if (leg().phase == Phase::Story) {
        status.story = {m_fight ? StoryStatus::Occasion::BeforeBoss : StoryStatus::Occasion::Opening,
                        1 - static_cast<float>(m_ticksLeft) / leg().ticks};
    }
}

void StageDirector::addTo(Checksum& sum) const
{
    sum.add(m_random, m_legs.size(), m_leg, m_begun, m_ticksLeft, m_nextReinforcementTick, m_outcome);
    if (m_fight) {
        m_fight->addTo(sum);
    }
}

void StageDirector::beginLeg(World& world)
{
    m_begun = true;
    m_ticksLeft = leg().ticks;
    world.ceasefire = leg().phase == Phase::Story;
    switch (leg().phase) {
    case Phase::StageTitle:
        openStage(world);
        break;
    case Phase::Waves:
        sendWave(world);
        break;
    case Phase::MidBoss:
        if (const std::optional<Boss>& midBoss = stage().midBoss) {
            m_fight.emplace(world, *midBoss, BossFight::Terms{.entranceTicks = leg().ticks, .midBoss = true});
        }
        break;
    case Phase::BossWarning: {
        const int talkTicks = nextLeg().phase == Phase::Story ? nextLeg().ticks + ticksFromStoryToFight : 0;
        m_fight.emplace(world, stage().boss,
                        BossFight::Terms{.entranceTicks = leg().ticks + talkTicks, .only = m_onlyPhase});
        break;
    }
    case Phase::Story:
        cancelBullets(world, GemKind::Plain, [](Vec2) { return true; });
        break;
    case Phase::Tally:
        closeStage(world);
        break;
    case Phase::Boss:
        break;
    }
}

void StageDirector::openStage(World& world)
{
    // A stream for each stage gives it the same waves in a full run, a retry and practice.
    m_random = Random(m_seed, 1 + leg().stage);
    world.score.openStage();
    for (Bird& bird : world.birds) {
        refreshBird(world, bird);
    }
    world.events.push_back({EventKind::StageStarted, fieldSize / 2, leg().stage});
}

void StageDirector::sendWave(World& world)
{
    const WaveCue& cue = *leg().cue;
    Squad squad(world, m_random);
    cue.wave(squad);
    squad.deliver(cue.gift);
    if (cue.role == WaveRole::SetPiece) {
        world.events.push_back({EventKind::SetPieceStarted, fieldSize / 2, leg().stage});
    }
}

void StageDirector::closeStage(World& world)
{
    world.score.closeStage(leg().stage);
    if (decided() && !m_practice) {
        int lives = 0;
        int bombs = 0;
        for (const Bird& bird : world.birds) {
            lives += bird.lives;
            bombs += bird.bombs;
        }
        world.score.cashIn(lives, bombs);
    }
    world.events.push_back({EventKind::StageCleared, fieldSize / 2, leg().stage});
}

bool StageDirector::playLeg(World& world)
{
    --m_ticksLeft;
    if (m_fight) {
        m_fight->step(world);
        if (m_fight->won()) {
            m_fight.reset();
        }
    }
    switch (leg().phase) {
    case Phase::Waves:
        return playWave(world);
    case Phase::Story:
        return playStory(world);
    case Phase::MidBoss:
    case Phase::Boss:
        return !m_fight;
    default:
        return m_ticksLeft <= 0;
    }
}

bool StageDirector::playWave(World& world)
{
    if (m_ticksLeft <= 0) {
        return nextLeg().phase != Phase::BossWarning || (world.enemies.empty() && world.arrivals.empty());
    }
    if (stage().reinforcements != nullptr && leg().cue->role == WaveRole::Ordinary &&
        world.tick >= m_nextReinforcementTick && enemiesAtHand(world) < world.level().fewestEnemies) {
        // They draw on the world's random numbers, so that the scripted waves stay the same for everyone.
        Squad squad(world, world.random);
        stage().reinforcements(squad);
        m_nextReinforcementTick = world.tick + world.tuning->reinforcementTicks;
    }
    return false;
}

bool StageDirector::playStory(World& world)
{
    const bool skipped =
        leg().ticks - m_ticksLeft > unskippableTicks && std::ranges::any_of(world.birds, pressesAnything);
    if (skipped && m_fight) {
        m_fight->hurry(ticksFromStoryToFight);
    }
    return skipped || m_ticksLeft <= 0;
}

} // namespace game::campaign

#include "ui/modes/league/effects.h"

#include "ui/modes/league/team_sprites.h"
#include "ui/view/effect_art.h"

namespace ui::league {
namespace {

using namespace game::league;

constexpr Sprite sparkSprite = fx::streak.tinted(0xFFFFC040);
constexpr Sprite starSprite = fx::sparkle.tinted(colour::yellow);
constexpr Sprite flashSprite = fx::flash.tinted(0xFFFFB040);
constexpr Sprite ringSprite = fx::ring.tinted(colour::cyan);
constexpr Sprite dustSprite = fx::smoke.scaled(0.45F).tinted(0xFFE8E4F8);
constexpr auto teamRings = inTeamPaints(fx::ring.scaled(2));
constexpr auto teamEmbers = inTeamPaints(fx::glow.scaled(0.7F));
constexpr Sprite paper{"confetti"_art, {9, 7}};
constexpr auto teamPapers = inTeamPaints(paper);
constexpr std::array brightPapers{paper.tinted(colour::yellow), paper.tinted(colour::white)};

constexpr Burst sparks{
    .sprite = &sparkSprite, .count = 7, .life = 16, .speed = 6, .pointed = true, .layer = Layer::Sparks};
constexpr Burst flash{
    .sprite = &flashSprite, .life = 8, .size = 0.35F, .endSize = 0.7F, .light = true, .layer = Layer::Sparks};
constexpr Burst wave{.sprite = &ringSprite, .life = 20, .size = 0.2F, .endSize = 1};
constexpr Burst stars{.sprite = &starSprite,
                      .count = 10,
                      .life = 32,
                      .speed = 5,
                      .endSize = 0.5F,
                      .spin = 6,
                      .layer = Layer::Sparks};
constexpr Burst dust{.sprite = &dustSprite,
                     .count = 4,
                     .life = 20,
                     .speed = 1.8F,
                     .scatter = 8,
                     .size = 0.5F,
                     .endSize = 1.1F,
                     .opacity = 0.55F};
constexpr Burst exhaust{.life = 22, .speed = 2, .cone = 40, .scatter = 6, .endSize = 0.2F};
constexpr Burst goalSparks{
    .sprite = &sparkSprite, .count = 36, .life = 45, .speed = 16, .cone = 170, .size = 1.5F, .pointed = true};
constexpr Burst confetti{.count = 24,
                         .life = 130,
                         .speed = 30,
                         .cone = 85,
                         .spin = 16,
                         .drag = 0.93F,
                         .pull = {0, 0.12F},
                         .stagger = 24};

constexpr int strongHit = 55;

} // namespace

void Effects::step(float ticks)
{
    m_particles.step(ticks);
    m_shake.step();
}

void Effects::react(const Snapshot& snapshot, const Arena& arena)
{
    const World& world = snapshot.world;
    for (const Kart& kart : world.kartsInPlay()) {
        if (kart.boosting) {
            m_particles.add(exhaust.of(teamEmbers.at(kart.team)), kart.at - kart.nose * 46, 1,
                            degreesOf(-kart.nose));
        }
    }
    for (const game::Event& event : snapshot.events) {
        const float force = 0.4F + event.amount / 100.F;
        using enum game::EventKind;
        switch (event.kind) {
        case BallHit: {
            const Vec2 contact = game::lerp(event.at, world.karts.at(event.player).at, 0.45F);
            m_particles.add(sparks, contact, force);
            m_particles.add(flash, contact, force);
            m_shake.kick(event.amount > strongHit ? 2 : 0);
            break;
        }
        case PowerHit:
            m_particles.add(wave.of(teamRings.at(world.karts.at(event.player).team)), event.at, 0.8F);
            m_particles.add(stars, event.at, 1.4F);
            m_shake.kick(5);
            break;
        case KartsBumped:
            m_particles.add(sparks, event.at, force);
            break;
        case PostHit:
            m_particles.add(stars, event.at, force * 0.7F);
            break;
        case BallBounced:
            m_particles.add(dust, event.at - normalized(world.ball.velocity) * 14, force);
            break;
        case Jumped:
            m_particles.add(dust, event.at + Vec2{0, 18});
            break;
        case Saved:
        case AttemptPassed:
            m_particles.add(wave, event.at, 1.3F);
            m_particles.add(stars, event.at);
            break;
        case GoalScored:
            if (std::ranges::count(snapshot.events, AttemptFailed, &game::Event::kind) == 0) {
                celebrate(event, arena);
            }
            break;
        default:
            break;
        }
    }
}

void Effects::celebrate(const game::Event& goal, const Arena& arena)
{
    const Vec2 middle{arena.middleX(), (arena.ceilingY + arena.floorY) / 2};
    m_particles.add(flash, goal.at, 2.4F);
    m_particles.add(wave.of(teamRings.at(goal.player)), goal.at, 1.8F);
    m_particles.add(goalSparks, goal.at, 1, degreesOf(middle - goal.at));
    m_shake.kick(8);
    for (const float side : {-1.F, 1.F}) {
        const Vec2 cannon{middle.x + side * 0.7F * arena.halfWidth, arena.floorY - 30};
        for (const Sprite* sprite : {&teamPapers.at(goal.player), &brightPapers.front(),
                                     &teamPapers.at(goal.player), &brightPapers.back()}) {
            m_particles.add(confetti.of(*sprite), cannon, 1, -90 - side * 22);
        }
    }
}

void Effects::draw(Scene& scene, float ticksAhead) const
{
    enlist(scene.cast, sparkSprite, starSprite, flashSprite, ringSprite, dustSprite);
    enlist(scene.cast, teamRings, teamEmbers, teamPapers, brightPapers);
    m_particles.draw(scene, ticksAhead);
    scene.camera.shake = m_shake.offset();
}

} // namespace ui::league

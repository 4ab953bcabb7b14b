#include "ui/modes/league/kart_picture.h"

#include "ui/modes/league/ball_picture.h"
#include "ui/modes/league/names.h"
#include "ui/modes/league/team_sprites.h"
#include "ui/view/easing.h"
#include "ui/view/effect_art.h"

namespace ui::league {
namespace {

using namespace game::league;

/// Field units to one unit of a kart's drawing. The places of its parts, below, are in the drawing's units.
constexpr float kartScale = 0.875F;
constexpr Vec2 kartSize = Vec2{76, 60} * kartScale;

/// Facing left and right.
using BothWays = std::array<Sprite, 2>;

struct KartSprites {
    BothWays tail;
    BothWays driver;
    std::array<BothWays, teamCount> paints;
    BothWays trim;
};

constexpr auto kartSprites = [] {
    std::array<KartSprites, characters.size()> all;
    std::ranges::transform(characters, all.begin(), [](const Character& character) {
        const Sprite whole{character.kart, kartSize};
        const auto paints = inTeamPaints(whole.only("paint"));
        return KartSprites{atBothEnds(whole.only("tail")),
                           atBothEnds(whole.only("driver")),
                           {atBothEnds(paints[0]), atBothEnds(paints[1])},
                           atBothEnds(whole.only("trim"))};
    });
    return all;
}();

constexpr Sprite flagSheet{"kart-flags"_art, {21, 24.5F}};
constexpr std::array flags{atBothEnds(flagSheet.only("pennant")), atBothEnds(flagSheet.only("disc"))};
constexpr std::array flames{atBothEnds({"boost-0"_art, {42, 19}}), atBothEnds({"boost-1"_art, {42, 19}})};
constexpr Sprite flameGlow = fx::halo.scaled(2).tinted(0xFFFFA030);
/// It lifts a kart off the crowd.
constexpr auto auras = inTeamPaints(fx::halo.scaled(3));
constexpr Sprite spokes{"kart-spokes"_art, {9, 9}};
constexpr Sprite wings{"kart-wings"_art, {60, 32}};
constexpr Sprite trotters{"kart-trotters"_art, {56, 30}};
constexpr Sprite rays = Sprite{"call-out-rays"_art, {128, 128}}.tinted(colour::yellow);
constexpr auto swooshPaints = inTeamPaints({"kart-swoosh"_art, {80, 80}});
constexpr std::array swooshes{atBothEnds(swooshPaints[0]), atBothEnds(swooshPaints[1])};

constexpr std::array marks{Sprite{"kart-mark-0"_art, {26, 26}}, Sprite{"kart-mark-1"_art, {26, 26}}};
constexpr Sprite markStar{"kart-star"_art, {13, 13}};
constexpr Sprite meterCase{"kart-meter"_art, {42, 11}};
constexpr Sprite meterFuel{"kart-fuel"_art, {35.4F, 6.6F}};

/// Places parts on one kart, however it is turned.
class Chassis {
public:
    Chassis(Drawing& drawing, const Kart& kart, float spin)
        : m_drawing(drawing), m_at(kart.at), m_facing(kart.facing),
          m_degrees(degreesOf(kart.nose * kart.facing) + spin * kart.facing)
    {
    }

    /// `place` is as on a kart that faces right.
    void add(Figure figure, Vec2 place = {}) const
    {
        figure.at = m_at + game::rotated(Vec2{place.x * m_facing, place.y} * kartScale, m_degrees);
        figure.degrees = m_degrees + figure.degrees * m_facing;
        m_drawing.add(figure);
    }
    const Sprite* facing(const BothWays& sprites) const { return &sprites[m_facing < 0 ? 0 : 1]; }

private:
    Drawing& m_drawing;
    Vec2 m_at;
    float m_facing;
    float m_degrees;
};

/// `joy`, from 0 to 1, lifts the driver out of the seat to wave.
void addBody(const Chassis& chassis, const Kart& kart, const Character& character, const KartSprites& sprites,
             float joy, float ticks)
{
    const float pace = dot(kart.velocity, kart.nose);
    chassis.add(
        {.sprite = chassis.facing(flags.at(kart.team)), .degrees = -8 - 2 * pace + 3 * swing(ticks, 30)},
        {-25 - 0.4F * pace, -19});
    chassis.add({chassis.facing(sprites.tail)});
    const Vec2 lean{-0.25F * pace, -joy * (5 + 3 * std::abs(swing(ticks, 36)))};
    if (joy > 0) {
        chassis.add({.sprite = character.species == Character::Species::Bird ? &wings : &trotters,
                     .degrees = 14 * swing(ticks, 24),
                     .scale = joy},
                    lean + Vec2{-1, -10});
    }
    chassis.add({chassis.facing(sprites.driver)}, lean);
    chassis.add({chassis.facing(sprites.paints.at(kart.team))});
    chassis.add({chassis.facing(sprites.trim)});
    constexpr float degreesPerUnit = 4;
    for (const float axle : {-17.F, 17.F}) {
        chassis.add({.sprite = &spokes, .degrees = (kart.at.x + kart.at.y) * kart.facing * degreesPerUnit},
                    {axle, 10.3F});
    }
}

void addFlame(const Chassis& chassis, float ticks)
{
    constexpr int ticksPerFlame = 3;
    chassis.add({.sprite = &flameGlow, .opacity = 0.7F}, {-46, 0});
    chassis.add({chassis.facing(flames.at(static_cast<int>(ticks) / ticksPerFlame % flames.size()))},
                {-54, 0.5F});
}

} // namespace

void drawKarts(Scene& scene, const Instant& now, const game::Setup& setup, const Tuning& tuning, float ticks)
{
    enlist(scene.cast, flags, flames, flameGlow, auras, spokes, wings, trotters, rays, swooshes);
    enlist(scene.cast, marks, markStar, meterCase, meterFuel);
    const std::optional<Goal>& goal = now.after.goal;
    // People have the first seats, and so their karts lie on top.
    for (int seat = now.after.world.kartCount - 1; seat >= 0; --seat) {
        const Kart kart = now.kart(seat);
        const Character& character = characterOf(setup, seat);
        const KartSprites& sprites = kartSprites.at(characterNumber(setup, seat));
        enlist(scene.cast, sprites.tail, sprites.driver, sprites.paints.at(kart.team), sprites.trim);
        drawShadow(scene, kart.at, kartSize.x, tuning.arena);
        scene[Layer::Debris].add(Figure{.sprite = &auras.at(kart.team), .at = kart.at, .opacity = 0.7F});

        const float joy = goal && goal->team == kart.team ? overshoot(progress(now.goalTicks(), 4, 20)) : 0;
        if (goal && goal->seat == seat && !goal->ownGoal) {
            scene[Layer::Debris].add(Figure{&rays, kart.at, ticks, joy});
        }
        const float flip = kart.flipTicks > 0 ? (kart.flipTicks - 1 + now.fraction) / tuning.flip.ticks : 0;
        const Chassis chassis(scene[Layer::Actors], kart, 360 * flip * (2 - flip));
        if (flip > 0) {
            chassis.add({.sprite = chassis.facing(swooshes.at(kart.team)), .opacity = 1 - flip * flip});
        }
        if (kart.boosting) {
            addFlame(chassis, ticks);
        }
        addBody(chassis, kart, character, sprites, joy, ticks);
    }
}

void drawKartGauges(Scene& scene, const Instant& now, const game::Setup& setup)
{
    Drawing& drawing = scene[Layer::Actors];
    for (int seat = 0; seat < now.after.world.kartCount; ++seat) {
        const Kart kart = now.kart(seat);
        const bool person = seat < setup.players;
        const Vec2 clearance{0, 25 + 12 * std::abs(kart.nose.y)};
        const float opacity = person ? 1 : 0.7F * (1 - progress(kart.boost, 0.9F, 1));
        drawing.add(Figure{.sprite = &meterCase, .at = kart.at + clearance, .opacity = opacity});
        drawing.add(
            Figure{.sprite = &meterFuel, .at = kart.at + clearance, .opacity = opacity, .shown = kart.boost});
        if (!person) {
            continue;
        }
        const Vec2 face = kart.at - clearance - Vec2{0, 15};
        drawing.add(Figure{&marks.at(kart.team), face + Vec2{0, 2}});
        if (setup.players > 1) {
            drawing.add(Caption{QString::number(seat + 1), face, {17, colour::white, true}});
        } else {
            drawing.add(Figure{&markStar, face});
        }
    }
}

} // namespace ui::league

#include "ui/modes/league/match_picture.h"

#include "game/league/rules/rules_1.h"

#include <numbers>

namespace ui::league {
namespace {

using namespace game;
using namespace game::league;

constexpr Vec2 kartSize{59.5F, 38.5F};
constexpr Vec2 flameSize{36, 16};
constexpr std::array<Sprite, 2> bothWays(const Sprite& sprite)
{
    return {sprite, sprite.flipped()};
}

constexpr std::array kartSprites{bothWays({"kart-bird"_art, kartSize}), bothWays({"kart-pig"_art, kartSize})};
constexpr std::array flameSprites{bothWays({"boost-0"_art, flameSize}), bothWays({"boost-1"_art, flameSize})};
constexpr Sprite ballSprite{"ball"_art, Vec2{2, 2} * rules1::stadium.ball.radius};
constexpr std::array postSprites{Sprite{"post-bird"_art, {12, 12}}, Sprite{"post-pig"_art, {12, 12}}};
constexpr Sprite trailSprite{"ball-trail"_art, ballSprite.size};
constexpr auto cornerSprites = bothWays({"arena-corner"_art, {64, 64}});
constexpr float hubToCornerSprite =
    30; ///< On each axis, from the centre of the curve to that of its drawing.
constexpr WallGoal goal = rules1::stadium.arena.goal;
constexpr auto netSprites = bothWays({"goal-net"_art, {goal.depth, goal.sillY - goal.crossbarY}});

constexpr std::array<Colour, teamCount> teamColours{0xFFFF5348, 0xFF48A8FF};
constexpr Colour wallColour = 0xFFC9DAF5;

constexpr Colour shadowColour = 0xFF000000;
constexpr float wallWidth = 4;

/// The two frames on either side of an instant.
struct Instant {
    const World& before;
    const World& after;
    float fraction = 0;
    int frame = 0;

    Vec2 ball() const { return lerp(before.ball.at, after.ball.at, fraction); }
    Vec2 kart(int side) const { return lerp(before.karts[side].at, after.karts[side].at, fraction); }
};

Instant instantOf(std::span<const World> film, float ticksAgo)
{
    const int last = static_cast<int>(film.size()) - 1;
    const float position = std::clamp<float>(last - ticksAgo, 0, last);
    const int frame = static_cast<int>(position);
    return {film[frame], film[std::min(frame + 1, last)], position - frame, frame};
}

/// The half of the arena that `side` defends. Its strokes lie just outside the surfaces that they stand for.
void drawHalf(Scene& scene, int side, const Arena& arena)
{
    const float outward = -attackDirection(side);
    const float wallX = arena.middleX() + outward * (arena.halfWidth + wallWidth / 2);
    const auto drawQuarter = [&](float downward, float edgeY, float postY) {
        const Vec2 hub{arena.middleX() + outward * (arena.halfWidth - arena.floorCorner),
                       edgeY - downward * arena.floorCorner};
        const float wallY = edgeY + downward * wallWidth / 2;
        scene.add(Beam{{arena.middleX(), wallY}, {hub.x, wallY}, wallWidth, wallColour});
        scene.add(Figure{.sprite = &cornerSprites[outward != downward ? 1 : 0],
                         .at = hub + Vec2{outward, downward} * hubToCornerSprite,
                         .degrees = downward > 0 ? 180.F : 0.F});
        scene.add(Beam{{wallX, hub.y}, {wallX, postY}, wallWidth, wallColour});

        const Vec2 post{wallX, postY + downward * wallWidth / 2};
        scene.add(Beam{post, post + Vec2{outward * goal.depth, 0}, wallWidth, teamColours[side]});
        scene.add(Figure{&postSprites[side], post});
    };

    const Vec2 net = goalMouth(side, arena) + Vec2{outward * goal.depth / 2, 0};
    const Vec2 halfMouth{0, (goal.sillY - goal.crossbarY) / 2};
    scene.add(Beam{net - halfMouth, net + halfMouth, goal.depth, withOpacity(teamColours[side], 0.25F)});
    scene.add(Figure{&netSprites[side], net});
    scene.add(Beam{{wallX, goal.crossbarY}, {wallX, goal.sillY}, 2, withOpacity(teamColours[side], 0.7F)});
    drawQuarter(-1, arena.ceilingY, goal.crossbarY);
    drawQuarter(1, arena.floorY, goal.sillY);
}

/// A mark on the pitch below a body, which shrinks and fades as the body rises.
void drawShadow(Scene& scene, Vec2 body, float halfWidth, const Arena& arena)
{
    const float nearness = (body.y - arena.ceilingY) / (arena.floorY - arena.ceilingY);
    const Vec2 centre{body.x, arena.floorY + wallWidth + 3};
    const Vec2 reach{halfWidth * (0.5F + nearness / 2), 0};
    const Colour colour = withOpacity(shadowColour, 0.2F + 0.2F * nearness);
    scene.add(Beam{centre - reach, centre + reach, 3, colour});
    scene.add(Beam{centre - reach * 0.7F, centre + reach * 0.7F, 6, colour});
}

void drawTrail(Scene& scene, std::span<const World> film, float ticksAgo, const BallTuning& tuning)
{
    constexpr int puffs = 10;
    constexpr float ticksApart = 1.5F;

    for (int puff = puffs; puff > 0; --puff) {
        const Instant then = instantOf(film, ticksAgo + puff * ticksApart);
        const float pace = length(then.after.ball.at - then.before.ball.at) / tuning.topSpeed;
        const float freshness = 1 - static_cast<float>(puff) / (puffs + 1);
        if (pace > 0) {
            scene.add(Figure{.sprite = &trailSprite,
                             .at = then.ball(),
                             .scale = 0.3F + 0.65F * freshness,
                             .opacity = freshness * (0.1F + 0.35F * pace)});
        }
    }
}

void drawKart(Scene& scene, const Instant& now, int side, const KartTuning& tuning)
{
    constexpr int ticksPerFlame = 3;

    const Kart& before = now.before.karts[side];
    Kart kart = now.after.karts[side];
    // A kart turns round at a stroke.
    if (before.facing == kart.facing) {
        kart.nose = normalized(lerp(before.nose, kart.nose, now.fraction));
    }
    Figure figure{.degrees = degreesOf(kart.nose * kart.facing)};
    const int way = kart.facing < 0 ? 1 : 0;
    if (kart.boosting) {
        figure.sprite = &flameSprites[now.frame / ticksPerFlame % flameSprites.size()][way];
        figure.at = now.kart(side) - kart.nose * (tuning.halfSpine + tuning.radius + flameSize.x / 2 - 2);
        scene.add(figure);
    }
    figure.sprite = &kartSprites[side][way];
    figure.at = now.kart(side) + kart.roof() * (kartSize.y / 2 - tuning.radius);
    scene.add(figure);
}

} // namespace

void drawMatch(Scene& scene, std::span<const World> film, float ticksAgo, const Tuning& tuning)
{
    const Instant now = instantOf(film, ticksAgo);
    scene.backdrop = {"backdrop-stadium"_art};
    enlist(scene.cast, kartSprites, flameSprites, trailSprite);

    for (int side = 0; side < teamCount; ++side) {
        drawHalf(scene, side, tuning.arena);
        drawShadow(scene, now.kart(side), kartSize.x / 2, tuning.arena);
    }
    drawShadow(scene, now.ball(), tuning.ball.radius, tuning.arena);
    drawTrail(scene, film, ticksAgo, tuning.ball);
    for (int side = 0; side < teamCount; ++side) {
        drawKart(scene, now, side, tuning.kart);
    }
    const float rolled = std::lerp(now.before.ball.rolled, now.after.ball.rolled, now.fraction);
    scene.add(Figure{&ballSprite, now.ball(), rolled / tuning.ball.radius * 180 / std::numbers::pi_v<float>});
}

} // namespace ui::league

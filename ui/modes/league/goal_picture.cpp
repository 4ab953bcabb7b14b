#include "ui/modes/league/goal_picture.h"

#include "ui/modes/league/team_sprites.h"
#include "ui/view/easing.h"
#include "ui/view/effect_art.h"

namespace ui::league {
namespace {

using namespace game::league;

/// Each net is centred on the goal line, and reaches `depth` behind it.
struct Net {
    std::array<Sprite, teamCount> sprites;
    float depth = 0;
};

constexpr Vec2 netSize{120, 104};
constexpr std::array nets{Net{atBothEnds({"goal-net-0"_art, netSize}), 38},
                          Net{atBothEnds({"goal-net-1"_art, netSize}), 47},
                          Net{atBothEnds({"goal-net-2"_art, netSize}), 56}};

constexpr std::array<Sprite, teamCount> basketPart(std::string_view id)
{
    const auto painted = inTeamPaints(Sprite{"goal-basket"_art, {160, 180}}.only(id));
    return {painted[0].flipped(), painted[1]};
}

constexpr auto basketBacks = basketPart("back");
constexpr auto basketNets = basketPart("net");
constexpr auto basketRims = basketPart("rim");
constexpr Sprite volleyNet{"goal-volley"_art, {72, 280}};
constexpr Sprite paneSprite = fx::beam.tinted(colour::cyan);
constexpr auto goalLights = inTeamPaints(fx::halo.scaled(2));

/// A point whose x is measured from the middle, in the half that `team` defends.
Vec2 atEndOf(int team, Vec2 point, const Arena& arena)
{
    return {arena.middleX() - attackDirection(team) * point.x, point.y};
}

/// A sheet of light.
void addPane(Scene& scene, Vec2 from, Vec2 to, float width, float opacity)
{
    scene[Layer::Debris].add(
        Figure{.sprite = &paneSprite,
               .at = (from + to) / 2,
               .degrees = degreesOf(to - from),
               .opacity = opacity,
               .stretch = {length(to - from) / paneSprite.size.x, width / paneSprite.size.y}});
}

void drawWallGoal(Scene& scene, int team, float bulge, float shield, const Arena& arena)
{
    const Vec2 mouth = goalMouth(team, arena);
    const float height = arena.goal.sillY - arena.goal.crossbarY;
    const Net& net = nets.at(std::lround(bulge * (nets.size() - 1)));
    scene[Layer::Heroes].add(Figure{.sprite = &net.sprites.at(team),
                                    .at = mouth,
                                    .stretch = {netDepth(arena, bulge) / net.depth, height / netSize.y}});
    // Karts drive over the opening on this pane. It stops the ball only while it is bright.
    addPane(scene, mouth - Vec2{0, height / 2}, mouth + Vec2{0, height / 2}, 4 + 16 * shield,
            0.4F + 0.6F * shield);
    for (const Net& each : nets) {
        enlist(scene.cast, each.sprites.at(team));
    }
}

void drawBasket(Scene& scene, int team, float bulge, float shield, const Arena& arena)
{
    const Vec2 mouth = goalMouth(team, arena);
    // Karts pass in front of a basket, and only a ball that scores goes behind its net.
    Drawing& front = scene[bulge > 0 ? Layer::Heroes : Layer::Debris];
    scene[Layer::Debris].add(Figure{&basketBacks.at(team), mouth});
    front.add(Figure{.sprite = &basketNets.at(team), .at = mouth, .stretch = {1, 1 + 0.4F * bulge}});
    front.add(Figure{&basketRims.at(team), mouth});
    addPane(scene, atEndOf(team, arena.basket.shield.from, arena),
            atEndOf(team, arena.basket.shield.to, arena), 18, shield);
    enlist(scene.cast, basketBacks.at(team), basketNets.at(team), basketRims.at(team));
}

void drawVolleyNet(Scene& scene, float shield, const Arena& arena)
{
    const Vec2 top{arena.middleX(), arena.bars.front().from.y};
    const Vec2 courtEnd{arena.halfWidth - arena.floorCorner, arena.floorY};
    addPane(scene, atEndOf(0, courtEnd, arena), atEndOf(1, courtEnd, arena), 18, 0.8F * shield);
    // The line that karts cannot cross.
    addPane(scene, {top.x, arena.ceilingY}, top, 4, 0.22F);
    scene[Layer::Debris].add(Figure{&volleyNet, top});
    enlist(scene.cast, volleyNet);
}

constexpr Sprite wallDot{"wall-dot"_art, {4, 4}};
constexpr std::array wallDots{wallDot.tinted(colour::sides[0]), wallDot.tinted(colour::sides[1])};

/// Joins two points of a wall. Those of a curve lie so close that their dots do that.
void drawWall(Drawing& drawing, int team, Vec2 from, Vec2 to)
{
    drawing.add(Figure{&wallDots.at(team), to});
    const Vec2 extent{std::abs(to.x - from.x), std::abs(to.y - from.y)};
    if (std::max(extent.x, extent.y) > wallDot.size.x) {
        drawing.add(Plate{(from + to) / 2,
                          {std::max(extent.x, wallDot.size.x), std::max(extent.y, wallDot.size.y)},
                          colour::sides.at(team)});
    }
}

} // namespace

void drawGoals(Scene& scene, const Instant& now, const Tuning& tuning)
{
    const Arena& arena = tuning.arena;
    const float shield = easeOut(progress(now.after.world.ball.shieldTicks, 0, 50));
    const std::optional<Goal>& goal = now.after.goal;
    enlist(scene.cast, paneSprite, goalLights);
    if (goal) {
        scene[Layer::Debris].add(Figure{.sprite = &goalLights.at(goal->team),
                                        .at = now.ball().at,
                                        .scale = 3,
                                        .opacity = fadeInOut(now.goalTicks(), 0, 90, 10)});
    }
    if (arena.goalKind == GoalKind::Floor) {
        drawVolleyNet(scene, shield, arena);
        return;
    }
    const auto draw = arena.goalKind == GoalKind::Hoop ? drawBasket : drawWallGoal;
    for (int team = 0; team < teamCount; ++team) {
        draw(scene, team, goal && goal->team != team ? bulgeAfter(now.goalTicks()) : 0, shield, arena);
    }
}

void drawWallOutline(Scene& scene, const Arena& arena)
{
    constexpr float width = wallDot.size.x;

    // From the middle of the ceiling to that of the floor.
    std::vector<Vec2> half{{0, arena.ceilingY - width / 2}};
    const auto addCorner = [&](float radius, float hubY, int firstDegrees) {
        for (int degrees = firstDegrees; degrees <= firstDegrees + 90; ++degrees) {
            half.push_back(Vec2{arena.halfWidth - radius, hubY} +
                           game::direction(degrees) * (radius + width / 2));
        }
    };
    addCorner(arena.ceilingCorner, arena.ceilingY + arena.ceilingCorner, -90);
    if (arena.goalKind == GoalKind::InWall) {
        const float line = half.back().x;
        const float rear = arena.halfWidth + arena.goal.depth;
        const float top = arena.goal.crossbarY - width / 2;
        const float sill = arena.goal.sillY + width / 2;
        half.insert(half.end(), {{line, top}, {rear, top}, {rear, sill}, {line, sill}});
    }
    addCorner(arena.floorCorner, arena.floorY - arena.floorCorner, 0);
    half.push_back({0, arena.floorY + width / 2});

    enlist(scene.cast, wallDots);
    for (int team = 0; team < teamCount; ++team) {
        for (std::size_t end = 1; end < half.size(); ++end) {
            drawWall(scene[Layer::Debris], team, atEndOf(team, half[end - 1], arena),
                     atEndOf(team, half[end], arena));
        }
    }
}

} // namespace ui::league

#include "ui/modes/league/crowd.h"

#include "game/core/ticks.h"
#include "ui/modes/league/arena_look.h"
#include "ui/view/easing.h"

namespace ui::league {
namespace {

using namespace game::league;

// The drawing has a column for each kind of fan, and a row for each pose.
constexpr int kindsPerTeam = 4;
constexpr Vec2 fanSize{30, 40};
constexpr Sprite sheet{"crowd"_art, {fanSize.x * kindsPerTeam * teamCount, fanSize.y * 2}};
constexpr std::array watching{sheet.only("fan-0"), sheet.only("fan-1"), sheet.only("fan-2"),
                              sheet.only("fan-3"), sheet.only("fan-4"), sheet.only("fan-5"),
                              sheet.only("fan-6"), sheet.only("fan-7")};
constexpr std::array cheering{sheet.only("cheering-0"), sheet.only("cheering-1"), sheet.only("cheering-2"),
                              sheet.only("cheering-3"), sheet.only("cheering-4"), sheet.only("cheering-5"),
                              sheet.only("cheering-6"), sheet.only("cheering-7")};
constexpr Sprite helmet{"crowd-helmet"_art, {24, 30}};

constexpr float frontRowY = 352.5F;
constexpr Vec2 seatSize{20, 27};

struct Pose {
    bool armsUp = false;
    float rise = 0;
};

/// The far wall is drawn in perspective: smaller than the arena, about this point.
bool isInView(Vec2 at, const Arena& arena)
{
    constexpr float farScale = 0.886F;
    constexpr float fanRadius = 15;
    const Vec2 vanishingPoint{arena.middleX(), 150};
    return wallContact(vanishingPoint + (at - vanishingPoint) / farScale, fanRadius, arena).depth < 0;
}

Pose idlePose(const Fan& fan, float ticks)
{
    constexpr float waveSpeed = 4;
    constexpr float waveLap = 4400;

    const float wave = fadeInOut(std::fmod(ticks * waveSpeed + waveLap / 2, waveLap) - fan.at.x, 0, 130, 60);
    const float outburst = fadeInOut(std::fmod(ticks + 900 * fan.beat, 900.F), 0, 70, 10);
    const float bob = 0.5F + 0.5F * swing(ticks + 600 * fan.beat, 70);
    return {wave > 0.3F || outburst > 0.3F,
            1.2F * bob + 6 * wave + 3 * outburst * std::abs(swing(ticks, 36))};
}

Pose jumpingPose(const Fan& fan, float ticks, float ticksLeft, const Stands& stands)
{
    const float height = stands.lowGravity ? 19 : 11;
    const float period = stands.lowGravity ? 90 : 48;
    return {ticksLeft > 12 * fan.beat,
            height * progress(ticksLeft, 0, 24) * std::abs(swing(ticks + period * fan.beat, period))};
}

void addFan(Drawing& drawing, const Fan& fan, Pose pose, const Stands& stands)
{
    const Vec2 at = fan.at - Vec2{0, pose.rise};
    const Vec2 inSheet =
        Vec2{fanSize.x * (fan.kind + 0.5F), fanSize.y * (pose.armsUp ? 1.5F : 0.5F)} - sheet.size / 2;
    drawing.add(Figure{.sprite = &(pose.armsUp ? cheering : watching).at(fan.kind),
                       .at = at - inSheet,
                       .brighten = stands.sunlight});
    if (stands.lowGravity) {
        drawing.add(Figure{&helmet, at});
    }
}

/// From the back row to the front.
std::vector<Fan> fansOf(int team, const Arena& arena)
{
    const Stands& stands = lookOf(arena).stands;
    game::Random random(team + 1);
    std::vector<Fan> fans;
    for (int row = stands.rows - 1; row >= 0; --row) {
        for (int place = 0; place * seatSize.x < arena.halfWidth; ++place) {
            const float fromMiddle = stands.aisle + seatSize.x * (place + (row % 2 == 0 ? 0.6F : 1.1F));
            const Fan fan{{arena.middleX() - attackDirection(team) * fromMiddle + random.between(-1.5F, 1.5F),
                           frontRowY - seatSize.y * row},
                          team * kindsPerTeam + random.below(kindsPerTeam),
                          random.between(0, 1)};
            if (isInView(fan.at, arena)) {
                fans.push_back(fan);
            }
        }
    }
    return fans;
}

} // namespace

void Crowd::step(float ticks)
{
    m_ticks += ticks;
    for (float& left : m_cheerTicks) {
        left = std::max(left - ticks, 0.F);
    }
}

void Crowd::react(const game::Event& event, const World& world)
{
    const auto cheer = [this](int team, double seconds) {
        m_cheerTicks.at(team) = std::max<float>(m_cheerTicks.at(team), game::ticksIn(seconds));
    };
    if (event.kind == game::EventKind::GoalScored) {
        cheer(event.player, 1.8);
    } else if (event.kind == game::EventKind::Saved || event.kind == game::EventKind::AttemptPassed) {
        cheer(world.karts.at(event.player).team, 0.9);
    }
}

void Crowd::draw(Scene& scene, const Arena& arena, float ticksAhead, bool still)
{
    const Stands& stands = lookOf(arena).stands;
    const float ticks = m_ticks + ticksAhead;
    enlist(scene.cast, watching, cheering);
    for (int team = 0; team < teamCount; ++team) {
        const float cheerLeft = m_cheerTicks.at(team);
        std::vector<Fan>& fans = m_fans.at(team);
        if (fans.empty()) {
            fans = fansOf(team, arena);
        }
        for (const Fan& fan : fans) {
            Pose pose{.armsUp = cheerLeft > 0};
            if (!still) {
                pose = cheerLeft > 0 ? jumpingPose(fan, ticks, cheerLeft, stands) : idlePose(fan, ticks);
            }
            addFan(scene[Layer::Scenery], fan, pose, stands);
        }
    }
}

} // namespace ui::league

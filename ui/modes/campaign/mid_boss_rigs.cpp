#include "ui/modes/campaign/boss_rigs.h"

namespace ui::campaign {
namespace {

using game::campaign::Species;

constexpr RigPart back(const Sprite& pig)
{
    return {pig.only("back"), {.pivot = {4, -8}}};
}

constexpr RigPart front(const Sprite& pig)
{
    return {pig.only("front"), {.pivot = {-6, 18}, .recoil = 2}};
}

/// It swings about its shoulder.
constexpr RigPart arm(const Sprite& pig, Vec2 shoulder, float degrees, float period)
{
    return {pig.only("arm"), {.pivot = shoulder, .degrees = degrees, .period = period}};
}

constexpr Sprite balloonist{"midboss-balloonist"_art, {100, 104}};
constexpr RigPart sandbag = arm(balloonist, {20, 28}, 16, 70);
constexpr std::array balloonistParts{
    RigPart{balloonist.only("back"), {.pivot = {1, 6}, .pulse = {0.03F, -0.03F}, .period = 80}},
    sandbag,
    twin(sandbag),
    RigPart{balloonist.only("ropes"), {.pivot = {-8, 8}}},
    head(balloonist),
    front(balloonist)};

constexpr Sprite prospector{"midboss-prospector"_art, {108, 100}};
constexpr std::array prospectorParts{
    back(prospector), arm(prospector, {-30, 6}, 20, 46), head(prospector),
    RigPart{prospector.only("front"), {.pivot = {2, 30}, .degrees = 6, .slide = {4, 0}, .period = 28}}};

constexpr Sprite grenadier{"midboss-grenadier"_art, {108, 104}};
constexpr RigPart grenade = arm(grenadier, {22, 10}, 18, 48);
constexpr std::array grenadierParts{back(grenadier), grenade, twin(grenade), front(grenadier),
                                    head(grenadier)};

constexpr Sprite satellite{"midboss-satellite"_art, {116, 96}};
constexpr RigPart solarPanel{satellite.only("arm"), {.pivot = {30, 2}, .pulse = {0, 0.22F}, .period = 90}};
constexpr std::array satelliteParts{
    solarPanel, twin(solarPanel),
    RigPart{satellite.only("back"), {.pivot = {6, -24}, .degrees = 20, .period = 110}}, front(satellite),
    head(satellite)};

constexpr Sprite tug{"midboss-tug"_art, {104, 104}};
constexpr std::array tugParts{
    RigPart{tug.only("back"), {.pivot = {8, -2}, .pulse = {0, 0.06F}, .period = 20}},
    arm(tug, {1, 30}, 24, 60), RigPart{tug.only("cabin"), {.pivot = {-8, -2}}}, head(tug),
    RigPart{tug.only("front"), {.pivot = {0, 14}, .degrees = 4, .period = 90}}};

constexpr Sprite butler{"midboss-butler"_art, {112, 100}};
constexpr std::array butlerParts{back(butler), arm(butler, {20, 8}, 10, 96), front(butler), head(butler)};

constexpr Sprite mirror{"midboss-mirror"_art, {96, 108}};
constexpr RigPart mirrorWing = arm(mirror, {28, 2}, 18, 24);
constexpr std::array mirrorParts{mirrorWing, twin(mirrorWing), back(mirror), head(mirror), front(mirror)};

constexpr auto midBossRigs = std::to_array<std::pair<Species, BossRig>>({
    {Species::Balloonist,
     {balloonistParts, {0, 12}, 0.68F, false, {{{-20, -26}, {18, -34}, {10, 40}, {24, -12}}}}},
    {Species::Prospector,
     {prospectorParts, {0, -9}, 0.82F, false, {{{-26, 18}, {28, 8}, {12, 38}, {-12, 38}}}}},
    {Species::Grenadier, {grenadierParts, {0, -8}, 0.8F, false, {{{-20, 28}, {20, 26}, {0, 36}, {-8, -38}}}}},
    {Species::Satellite,
     {satelliteParts, {0, 4}, 0.8F, false, {{{-42, -6}, {42, 10}, {-38, 16}, {44, -12}}}}},
    {Species::Tug, {tugParts, {0, -11}, 0.78F, false, {{{-16, 24}, {30, 14}, {28, -22}, {12, 28}}}}},
    {Species::Butler, {butlerParts, {0, -15}, 0.86F, false, {{{-18, 22}, {18, 22}, {18, 36}, {-18, 36}}}}},
    {Species::Mirror, {mirrorParts, {0, 2}, 0.98F, false, {{{-22, 28}, {22, -26}, {16, 32}, {-20, -28}}}}},
});

} // namespace

const BossRig* midBossRigOf(Species species)
{
    const auto* entry = std::ranges::find(midBossRigs, species, &std::pair<Species, BossRig>::first);
    return entry == midBossRigs.end() ? nullptr : &entry->second;
}

} // namespace ui::campaign

#include "ui/modes/campaign/boss_rigs.h"

namespace ui::campaign {
namespace {

using game::campaign::Species;

constexpr Sprite baron{"boss-baron"_art, {140, 104}};
constexpr RigPart baronRocket{baron.only("rocket"), {.pivot = {38, -8}, .pulse = {0, 0.12F}, .period = 9}};
constexpr RigPart baronGun{baron.only("struts"), {.pivot = {38, 20}, .recoil = 5}};
constexpr std::array baronParts{
    baronRocket,
    twin(baronRocket),
    RigPart{baron.only("lower-wing"), {.pivot = {-10, 27}}},
    baronGun,
    twin(baronGun),
    RigPart{baron.only("upper-wing"), {.pivot = {12, -5}}},
    RigPart{baron.only("scarf"), {.pivot = {13, 3}, .degrees = 9, .period = 22}},
    head(baron),
    RigPart{baron.only("fuselage"), {.pivot = {-3, 24}}},
    RigPart{baron.only("propeller"), {.pivot = {0, 33}, .degrees = 14, .pulse = {0.3F, 0}, .period = 7}},
};

constexpr Sprite crusher{"boss-crusher"_art, {150, 124}};
constexpr RigPart crusherStack{crusher.only("stack"), {.pivot = {40, -30}, .slide = {0, 2.5F}, .period = 24}};
constexpr RigPart crusherArm{crusher.only("arm"),
                             {.pivot = {42, -4}, .degrees = 9, .period = 80, .recoil = 4}};
constexpr RigPart crusherHand{crusher.only("hand"), {.pivot = {24, -4}, .slide = {0, 2}, .period = 40}};
constexpr std::array crusherParts{
    crusherStack,
    twin(crusherStack),
    RigPart{crusher.only("asteroid"), {.pivot = {-8, 10}}},
    crusherArm,
    twin(crusherArm),
    RigPart{crusher.only("drill-2"),
            {.pivot = {0, 30}, .slide = {0, 2.5F}, .pulse = {0.08F, 0}, .period = 6}},
    RigPart{crusher.only("cab"), {.pivot = {8, 0}}},
    head(crusher),
    RigPart{crusher.only("stripes"), {.pivot = {3, 10}}},
    crusherHand,
    twin(crusherHand),
};

constexpr Sprite sapper{"boss-sapper"_art, {150, 116}};
constexpr RigPart sapperArm{sapper.only("arm"), {.pivot = {38, 4}, .degrees = 14, .period = 96, .recoil = 5}};
constexpr std::array sapperParts{
    RigPart{sapper.only("spikes"), {.pivot = {0, -2}, .pulse = {0.06F, 0.06F}, .period = 48}},
    sapperArm,
    twin(sapperArm),
    RigPart{sapper.only("fuse"), {.pivot = {0, -42}, .degrees = 12, .period = 14}},
    RigPart{sapper.only("bell"), {.pivot = {6, 4}}},
    RigPart{sapper.only("porthole"), {.pivot = {-6, 2}}},
    head(sapper),
};

constexpr Sprite astronomer{"boss-astronomer"_art, {136, 128}};
constexpr RigPart astronomerSleeve{astronomer.only("sleeve"),
                                   {.pivot = {20, 14}, .degrees = 14, .period = 84, .recoil = 4}};
constexpr std::array astronomerParts{
    RigPart{astronomer.only("aura"), {.pivot = {0, 4}}},
    RigPart{astronomer.only("orrery"), {.pivot = {1, 0}, .degrees = 22, .period = 260}},
    RigPart{astronomer.only("gun"), {.pivot = {0, 44}, .recoil = 7}},
    RigPart{astronomer.only("robe"), {.pivot = {-4, 20}}},
    astronomerSleeve,
    twin(astronomerSleeve),
    RigPart{astronomer.only("orbit"), {.pivot = {1, 0}, .degrees = 22, .period = 260}},
    head(astronomer),
    RigPart{astronomer.only("planets"), {.pivot = {-1, 0}, .degrees = 22, .period = 260}},
};

constexpr Sprite admiral{"boss-admiral"_art, {190, 104}};
constexpr RigPart admiralFunnel{admiral.only("funnel"),
                                {.pivot = {48, -10}, .pulse = {0, 0.1F}, .period = 11}};
constexpr RigPart admiralGuns{admiral.only("guns"),
                              {.pivot = {54, 12}, .degrees = 5, .period = 130, .recoil = 7}};
constexpr std::array admiralParts{
    admiralFunnel,
    twin(admiralFunnel),
    RigPart{admiral.only("hull"), {.pivot = {-6, 2}}},
    admiralGuns,
    twin(admiralGuns),
    RigPart{admiral.only("uniform"), {.pivot = {8, 8}}},
    head(admiral),
    RigPart{admiral.only("prow"), {.pivot = {0, 30}, .recoil = 2}},
};

constexpr Sprite queen{"boss-queen"_art, {220, 136}};
constexpr RigPart queenWing{queen.only("wing"), {.pivot = {40, 4}, .degrees = 5, .period = 110, .recoil = 4}};
constexpr std::array queenParts{
    queenWing,
    twin(queenWing),
    RigPart{queen.only("core"), {.pivot = {-6, 6}}},
    RigPart{queen.only("ruff"), {.pivot = {6, 10}}},
    head(queen),
    RigPart{queen.only("pearls"), {.pivot = {-8, 20}, .slide = {0, 1}, .period = 70}},
    RigPart{queen.only("sceptre"), {.pivot = {8, 22}, .degrees = 6, .period = 64}},
    RigPart{queen.only("main-gun"), {.pivot = {0, 44}, .recoil = 4}},
};

constexpr Sprite boar{"boss-great-boar"_art, {190, 152}};
constexpr RigPart boarEar{boar.only("ear"), {.pivot = {36, -30}, .degrees = 7, .period = 90, .recoil = 3}};
constexpr std::array boarParts{
    RigPart{boar.only("mane"), {.pivot = {1, -2}, .pulse = {0.04F, 0.04F}, .period = 130}},
    boarEar,
    twin(boarEar),
    head(boar),
    RigPart{boar.only("jaw"), {.pivot = {-4, 44}, .slide = {0, 2}, .period = 35, .recoil = -5}},
    RigPart{boar.only("snout"), {.pivot = {6, 18}, .slide = {0, 1.6F}, .period = 70}},
};

/// In the order of their stages.
constexpr auto rigs = std::to_array<std::pair<Species, BossRig>>({
    {Species::Baron, {baronParts, {0, -16}, 0.98F, false, {{{-44, -5}, {42, 26}, {56, -6}, {-16, 22}}}}},
    {Species::Crusher, {crusherParts, {0, -24}, 1.08F, false, {{{-30, 14}, {34, 6}, {14, 20}, {-40, -8}}}}},
    {Species::Sapper, {sapperParts, {0, -2.3F}, 0.91F, true, {{{-32, 20}, {34, -18}, {22, 32}, {-28, -28}}}}},
    {Species::Astronomer,
     {astronomerParts, {0, -10}, 1.1F, false, {{{-22, 28}, {24, 24}, {8, -40}, {2, 40}}}}},
    {Species::Admiral, {admiralParts, {0, -14}, 1.08F, false, {{{-56, -2}, {70, -4}, {22, 28}, {-78, -4}}}}},
    {Species::Queen, {queenParts, {0, -11}, 1.42F, false, {{{-66, 0}, {80, -4}, {28, 42}, {-34, 36}}}}},
    {Species::GreatBoar, {boarParts, {0, 0}, 1.7F, false, {{{-44, -8}, {46, 8}, {22, -36}, {-64, 26}}}}},
});

/// The part of a drawing that shows its face, scaled so that all heads are of one size.
constexpr Likeness likeness(const Sprite& boss, int stage)
{
    const BossRig& rig = rigs.at(stage).second;
    const float scale = 1.5F / rig.faceScale;
    return {boss.only("pig-head").scaled(scale), (rig.face - Vec2{0, 4 * rig.faceScale}) * scale};
}

constexpr std::array likenesses{likeness(baron, 0),
                                likeness(crusher, 1),
                                likeness(sapper, 2),
                                likeness(astronomer, 3),
                                likeness(admiral, 4),
                                likeness(queen, 5),
                                Likeness{boar.scaled(0.66F), {}}};

const auto* entryOf(Species species)
{
    return std::ranges::find(rigs, species, &std::pair<Species, BossRig>::first);
}

} // namespace

const BossRig* rigOf(Species species)
{
    const auto* entry = entryOf(species);
    return entry == rigs.end() ? midBossRigOf(species) : &entry->second;
}

const Likeness& likenessOf(Species boss)
{
    return likenesses.at(entryOf(boss) - rigs.begin());
}

} // namespace ui::campaign

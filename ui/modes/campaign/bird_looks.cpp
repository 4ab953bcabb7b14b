#include "ui/modes/campaign/bird_looks.h"

#include "ui/modes/campaign/sprites.h"

namespace ui::campaign {
namespace {

using namespace game::campaign;

constexpr float plumageScale = 0.7F;

// In the order of the BirdKind enum. What a bird fires is green or blue.
constexpr auto birdLooks = std::to_array<BirdLook>({
    {{redPlumage(plumageScale), bluePlumage(plumageScale)},
     {{{"shot-feather"_art, {14, 32}}, {"shot-quill"_art, {10, 44}}}}},
    {{plumage({"swift-0"_art, "swift-1"_art, "swift-2"_art}, 0xFF4A94F8, plumageScale),
      plumage({"swift-mate-0"_art, "swift-mate-1"_art, "swift-mate-2"_art}, 0xFF84DC3C, plumageScale)},
     {{{"shot-dart"_art, {12, 26}}, {"shot-ray"_art, {16, 84}}}}},
    {{plumage({"owl-0"_art, "owl-1"_art, "owl-2"_art}, 0xFFCC8840, plumageScale),
      plumage({"owl-mate-0"_art, "owl-mate-1"_art, "owl-mate-2"_art}, 0xFFC0C8F0, plumageScale)},
     {{{"shot-wisp"_art, {16, 30}}, {"shot-moon"_art, {30, 50}}}}},
});

} // namespace

const BirdLook& lookOf(BirdKind kind)
{
    return birdLooks.at(static_cast<int>(kind));
}

const Plumage& plumageOf(const Bird& bird)
{
    return lookOf(bird.kind).plumages.at(bird.player);
}

const Sprite& spriteOf(ShotShape shape, int weaponLevel)
{
    const int own = static_cast<int>(shape) - weaponCount;
    return own < 0 ? lookOf(static_cast<Weapon>(shape)).shots.at(weaponLevel - 1)
                   : birdLooks.at(own / 2).shots.at(own % 2);
}

void enlistBird(Cast& cast, const Bird& bird)
{
    ui::enlistBird(cast, plumageOf(bird));
    enlist(cast, lookOf(bird.kind).shots);
}

} // namespace ui::campaign

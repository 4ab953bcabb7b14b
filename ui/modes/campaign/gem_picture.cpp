#include "ui/modes/campaign/gem_picture.h"

#include "ui/view/easing.h"
#include "ui/view/effect_art.h"

namespace ui::campaign {
namespace {

using namespace game::campaign;

constexpr Colour gold = 0xFFFFC832;
constexpr Sprite plainGem{"gem"_art, {12, 11}};
constexpr Sprite coin{"gem-gold"_art, {12, 12}};
/// A coin turns by these, as one that was stretched in each frame would cost three times as much.
constexpr auto coinTurn =
    std::to_array<Sprite>({coin, {coin.art, {9, 12}}, {coin.art, {4, 12}}, {coin.art, {9, 12}}});
constexpr Sprite magnetMark{"warning-arrow"_art, {7, 8}, 0xFF38C888};
constexpr Sprite meterPip{"hud-dot"_art, {3.5F, 3.5F}, gold};
constexpr Sprite meterStar = fx::sparkle.tinted(gold).scaled(0.55F);
constexpr Sprite meterGlow = fx::halo.tinted(gold).scaled(2.6F);

void drawMagnetLine(Drawing& drawing, float height, float opacity)
{
    for (int mark = 0; mark < 3; ++mark) {
        for (const float side : {-1.F, 1.F}) {
            drawing.add(Figure{.sprite = &magnetMark,
                               .at = {midField + side * (midField - 8 - 12 * mark), height},
                               .degrees = -downward,
                               .opacity = opacity / (1 + mark)});
        }
    }
}

/// A player who is dodging cannot look at the HUD, so a ring of pips round the bird repeats it.
void drawMeter(Drawing& drawing, const Bird& bird, const MeterTuning& tuning, const Moment& moment)
{
    constexpr int pips = 20;
    constexpr float radius = 31;
    const Vec2 at = moment.place(bird);
    const bool frenzy = bird.frenzyTicks > 0;
    const bool full = bird.meter >= 1;
    const float share = frenzy ? static_cast<float>(bird.frenzyTicks) / tuning.frenzyTicks : bird.meter;
    if (full || frenzy) {
        drawing.add(
            Figure{.sprite = &meterGlow, .at = at, .opacity = 0.75F + 0.25F * swing(moment.time(), 45)});
    }
    for (int pip = 0; pip < share * pips; pip += full ? 2 : 1) {
        const float degrees = downward + pip * fullCircle / pips + (full ? 3 * moment.time() : 0);
        drawing.add(Figure{.sprite = full || frenzy ? &meterStar : &meterPip,
                           .at = at + game::direction(degrees) * radius,
                           .opacity = (full || frenzy ? 1 : 0.6F) * progress(share * pips, pip, pip + 1)});
    }
}

} // namespace

void drawGemsAndMeters(Scene& scene, const Moment& moment)
{
    const World& world = moment.world;
    const Tuning& tuning = *world.tuning;
    if (!tuning.gems || !tuning.meter) {
        return;
    }
    enlist(scene.cast, plainGem, coinTurn, magnetMark, meterPip, meterStar, meterGlow);
    Drawing& drawing = scene[Layer::Debris];
    drawMagnetLine(drawing, tuning.gems->magnetHeight, 0.8F);
    for (const Gem& gem : world.gems) {
        const std::size_t turn =
            (gem.age / 5 + static_cast<std::size_t>(std::abs(gem.at.y) / 90)) % coinTurn.size();
        drawing.add(Figure{gem.kind == GemKind::Gold ? &coinTurn.at(turn) : &plainGem, moment.place(gem)});
    }
    for (const Bird& bird : world.birds) {
        if (bird.flying()) {
            drawMeter(drawing, bird, *tuning.meter, moment);
        }
    }
}

} // namespace ui::campaign

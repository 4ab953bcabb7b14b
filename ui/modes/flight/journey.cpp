#include "ui/modes/flight/journey.h"

#include "game/core/random.h"
#include "game/core/ticks.h"
#include "ui/view/easing.h"
#include "ui/view/effect_art.h"

namespace ui {
namespace {

using game::fieldSize;

constexpr int fadeTicks = game::ticksIn(2);

/// Things that pass one after another at one depth.
struct Stream {
    std::uint32_t seed;
    float speed;   ///< Units a second, on top of the tile's.
    float spacing; ///< Between one and the next, on average.
    float margin;  ///< How far outside the field one can still be seen.
};

constexpr Stream farStream{1, 20, 120, 50};
constexpr Stream nearStream{2, 85, 210, 70};
constexpr Stream starStream{3, 42, 26, 6};
constexpr Stream streakStream{4, 380, 110, 90};

// Both are dimmer and thinner than any shot.
constexpr std::array stars{fx::sparkle.tinted(0xFF6070C0).scaled(0.25F),
                           fx::sparkle.tinted(0xFF6070C0).scaled(0.4F)};
constexpr Sprite streak{"drift-streak"_art, {2, 44}};

/// Draws the scenery of one sky. Each thing's place follows from the time alone, so nothing is stored.
struct Scenery {
    Drawing& drawing;
    const Sky& sky;
    double seconds;
    float opacity;

    /// Calls `add` with the number of each thing in sight, its height, and its own random numbers.
    template <typename Add>
    void pass(const Stream& stream, Add add) const
    {
        const double top = seconds * (sky.speed + stream.speed) + fieldSize.y + 2 * stream.margin;
        for (auto index = static_cast<int>(top / stream.spacing); index >= 0; --index) {
            game::Random random(index, stream.seed);
            const auto y =
                static_cast<float>(top - (index + double{random.between(0, 0.6F)}) * stream.spacing) -
                stream.margin;
            if (y > fieldSize.y + stream.margin) {
                return;
            }
            add(index % 2, y, random);
        }
    }

    void addLandmarks() const
    {
        constexpr float spacing = 740;
        constexpr float margin = 180;
        constexpr float firstHeight = 100;
        const double first = firstHeight + seconds * sky.speed * (sky.ground ? 1 : 1.1);
        for (auto index = static_cast<int>((first + margin) / spacing); index >= 0; --index) {
            const auto y = static_cast<float>(first - double{spacing} * index);
            if (y > fieldSize.y + margin) {
                return;
            }
            // As it nears, it also moves out from the middle.
            const float size = sky.ground ? 1 : 0.45F + 0.95F * progress(y, -margin, fieldSize.y + margin);
            const Landmark& landmark = sky.landmarks.at(index % 2);
            const float x = fieldSize.x / 2 + (landmark.x - fieldSize.x / 2) * size;
            // It grows by a unit on each side, so that each size serves for many frames.
            const float radius = landmark.sprite.size.x / 2;
            const float scale = 1 + std::round((size - 1) * radius) / radius;
            drawing.add(Figure{.sprite = &landmark.sprite, .at = {x, y}, .scale = scale, .opacity = opacity});
        }
    }

    void add(float pace) const
    {
        const auto anywhere = [this](const std::array<Sprite, 2>& sprites) {
            return [this, &sprites](int which, float y, game::Random& random) {
                drawing.add(Figure{.sprite = &sprites.at(which),
                                   .at = {random.between(0, fieldSize.x), y},
                                   .opacity = opacity});
            };
        };
        if (!sky.ground) {
            pass(starStream, anywhere(stars));
        }
        addLandmarks();
        pass(farStream, anywhere(sky.far));
        pass(nearStream, [this](int side, float y, game::Random& random) {
            const float inset = random.between(10, 90);
            drawing.add(Figure{.sprite = &sky.near.at(side),
                               .at = {side == 0 ? inset : fieldSize.x - inset, y},
                               .opacity = opacity});
        });
        pass(streakStream, [this, pace](int /*which*/, float y, game::Random& random) {
            drawing.add(Figure{.sprite = &streak,
                               .at = {random.between(0, fieldSize.x), y},
                               .opacity = opacity,
                               .stretch = {1, pace}});
        });
    }
};

void enlistSky(Cast& cast, const Sky& sky)
{
    enlist(cast, sky.landmarks[0].sprite, sky.landmarks[1].sprite, sky.far, sky.near);
}

} // namespace

void Journey::step(const Sky& sky, float pace)
{
    if (&sky != m_leg.sky) {
        m_fading = std::exchange(m_leg, {&sky});
        m_fadeTicksLeft = fadeTicks;
    }
    m_fadeTicksLeft = std::max(0, m_fadeTicksLeft - 1);
    m_pace = std::abs(pace - m_pace) < 0.01F ? pace : m_pace + (pace - m_pace) / 24;
    m_leg.seconds += game::perTick(m_pace);
    m_fading.seconds += game::perTick(m_pace);
    m_travel += game::perTick(m_pace) * sky.speed;
}

void Journey::draw(Scene& scene, float tickFraction, bool still, const Sky* next) const
{
    const double ahead = game::perTick(m_pace) * tickFraction;
    const auto add = [&](const Leg& leg, float opacity) {
        enlistSky(scene.cast, *leg.sky);
        Scenery{scene[Layer::Scenery], *leg.sky, still ? 0 : leg.seconds + ahead, opacity}.add(
            still ? 0 : m_pace);
    };
    scene.framed = true;
    scene.backdrop = {
        .art = m_leg.sky->tile, .tiled = true, .travel = still ? 0 : m_travel + ahead * m_leg.sky->speed};
    enlist(scene.cast, stars, streak);

    const float blend = easeInOut(1 - static_cast<float>(m_fadeTicksLeft) / fadeTicks);
    if (m_fadeTicksLeft > 0) {
        scene.backdrop.next = std::exchange(scene.backdrop.art, m_fading.sky->tile);
        scene.backdrop.blend = blend;
        add(m_fading, 1 - blend);
    } else if (next != nullptr) {
        scene.backdrop.next = next->tile;
        enlistSky(scene.cast, *next);
    }
    add(m_leg, blend);
}

} // namespace ui

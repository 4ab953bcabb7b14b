#include "tests/game/league/drivers.h"

#include <deque>

namespace game::league::trial {
namespace {

class Novice {
public:
    Novice(Device device, int side, std::uint32_t seed) : m_device(device), m_side(side), m_random(seed, 7) {}

    Input operator()(const League& league)
    {
        m_seen.push_back(league.world().ball);
        if (std::ssize(m_seen) > lagTicks) {
            m_seen.pop_front();
        }
        if (league.phase() != Phase::Play) {
            return {};
        }
        if (m_ticks++ % ticksPerAction == 0) {
            m_input = act(league.world().karts[m_side]);
        }
        return m_input;
    }

private:
    static constexpr int lagTicks = ticksIn(0.3);
    static constexpr int ticksPerAction = ticksPerSecond / 6;
    static constexpr float largestError = 25;

    Input act(const Kart& kart)
    {
        // It carries the ball on in a straight line, blind to gravity and bounces.
        const Vec2 error{m_random.between(-largestError, largestError),
                         m_random.between(-largestError, largestError)};
        const Vec2 ball = m_seen.front().at + m_seen.front().velocity * lagTicks + error;
        const float forward = attackDirection(m_side);
        const float ahead = (ball.x - kart.at.x) * forward;
        const float height = kart.at.y - ball.y;
        const bool behindBall = ahead > 0;
        const Vec2 target = behindBall && height < 150 ? ball : Vec2{ball.x - forward * 70, kart.at.y};

        Input input;
        if (m_device == Device::Mouse) {
            const Vec2 pointer = clamped(target, {}, fieldSize);
            input = {.pointerX = static_cast<std::int16_t>(pointer.x),
                     .pointerY = static_cast<std::int16_t>(pointer.y)};
            input.hold(Button::Point);
        } else {
            input = keysToward(target.x - kart.at.x, 10);
            const bool inReach = behindBall && ahead < 90 && height > 35 && height < 150;
            input.hold(Button::Jump, inReach && !m_input.held(Button::Jump) && m_random.chance(0.7F));
        }
        input.hold(Button::Boost, behindBall && height < 60 && m_random.chance(0.3F));
        return input;
    }

    Device m_device;
    int m_side;
    Random m_random;
    std::deque<Ball> m_seen;
    Input m_input;
    int m_ticks = 0;
};

} // namespace

Input keysToward(float way, float slack)
{
    return {.moveX = static_cast<std::int8_t>(std::abs(way) > slack ? signOf(way) * Input::fullTilt : 0)};
}

Entrant cpu(Difficulty difficulty)
{
    return [difficulty](int side, std::uint32_t seed) -> Driver {
        return [player = Cpu(difficulty, side, seed)](const League& league) mutable {
            return player.decide(league);
        };
    };
}

Entrant chaser()
{
    return [](int side, std::uint32_t /*seed*/) -> Driver {
        return [side](const League& league) {
            const Ball& ball = league.world().ball;
            const Kart& kart = league.world().karts[side];
            const Vec2 way = ball.at + ball.velocity * 5 - kart.at;
            const bool overhead = std::abs(way.x) < 50 && way.y < -30;
            Input input = keysToward(way.x, 5);
            input.hold(Button::Jump, overhead && kart.grounded() && league.phase() == Phase::Play);
            return input;
        };
    };
}

Entrant parker()
{
    return [](int side, std::uint32_t seed) -> Driver {
        const ArenaTuning arena;
        const float farthest = arena.halfWidth - arena.cornerRadius / 2;
        const float spot = middleX + Random(seed, 7).between(-farthest, farthest);
        return [side, spot](const League& league) {
            // Driving there would strike the ball on the way, so the kart is set down at each kick-off.
            if (league.phase() == Phase::Countdown) {
                Kart& kart = const_cast<Kart&>(league.world().karts[side]);
                kart.at.x = spot;
                keepInside(kart, league.tuning());
            }
            return Input{};
        };
    };
}

Entrant novice(Device device)
{
    return [device](int side, std::uint32_t seed) -> Driver { return Novice(device, side, seed); };
}

} // namespace game::league::trial

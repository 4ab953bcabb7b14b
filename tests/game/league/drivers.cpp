#include "tests/game/league/drivers.h"

#include "game/core/ticks.h"

#include <deque>

namespace game::league::trial {
namespace {

class Novice {
public:
    Novice(Device device, int seat, std::uint32_t seed) : m_device(device), m_seat(seat), m_random(seed, 7) {}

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
            m_input = act(league.world().karts[m_seat], league.tuning().arena);
        }
        return m_input;
    }

private:
    static constexpr int lagTicks = ticksIn(0.3);
    static constexpr int ticksPerAction = ticksPerSecond / 6;
    static constexpr float largestError = 25;

    Input act(const Kart& kart, const Arena& arena)
    {
        // It carries the ball on in a straight line, blind to gravity and bounces.
        const Vec2 error{m_random.between(-largestError, largestError),
                         m_random.between(-largestError, largestError)};
        const Vec2 ball = m_seen.front().at + m_seen.front().velocity * lagTicks + error;
        const float forward = attackDirection(kart.team);
        const float ahead = (ball.x - kart.at.x) * forward;
        const float height = kart.at.y - ball.y;
        const bool behindBall = ahead > 0;
        Vec2 target = behindBall && height < 150 ? ball : Vec2{ball.x - forward * 70, kart.at.y};
        const bool overNet = arena.goalKind == GoalKind::Floor;
        if (overNet) {
            const float underBall = ball.x + m_seen.front().velocity.x * lagTicks - forward * 15;
            const float homeX = goalMouth(kart.team, arena).x;
            target = {arena.upfield({underBall, 0}, kart.team) < 0 ? underBall : homeX, kart.at.y};
        }

        Input input;
        if (m_device == Device::Mouse) {
            const Vec2 pointer = clamped(target, {}, arena.field);
            input = {.pointerX = static_cast<std::int16_t>(pointer.x),
                     .pointerY = static_cast<std::int16_t>(pointer.y)};
            input.hold(InputButton::Point);
        } else {
            input = keysToward(target.x - kart.at.x, overNet ? 35 : 10);
            const bool inReach = !overNet && behindBall && ahead < 90 && height > 35 && height < 150;
            input.hold(InputButton::Jump,
                       inReach && !m_input.held(InputButton::Jump) && m_random.chance(0.7F));
        }
        input.hold(InputButton::Boost, !overNet && behindBall && height < 60 && m_random.chance(0.3F));
        return input;
    }

    Device m_device;
    int m_seat;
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

Entrant changedCpu(Difficulty difficulty, Rival rival, const std::function<void(Skill&)>& change)
{
    return [=](const Setup& setup, int seat) -> Player {
        Skill skill = skillOf(difficulty, tuningOf(setup).arena.id, rival);
        change(skill);
        return [player = Cpu(setup, seat, skill)](const League& league) mutable {
            return player.decide(league);
        };
    };
}

Entrant cpu(Difficulty difficulty, Rival rival)
{
    return changedCpu(difficulty, rival, [](Skill& /*skill*/) {});
}

Entrant cpuWithoutFlips(Difficulty difficulty)
{
    return changedCpu(difficulty, Rival::None, [](Skill& skill) { skill.flipShare = 0; });
}

Entrant loneCpu(Difficulty difficulty)
{
    return changedCpu(difficulty, Rival::None, [](Skill& skill) { skill.cooperates = false; });
}

Entrant chaser()
{
    return [](const Setup& /*setup*/, int seat) -> Player {
        return [seat](const League& league) {
            const Ball& ball = league.world().ball;
            const Kart& kart = league.world().karts[seat];
            const Vec2 way = ball.at + ball.velocity * 5 - kart.at;
            const bool overhead = std::abs(way.x) < 50 && way.y < -30;
            Input input = keysToward(way.x, 5);
            input.hold(InputButton::Jump, overhead && kart.grounded() && league.phase() == Phase::Play);
            return input;
        };
    };
}

Entrant parker()
{
    return [](const Setup& setup, int seat) -> Player {
        const Arena& arena = tuningOf(setup).arena;
        const float farthest = arena.halfWidth - arena.floorCorner / 2;
        const float spot = arena.middleX() + Random(setup.seed, 7).between(-farthest, farthest);
        return [seat, spot](const League& league) {
            // Driving there would strike the ball on the way, so the kart is set down at each kick-off.
            if (league.phase() == Phase::Countdown) {
                Kart& kart = const_cast<Kart&>(league.world().karts[seat]);
                kart.at.x = spot;
                keepInside(kart, league.tuning());
            }
            return Input{};
        };
    };
}

Entrant novice(Device device)
{
    return [device](const Setup& setup, int seat) -> Player { return Novice(device, seat, setup.seed); };
}

std::string BlindScript::name() const
{
    return "forward " + std::to_string(forwardTicks) + ", back " + std::to_string(backTicks) +
           ", jump every " + std::to_string(jumpPeriod) + (boosts ? ", boost" : "");
}

std::vector<BlindScript> blindScripts()
{
    using Rhythm = std::pair<int, int>;
    std::vector<BlindScript> scripts;
    for (const Rhythm& drive :
         {Rhythm{0, 0}, {1, 0}, {0, 1}, {30, 30}, {60, 60}, {120, 120}, {90, 45}, {60, 120}}) {
        for (const int jumpPeriod : {0, 1, 15, 50}) {
            scripts.push_back({drive.first, drive.second, jumpPeriod, false});
            scripts.push_back({drive.first, drive.second, jumpPeriod, true});
        }
    }
    return scripts;
}

Entrant blind(const BlindScript& script)
{
    return [script](const Setup& setup, int seat) -> Player {
        return [script, forward = attackDirection(setup.seats[seat].team)](const League& league) {
            const int tick = league.phaseTicks();
            const int period = script.forwardTicks + script.backTicks;
            Input input =
                period == 0 ? Input{} : keysToward(tick % period < script.forwardTicks ? forward : -forward);
            input.hold(InputButton::Jump,
                       script.jumpPeriod > 0 && tick % script.jumpPeriod <= script.jumpPeriod / 3);
            input.hold(InputButton::Boost, script.boosts);
            return input;
        };
    };
}

} // namespace game::league::trial

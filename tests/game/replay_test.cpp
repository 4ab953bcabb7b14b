#include "game/core/random.h"
#include "game/run/mode_description.h"
#include "game/run/playback.h"
#include "game/run/session.h"
#include "tests/game/inputs.h"

#include <QTest>
#include <deque>
#include <numbers>

using namespace game;

namespace {

Input anyInput(Random& random)
{
    const auto tilt = [&] { return static_cast<std::int8_t>(random.below(255) - Input::fullTilt); };
    const Input pointed = pointingAt({random.between(0, 640), random.between(0, 480)});
    return random.chance(0.2F) ? pointed : Input{tilt(), tilt(), static_cast<std::uint8_t>(random.below(32))};
}

Session playedAtRandom(ModeId mode, std::uint32_t seed)
{
    Session session(Setup{.mode = mode, .seed = seed});
    Random random(seed, 5);
    while (session.replay().ticks() < ticksIn(40) && !session.replay().result.over()) {
        hold(session, anyInput(random), 1 + random.below(20));
    }
    return session;
}

} // namespace

class ReplayTest : public QObject {
    Q_OBJECT

private slots:
    void anyPlayVerifiesAndCanBeTakenUp()
    {
        for (const ModeId mode : allModes) {
            for (std::uint32_t seed = 0; seed < 10; ++seed) {
                const Session session = playedAtRandom(mode, seed);
                QCOMPARE(verify(session.replay()).fault, Verification::Fault::None);
                const Session resumed = Session::resume(session.replay()).value_or(Session(Setup{}));
                QVERIFY(resumed.replay() == session.replay());
                QCOMPARE(resumed.mode().checksum(), session.mode().checksum());
            }
        }
    }

    void aSeekInAnyOrderFindsTheSameGame()
    {
        for (const ModeId mode : allModes) {
            const Replay replay = playedAtRandom(mode, 3).replay();
            Playback playback(replay);
            Random random(1);
            for (int round = 0; round < 30; ++round) {
                const int second = random.below(static_cast<int>(replay.checksums.size()));
                playback.seek((second + 1) * ticksPerSecond);
                QCOMPARE(playback.mode().checksum(), replay.checksums[second]);
            }
        }
    }

    /// State that a copy leaves out, or shares with the original, shows as another checksum.
    void aRollbackAtEveryTickGivesTheSameGame()
    {
        constexpr int rollbackTicks = 4;
        for (const ModeId mode : allModes) {
            for (int rules = 1; rules <= newestRulesOf(mode); ++rules) {
                Session session({.mode = mode, .seed = 2, .rules = rules}, Session::Pilots::InAllSeats);
                std::deque<Mode> past{session.mode()};
                Events unheard;
                for (int tick = 1; tick <= ticksIn(150) && !session.replay().result.over(); ++tick) {
                    hold(session, {});
                    Mode again = past.front();
                    for (int replayed = tick - static_cast<int>(past.size()); replayed < tick; ++replayed) {
                        again.step(session.replay().inputsAt(replayed), unheard);
                    }
                    unheard.clear();
                    QCOMPARE(again.checksum(), session.mode().checksum());
                    past.push_back(again);
                    if (std::ssize(past) > rollbackTicks) {
                        past.pop_front();
                    }
                }
                QCOMPARE_GT(session.replay().ticks(), ticksIn(30));
            }
        }
    }

    void theCpusInputsAreRecorded()
    {
        QCOMPARE_GT(playedAtRandom(ModeId::League, 1).replay().tracks[1].stretches().size(), 20U);
    }

    void portableAnglesAgreeWithTheLibrarys()
    {
        for (int degrees = -720; degrees <= 720; ++degrees) {
            const double radians = degrees * std::numbers::pi / 180;
            const Vec2 unit = direction(degrees);
            QVERIFY(std::hypot(unit.x - std::cos(radians), unit.y - std::sin(radians)) < 1e-6);
            QVERIFY(std::abs(std::remainder(degreesOf(unit) - degrees, 360)) < 1e-3);
        }
    }
};

QTEST_APPLESS_MAIN(ReplayTest)
#include "replay_test.moc"

#include "app/screens/frame_clock.h"
#include "game/core/random.h"
#include "game/run/session.h"

#include <QTest>

using app::FrameClock;

class FrameClockTest : public QObject {
    Q_OBJECT

private slots:
    void anyRateGivesTheSameGameAndEvenMotion()
    {
        QList<std::uint32_t> checksums;
        for (const int rate : {30, 60, 75, 144}) {
            FrameClock clock(rate);
            game::Session session({.seed = 1}, game::Session::Pilots::InAllSeats);
            game::Events unheard;
            game::Random jitter(1);
            for (int frame = 1; frame <= 20 * rate; ++frame) {
                const FrameClock::Duration now((frame + jitter.between(-0.2F, 0.6F)) / rate);
                const FrameClock::Step step = clock.advance(now, 1);
                for (int tick = 0; tick < step.ticks; ++tick) {
                    session.step({}, unheard);
                }
                const double shown = session.replay().ticks() - 1.0 + step.tickFraction;
                QVERIFY(std::abs(shown - frame * 60.0 / rate) < 1e-4);
            }
            QCOMPARE(session.replay().ticks(), 1200);
            checksums << session.mode().checksum();
        }
        QCOMPARE(checksums.count(checksums.front()), 4);
    }

    void theDisplaysBeatGivesEvenMotionAtAnyPhase()
    {
        for (const double phase : {0.0, 0.3, 0.5, 0.8}) {
            FrameClock clock(60);
            game::Random jitter(1);
            const float fraction =
                clock.advanceOnBeat(FrameClock::Duration((1 + phase) / 60), 1).tickFraction;
            for (int frame = 2; frame < 300; ++frame) {
                const FrameClock::Duration now((frame + phase + jitter.between(-0.04F, 0.04F)) / 60);
                const FrameClock::Step step = clock.advanceOnBeat(now, 1);
                QCOMPARE(step.ticks, 1);
                QVERIFY(std::abs(step.tickFraction - fraction) < 1e-4);
            }
        }
    }

    void aDisplayOffItsStatedRateDoesNotChangeTheGamesSpeed()
    {
        for (const int rate : {40, 59, 61, 100}) {
            FrameClock clock(60);
            int ticks = 0;
            for (int frame = 1; frame <= 20 * rate; ++frame) {
                ticks += clock.advanceOnBeat(FrameClock::Duration(1.0 * frame / rate), 1).ticks;
            }
            QVERIFY(std::abs(ticks - 1200) <= 1);
        }
    }

    void aStallIsNotCaughtUp()
    {
        FrameClock clock(60);
        QCOMPARE(clock.advance(FrameClock::Duration(60), 1).ticks, 4);
        QCOMPARE(clock.advance(clock.nextFrameDue(), 1).ticks, 1);
    }

    void theSpeedScalesTheTicks()
    {
        for (const double speed : {0.25, 0.5, 0.85, 8.0}) {
            FrameClock clock(60);
            int ticks = 0;
            for (int frame = 0; frame < 600; ++frame) {
                ticks += clock.advance(clock.nextFrameDue(), speed).ticks;
            }
            QCOMPARE(ticks, qRound(600 * speed));
        }
    }
};

QTEST_APPLESS_MAIN(FrameClockTest)
#include "frame_clock_test.moc"

#include "game/run/playback.h"
#include "tests/game/two_computers.h"

#include <QTest>

using namespace game;
using namespace two_computers;

namespace {

Setup forTwo(ModeId mode, std::uint32_t seed = 5)
{
    // A practised stage has no story to sit through.
    const Entry entry = mode == ModeId::Campaign ? Entry::Practice : Entry::Full;
    return describe(mode).lineUps({.mode = mode, .players = 2, .entry = entry, .seed = seed}, 1).front();
}

using Counts = std::map<EventKind, int>;

void count(const Events& events, Counts& counts)
{
    for (const Event& event : events) {
        ++counts[event.kind];
    }
}

Counts eventsIn(const Replay& replay)
{
    Counts counts;
    for (Playback playback(replay); !playback.atEnd();) {
        Events events;
        playback.step(events);
        count(events, counts);
    }
    return counts;
}

Vec2 placeOf(Mode game, ModeId mode, int body)
{
    return *describe(mode).bodies(game).at(body).at;
}

} // namespace

class RollbackTest : public QObject {
    Q_OBJECT

private slots:
    void bothComputersRecordOneRunThatVerifies()
    {
        for (std::uint32_t seed = 0; seed < 8; ++seed) {
            const auto [setup, hostPlayers] = anySeating(seed < 6 ? ModeId::League : ModeId::Campaign, seed);
            Game game(setup, hostPlayers, seed % 2 == 0 ? distant : dreadful);
            game.play(ticksIn(25));
            QVERIFY(game.host.replay().result.over());
            QVERIFY(game.host.replay() == game.guest.replay());
            QCOMPARE(verify(game.host.replay()).fault, Verification::Fault::None);
        }
    }

    void anOwnKeyShowsInTheSameTick()
    {
        const Setup setup = forTwo(ModeId::Campaign);
        Rollback still(setup, 0b01);
        Rollback moving(setup, 0b01);
        Events events;
        still.step({}, events);
        moving.step({Input{.moveX = Input::fullTilt}}, events);
        QCOMPARE_GT(placeOf(moving.shown(), setup.mode, 0).x, placeOf(still.shown(), setup.mode, 0).x);
        QCOMPARE(moving.session().replay().ticks(), 0);
    }

    void aBigMomentIsShownOnlyOnceItIsConfirmed()
    {
        for (const ModeId mode : {ModeId::League, ModeId::Campaign}) {
            Setup setup = forTwo(mode);
            Game game(setup, 1, dreadful);
            if (mode == ModeId::Campaign) {
                // One who flies at random is hit, and is often guessed to be.
                game.guest.pilots[1] = [random = Random(1)](const Mode&) mutable {
                    return Input{.moveX = 127, .moveY = static_cast<std::int8_t>(random.below(255) - 127)};
                };
            }
            Counts shown;
            game.play(ticksIn(70), [&](const Computer& stepped) {
                if (&stepped == &game.host) {
                    count(stepped.events, shown);
                    const Result seen = stepped.rollback.shown().result();
                    const Result confirmed = stepped.replay().result;
                    QCOMPARE(seen.outcome, confirmed.outcome);
                    QVERIFY(mode != ModeId::League || seen == confirmed);
                }
            });
            Counts happened = eventsIn(game.host.replay());
            const auto isSmall = [mode](const auto& entry) {
                return !describe(mode).isBigMoment(entry.first);
            };
            std::erase_if(shown, isSmall);
            std::erase_if(happened, isSmall);
            QVERIFY(!happened.empty());
            QVERIFY(shown == happened);
        }
    }

    void eachSoundOfOwnDoingPlaysOnce()
    {
        Game game(forTwo(ModeId::Campaign), 1, distant);
        game.host.pilots[0] = [](const Mode&) {
            return Input{.buttons = static_cast<std::uint8_t>(InputButton::Fire)};
        };
        game.guest.pilots[1] = [random = Random(1)](const Mode&) mutable {
            return Input{.moveY = static_cast<std::int8_t>(random.below(255) - 127)};
        };
        Counts heard;
        game.play(ticksIn(5), [&](const Computer& stepped) {
            count(&stepped == &game.guest ? stepped.events : Events{}, heard);
        });
        const int fired = eventsIn(game.guest.replay())[EventKind::WeaponFired];
        QCOMPARE_GT(fired, 10);
        // The guest may have played a few ticks past the one at which both ended.
        QCOMPARE_GE(heard[EventKind::WeaponFired], fired);
        QCOMPARE_LE(heard[EventKind::WeaponFired], fired + 2);
        QCOMPARE(heard[EventKind::EngineStarted], 1);
    }

    void anEventThatACorrectionMovesIsNotRepeated()
    {
        const Events kick{{EventKind::BallHit}};
        RollbackEvents filter;
        Events fresh;
        filter.passOn(100, kick, fresh);
        filter.rewindTo(95);
        filter.rewindTo(101);
        filter.passOn(104, kick, fresh);
        QCOMPARE(fresh.size(), 1U);
        filter.passOn(106, kick, fresh);
        QCOMPARE(fresh.size(), 2U);
    }

    void aCorrectionGlides()
    {
        const Setup setup = forTwo(ModeId::Campaign);
        Game game(setup, 1, {.roundTripMs = 250});
        game.host.pilots[0] = {};
        game.guest.pilots[1] = [tick = 0](const Mode&) mutable {
            return Input{.moveX = ++tick > 60 && tick <= 90 ? Input::fullTilt : std::int8_t{0}};
        };
        const Vec2 first = placeOf(game.host.rollback.shown(), setup.mode, 1);
        std::array last{first, first};
        std::array<float, 2> longestStep{};
        game.play(ticksIn(3), [&](const Computer& stepped) {
            const int side = &stepped == &game.host ? 0 : 1;
            const Vec2 place = placeOf(stepped.rollback.shown(), setup.mode, 1);
            longestStep[side] = std::max(longestStep[side], length(place - std::exchange(last[side], place)));
        });
        // Unsmoothed, the host would see the guest's bird leap eight of its own steps.
        QCOMPARE_LT(longestStep[0], 3.5F * longestStep[1]);
        QCOMPARE_LT(length(last[0] - last[1]), 0.01F);
    }

    void theClocksStayLevelAndNobodyStalls()
    {
        LinkQuality link = distant;
        link.guestClock = 0.98;
        Game game(forTwo(ModeId::Campaign), 1, link);
        game.guest.nextTickMs += 200;
        int widestGap = 0;
        game.play(ticksIn(25), [&](const Computer&) {
            if (game.host.rollback.ticks() > ticksIn(5) && !game.guest.rollback.ending()) {
                widestGap =
                    std::max(widestGap, std::abs(game.host.rollback.ticks() - game.guest.rollback.ticks()));
            }
        });
        QCOMPARE_LE(widestGap, 3);
        QCOMPARE(game.host.stalls + game.guest.stalls, 0);
    }

    void playWaitsOutASilenceAndAPause()
    {
        Game game(forTwo(ModeId::League), 1, distant);
        const auto run = [&](int steps) {
            for (int step = 0; step < steps; ++step) {
                game.step();
            }
            return game.host.rollback.ticks();
        };
        run(100);
        game.link.loss = 1;
        const int waitingAt = run(100);
        QCOMPARE(run(500), waitingAt);
        game.link.loss = 0;
        QCOMPARE_GT(run(100), waitingAt);

        game.guest.rollback.setPaused(true);
        const int pausedAt = run(40);
        QVERIFY(game.host.rollback.paused());
        QCOMPARE(run(100), pausedAt);
        game.host.rollback.setPaused(false);
        game.play(ticksIn(5));
        QCOMPARE_GT(game.host.replay().ticks(), ticksIn(4));
        QVERIFY(game.host.replay() == game.guest.replay());
    }

    void differentGamesAreStoppedOnBothSides()
    {
        const Setup setup = forTwo(ModeId::League);
        Game game(setup, 1, distant);
        for (int step = 0; step < 600; ++step) {
            game.step();
        }
        for (auto& [arrival, report] : game.guest.inbox) {
            for (Inputs& inputs : report.inputs) {
                inputs[0] = {.moveX = inputs[0].moveX > 0 ? std::int8_t{-127} : std::int8_t{127}};
            }
        }
        game.play(ticksIn(20));
        QVERIFY(game.host.rollback.diverged() && game.guest.rollback.diverged());
        QVERIFY(!game.host.replay().result.over() && !game.guest.replay().result.over());
    }

    void anImpossibleReportChangesNothing()
    {
        Rollback rollback(forTwo(ModeId::League), 0b01);
        Events events;
        rollback.step({}, events);
        const Report before = rollback.report();
        const std::vector<Inputs> few(3);
        for (const Report& report :
             {Report{.firstTick = 100'000, .inputs = few}, Report{.firstTick = -1, .inputs = few},
              Report{.inputs = std::vector<Inputs>(Rollback::mostTicksAhead + 1)},
              Report{.inputs = few, .ticksReceived = 2}, Report{.inputs = few, .ticksConfirmed = 1},
              Report{.inputs = few, .pauses = 60'001}}) {
            rollback.receive(report);
            rollback.catchUp(events);
            QVERIFY(rollback.report() == before);
        }
    }
};

QTEST_APPLESS_MAIN(RollbackTest)
#include "rollback_test.moc"

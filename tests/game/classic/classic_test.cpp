#include "game/classic/autopilot.h"
#include "tests/game/inputs.h"

#include <QTest>

using namespace game;
using classic::Classic;

namespace {

const Input fireKey = holding(InputButton::Fire);

/// With the spec's figures: boxes inset by an eighth, so 48 by 48 for the bird and 46.5 by 36 for a pig.
bool touchesBird(Vec2 pig, Vec2 bird)
{
    return std::abs(pig.x - bird.x) < 47.25F && std::abs(pig.y - bird.y) < 42;
}

} // namespace

class ClassicTest : public QObject {
    Q_OBJECT

private slots:
    void theBirdStartsCentredAndFiftyAboveTheBottom()
    {
        Classic game({});
        QCOMPARE(game.bird(), (Vec2{320, 480 - 50 - 32}));
        QCOMPARE(countOf(hold(game, {}, 20), EventKind::EngineStarted), 1);
    }

    void theBirdFliesThreeHundredUnitsASecondInAnyDirection()
    {
        for (const Input input : {leftKey, rightKey, upKey, Input{Input::fullTilt, -Input::fullTilt}}) {
            Classic game({});
            const Vec2 start = game.bird();
            hold(game, input, 30);
            QVERIFY(std::abs(length(game.bird() - start) - 150) < 0.01F);
            QVERIFY(dot(normalized(game.bird() - start), normalized(input.move())) > 0.999F);
        }
    }

    void theBirdStaysInTheField()
    {
        Classic game({});
        hold(game, {-Input::fullTilt, Input::fullTilt}, 100);
        QCOMPARE(game.bird(), (Vec2{32, 448}));
    }

    void theBirdRestsWithinFiveUnitsOfThePointer()
    {
        Classic game({});
        hold(game, pointingAt({470, 398}), 10);
        QCOMPARE(game.bird(), (Vec2{370, 398}));
        hold(game, pointingAt({403, 377}), 20);
        const Vec2 resting = game.bird();
        QVERIFY(length(resting - Vec2{403, 377}) <= 5);
        hold(game, pointingAt({403, 377}), 5);
        QCOMPARE(game.bird(), resting);
    }

    void aPigAppearsEveryHalfSecondAndFalls()
    {
        Classic game({});
        hold(game, {}, 29);
        QCOMPARE(game.pigs().size(), 0);
        hold(game, {});
        const Vec2 first = game.pigs().front();
        hold(game, {}, 60);
        QCOMPARE(game.pigs().size(), 3);
        QCOMPARE(game.pigs().front(), (first + Vec2{0, 180}));
    }

    void pigsAppearAllOverTheFieldAndWhollyInIt()
    {
        std::vector<float> places;
        for (std::uint32_t seed = 0; seed < 2000; ++seed) {
            Classic game({.seed = seed});
            hold(game, {}, 30);
            places.push_back(game.pigs().front().x);
        }
        const auto [least, most] = std::ranges::minmax(places);
        QVERIFY(least >= 31 && least < 35);
        QVERIFY(most <= 609 && most > 605);
    }

    void heldFireShootsEveryThreeTenthsOfASecond()
    {
        Classic game({});
        QCOMPARE(countOf(hold(game, fireKey), EventKind::ShotFired), 1);
        QCOMPARE(game.shots().front(), (Vec2{320, 398 - 32 - 10}));
        QCOMPARE(countOf(hold(game, fireKey, 17), EventKind::ShotFired), 0);
        QCOMPARE(game.shots().front().y, 356 - 170);
        QCOMPARE(countOf(hold(game, fireKey), EventKind::ShotFired), 1);
        hold(game, {}, 40);
        QCOMPARE(game.shots().size(), 0);
    }

    void theScoreIsWholeSecondsAndTenAKill()
    {
        Classic game({.seed = 4});
        Events events;
        for (int tick = 0; tick < 659; ++tick) {
            game.step({classic::autopilot(game)}, events);
        }
        const int kills = countOf(events, EventKind::EnemyDestroyed);
        QCOMPARE_GT(kills, 5);
        QCOMPARE(game.status().kills, kills);
        QCOMPARE(game.result(), (Result{Outcome::Undecided, 10 + 10 * kills}));

        game.end();
        QVERIFY(hold(game, fireKey, 120).empty());
        QCOMPARE(game.result(), (Result{Outcome::FinalScore, 10 + 10 * kills}));
    }

    void theGameEndsInTheTickThatALivePigTouchesTheBird()
    {
        int shotInTime = 0;
        for (std::uint32_t seed = 0; seed < 1500; ++seed) {
            Classic game({.seed = seed});
            Random random(seed, 9);
            Input input;
            while (!game.result().over()) {
                input = random.chance(0.9F) ? input
                                            : pointingAt({random.between(0, 640), random.between(0, 480)});
                const Events events =
                    hold(game, random.chance(0.1F) ? holding(InputButton::Fire, input) : input);
                const auto touches = [&](Vec2 pig) { return touchesBird(pig, game.bird()); };
                QCOMPARE(game.result().over(), std::ranges::any_of(game.pigs(), touches));
                shotInTime += std::ranges::count_if(events, [&](const Event& event) {
                    return event.kind == EventKind::EnemyDestroyed && touches(event.at) &&
                           !game.result().over();
                });
            }
        }
        QCOMPARE_GT(shotInTime, 0);
    }

    void theAutopilotDodgesAndShoots()
    {
        for (std::uint32_t seed = 0; seed < 10; ++seed) {
            Classic game({.seed = seed});
            for (int tick = 0; tick < ticksIn(60); ++tick) {
                hold(game, classic::autopilot(game));
            }
            QCOMPARE(game.status().seconds, 60);
            QCOMPARE_GT(game.status().kills, 60);
        }
    }
};

QTEST_APPLESS_MAIN(ClassicTest)
#include "classic_test.moc"

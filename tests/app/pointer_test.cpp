#include "tests/app/visit.h"
#include "ui/view/play_buttons.h"

using namespace visit;
using game::InputButton;
using game::ModeId;

class PointerTest : public QObject {
    Q_OBJECT

    std::optional<Home> m_home;

private slots:
    void init() { m_home.emplace(); }

    void aWholeVisitNeedsOnlyAMouseOrOnlyAFinger()
    {
        for (const bool finger : {false, true}) {
            Visit visit;
            for (const auto& [button, state] : {std::pair("League", "Setup"),
                                                {"Start", "Running"},
                                                {"Score", "ScoreOverlay"},
                                                {"Close", "Running"},
                                                {"Pause", "Paused"},
                                                {"Concede", "CpuWins"},
                                                {"Main Menu", "Title"},
                                                {"Classic", "Running"},
                                                {"Pause", "Paused"},
                                                {"Resume", "Running"},
                                                {"Pause", "Paused"},
                                                {"Main Menu", "Title"}}) {
                finger ? visit.touch(visit.pointOf(button)) : visit.click(visit.pointOf(button));
                QCOMPARE(visit.state(), state);
            }
        }
    }

    void theMouseSteersFiresAndBombsAtAnyWindowShape()
    {
        Visit visit({.mode = ModeId::Campaign});
        for (const QSize size : {QSize(790, 400), QSize(500, 780)}) {
            visit.resize(size);
            settle();
            const QPoint point = visit.pointOf({100, 300});
            QTest::mousePress(visit.windowHandle(), Qt::LeftButton, {}, point);
            visit.waitTicks();
            QVERIFY(game::length(visit.lastInput().pointer() - game::Vec2{100, 300}) < 2);
            QTest::mouseRelease(visit.windowHandle(), Qt::LeftButton, {}, point);
        }
        visit.click(visit.pointOf({9, 9}), Qt::RightButton);
        visit.click(visit.pointOf({9, 9}), Qt::MiddleButton);
        visit.waitTicks(3);
        QVERIFY(visit.everHeld(InputButton::Fire) && visit.everHeld(InputButton::Bomb));
        QCOMPARE(visit.lastInput(), game::Input{});
    }

    void theMousePointsAtAWideArenaAfterAPauseAndARestart()
    {
        constexpr game::Vec2 place{800, 300};
        Visit visit({.mode = ModeId::League});
        const auto checkPointing = [&] {
            QTest::mousePress(visit.windowHandle(), Qt::LeftButton, {}, visit.pointOf(place));
            visit.waitTicks();
            const game::Input input = visit.lastInput();
            QTest::mouseRelease(visit.windowHandle(), Qt::LeftButton, {}, visit.pointOf(place));
            QVERIFY(input.held(InputButton::Point));
            QCOMPARE_LT(game::length(input.pointer() - place), 2);
        };
        checkPointing();
        visit.tap(Qt::Key_N, Qt::ControlModifier);
        checkPointing();
        visit.press("Pause");
        visit.press("Resume");
        QCOMPARE(visit.state(), "Countdown"); // A button that goes down now counts.
        checkPointing();
    }

    void thePlayButtonsKeepToTheFieldsRightEdge()
    {
        for (const ModeId mode : {ModeId::Classic, ModeId::League}) {
            Visit visit;
            visit.resize(790, 460);
            if (mode == ModeId::League) {
                visit.tap(Qt::Key_Right);
                visit.tap(Qt::Key_Return);
            }
            visit.tap(Qt::Key_Return);
            QCOMPARE(visit.game()->request().setup.mode, mode);
            const int gap =
                visit.pointOf(visit.gameScreen().frame().scene.field).x() - visit.pointOf("Pause").x();
            QVERIFY2(gap > 10 && gap < 30, QByteArray::number(gap));
        }
    }

    void thePlayButtonsShowWhereTheyArePressedAndGoWithAPause()
    {
        for (const ModeId mode : {ModeId::Classic, ModeId::League}) {
            for (const QSize size : {QSize(640, 480), QSize(1000, 500)}) {
                Visit visit({.mode = mode, .seed = quietSeed});
                visit.resize(size);
                settle();
                visit.waitTicks();
                const QPoint middle = visit.pointOf("Score");
                // The middle of its star is yellow.
                const auto yellowness = [&] {
                    const QRgb pixel = visit.grab().toImage().pixel(middle);
                    return qRed(pixel) - qBlue(pixel);
                };
                const int resting = yellowness();
                QCOMPARE_GT(resting, 100);
                QTest::mouseMove(visit.windowHandle(), middle / 2); // It enters a button only from elsewhere.
                QTest::mouseMove(visit.windowHandle(), middle);
                QTRY_VERIFY(yellowness() > resting + 15);
                const ui::Cast cast = visit.gameScreen().frame().scene.cast;
                visit.press("Pause");
                QCOMPARE_LT(yellowness(), 20);
                QCOMPARE(visit.gameScreen().frame().scene.cast, cast);
            }
        }
    }

    void aSecondFingerFiresAndAThirdBombs()
    {
        Visit visit({.mode = ModeId::Campaign});
        const auto fingers = [&] { return QTest::touchEvent(visit.windowHandle(), Visit::touchScreen()); };
        const QPoint steering = visit.pointOf({100, 300});
        const QPoint other = visit.pointOf({500, 300});
        fingers().press(0, steering);
        fingers().move(0, steering).press(1, other);
        visit.waitTicks();
        QVERIFY(visit.lastInput().held(InputButton::Fire) && !visit.everHeld(InputButton::Bomb));
        QVERIFY(game::length(visit.lastInput().pointer() - game::Vec2{100, 300}) < 2);
        fingers().move(0, steering).move(1, other).press(2, other);
        visit.waitTicks();
        QVERIFY(visit.everHeld(InputButton::Bomb));
        fingers().release(0, steering).release(1, other).release(2, other);
        visit.waitTicks();
        QCOMPARE(visit.lastInput(), game::Input{});
    }

    void theWheelAndTheSideButtonsAreSpecial()
    {
        Visit visit;
        app::Controls& controls = visit.controls();
        const QPoint middle = visit.view()->rect().center();
        const auto special = [&] { return controls.take(1)[0].held(game::InputButton::Special); };
        QWheelEvent turn(middle, visit.view()->mapToGlobal(middle), {}, {0, 120}, {}, {}, Qt::NoScrollPhase,
                         false);
        QApplication::sendEvent(visit.view(), &turn);
        QVERIFY(special());
        QVERIFY(!special());
        QTest::mouseClick(visit.view(), Qt::ForwardButton);
        QVERIFY(special());
        QCOMPARE(controls.names().name(ui::Control::Special), u"WHEEL");
    }

    void aSecondFingerWorksTheSpecialButtonAndDoesNotShoot()
    {
        Visit visit({.mode = game::ModeId::Classic, .seed = quietSeed});
        QVERIFY(!visit.texts().contains(u"Special"));
        visit.findChild<ui::PlayButtons*>()->offerSpecial(true);
        const QPoint steering = visit.pointOf(game::Vec2{100, 400});
        QTest::touchEvent(visit.windowHandle(), Visit::touchScreen()).press(0, steering);
        QTest::touchEvent(visit.windowHandle(), Visit::touchScreen())
            .move(0, steering)
            .press(1, visit.pointOf("Special"));
        visit.waitTicks();
        QVERIFY(visit.everHeld(game::InputButton::Special) && !visit.everHeld(game::InputButton::Fire));
        QVERIFY(visit.lastInput().held(game::InputButton::Point));
        QCOMPARE(visit.controls().names().name(ui::Control::Fire), u"SECOND FINGER");
        QTest::touchEvent(visit.windowHandle(), Visit::touchScreen())
            .release(0, steering)
            .release(1, steering);
    }
};

QTEST_MAIN(PointerTest)
#include "pointer_test.moc"

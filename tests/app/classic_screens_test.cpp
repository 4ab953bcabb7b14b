// The three states of the shooter's specification, and Paused.

#include "game/classic/classic.h"
#include "tests/app/visit.h"

#include <QDialog>
#include <QMenu>
#include <QMenuBar>
#include <QWindow>

using namespace Qt::StringLiterals;
using namespace visit;
using game::InputButton;

namespace {

const app::Options spanish{.language = ui::Language::Spanish, .seed = quietSeed};
const app::Options playing{.mode = game::ModeId::Classic, .seed = quietSeed};

const game::classic::Classic& rulesOf(const Visit& visit)
{
    return visit.game()->mode().as<game::classic::Classic>();
}

QStringList missing(const Visit& visit, QStringList wanted)
{
    wanted.removeIf([shown = visit.texts()](const QString& text) { return shown.contains(text); });
    return wanted;
}

} // namespace

class ClassicScreensTest : public QObject {
    Q_OBJECT

    std::optional<Home> m_home;

private slots:
    void init() { m_home.emplace(); }

    void eachStateHasTheSpecsWords()
    {
        Visit visit(spanish);
        QCOMPARE(visit.state(), "Title");
        QVERIFY(!visit.game());
        QCOMPARE(missing(visit, {u"Pulsa ESPACIO o ENTER para comenzar"_s,
                                 u"Controles: FLECHAS para mover, ESPACIO para disparar"_s,
                                 u"ENTER para ver puntuación durante el juego"_s}),
                 QStringList());
        visit.tap(Qt::Key_Space);
        visit.tap(Qt::Key_Return);
        QTRY_COMPARE(missing(visit, {u"Tiempo: 1s"_s, u"Asteroides: 0"_s, u"Puntos: 1"_s, u"Jugando…"_s,
                                     u"Pulsa ESC para terminar"_s, u"ENTER para ver puntuación"_s,
                                     u"Tu puntuación: 1"_s, u"Asteroides: 0 × 10"_s}),
                     QStringList());
        visit.tap(Qt::Key_Escape);
        QCOMPARE(missing(visit, {u"GAME OVER"_s, u"Puntuación final: %1"_s.arg(visit.ticks() / 60),
                                 u"Pulsa ENTER para volver al menú"_s}),
                 QStringList());
        const QImage picture = visit.view()->grab().toImage();
        QCOMPARE(picture.pixel(0, 0), 0xFFC00000);
        QCOMPARE(picture.pixel(picture.rect().bottomRight()), 0xFFC00000);
    }

    void spaceEnterAClickOrATouchStartsAndDoesNotFire()
    {
        Visit visit;
        const QPoint backdrop = visit.pointOf({20, 20});
        const QList<std::function<void()>> starts{
            [&] { visit.hold(Qt::Key_Space); }, [&] { visit.tap(Qt::Key_Return); },
            [&] { visit.tap(Qt::Key_Enter, Qt::KeypadModifier); }, [&] { visit.click(backdrop); },
            [&] { visit.touch(backdrop); }};
        for (const auto& start : starts) {
            start();
            QCOMPARE(visit.state(), "Running");
            visit.waitTicks();
            QVERIFY(!visit.everHeld(InputButton::Fire) && !visit.everHeld(InputButton::Point));
            visit.hold(Qt::Key_Space, false);
            visit.tap(Qt::Key_Escape);
            visit.tap(Qt::Key_Return);
        }
    }

    void theTitleIgnoresOtherInput()
    {
        Visit visit;
        for (const Qt::Key key : {Qt::Key_Escape, Qt::Key_P, Qt::Key_A, Qt::Key_Left, Qt::Key_Up}) {
            visit.tap(key);
        }
        visit.click(visit.pointOf({20, 20}), Qt::RightButton);
        QCOMPARE(visit.state(), "Title");
    }

    void gameOverHeedsOnlyEnterWhichResetsEverything()
    {
        Visit visit(playing);
        visit.hold(Qt::Key_Left);
        visit.tap(Qt::Key_Space);
        visit.tap(Qt::Key_Return);
        visit.waitTicks(40);
        visit.hold(Qt::Key_Left, false);
        visit.tap(Qt::Key_Escape);
        const QStringList locked = visit.texts();
        for (const Qt::Key key : {Qt::Key_Space, Qt::Key_Escape, Qt::Key_P, Qt::Key_Up, Qt::Key_Tab}) {
            visit.tap(key);
        }
        visit.stroke(QEvent::KeyPress, Qt::Key_Return, 36, true);
        visit.click(visit.pointOf({320, 390}));
        visit.click(visit.pointOf({320, 390}), Qt::RightButton);
        visit.touch(visit.pointOf({320, 390}));
        QTest::qWait(100);
        QCOMPARE(visit.state(), "FinalScore");
        QCOMPARE(visit.texts(), locked);

        visit.tap(Qt::Key_Return);
        QCOMPARE(visit.state(), "Title");
        visit.tap(Qt::Key_Return);
        QCOMPARE(visit.state(), "Running");
        QCOMPARE(rulesOf(visit).bird(), (game::Vec2{320, 398}));
        QVERIFY(rulesOf(visit).shots().empty() && !visit.texts().contains(u"Close"));
    }

    void aCollisionEndsTheGameAndClosesTheOverlay()
    {
        m_home->leaveUnfinished(nearlyOver({.seed = 1}, false));
        Visit visit;
        visit.click(visit.pointOf("Continue"));
        visit.flow().post(app::Trigger::Resume);
        visit.flow().post(app::Trigger::ToggleOverlay);
        QTRY_COMPARE(visit.state(), "FinalScore");
        QVERIFY(!visit.game()->replay().endedByPlayer);
        QVERIFY(visit.findChild<ui::ScoreOverlay*>()->isHidden());
    }

    void theGameGoesOnBehindTheOverlay()
    {
        Visit visit(playing);
        visit.click(visit.pointOf("Score"));
        QCOMPARE(visit.state(), "ScoreOverlay");
        visit.hold(Qt::Key_Right);
        visit.hold(Qt::Key_Space);
        visit.waitTicks(5);
        QVERIFY(rulesOf(visit).bird().x > 320 && !rulesOf(visit).shots().empty());
        visit.click(visit.pointOf("Close"));
        QCOMPARE(visit.state(), "Running");
        QVERIFY(!visit.everHeld(InputButton::Point));
    }

    void aTapShorterThanATickCounts()
    {
        Visit visit(playing);
        visit.tap(Qt::Key_Space);
        visit.tap(Qt::Key_Left);
        visit.waitTicks(3);
        QCOMPARE(rulesOf(visit).shots().size(), 1);
        QCOMPARE_LT(rulesOf(visit).bird().x, 320);
        QCOMPARE(visit.lastInput(), game::Input{});
    }

    void aRepeatThatQtDidNotMarkIsStillARepeat()
    {
        Visit visit(playing);
        for (const auto& [key, position] : {std::pair(Qt::Key_Return, 36), {Qt::Key_Left, 113}}) {
            for (const auto& [type, time] :
                 {std::pair(QEvent::KeyPress, 100), {QEvent::KeyRelease, 700}, {QEvent::KeyPress, 700}}) {
                QKeyEvent event(type, key, {}, position, 0, 0);
                event.setTimestamp(time);
                QApplication::sendEvent(visit.windowHandle(), &event);
            }
        }
        visit.waitTicks(3);
        QCOMPARE(visit.state(), "ScoreOverlay");
        QCOMPARE(visit.lastInput().moveX, -game::Input::fullTilt);
    }

    void whateverTakesTheAttentionPausesUntilThePlayerAsks()
    {
        Visit visit(playing);
        QWidget other;
        const QList<std::function<void()>> interruptions{
            [&] { visit.tap(Qt::Key_P); },
            [&] {
                other.show();
                other.activateWindow();
                QVERIFY(QTest::qWaitForWindowActive(&other));
            },
            [&] {
                visit.showMinimized();
                visit.showNormal();
            },
            [&] {
                visit.click(visit.menuBar()->actionGeometry(visit.menuBar()->actions()[0]).center());
                QApplication::activePopupWidget()->close();
            },
            [&] {
                visit.tap(Qt::Key_F1);
                visit.tap(Qt::Key_Escape);
            }};
        const QList<std::function<void()>> resumptions{
            [&] { visit.tap(Qt::Key_P); }, [&] { visit.tap(Qt::Key_Return); },
            [&] { visit.tap(Qt::Key_Escape); }, [&] { visit.click(visit.pointOf("Resume")); },
            [&] { visit.tap(Qt::Key_P); }};
        visit.tap(Qt::Key_Return);
        for (int way = 0; way < interruptions.size(); ++way) {
            interruptions[way]();
            visit.activateWindow();
            QVERIFY(QTest::qWaitForWindowActive(&visit));
            QCOMPARE(visit.state(), "Paused");
            const int ticks = visit.ticks();
            visit.tap(Qt::Key_Space);
            QTest::qWait(80);
            QCOMPARE(visit.ticks(), ticks);
            resumptions[way]();
            QCOMPARE(visit.state(), "ScoreOverlay");
        }
    }

    void keysAreReleasedWhenTheFocusGoes()
    {
        Visit visit(playing);
        visit.hold(Qt::Key_Left);
        visit.tap(Qt::Key_O, Qt::ControlModifier);
        QVERIFY(QTest::qWaitForWindowActive(visit.findChild<QDialog*>()));
        visit.findChild<QDialog*>()->close();
        visit.activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&visit));
        visit.tap(Qt::Key_P);
        visit.waitTicks();
        QCOMPARE(visit.lastInput(), game::Input{});
    }

    void pauseOffersRestartEndGameAndMainMenu()
    {
        for (const auto& [button, state] :
             {std::pair("Restart", "Running"), {"End Game", "FinalScore"}, {"Main Menu", "Title"}}) {
            Visit visit(playing);
            visit.tap(Qt::Key_P);
            visit.click(visit.pointOf(button));
            QCOMPARE(visit.state(), state);
        }
        QCOMPARE(m_home->runs().size(), 2);
        QCOMPARE(m_home->runs("unfinished").size(), 2); // The restarted game, and the one that was left.
    }

    void menuEntriesApplyOnlyWhereTheyMakeSense()
    {
        Visit visit;
        const auto enabled = [&] {
            return QList{visit.action("Pause")->isEnabled(), visit.action("End Game")->isEnabled(),
                         visit.action("Main Menu")->isEnabled()};
        };
        QCOMPARE(enabled(), QList<bool>({false, false, false}));
        visit.tap(Qt::Key_N, Qt::ControlModifier);
        QCOMPARE(enabled(), QList<bool>({true, true, true}));
        visit.tap(Qt::Key_End, Qt::ControlModifier);
        QCOMPARE(enabled(), QList<bool>({false, false, true}));
        visit.tap(Qt::Key_M);
        QVERIFY(visit.action("Mute")->isChecked());
    }

    void fullScreenHidesTheMenuBarAndAnIdlePointerInPlay()
    {
        Visit visit(playing);
        visit.tap(Qt::Key_F11);
        QVERIFY(visit.isFullScreen() && QTest::qWaitFor([&] { return visit.view()->y() == 0; }));
        QTRY_COMPARE(visit.view()->cursor().shape(), Qt::BlankCursor);
        visit.tap(Qt::Key_End, Qt::ControlModifier);
        QCOMPARE(visit.state(), "FinalScore");
        QVERIFY(visit.view()->y() == 0 && visit.view()->cursor().shape() == Qt::ArrowCursor);

        const auto barShows = [&] {
            settle();
            return visit.view()->y() > 0;
        };
        QTest::mouseMove(visit.windowHandle(), {300, 0});
        QVERIFY(barShows());
        QTest::mouseMove(visit.windowHandle(), {300, 200});
        QVERIFY(!barShows());
        visit.tap(Qt::Key_Alt);
        QVERIFY(barShows());
        visit.tap(Qt::Key_Escape);
        QVERIFY(!barShows());
    }

    void theLanguageSwitchesLiveAndIsRemembered()
    {
        {
            Visit visit(playing);
            visit.tap(Qt::Key_P);
            visit.action("Español")->trigger();
            QCOMPARE(missing(visit, {u"En pausa"_s, u"Jugando…"_s}), QStringList());
            QCOMPARE(QCoreApplication::translate("QPlatformTheme", "Close"), u"Cerrar"_s);
        }
        QVERIFY(Visit().texts().contains(u"Clásico"));
    }
};

QTEST_MAIN(ClassicScreensTest)
#include "classic_screens_test.moc"

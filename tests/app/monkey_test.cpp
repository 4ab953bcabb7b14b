// Seeded random events through the real window. MONKEY_EVENTS and MONKEY_SEED set how many, and which.

#include "game/core/random.h"
#include "tests/app/visit.h"
#include "tests/runs/stored_run.h"
#include "ui/pages/popup.h"

#include <QFileDialog>
#include <QMenuBar>
#include <QThread>
#include <QWindow>

#ifdef __SANITIZE_ADDRESS__
#include <sanitizer/lsan_interface.h>

// Fontconfig keeps offsets in place of pointers, so what it still holds looks lost.
// Qt never frees the 16 bytes of a scroller's gesture recogniser.

extern "C" const char* __lsan_default_suppressions()
{
    return "leak:libfontconfig\nleak:QScroller::grabGesture";
}
#endif

using namespace Qt::StringLiterals;
using namespace visit;

namespace {

constexpr std::array keys{Qt::Key_Return, Qt::Key_Return, Qt::Key_Space,   Qt::Key_Escape, Qt::Key_Left,
                          Qt::Key_Right,  Qt::Key_Up,     Qt::Key_Down,    Qt::Key_Tab,    Qt::Key_P,
                          Qt::Key_M,      Qt::Key_B,      Qt::Key_Shift,   Qt::Key_A,      Qt::Key_F,
                          Qt::Key_5,      Qt::Key_Period, Qt::Key_End,     Qt::Key_F2,     Qt::Key_Delete,
                          Qt::Key_R,      Qt::Key_PageUp, Qt::Key_PageDown};

constexpr std::array padKeys{Qt::Key_Return, Qt::Key_Escape, Qt::Key_Left,    Qt::Key_Right,
                             Qt::Key_Up,     Qt::Key_Down,   Qt::Key_PageDown};

class Monkey {
public:
    Monkey(Visit& visit, std::uint32_t seed) : m_visit(visit), m_random(seed)
    {
        // A context menu runs a loop of its own, and would keep the monkey waiting for ever.
        m_rescue.callOnTimeout([] {
            if (QThread::currentThread()->loopLevel() > 0 && QApplication::activePopupWidget()) {
                QApplication::activePopupWidget()->close();
            }
        });
        m_rescue.start(200);
    }

    void act()
    {
        QWidget* target = frontmost();
        const int dice = m_random.below(100);
        // In a file dialog it could overwrite or delete any of the user's files.
        if (qobject_cast<QFileDialog*>(target) || (dice < 4 && target != &m_visit)) {
            target->close();
        } else if (dice < 16 && QApplication::focusWidget()) {
            QKeyEvent fromPad(QEvent::KeyPress, pick(padKeys), {});
            QApplication::sendEvent(QApplication::focusWidget(), &fromPad);
        } else if (dice < 50) {
            const auto action = static_cast<QTest::KeyAction>(m_random.below(3));
            QTest::keyEvent(action, target->windowHandle(), pick(keys));
        } else if (dice < 82) {
            usePointer(*target);
        } else if (dice < 88) {
            QTest::qWait(m_random.below(30));
        } else if (target == &m_visit) {
            disturb();
        }
        m_visit.show(); // It may have chosen Quit, by any means.
        settle();
    }

    /// As a player would: ESC out of whatever is open, and then Game, Main Menu.
    void goHome()
    {
        for (int tries = 0; tries < 10 && (frontmost() != &m_visit || m_visit.findChild<ui::Popup*>());
             ++tries) {
            QTest::keyClick(frontmost()->windowHandle(), Qt::Key_Escape);
            settle();
        }
        m_visit
            .action(QCoreApplication::translate("app::Menus", "&Main Menu").remove(u'&').toUtf8().constData())
            ->trigger();
    }

    QWidget* frontmost() const
    {
        QWidget* front = QApplication::activePopupWidget() ? QApplication::activePopupWidget()
                                                           : QApplication::activeModalWidget();
        return front ? front : &m_visit;
    }

private:
    template <typename List>
    typename List::value_type pick(const List& list)
    {
        return list[m_random.below(static_cast<int>(list.size()))];
    }

    void usePointer(QWidget& target)
    {
        QPoint point(m_random.below(target.width()), m_random.below(target.height()));
        auto buttons = target.findChildren<QAbstractButton*>();
        buttons.removeIf([](const QAbstractButton* button) { return !button->isVisible(); });
        if (!buttons.isEmpty() && m_random.chance(0.5F)) {
            const QAbstractButton* button = pick(buttons);
            point = target.mapFromGlobal(button->mapToGlobal(button->rect().center()));
        }
        if (target.rect().contains(point)) {
            QTest::mouseMove(target.windowHandle(), point);
            QTest::mouseClick(
                target.windowHandle(),
                pick(std::array{Qt::LeftButton, Qt::LeftButton, Qt::LeftButton, Qt::RightButton}), {}, point);
        }
    }

    void disturb()
    {
        const int dice = m_random.below(12);
        if (dice < 6) {
            pick(m_visit.actions())->trigger(); // Every entry of every menu, the languages among them.
        } else if (dice < 8) {
            m_visit.resize(480 + m_random.below(300), 380 + m_random.below(200));
        } else if (dice == 8) {
            m_other.show();
            m_other.activateWindow();
        } else if (dice == 9) {
            m_visit.touch(m_visit.pointOf({m_random.between(0, 640), m_random.between(0, 480)}));
        } else {
            m_visit.activateWindow();
        }
    }

    Visit& m_visit;
    game::Random m_random;
    QWidget m_other;
    QTimer m_rescue;
};

} // namespace

class MonkeyTest : public QObject {
    Q_OBJECT

private slots:
    void nothingBreaksAndTheTitleCanAlwaysBeReached_data()
    {
        QTest::addColumn<ui::Renderer>("renderer");
        QTest::newRow("software") << ui::Renderer::Software;
        QTest::newRow("opengl") << ui::Renderer::OpenGl;
    }

    void nothingBreaksAndTheTitleCanAlwaysBeReached()
    {
        QFETCH(ui::Renderer, renderer);
        const int events = qEnvironmentVariable("MONKEY_EVENTS", u"2000"_s).toInt();
        const Home home;
        const game::Replay nearlyWon = nearlyOver({game::ModeId::League, game::Difficulty::Easy}, true);
        Visit visit({.renderer = renderer, .replay = storedRun("daily")});
        QCOMPARE(visit.view()->inherits("QOpenGLWidget"), renderer == ui::Renderer::OpenGl);
        QTRY_COMPARE_WITH_TIMEOUT(visit.state(), "Watching", 60'000);
        Monkey monkey(visit, qEnvironmentVariableIntValue("MONKEY_SEED") * 2 + static_cast<int>(renderer));
        QMap<QByteArray, int> seen;
        for (int event = 1; event <= events; ++event) {
            monkey.act();
            ++seen[visit.state()];
            if (event % 250 == 0) {
                monkey.goHome();
                QCOMPARE(monkey.frontmost(), &visit);
                QCOMPARE(visit.state(), "Title");
            }
            if (event % 1000 == 500) { // No monkey wins a match by itself.
                home.leaveUnfinished(nearlyWon);
                visit.runs().refresh();
                QTRY_VERIFY(!visit.runs().unfinished().empty() &&
                            visit.runs().unfinished().front().ticks == nearlyWon.ticks());
                visit.continueRun();
                QTRY_COMPARE(visit.state(), "PlayerWins");
            }
        }
        qInfo() << "Events in each state:" << seen;
        QCOMPARE_GE(seen.size(), 5);
    }

    /// At exit Mesa's driver has been unloaded, and all that it held would count as leaked.
    void cleanupTestCase()
    {
#ifdef __SANITIZE_ADDRESS__
        __lsan_do_leak_check();
#endif
    }
};

QTEST_MAIN(MonkeyTest)
#include "monkey_test.moc"

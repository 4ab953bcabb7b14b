// Every page, found by exploring: with each device, in both languages, at the smallest size and a wide one.

#include "game/campaign/milestones.h"
#include "tests/app/page_faults.h"
#include "tests/runs/stored_run.h"
#include "ui/loudness.h"
#include "ui/modes/mode_description.h"
#include "ui/pages/end_page.h"
#include "ui/pages/records/score_chart.h"
#include "ui/pages/screen_keyboard.h"
#include "ui/pages/seek_bar.h"
#include "ui/pages/setup_page.h"
#include "ui/widgets/chooser.h"
#include "ui/widgets/notice.h"

#include <QFileDialog>
#include <QLineEdit>
#include <QPointer>
#include <QScrollArea>
#include <QScrollBar>
#include <QSignalSpy>
#include <QTabBar>

using namespace Qt::StringLiterals;
using namespace visit;
using game::ModeId;

namespace {

/// Looks at the page with each option of each of its choosers, and leaves them as they were.
QStringList legibilityFaultsOfEveryOption(ui::Page& page)
{
    QStringList faults = legibilityFaults(page);
    for (ui::Chooser* chooser : page.findChildren<ui::Chooser*>()) {
        const int first = chooser->index();
        for (bool more = chooser->isVisible() && chooser->isEnabled(); more;
             more = chooser->index() != first) {
            chooser->click();
            faults += legibilityFaults(page);
        }
    }
    return faults;
}

} // namespace

class PagesTest : public QObject {
    Q_OBJECT

    QStringList m_foundFirst;

private slots:
    // The explorer presses every button, and none may reach past this computer.
    void initTestCase() { qputenv("SPACE_BIRDS_NETWORK", "loopback"); }

    void everyPageIsLegibleAndWorks_data()
    {
        QTest::addColumn<Hand>("hand");
        QTest::addColumn<ui::Language>("language");
        QTest::addColumn<QSize>("size");
        QTest::newRow("pad") << Hand::Pad << ui::Language::Spanish << QSize(480, 380);
        QTest::newRow("keyboard") << Hand::Keyboard << ui::Language::English << QSize(854, 500);
        QTest::newRow("touch") << Hand::Touch << ui::Language::English << QSize(480, 380);
        QTest::newRow("mouse") << Hand::Mouse << ui::Language::Spanish << QSize(854, 500);
    }

    void everyPageIsLegibleAndWorks()
    {
        QFETCH(Hand, hand);
        QFETCH(ui::Language, language);
        QFETCH(QSize, size);
        // No explorer wins or loses a game by itself.
        static const QList<game::Replay> endings{
            nearlyOver({ModeId::League, game::Difficulty::Easy}, true), nearlyOver({ModeId::Daily}, false),
            nearlyOver({ModeId::Campaign, game::Difficulty::Easy, 1, game::Entry::Retry, 5}, true)};
        const Home home;
        Visit visit({.language = language, .seed = quietSeed});
        visit.resize(size);
        visit.findChild<ui::Notice*>()->setMaximumHeight(0);
        visit.setPreference([](ui::Preferences& chosen) { chosen.reducedMotion = true; });

        QStringList faults;
        Explorer explorer(visit, hand, [&](const QString& name, ui::Page& page) {
            QStringList here = hand <= Hand::Keyboard ? focusFaults(page, explorer) : reachFaults(page);
            here += legibilityFaultsOfEveryOption(page);
            faults += here.replaceInStrings(QRegularExpression(u"^"_s), name + u": "_s);
        });
        for (const game::Replay& ending : endings) {
            home.leaveUnfinished(ending);
            explorer.lookAt([&] {
                visit.runs().refresh();
                QTRY_VERIFY(!visit.runs().unfinished().empty());
                visit.continueRun();
                QTRY_VERIFY(visit.flow().gameOver->active());
                visit.awaitDisk();
            });
        }
        home.leaveUnfinished(endings.front());
        visit.runs().refresh();
        visit.awaitDisk();
        explorer.explore();

        faults.removeDuplicates();
        for (const QString& fault : std::as_const(faults)) {
            qInfo("%s", qUtf8Printable(fault));
        }
        QCOMPARE(faults.size(), 0);

        QStringList found = explorer.found();
        found.sort();
        if (m_foundFirst.isEmpty()) {
            m_foundFirst = found;
            qInfo().noquote() << found.join(u'\n');
        }
        QCOMPARE(found, m_foundFirst);
        QCOMPARE_GE(found.size(), 20);
    }

    void aPadChangesSettingsAndTypesAName()
    {
        const Home home;
        Visit visit;
        visit.click(visit.pointOf("Settings"));
        Explorer pad(visit, Hand::Pad, {});
        using enum Qt::Key;
        // To the name; Q, then a; back.
        for (const Qt::Key key :
             {Key_Down, Key_Return, Key_Down, Key_Return, Key_Down, Key_Return, Key_Escape}) {
            pad.tap(key);
        }
        QCOMPARE(visit.settings().preferences().name, u"Qa"_s);
        visit.touch(QApplication::focusWidget()->mapTo(&visit, QPoint(9, 9)));
        auto* keys = visit.findChild<ui::ScreenKeyboard*>();
        QVERIFY(keys);
        QTRY_COMPARE(legibilityFaults(*keys) + focusFaults(*keys, pad) + reachFaults(*keys), QStringList());
        visit.touch(visit.pointOf("Erase"));
        visit.touch(visit.pointOf("Done"));
        QCOMPARE(visit.settings().preferences().name, u"Q"_s);
        for (const Qt::Key key : {Key_Down, Key_Down, Key_Down, Key_Left, Key_Down, Key_Down, Key_Return}) {
            pad.tap(key);
        }
        QCOMPARE(visit.settings().preferences().musicPercent, ui::amplitudeOf(95));
        QVERIFY(visit.settings().preferences().muted);
    }

    void focusChoiceAndRefusalEachAnswerAndReducedMotionStillsThem()
    {
        const Home home;
        Visit visit;
        const QSignalSpy answers(ui::PageHost::of(*visit.view()), &ui::PageHost::feedbackGiven);
        const auto moving = [&] { return visit.findChild<ui::SetupPage*>()->findChild<ui::Box*>()->y() > 0; };
        visit.resize(640, 400);
        for (const Qt::Key key : {Qt::Key_Left, Qt::Key_Right}) {
            visit.tap(key);
        }
        int offset = -1;
        connect(visit.flow().setup, &QState::entered, this, [&] { offset = moving(); });
        visit.tap(Qt::Key_Return);
        QCOMPARE(answers.size(), 3);
        QVERIFY(answers[0][0].value<ui::Feedback>() == ui::Feedback::Refusal &&
                answers[1][0].value<ui::Feedback>() == ui::Feedback::Focus &&
                answers[2][0].value<ui::Feedback>() == ui::Feedback::Choice);
        QCOMPARE(offset, 1);
        QTRY_VERIFY(!moving());
        visit.tap(Qt::Key_Escape);
        visit.setPreference([](ui::Preferences& chosen) { chosen.reducedMotion = true; });
        visit.tap(Qt::Key_Return);
        QCOMPARE(offset, 0);
    }

    void theTitleMovesAfterItsFirstPictureAndThenRests()
    {
        const Home home;
        Visit visit;
        const auto birdsPlace = [&] {
            const auto& items = visit.gameScreen().frame().hud.items;
            return items.empty() ? game::Vec2{} : std::get<ui::Figure>(items.back()).at;
        };
        const auto holdsStill = [&] {
            const game::Vec2 before = birdsPlace();
            QTest::qWait(100);
            return before == birdsPlace();
        };
        QTRY_VERIFY(birdsPlace().x > 0);
        QTRY_VERIFY_WITH_TIMEOUT(holdsStill(), 30'000);

        visit.tap(Qt::Key_Right);
        QWidget& card = *QApplication::focusWidget();
        const QRect picture(20, 20, card.width() - 40, card.height() / 2);
        const QImage drawing = card.grab(picture).toImage();
        QTRY_VERIFY(!holdsStill());
        QTRY_VERIFY(card.grab(picture).toImage() != drawing);
        visit.setPreference([](ui::Preferences& chosen) { chosen.reducedMotion = true; });
        QTRY_VERIFY(holdsStill() && card.grab(picture).toImage() == drawing);
        visit.tap(Qt::Key_Left);
        QVERIFY(holdsStill());
        visit.tap(Qt::Key_Comma, Qt::ControlModifier);
        QCOMPARE(birdsPlace(), game::Vec2{});
    }

    void aSetupPageExplainsItsRowAndStartsFromIt()
    {
        const Home home;
        Visit visit;
        visit.click(visit.pointOf("Campaign"));
        const auto* row = visit.findChild<ui::Chooser*>();
        for (int press = 0; press < 20 && !row->hasFocus(); ++press) {
            visit.tap(Qt::Key_Up);
        }
        const QString before = row->accessibleDescription();
        visit.tap(Qt::Key_Right);
        QVERIFY(row->accessibleDescription() != before &&
                visit.texts().contains(row->accessibleDescription()));
        QVERIFY(row->accessibleName().endsWith(row->text()));
        visit.tap(Qt::Key_Return);
        QCOMPARE(visit.state(), "Running");
    }

    void aHalfHiddenButtonTakesItsFirstClickOrTouch()
    {
        for (const bool touch : {false, true}) {
            const Home home;
            Visit visit;
            visit.resize(640, 500);
            visit.setPreference([](ui::Preferences& chosen) { chosen.reducedMotion = true; });
            visit.click(visit.pointOf("Daily"));
            const QPoint middle = visit.pointOf("Calendar and friends");
            auto* button = qobject_cast<ui::Button*>(visit.childAt(middle));
            const auto* area = ui::enclosing<QScrollArea>(button);
            area->verticalScrollBar()->setValue(button->mapTo(area->widget(), QPoint(0, 8)).y() -
                                                area->height());
            QCOMPARE_LT(button->visibleRegion().boundingRect().height(), button->height() / 2);

            const QPoint top = button->mapTo(&visit, QPoint(button->width() / 2, 2));
            if (touch) {
                QTest::touchEvent(visit.windowHandle(), Visit::touchScreen()).press(0, top);
                settle();
                QTest::touchEvent(visit.windowHandle(), Visit::touchScreen()).release(0, top);
            } else {
                QTest::mousePress(visit.windowHandle(), Qt::LeftButton, {}, top);
                settle();
                QTest::mouseRelease(visit.windowHandle(), Qt::LeftButton, {}, top);
            }
            QVERIFY(visit.texts().contains(u"Streak: 0 days"));
        }
    }

    void arrowsBringBothEndsOfAScrollingListIntoSight()
    {
        for (const char* mode : {"Campaign", "Daily"}) {
            const Home home;
            Visit visit;
            visit.resize(640, 500);
            visit.click(visit.pointOf(mode));
            const QScrollBar* bar = visit.findChild<QScrollArea*>()->verticalScrollBar();
            visit.tap(Qt::Key_Up);
            QVERIFY(bar->value() > 0 && bar->value() == bar->maximum());
            for (int press = 0; press < 8; ++press) {
                visit.tap(Qt::Key_Up);
            }
            QCOMPARE(bar->value(), 0);
        }
    }

    void aChartsScaleIsRoundAndHoldsZero()
    {
        using Scores = QList<std::int64_t>;
        QCOMPARE(ui::ScoreChart({0}, nullptr).gridScores(), Scores({0, 1}));
        QCOMPARE(ui::ScoreChart({-5, 3}, nullptr).gridScores(), Scores({-4, -2, 0, 2}));
        QCOMPARE(ui::ScoreChart({7, 5'869'721}, nullptr).gridScores(), Scores({0, 2'000'000, 4'000'000}));
    }

    void theViewerPlaysADeathToItsEnd()
    {
        const Home home;
        home.leaveUnfinished(nearlyOver({ModeId::Daily}, false));
        Visit visit;
        visit.continueRun();
        QTRY_VERIFY(visit.flow().gameOver->active());
        visit.awaitDisk();
        visit.click(visit.pointOf("Watch"));
        QTRY_COMPARE(visit.state(), "Watching");
        auto* bar = visit.findChild<ui::SeekBar*>();
        const auto showsTheFatalMark = [&] {
            return std::ranges::any_of(visit.gameScreen().frame().scene[ui::Layer::Threats].items,
                                       [](const ui::SceneItem& item) {
                                           return std::get<ui::Figure>(item).sprite->art.text() == "reticle";
                                       });
        };
        bar->setValue(bar->maximum() - 2);
        QVERIFY(!showsTheFatalMark());
        QTRY_VERIFY(visit.flow().replayPaused->active());
        QVERIFY(showsTheFatalMark());

        visit.tap(Qt::Key_Home);
        visit.tap(Qt::Key_End);
        QVERIFY(showsTheFatalMark());
    }

    void pauseLeadsToHelpAtItsModeAndEndsWithACountdown()
    {
        const Home home;
        Visit visit({.mode = ModeId::Campaign});
        visit.tap(Qt::Key_P);
        visit.click(visit.pointOf("How to Play"));
        const auto* tabs = visit.findChild<QTabBar*>();
        QCOMPARE(tabs->tabText(tabs->currentIndex()), u"Campaign"_s);
        visit.tap(Qt::Key_P);
        QCOMPARE(visit.state(), "Help");
        visit.tap(Qt::Key_Escape);
        QCOMPARE(QApplication::focusWidget()->property("text"), u"How to Play"_s);

        const int ticks = visit.ticks();
        visit.hold(Qt::Key_V);
        visit.tap(Qt::Key_P);
        visit.hold(Qt::Key_Left);
        visit.hold(Qt::Key_Space);
        visit.tap(Qt::Key_B);
        QVERIFY(visit.state() == "Countdown" && visit.texts().contains(u"3") && visit.ticks() == ticks);
        visit.waitTicks();
        QVERIFY(visit.lastInput().moveX < 0 && visit.lastInput().held(game::InputButton::Fire));
        QVERIFY(!visit.everHeld(game::InputButton::Bomb) && !visit.everHeld(game::InputButton::Special));
        visit.tap(Qt::Key_P);
        // Guarded, as the next game may be given the same address.
        const QPointer<const app::LiveGame> paused = visit.game();
        visit.tap(Qt::Key_R);
        QVERIFY(visit.state() == "Running" && visit.game() && visit.game() != paused);
    }

    void resultsTakeANameSayWhatEnterDoesAndCompareWithTheGhost()
    {
        const Home home;
        home.leaveUnfinished(nearlyOver({.mode = ModeId::Daily, .seed = quietSeed}, false));
        Visit visit;
        visit.continueRun();
        QTRY_VERIFY(visit.texts().contains(u"A new best!") && visit.texts().contains(u"1 of 1"));
        const std::int64_t best = visit.game()->summary().result.score;
        visit.tap(Qt::Key_Right);
        visit.tap(Qt::Key_Right);
        QVERIFY(visit.texts().contains(u"Press ENTER for “Play Again (R)”"));
        QVERIFY(!visit.texts().contains(u"Press ENTER to return to the menu"));
        visit.findChild<QLineEdit*>()->setFocus();
        QTest::keyClicks(QApplication::focusWidget(), u"Rita"_s);
        QVERIFY(visit.texts().contains(u"Press ENTER to return to the menu"));
        visit.runs().flush();
        QCOMPARE(home.runs().at(0).name, "Rita");
        QCOMPARE(visit.settings().preferences().name, u"Rita"_s);

        visit.tap(Qt::Key_Down);
        visit.tap(Qt::Key_R);
        QTRY_VERIFY(visit.game()->ghost());
        visit.tap(Qt::Key_End, Qt::ControlModifier);
        const QString gap = ui::numberText(best - visit.game()->summary().result.score);
        QVERIFY(visit.texts().contains(u"The ghost wins by "_s + gap));
        QVERIFY(!visit.findChild<QLineEdit*>()->isVisible());
    }

    /// A new best over an old one, with a name to ask for, a medal, and a ghost or a phase's captures.
    void theFullestResultsFitTheSmallestView()
    {
        game::Setup phase{ModeId::Campaign, game::Difficulty::Normal, 2, game::Entry::Practice};
        phase.set(game::campaign::targetOption, static_cast<int>(game::campaign::Target::Boss));
        phase.set(game::campaign::phaseOption, static_cast<int>(game::campaign::BossPhaseId::StrafingRun));
        const Home home;
        for (const ui::Language language : {ui::Language::English, ui::Language::Spanish}) {
            Visit visit({.language = language});
            visit.resize(640, 500);
            visit.setPreference([](ui::Preferences& chosen) { chosen.reducedMotion = true; });
            for (const game::Setup& setup : {phase, game::Setup{ModeId::Daily}}) {
                const ui::ModeDescription& mode = ui::presentationOf(setup.mode);
                const game::Mode played = game::startGame(setup);
                const ui::ControlNames names;
                const auto page = mode.makeEndPage(
                    {.names = names,
                     .run = {.setup = setup, .result = {game::Outcome::FinalScore, 12'345'678}},
                     .game = played,
                     .standing = [] { return game::Standing{.place = 1, .runs = 2, .bestOfOthers = 5}; },
                     .stored = [] { return true; },
                     .ghostScore = setup.mode == ModeId::Daily ? std::optional(7) : std::nullopt,
                     .runs = visit.runs().summaries(),
                     .progress = visit.runs().progress(),
                     .newlyReached = {std::string(mode.medals().front().milestone)}},
                    visit.view());
                page->open();
                QVERIFY(page->findChild<QLineEdit*>()->isVisible());
                QCOMPARE(legibilityFaults(*page).join(u'\n'), QString());
            }
        }
    }

    void resultsExportAndWatchTheirRun()
    {
        const Home home;
        Visit visit({.mode = ModeId::Daily});
        visit.waitTicks();
        visit.tap(Qt::Key_End, Qt::ControlModifier);
        visit.awaitDisk();
        visit.click(visit.pointOf("Export"));
        auto* question = visit.findChild<QFileDialog*>();
        QCOMPARE(question->directory(), QDir::home());
        qobject_cast<QLineEdit*>(question->focusWidget())->setText(home.folder.filePath(u"mine"_s));
        QTest::keyClick(question->focusWidget(), Qt::Key_Return);
        visit.awaitDisk();
        QVERIFY(QFile::exists(home.folder.filePath(u"mine.sbreplay"_s)));
        visit.click(visit.pointOf("Watch"));
        QTRY_COMPARE(visit.state(), "Watching");
    }

    void theViewersBarHidesNothingAndJumpsFromGoalToGoal()
    {
        const Home home;
        Visit visit({.replay = storedRun("league")});
        QTRY_COMPARE_WITH_TIMEOUT(visit.state(), "Watching", 30'000);
        visit.tap(Qt::Key_Space);
        const auto* bar = visit.findChild<ui::SeekBar*>();
        QVERIFY(bar->mapTo(visit.view(), QPoint()).y() > visit.view()->contentsRect().bottom());
        const game::Result result = std::get<game::RunSummary>(app::readSummary(storedRun("league"))).result;
        QCOMPARE(std::ssize(bar->marks()), result.score + result.rivalScore);
        visit.tap(Qt::Key_End);
        visit.tap(Qt::Key_PageUp);
        visit.tap(Qt::Key_PageUp);
        QCOMPARE(bar->value(), bar->marks().rbegin()[1].tick - game::ticksIn(3));
        visit.tap(Qt::Key_PageDown);
        QCOMPARE(bar->value(), bar->marks().back().tick - game::ticksIn(3));
        visit.tap(Qt::Key_Escape);
        QCOMPARE(visit.view()->contentsRect(), visit.view()->rect());
    }
};

QTEST_MAIN(PagesTest)
#include "pages_test.moc"

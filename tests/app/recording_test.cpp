// What the window records, continues and plays back.

#include "game/campaign/milestones.h"
#include "game/run/playback.h"
#include "tests/app/visit.h"
#include "tests/runs/stored_run.h"

#include <QDropEvent>
#include <QFileDialog>
#include <QLineEdit>
#include <QMimeData>
#include <QSlider>

using namespace Qt::StringLiterals;
using namespace visit;
using game::ModeId;

namespace {

void drop(Visit& visit, const QString& path)
{
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(path)});
    QDragEnterEvent arrival({}, Qt::CopyAction | Qt::MoveAction, &data, {}, {});
    QApplication::sendEvent(&visit, &arrival);
    QDropEvent release({}, Qt::CopyAction | Qt::MoveAction, &data, {}, {});
    QApplication::sendEvent(&visit, &release);
}

} // namespace

class RecordingTest : public QObject {
    Q_OBJECT

    std::optional<Home> m_home;

private slots:
    void init() { m_home.emplace(); }

    void aRunIsRecordedUnderThePlayersName()
    {
        const QString name = u"<b>Ñu</b> %1 ../x"_s;
        Visit visit({.mode = ModeId::Classic, .seed = quietSeed});
        visit.setPreference([&](ui::Preferences& preferences) { preferences.name = name; });
        visit.hold(Qt::Key_Space);
        visit.waitTicks(61);
        visit.tap(Qt::Key_Escape);
        const std::int64_t score = visit.game()->replay().result.score;
        QTRY_VERIFY(visit.texts().contains(u"A new best!"));
        visit.tap(Qt::Key_Return);
        QTRY_VERIFY(visit.texts().contains(u"Best: %1"_s.arg(score)));

        const game::RunSummary run = m_home->runs().at(0);
        const QString path = QString::fromStdString(run.path);
        QCOMPARE(run.name, name.toStdString());
        QCOMPARE(game::verify(std::get<app::Run>(app::readRun(path)).replay).computed.score, score);
        drop(visit, path);
        QTRY_VERIFY(visit.texts().contains(u"Replay: Classic, by "_s + name));
    }

    void anAssistAtAnyTickMarksTheRun()
    {
        {
            Visit visit({.mode = ModeId::Classic, .seed = quietSeed});
            for (const bool on : {true, false}) {
                visit.setPreference([on](ui::Preferences& preferences) { preferences.automaticFire = on; });
                visit.waitTicks();
            }
            QVERIFY(visit.everHeld(game::InputButton::Fire));
        }
        Visit visit;
        visit.setPreference([](ui::Preferences& preferences) { preferences.speedPercent = 50; });
        visit.continueRun();
        visit.waitTicks();
        visit.tap(Qt::Key_Escape);
        visit.runs().flush();
        QCOMPARE(m_home->runs().at(0).assists, (game::Assists{true, true}));
    }

    void aRunThatIsLeftComesBackPausedAtTheSameTick()
    {
        for (const ModeId mode : game::allModes) {
            std::optional<Visit> visit(std::in_place, app::Options{.mode = mode, .seed = quietSeed});
            visit->hold(Qt::Key_Right);
            visit->waitTicks(10);
            const game::Replay left = visit->game()->replay();
            visit.emplace();
            visit->click(visit->pointOf("Continue"));
            QCOMPARE(visit->state(), "Paused");
            QVERIFY(visit->game()->replay() == left);
        }
        QCOMPARE(m_home->runs("unfinished").size(), game::allModes.size());
    }

    void demosAndReplaysLeaveNoTraceButKeepTheRunTheyInterrupt()
    {
        {
            Visit demo({.mode = ModeId::League, .demo = true});
            demo.waitTicks();
            demo.tap(Qt::Key_End, Qt::ControlModifier);
        }
        {
            Visit visit({.mode = ModeId::Classic, .seed = quietSeed});
            drop(visit, storedRun("classic"));
            QTRY_COMPARE(visit.state(), "Watching");
            visit.tap(Qt::Key_End);
        }
        QCOMPARE(m_home->runs().size(), 0);
        QCOMPARE(m_home->runs("unfinished").size(), 1);
    }

    void theViewerPausesStepsSeeksAndCalmsDownAtSpeed()
    {
        Visit visit({.replay = storedRun("classic")});
        QTRY_COMPARE(visit.state(), "Watching");
        const auto* bar = visit.findChild<QSlider*>();
        visit.tap(Qt::Key_Space);
        visit.tap(Qt::Key_Home);
        visit.tap(Qt::Key_Right);
        visit.tap(Qt::Key_Period);
        QCOMPARE(bar->value(), 301);
        visit.click(bar->mapTo(&visit, bar->rect().center()));
        QVERIFY(std::abs(bar->value() - 1800) < 30);

        const auto flashesWithin = [&](int ticks) {
            const int end = bar->value() + ticks;
            const auto flashing = [&] { return visit.gameScreen().frame().flash > 0; };
            return QTest::qWaitFor([&] { return flashing() || bar->value() >= end; }, 30'000) && flashing();
        };
        visit.tap(Qt::Key_Space);
        QVERIFY(flashesWithin(600));
        for (int step = 0; step < 5; ++step) {
            visit.tap(Qt::Key_Up);
        }
        QVERIFY(visit.texts().contains(u"8×"));
        QTRY_COMPARE(visit.gameScreen().frame().flash, 0);
        QVERIFY(!flashesWithin(400));
        visit.tap(Qt::Key_End);
        QVERIFY(visit.texts().contains(u"Points: 960"));
        visit.tap(Qt::Key_Escape);
        QCOMPARE(visit.state(), "Title");
    }

    void aBadFileIsRefusedWithItsCause()
    {
        Visit visit;
        drop(visit, QStringLiteral(SOURCE_FOLDER "/LICENSE"));
        QTRY_VERIFY(visit.texts().join(u' ').contains(u"not a Space Birds replay."));
        QCOMPARE(visit.state(), "Title");
    }

    void aFileThatThePlayerHasLeftIsNotRefused()
    {
        Visit visit;
        drop(visit, QStringLiteral(SOURCE_FOLDER "/LICENSE"));
        drop(visit, m_home->folder.filePath(u"gone.sbreplay"_s));
        visit.awaitDisk();
        QTRY_VERIFY(visit.texts().join(u' ').contains(u"does not exist."));
        QVERIFY(!visit.texts().join(u' ').contains(u"not a Space Birds replay."));
    }

    void aFriendsFileIsRacedOnItsSeed()
    {
        Visit visit;
        visit.click(visit.pointOf("Daily"));
        visit.click(visit.pointOf("Race a replay file…"));
        auto* question = visit.findChild<QFileDialog*>();
        qobject_cast<QLineEdit*>(question->focusWidget())
            ->setText(QFileInfo(storedRun("campaign-2/daily-1")).canonicalFilePath());
        QTest::keyClick(question->focusWidget(), Qt::Key_Return);
        QTRY_VERIFY(visit.texts().join(u' ').contains(u"Autopilot, with"));
        visit.click(visit.pointOf("Start"));
        QCOMPARE(visit.game()->request().setup.seed, 20270101);
        QVERIFY(visit.game()->ghost());

        visit.action("Main Menu")->trigger();
        QTRY_VERIFY(!visit.runs().unfinished().empty());
        visit.continueRun();
        QVERIFY(visit.game()->request().friendsRun && visit.game()->ghost());
    }

    void everyUnfinishedRunCanBeReachedOrDiscarded()
    {
        for (const ModeId mode : {ModeId::Campaign, ModeId::Classic, ModeId::League}) {
            Visit({.mode = mode}).waitTicks();
        }
        Visit visit;
        QVERIFY(visit.texts().contains(u"League · Easy, 0:00"));
        visit.click(visit.pointOf("Unfinished"));
        visit.click(visit.pointOf("Discard"));
        visit.runs().flush();
        QCOMPARE(m_home->runs("unfinished").size(), 3);
        visit.tap(Qt::Key_Right);
        visit.tap(Qt::Key_Return);
        QTRY_COMPARE(visit.runs().unfinished().size(), 2);
        visit.tap(Qt::Key_Left);
        visit.tap(Qt::Key_Down);
        visit.click(visit.pointOf("Continue"));
        QCOMPARE(visit.state(), "Paused");
        QCOMPARE(visit.game()->request().setup.mode, ModeId::Campaign);
    }

    void aRunThatNoLongerMatchesIsNeitherContinuedNorShown()
    {
        game::Replay altered = nearlyOver({.seed = 1}, false);
        ++altered.checksums.at(1);
        m_home->leaveUnfinished(altered);
        Visit visit({.continueNewest = true});
        QCOMPARE(visit.state(), "Title");
        QVERIFY(visit.texts().join(u' ').contains(u"cannot be continued"));
        visit.runs().flush();
        drop(visit, QString::fromStdString(m_home->runs("unfinished").at(0).path));
        QTRY_VERIFY(visit.texts().join(u' ').contains(u"From 0:01 on"));
    }

    void aHomeFromTheFirstReleaseOpensWhole()
    {
        std::filesystem::copy(SOURCE_FOLDER "/tests/released/1.0.0/home/data",
                              QFile(m_home->folder.filePath(u"space-birds"_s)).filesystemFileName(),
                              std::filesystem::copy_options::recursive);
        Visit visit({.continueNewest = true});
        QCOMPARE(visit.state(), "Paused");
        QCOMPARE(visit.game()->request().setup.rules, 1);
        QCOMPARE(visit.runs().summaries().size(), 2);
        QCOMPARE(visit.runs().summaries().front().name, R"(@Ana, "la #1"; x\y=2)");
        QVERIFY(visit.runs().refused().isEmpty());
        QCOMPARE(game::campaign::furthestStage(visit.runs().progress()), 2);
    }
};

QTEST_MAIN(RecordingTest)
#include "recording_test.moc"

#include <filesystem>

#include "app/screens/flow.h"

#include <QTest>

using namespace Qt::StringLiterals;
using app::Trigger;
using game::Outcome;

namespace {

struct Chart : app::Flow {
    Chart() : Flow([this] { return outcome; })
    {
        start();
        QCoreApplication::processEvents();
    }

    QString after(Trigger trigger)
    {
        post(trigger);
        QCoreApplication::processEvents();
        return shown()->objectName();
    }

    Outcome outcome = Outcome::FinalScore;
};

} // namespace

class FlowTest : public QObject {
    Q_OBJECT

private slots:
    void everyTriggerInEveryState_data()
    {
        using enum Trigger;
        QTest::addColumn<QList<Trigger>>("way");
        QTest::addColumn<QString>("results"); // In the order of the enum. A dash stays where it is.
        const auto row = [](const char* state, const QList<Trigger>& way, const char* results) {
            QTest::newRow(state) << way << QString::fromLatin1(results);
        };
        row("Title", {}, "Setup Credits Unfinished Online Join Lobby - Running Watching - - - -");
        row("Setup", {OpenSetup}, "- - - - - - Title Running Watching - - - -");
        row("Credits", {OpenCredits}, "- - - - - - Title Running Watching - - - -");
        row("Unfinished", {OpenUnfinished}, "- - - - - - Title Running Watching - - - -");
        row("Online", {OpenOnline}, "- - - - Join Lobby Title Running Watching - - - -");
        row("Join", {OpenJoin}, "- - - Online - Lobby Title Running Watching - - - -");
        row("Lobby", {OpenLobby}, "LobbySetup - - Online - - Title Running Watching - - - -");
        row("LobbySetup", {OpenLobby, OpenSetup}, "- - - - - Lobby Title Running Watching - - - -");
        row("Running", {Play}, "- - - - - Lobby Title - Watching ScoreOverlay Paused - FinalScore");
        row("ScoreOverlay", {Play, ToggleOverlay},
            "- - - - - Lobby Title Running Watching Running Paused - FinalScore");
        row("Paused", {Play, Pause}, "- - - - - Lobby Title Running Watching - - Running FinalScore");
        row("Countdown", {Play, Pause, CountDown},
            "- - - - - Lobby Title Running Watching - Paused Running FinalScore");
        row("Watching", {Watch}, "- - - - - - Title Running - - - - -");
        row("FinalScore", {Play, Finish}, "- - - - - Lobby Title Running Watching - - - -");
    }

    void everyTriggerInEveryState()
    {
        QFETCH(QList<Trigger>, way);
        QStringList results;
        for (int trigger = 0; trigger <= static_cast<int>(Trigger::Finish); ++trigger) {
            Chart chart;
            for (const Trigger step : std::as_const(way)) {
                chart.after(step);
            }
            QCOMPARE(chart.shown()->objectName(), QLatin1StringView(QTest::currentDataTag()));
            const QString reached = chart.after(static_cast<Trigger>(trigger));
            results << (reached == QLatin1StringView(QTest::currentDataTag()) ? u"-"_s : reached);
        }
        QTEST(results.join(u' '), "results");
    }

    void theOutcomePicksTheEndScreen()
    {
        for (const auto& [outcome, screen] : {std::pair(Outcome::Undecided, u"Running"_s),
                                              {Outcome::PlayerWins, u"PlayerWins"_s},
                                              {Outcome::CpuWins, u"CpuWins"_s}}) {
            Chart chart;
            chart.outcome = outcome;
            chart.after(Trigger::Play);
            QCOMPARE(chart.after(Trigger::Finish), screen);
            QCOMPARE(chart.after(Trigger::MainMenu), u"Title"_s);
        }
    }

    void aSidePageCoversTheScreenAndLeavesItAsItWas()
    {
        Chart chart;
        chart.after(Trigger::Play);
        chart.after(Trigger::Pause);
        QCOMPARE(chart.after(Trigger::OpenSettings), u"Settings"_s);
        QCOMPARE(chart.after(Trigger::Resume), u"Settings"_s);
        QCOMPARE(chart.after(Trigger::OpenHelp), u"Help"_s);
        QCOMPARE(chart.after(Trigger::CloseSidePage), u"Paused"_s);
        QCOMPARE(chart.after(Trigger::OpenHighScores), u"HighScores"_s);
        int actions = 0;
        chart.post(Trigger::Watch, [&actions] { ++actions; });
        QCOMPARE(chart.after(Trigger::CloseSidePage), u"Watching"_s);
        QCOMPARE(actions, 1);
    }

    void theOverlayHoldsTheMusicThroughAPause()
    {
        using enum Trigger;
        Chart chart;
        for (const auto& [trigger, held] : {std::pair(Play, false),
                                            {ToggleOverlay, true},
                                            {Pause, true},
                                            {ToggleOverlay, true},
                                            {Resume, true},
                                            {ToggleOverlay, false},
                                            {Pause, false},
                                            {ToggleOverlay, false},
                                            {Resume, false},
                                            {ToggleOverlay, true},
                                            {Play, false}}) {
            chart.after(trigger);
            QCOMPARE(chart.musicHeld->active(), held);
        }
    }

    void aTriggerWaitsForTheFrameToEnd()
    {
        Chart chart;
        chart.post(Trigger::Play);
        QVERIFY(chart.title->active());
        QTRY_VERIFY(chart.running->active());
    }
};

QTEST_GUILESS_MAIN(FlowTest)
#include "flow_test.moc"

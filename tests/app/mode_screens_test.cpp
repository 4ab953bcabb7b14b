// League's five screens, and those of Campaign and Daily.

#include "tests/app/visit.h"
#include "ui/modes/campaign/last_moment.h"
#include "ui/modes/mode_description.h"
#include "ui/pages/setup_page.h"

#include <QClipboard>
#include <QLineEdit>

using namespace Qt::StringLiterals;
using namespace visit;
using game::Difficulty;
using game::Entry;
using game::ModeId;

class ModeScreensTest : public QObject {
    Q_OBJECT

    std::optional<Home> m_home;

private slots:
    void init() { m_home.emplace(); }

    void arrowsSelectAModeAndTheControlsLineFollows()
    {
        Visit visit;
        visit.tap(Qt::Key_Right);
        QVERIFY(visit.texts().contains(u"Controls: ← → to drive, ↑ to jump, SPACE to boost"));
        visit.tap(Qt::Key_Return);
        QCOMPARE(visit.state(), "Setup");
        visit.tap(Qt::Key_Escape);
        visit.tap(Qt::Key_Left);
        visit.tap(Qt::Key_Return);
        QCOMPARE(visit.game()->request().setup.mode, ModeId::Classic);
    }

    void aSetupPageRemembersItsChoices()
    {
        {
            Visit visit;
            visit.click(visit.pointOf("League"));
            visit.click(visit.pointOf("Easy"));
            visit.click(visit.pointOf("Normal"));
        }
        Visit visit;
        visit.click(visit.pointOf("League"));
        visit.click(visit.pointOf("Start"));
        QCOMPARE(visit.game()->request().setup,
                 (game::Setup{.mode = ModeId::League, .difficulty = Difficulty::Hard, .seed = quietSeed}));
    }

    void creditsWaitForEnterEscapeOrAClick()
    {
        Visit visit;
        for (const Qt::Key key : {Qt::Key_Return, Qt::Key_Escape, Qt::Key_unknown}) {
            visit.click(visit.pointOf("Credits"));
            visit.tap(Qt::Key_Space);
            QCOMPARE(visit.state(), "Credits");
            QVERIFY(visit.texts().join(u' ').contains(u"Pocket League"));
            key == Qt::Key_unknown ? visit.click(visit.pointOf({320, 240})) : visit.tap(key);
            QCOMPARE(visit.state(), "Title");
        }
    }

    void theFifthGoalLeadsToTheWinnersScreen()
    {
        for (const bool won : {true, false}) {
            m_home->leaveUnfinished(nearlyOver({ModeId::League, Difficulty::Easy}, won));
            Visit visit;
            visit.continueRun();
            QTRY_COMPARE(visit.state(), won ? "PlayerWins" : "CpuWins");
            QVERIFY(visit.findChild<QWidget*>(won ? u"bird-cheering"_s : u"bird-sad"_s));
            QVERIFY(visit.texts().contains(u"5") && visit.texts().contains(u"Possession"));
            won ? visit.tap(Qt::Key_Return) : visit.click(visit.pointOf("Main Menu"));
            QCOMPARE(visit.state(), "Title");
        }
        Visit visit;
        visit.tap(Qt::Key_Right);
        QVERIFY(visit.texts().contains(u"Against Easy: 1 won, 1 lost"));
    }

    void twoPlayersEndAsItStandsAndTheWinnerIsNamed()
    {
        m_home->leaveUnfinished(nearlyOver({.mode = ModeId::League, .players = 2}, true));
        Visit visit;
        visit.continueRun();
        QTRY_VERIFY(visit.texts().contains(u"Victory for Bird!"));
        visit.tap(Qt::Key_N, Qt::ControlModifier);
        visit.stroke(QEvent::KeyPress, Qt::Key_Q, 38); // Where QWERTY has A.
        visit.waitTicks();
        QCOMPARE(visit.lastInput(0), game::Input{});
        QCOMPARE(visit.lastInput(1).moveX, -game::Input::fullTilt);
        visit.tap(Qt::Key_End, Qt::ControlModifier);
        QCOMPARE(visit.state(), "FinalScore");
        QVERIFY(visit.texts().contains(u"A draw"));
    }

    void outsideClassicEscapeOnlyPauses()
    {
        for (const ModeId mode : {ModeId::League, ModeId::Campaign, ModeId::Daily}) {
            Visit visit({.mode = mode});
            visit.tap(Qt::Key_Return);
            QCOMPARE(visit.state(), "ScoreOverlay");
            visit.tap(Qt::Key_Escape);
            QCOMPARE(visit.state(), "Paused");
            visit.click(visit.pointOf(mode == ModeId::League ? "Concede" : "End Game"));
            QCOMPARE(visit.state(), mode == ModeId::League ? "CpuWins" : "FinalScore");
        }
    }

    void aDefeatShowsItsCauseAndOffersTheStageAgain()
    {
        m_home->leaveUnfinished(nearlyOver({ModeId::Campaign, Difficulty::Hard, 1, Entry::Retry, 2}, false));
        Visit visit;
        visit.continueRun();
        QTRY_COMPARE(visit.state(), "FinalScore");
        QVERIFY(visit.findChild<ui::campaign::LastMoment*>());
        visit.click(visit.pointOf("Retry Stage"));
        QCOMPARE(visit.game()->request().setup,
                 (game::Setup{ModeId::Campaign, Difficulty::Hard, 1, Entry::Retry, 2, quietSeed}));

        visit.waitTicks();
        visit.action("Main Menu")->trigger();
        visit.click(visit.pointOf("Campaign"));
        for (const char* route : {"The whole campaign", "Practise 1: Night Sky", "Practise 2: Asteroid Belt",
                                  "Practise 3: Minefield"}) {
            visit.click(visit.pointOf(route));
        }
        QVERIFY(visit.texts().contains(u"The whole campaign"));
    }

    void theLastBossLeadsToTheEnding()
    {
        for (const Entry entry : {Entry::Retry, Entry::Practice}) {
            m_home->leaveUnfinished(nearlyOver({ModeId::Campaign, Difficulty::Easy, 1, entry, 5}, true));
            Visit visit;
            visit.continueRun();
            QTRY_COMPARE(visit.state(), entry == Entry::Retry ? "PlayerWins" : "FinalScore");
            QVERIFY(visit.texts().contains(entry == Entry::Retry ? u"The sky is free!" : u"Stage clear!"));
            QTRY_VERIFY(visit.texts().contains(u"A new best!"));
        }
    }

    void aWinStandsHoweverTheCeremonyIsLeft()
    {
        const auto fault = std::get<app::Run>(
            app::readRun(QStringLiteral(SOURCE_FOLDER "/tests/faults/last-boss-just-died.sbreplay")));
        for (const game::Replay& won : {fault.replay, nearlyOver({ModeId::League, Difficulty::Easy}, true)}) {
            for (const Qt::Key key : {Qt::Key_End, Qt::Key_N}) {
                const Home home;
                home.leaveUnfinished(won);
                Visit visit({.continueNewest = true});
                visit.tap(key, Qt::ControlModifier);
                QCOMPARE(visit.state(), key == Qt::Key_End ? "PlayerWins" : "Running");
                visit.runs().flush();
                const game::RunSummary run = home.runs().at(0);
                QCOMPARE(run.result.outcome, game::Outcome::PlayerWins);
                QCOMPARE(
                    game::verify(std::get<app::Run>(app::readRun(QString::fromStdString(run.path))).replay)
                        .fault,
                    game::Verification::Fault::None);
            }
        }
    }

    void onlyConcedingCountsAsADefeatAndOnlyAfterSomePlay()
    {
        Visit visit({.mode = ModeId::League});
        visit.tap(Qt::Key_End, Qt::ControlModifier);
        for (const char* button : {"Restart", "Concede"}) {
            visit.tap(Qt::Key_N, Qt::ControlModifier);
            visit.waitTicks(game::ticksIn(2.6));
            visit.tap(Qt::Key_P);
            visit.click(visit.pointOf(button));
        }
        QVERIFY(visit.texts().contains(u"You conceded"));
        QTRY_VERIFY(visit.runs().listed());
        QCOMPARE(visit.runs().summaries().size(), 2);
        QCOMPARE(m_home->runs("unfinished").size(), 0);
        QCOMPARE(
            game::matchRecordOf(visit.runs().summaries(), game::categoryOf(visit.game()->summary())).losses,
            1);
    }

    void theCardShowsNoPractisedScoreAsTheCampaignsBest()
    {
        const game::Setup practice{ModeId::Campaign, Difficulty::Normal, 1, Entry::Practice, 1};
        const game::Setup retry{ModeId::Campaign, Difficulty::Normal, 1, Entry::Retry, 0};
        const game::RunSummaries runs{{.setup = practice, .result = {game::Outcome::FinalScore, 900}},
                                      {.setup = retry, .result = {game::Outcome::FinalScore, 70}}};
        QCOMPARE(ui::presentationOf(ModeId::Campaign).recordText(practice, runs), u"Best on Normal: 70"_s);
    }

    void dailyFollowsTheDayPastMidnight()
    {
        Visit visit;
        std::uint32_t today = 20270131;
        const auto page = ui::presentationOf(ModeId::Daily)
                              .setupPage()({{.mode = ModeId::Daily, .seed = today},
                                            visit.controls().names(),
                                            visit.runs().progress(),
                                            visit.runs().summaries(),
                                            [&today] { return today; },
                                            visit.runs().summaries(),
                                            [](int) { return QString(); }},
                                           visit.view());
        page->open();
        today = 20270201;
        QCOMPARE(page->setup().seed, 20270201);
        QTest::keyClick(page->findChild<QLineEdit*>(), Qt::Key_Backspace);
        QVERIFY(page->setup().seed < 20000000);
        visit.click(visit.pointOf("Today"));
        QCOMPARE(page->setup().seed, 20270201);
    }

    void dailysSeedIsTheUtcDateAndCanBeTypedAndCopied()
    {
        QCOMPARE(app::dailySeed(QDateTime::fromString(u"2027-01-31T23:30:00-02:00"_s, Qt::ISODate)),
                 20270201);
        Visit visit(app::Options{});
        visit.click(visit.pointOf("Daily"));
        auto* field = visit.findChild<QLineEdit*>();
        QVERIFY(field->text().startsWith(u"20") && field->text().size() == 8);
        field->selectAll();
        QTest::keyClicks(field, u"42x949672950"_s);
        visit.click(visit.pointOf("Copy Seed"));
        QCOMPARE(QApplication::clipboard()->text(), u"4294967295"_s);
        visit.click(visit.pointOf("Start"));
        QCOMPARE(visit.game()->request().setup.seed, 4294967295);
    }

    void theBestAttemptFliesAsAGhost()
    {
        m_home->leaveUnfinished(nearlyOver({.mode = ModeId::Daily, .seed = quietSeed}, false));
        Visit visit;
        visit.continueRun();
        QTRY_COMPARE(visit.state(), "FinalScore");
        QVERIFY(!visit.game()->ghost());
        visit.click(visit.pointOf("Play Again (R)"));
        QTRY_VERIFY(visit.texts().contains(u"GHOST") && visit.texts().contains(u"+0"));
        const auto& items = visit.gameScreen().frame().scene[ui::Layer::Debris].items;
        QVERIFY(std::ranges::any_of(items, [](const ui::SceneItem& item) {
            const auto* figure = std::get_if<ui::Figure>(&item);
            return figure && figure->sprite->art.text().starts_with("bird") && figure->opacity < 0.5F;
        }));
    }
};

QTEST_MAIN(ModeScreensTest)
#include "mode_screens_test.moc"

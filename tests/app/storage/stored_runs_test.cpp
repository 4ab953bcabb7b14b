// These files were written by a released game. They are never made anew: a change that breaks this test
// breaks the replays that players have kept.

#include "app/storage/run_file.h"
#include "game/run/verification.h"
#include "tests/runs/stored_run.h"

#include <QTest>

using game::Outcome;
using game::Result;

class StoredRunsTest : public QObject {
    Q_OBJECT

private slots:
    void eachStillPlays_data()
    {
        QTest::addColumn<Result>("result");
        QTest::newRow("classic") << Result{Outcome::FinalScore, 960};
        QTest::newRow("league") << Result{Outcome::PlayerWins, 5, 4};
        QTest::newRow("campaign") << Result{Outcome::PlayerWins, 1'493'710};
        QTest::newRow("daily") << Result{Outcome::FinalScore, 1'462'920};
    }

    void eachStillPlays()
    {
        const auto read = app::readRun(storedRun(QTest::currentDataTag()));
        QVERIFY(std::holds_alternative<app::Run>(read));
        const game::Verification verification = game::verify(std::get<app::Run>(read).replay);
        QCOMPARE(verification.fault, game::Verification::Fault::None);
        QTEST(verification.computed, "result");
    }
};

QTEST_GUILESS_MAIN(StoredRunsTest)
#include "stored_runs_test.moc"

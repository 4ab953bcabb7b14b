#include "app/translations.h"
#include "app/verify_replay.h"
#include "game/run/playback.h"
#include "tests/app/storage/sample_runs.h"

#include <QTemporaryDir>
#include <QTest>

using namespace Qt::StringLiterals;
using namespace samples;
using Fault = game::Verification::Fault;

namespace {

struct Printed {
    int status = 0;
    QString out;
    QString err;
};

Printed verifyBytes(const QByteArray& bytes)
{
    const QTemporaryDir folder;
    const QString path = folder.filePath(u"%1 ñ.sbreplay"_s);
    put(path, bytes);
    Printed printed;
    QTextStream out(&printed.out);
    QTextStream err(&printed.err);
    printed.status = app::verifyReplayFile(path, out, err);
    return printed;
}

/// A Classic bird that sits still, until a pig hits it or for `ticks` at most.
app::Run idleRun(int ticks)
{
    game::Session session(game::Setup{.seed = 7});
    game::Events unheard;
    while (session.replay().ticks() < ticks && !session.replay().result.over()) {
        session.step({}, unheard);
    }
    session.end(unheard);
    return {.replay = session.replay()};
}

} // namespace

class VerifyReplayTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { app::omitGroupSeparators(); } // As the command line does.

    void aPlayedRunOfEachModeVerifies()
    {
        for (const game::ModeId mode : game::allModes) {
            const Printed printed = verifyBytes(app::encodeRun(played({.mode = mode, .seed = 3}, 600)));
            QCOMPARE(printed.err, QString());
            QCOMPARE(printed.status, 0);
        }
    }

    void theModeAndResultArePrinted()
    {
        const Printed printed = verifyBytes(app::encodeRun(idleRun(130)));
        QCOMPARE(printed.out, u"Mode: Classic\nResult: 2 points\nLength: 0:02 (130 ticks)\n"
                              "The result matches the file's claim.\n"_s);
        QCOMPARE(printed.status, 0);
    }

    void aRaisedScoreIsCaught()
    {
        app::Run run = idleRun(130);
        run.replay.result.score = 9000;
        const Printed printed = verifyBytes(app::encodeRun(run));
        QCOMPARE(printed.status, 1);
        QVERIFY(printed.out.contains(u"Result: 2 points"));
        QVERIFY(printed.err.contains(u"from tick 120"));
        QVERIFY(printed.err.contains(u"claims: 9000 points"));
    }

    void aChangedInputIsCaughtInItsSecond()
    {
        app::Run run = idleRun(130);
        run.replay.tracks[0] = {};
        run.replay.tracks[0].append({}, 70);
        run.replay.tracks[0].append({.moveX = game::Input::fullTilt}, 60);
        const Printed printed = verifyBytes(app::encodeRun(run));
        QCOMPARE(printed.status, 1);
        QVERIFY2(printed.err.contains(u"checksums from tick 60"), qPrintable(printed.err));
    }

    void nothingMayFollowTheEnd()
    {
        const game::Replay lost = idleRun(game::maxRunTicks).replay;
        QCOMPARE(game::verify(lost).fault, Fault::None);

        game::Replay longer = lost;
        longer.tracks[0].append({});
        QCOMPARE(game::verify(longer).fault, Fault::GoesOnAfterEnd);
        QCOMPARE(game::verify(longer).tick, lost.ticks());

        game::Replay endedTwice = lost;
        endedTwice.endedByPlayer = true;
        QCOMPARE(game::verify(endedTwice).fault, Fault::GoesOnAfterEnd);
    }

    void aRefusalNamesTheFileAndTheCause()
    {
        const Printed printed = verifyBytes(app::encodeRun(idleRun(130)).chopped(1));
        QCOMPARE(printed.status, 2);
        QCOMPARE(printed.out, QString());
        QVERIFY(printed.err.endsWith(u"%1 ñ.sbreplay: The file is truncated: its end is missing.\n"));
    }
};

QTEST_GUILESS_MAIN(VerifyReplayTest)
#include "verify_replay_test.moc"

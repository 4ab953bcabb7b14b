// The files in tests/released were written by a released game. They are never made anew: a change that
// breaks this test breaks the replays that players have kept.
#include "app/storage/run_file.h"
#include "game/run/playback.h"

#include <QDirIterator>
#include <QTest>

using namespace Qt::StringLiterals;
using game::Outcome;
using game::Result;

class StoredRunsTest : public QObject {
    Q_OBJECT

    /// Adds a row for each line of a results.tsv, which lists the runs beside it.
    static void addRows(const QFileInfo& table)
    {
        QFile file(table.filePath());
        QVERIFY(file.open(QIODevice::ReadOnly));
        const QStringList lines = QString::fromUtf8(file.readAll()).split(u'\n', Qt::SkipEmptyParts).mid(1);
        QCOMPARE(lines.size(), table.dir().entryList({u"*.sbreplay"_s}).size());
        for (const QString& line : lines) {
            const QStringList cells = line.split(u'\t');
            const QString path = table.dir().filePath(cells[0] + u".sbreplay"_s);
            QTest::newRow(qPrintable(path.section(u"/tests/"_s, -1)))
                << path << cells[1].toInt()
                << Result{static_cast<Outcome>(cells[2].toInt()), cells[3].toInt(), cells[4].toInt()};
        }
    }

private slots:
    void eachStillPlays_data()
    {
        QTest::addColumn<QString>("path");
        QTest::addColumn<int>("ticks");
        QTest::addColumn<Result>("result");
        for (QDirIterator tables(QStringLiteral(SOURCE_FOLDER "/tests"), {u"results.tsv"_s}, QDir::Files,
                                 QDirIterator::Subdirectories);
             tables.hasNext();) {
            addRows(tables.nextFileInfo());
        }
    }

    void eachStillPlays()
    {
        QFETCH(QString, path);
        const auto read = app::readRun(path);
        QVERIFY(std::holds_alternative<app::Run>(read));
        const game::Verification verification = game::verify(std::get<app::Run>(read).replay);
        QCOMPARE(verification.fault, game::Verification::Fault::None);
        QTEST(verification.tick, "ticks");
        QTEST(verification.computed, "result");
    }
};

QTEST_GUILESS_MAIN(StoredRunsTest)
#include "stored_runs_test.moc"

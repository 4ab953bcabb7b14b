#include "tests/app/storage/sample_runs.h"

#include <QCborArray>
#include <QTemporaryDir>
#include <QTest>

using namespace Qt::StringLiterals;
using namespace samples;
using app::Refusal;
using game::Difficulty;
using game::Input;
using game::ModeId;

namespace {

std::int8_t anyTilt(game::Random& random)
{
    return random.chance(0.5F) ? (random.below(3) - 1) * Input::fullTilt
                               : random.below(255) - Input::fullTilt;
}

app::Run anyRun(std::uint32_t seed)
{
    game::Random random(seed);
    game::Setup setup{.mode = game::allModes[random.below(4)], .seed = random.next(), .rules = 1};
    if (setup.mode == ModeId::League || setup.mode == ModeId::Campaign) {
        setup.players = 1 + random.below(2);
        setup.difficulty = Difficulty(random.below(setup.mode == ModeId::League ? 3 : 4));
    }
    if (setup.mode == ModeId::Campaign) {
        setup.entry = game::Entry(random.below(3));
        setup.firstStage = setup.entry == game::Entry::Full ? 0 : random.below(6);
    }
    app::Run run = madeUp(setup, random.below(1 << random.below(18)), [&] {
        Input input{anyTilt(random), anyTilt(random),
                    static_cast<std::uint8_t>(random.below(seed % 2 == 0 ? 64 : 256))};
        if (input.held(game::InputButton::Point)) {
            input.pointerX = static_cast<std::int16_t>(random.next());
            input.pointerY = random.below(480);
        }
        return std::pair(input, 1 + random.below(1 << random.below(13)));
    });
    run.facts = {{"kills", random.next()}};
    run.seatNames.assign(random.below(game::maxSeats + 1), "Ñu");
    run.ghost = QString::number(seed);
    run.assists = {random.chance(0.5F), random.chance(0.5F)};
    run.replay.result.outcome = game::Outcome(random.below(2));
    run.replay.result.score =
        setup.mode == ModeId::League ? random.below(6) : std::int64_t{random.next()} << 20;
    run.replay.endedByPlayer = run.replay.result.over() && random.chance(0.5F);
    return run;
}

/// started(1), as 1.0.0 wrote it.
QByteArray inFirstFormat()
{
    QFile file(QStringLiteral(SOURCE_FOLDER "/tests/fuzz/seeds/mouse.sbreplay"));
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

} // namespace

class RunFileTest : public QObject {
    Q_OBJECT

private slots:
    void anyRunComesBack()
    {
        for (std::uint32_t seed = 0; seed < 500; ++seed) {
            const app::Run run = anyRun(seed);
            QVERIFY2(holds(app::decodeRun(app::encodeRun(run)), run), QByteArray::number(seed));
        }
    }

    void inputsAreCodedAsDocumented()
    {
        app::Run run;
        run.replay.tracks[0].append({Input::fullTilt, 0, 1}, 30);
        run.replay.tracks[0].append({0, -64, 32, 320, 240}, 1);
        run.replay.tracks[0].append({0, 0, 32, 318, 241}, 29);
        run.replay.checksums = {0x11223344};
        QCOMPARE(app::encodeRun(run).last(19).toHex(' '),
                 "91 e8 01 8c 04 c0 80 05 e0 03 80 e4 01 03 02 44 33 22 11");
    }

    void aNameIsCutAndCleaned_data()
    {
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("stored");
        QTest::newRow("none") << QString() << QString();
        QTest::newRow("widest") << QString(41, u'€') << QString(40, u'€');
        QTest::newRow("pair at the limit") << QString(39, u'a') + u"🐦"_s << QString(39, u'a');
        QTest::newRow("controls") << u"\uFEFFa\n\x1b\0b\u2028🐦"_s << u"ab🐦"_s;
        QTest::newRow("half a pair") << QString(QChar(0xD83D)) << u"\uFFFD"_s;
    }
    void aNameIsCutAndCleaned()
    {
        QFETCH(QString, typed);
        QTEST(std::get<app::Run>(app::decodeRun(app::encodeRun({.name = typed}))).name, "stored");
    }

    void tenMinutesOfTwoBusyKeyboardsFitIn40Kilobytes()
    {
        game::Random random(1);
        Input keys;
        const app::Run run = madeUp({.mode = ModeId::League, .players = 2}, game::ticksIn(600), [&] {
            keys.moveX = (random.below(3) - 1) * Input::fullTilt;
            keys.moveY = (random.below(3) - 1) * Input::fullTilt;
            keys.buttons ^= 1 << random.below(5);
            return std::pair(keys, 1 + random.below(8)); // Thirteen changes a second, for each player.
        });
        QCOMPARE_LE(app::encodeRun(run).size(), 40'000);
    }

    void theLongestMouseRunFits()
    {
        app::Run run = mouseRun(game::maxRunTicks);
        QVERIFY(holds(app::decodeRun(app::encodeRun(run)), run));
        run.replay.tracks[0].append({});
        QCOMPARE(refusalOf(app::decodeRun(app::encodeRun(run))), Refusal::TooLong);
    }

    void everyTruncationIsRefused_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::newRow("format 1") << inFirstFormat();
        QTest::newRow("format 2") << app::encodeRun(started(1));
    }

    void everyTruncationIsRefused()
    {
        QFETCH(QByteArray, bytes);
        QCOMPARE(refusalOf(app::decodeRun(bytes)), std::nullopt);
        QCOMPARE(refusalOf(app::decodeRun({})), Refusal::Empty);
        for (int size = 1; size < bytes.size(); ++size) {
            QCOMPARE(refusalOf(app::decodeRun(bytes.first(size))), Refusal::Truncated);
        }
        QCOMPARE(refusalOf(app::decodeRun(bytes + '\0')), Refusal::Altered);
    }

    void everyFlippedBitIsRefused_data() { everyTruncationIsRefused_data(); }

    void everyFlippedBitIsRefused()
    {
        QFETCH(QByteArray, bytes);
        for (int bit = 0; bit < bytes.size() * 8; ++bit) {
            QByteArray flipped = bytes;
            flipped[bit / 8] = static_cast<char>(bytes[bit / 8] ^ 1 << bit % 8);
            const bool raisesTheFormat = qFromLittleEndian<quint16>(flipped.data() + 8) > 2;
            const Refusal expected = raisesTheFormat ? Refusal::NewerFormat : Refusal::Altered;
            QCOMPARE(refusalOf(app::decodeRun(flipped)), bit < 64 ? Refusal::Foreign : expected);
        }
    }

    void aForgedHeaderIsRefused_data()
    {
        QTest::addColumn<int>("offset");
        QTest::addColumn<QByteArray>("hex");
        QTest::addColumn<Refusal>("cause");
        const auto row = [](const char* name, int offset, const char* hex,
                            Refusal cause = Refusal::Impossible) {
            QTest::newRow(name) << offset << QByteArray(hex) << cause;
        };
        row("format 0", 8, "00", Refusal::Altered);
        row("format 3", 8, "03", Refusal::NewerFormat);
        row("rules 0", 10, "00");
        row("rules 200", 10, "c8", Refusal::NewerRules);
        row("one mode too many", 16, QByteArray::number(qsizetype{game::allModes.size()}, 16).constData(),
            Refusal::NewerRules);
        row("hard Classic", 16, "00 02");
        row("hard Daily", 16, "03 02");
        row("expert League", 16, "01 03");
        row("a fifth difficulty", 16, "02 04");
        row("no player", 16, "02 01 00");
        row("three players", 16, "02 01 03");
        row("practised Classic", 19, "01");
        row("a fourth entry", 16, "02 01 01 03");
        row("a full campaign from stage 2", 16, "02 01 01 00 01");
        row("a seventh stage", 16, "02 01 01 01 06");
        row("a third assist", 21, "04");
        row("a win in Classic", 22, "02");
        row("ended but undecided", 22, "00 01");
        row("before 1970", 31, "80");
        row("after 9999", 31, "01");
        row("a negative score", 39, "80");
        row("a rival in Classic", 40, "01");
        row("more ticks than inputs", 48, "79");
        row("fewer ticks than inputs", 48, "77");
        row("four billion ticks", 48, "ff ff ff ff", Refusal::TooLong);
        row("a line break in the name", 56, "0a");
        row("a name that is not UTF-8", 56, "ff");
        row("text after the name", 175, "41");
    }
    void aForgedHeaderIsRefused()
    {
        QFETCH(int, offset);
        QFETCH(QByteArray, hex);
        QFETCH(Refusal, cause);
        const QByteArray patch = QByteArray::fromHex(hex);
        const QByteArray forged = resealed(inFirstFormat().replace(offset, patch.size(), patch));
        QCOMPARE(refusalOf(app::decodeRun(forged)), cause);
        QCOMPARE(refusalOf(app::decodeHeader(forged, forged.size())).has_value(), !hex.startsWith('7'));
    }

    void forgedFieldsAreRefused()
    {
        const auto refusalWith = [](const QString& key, const QCborValue& value, bool inSetup) {
            QCborMap fields = app::fieldsOf(app::RunHeader{});
            QCborMap setup = app::fieldsOf(game::Setup{});
            (inSetup ? setup : fields).insert(key, value);
            fields.insert(u"setup"_s, setup);
            return refusalOf(app::decodeRun(sealed(fields.toCborValue().toCbor(), {})));
        };
        QCOMPARE(refusalWith(u"seed"_s, 7, true), std::nullopt);
        QCOMPARE(refusalWith(u"seed"_s, qint64{1} << 32, true), Refusal::Impossible);
        QCOMPARE(refusalWith(u"mode"_s, 256, true), Refusal::Impossible);
        QCOMPARE(refusalWith(u"players"_s, u"two"_s, true), Refusal::Impossible);
        QCOMPARE(refusalWith(u"seats"_s, QCborArray{QCborMap{{u"team"_s, 3}}}, true), Refusal::Impossible);
        QCOMPARE(refusalWith(u"options"_s, QCborMap{{u"weather"_s, 1}}, true), Refusal::NewerRules);
        QCOMPARE(refusalWith(u"ticks"_s, -1, false), Refusal::Impossible);
        QCOMPARE(refusalWith(u"button-bits"_s, 60, false), Refusal::Impossible);
        QCOMPARE(refusalWith(u"seat-names"_s, QCborArray{u"a\nb"_s}, false), Refusal::Impossible);
        QCOMPARE(refusalOf(app::decodeRun(sealed(QByteArray("\xBF"), {}))), Refusal::Impossible);
    }

    void aSetupCarriesItsSeatsAndOptions()
    {
        const game::Setup setup{.mode = ModeId::League,
                                .players = 4,
                                .seats = {{{1, 2}, {1, 0}, {0, 7}, {0, 1}}},
                                .options = {{"arena", 3}}};
        QVERIFY(app::setupFrom(app::fieldsOf(setup)) == setup);
    }

    void aLaterReleasesFieldIsKept()
    {
        app::Run run = started(1);
        run.laterFields.insert(u"weather"_s, QCborArray{1, u"rain"_s});
        QVERIFY(holds(app::decodeRun(app::encodeRun(run)), run));
    }

    void forgedInputsAreRefused()
    {
        const auto refusalOfOneTick = [](const char* hex) {
            return refusalOf(app::decodeRun(sealed(game::RunSummary{.ticks = 1}, QByteArray::fromHex(hex))));
        };
        QCOMPARE(refusalOfOneTick("03 81"), std::nullopt);
        for (const char* hex :
             {"", "03", "03 80", "80", "80 08", "00 00", "80 80 80 80 80 00", "80 04 80 80 04 00"}) {
            QVERIFY2(refusalOfOneTick(hex) == Refusal::Impossible, hex);
        }
    }

    void onlyAFileOfModestSizeIsRead()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath(u"año.sbreplay"_s);
        QCOMPARE(refusalOf(app::readRun(path)), Refusal::Missing);
        QCOMPARE(refusalOf(app::readRun(folder.path())), Refusal::NotAFile);
        QCOMPARE(app::writeRun(path, started(1)), std::nullopt);
        QVERIFY(holds(app::readRun(path), started(1)));
        QVERIFY(QFile::resize(path, (app::maxFileMebibytes << 20) + 1));
        QCOMPARE(refusalOf(app::readRun(path)), Refusal::TooLarge);
        QCOMPARE(refusalOf(app::readSummary(path)), Refusal::TooLarge);
    }

    void aRunThatWouldBeRefusedReplacesNoFile()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath(u"run.sbreplay"_s);
        QCOMPARE(app::writeRun(path, started(1)), std::nullopt);
        QVERIFY(app::writeRun(path, scored(1, -5)));
        QVERIFY(holds(app::readRun(path), started(1)));
    }
};

QTEST_GUILESS_MAIN(RunFileTest)
#include "run_file_test.moc"

// Rules about the source tree itself.

#include <QDirIterator>
#include <QProcess>
#include <QRegularExpression>
#include <QSvgRenderer>
#include <QTemporaryDir>
#include <QTest>

using namespace Qt::StringLiterals;

namespace {

const QDir source(QStringLiteral(SOURCE_FOLDER));

QStringList filesIn(const QString& folder, const QStringList& patterns)
{
    QStringList paths;
    for (QDirIterator files(source.filePath(folder), patterns, QDir::Files, QDirIterator::Subdirectories);
         files.hasNext();) {
        paths << files.next();
    }
    return paths;
}

QStringList sourcesIn(const QStringList& folders)
{
    QStringList paths;
    for (const QString& folder : folders) {
        paths += filesIn(folder, {u"*.h"_s, u"*.cpp"_s});
    }
    return paths;
}

QString textOf(const QString& path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        qFatal("Cannot read %s", qPrintable(path));
    }
    return QString::fromUtf8(file.readAll());
}

QStringList matches(const QString& text, const QString& pattern)
{
    // Most tests here want no match, and a broken pattern would give them that.
    const QRegularExpression expression(pattern);
    if (!expression.isValid()) {
        qFatal("Broken pattern: %s", qPrintable(pattern));
    }
    QStringList found;
    for (const QRegularExpressionMatch& match : expression.globalMatch(text)) {
        found << match.captured(match.lastCapturedIndex());
    }
    found.sort();
    return found;
}

} // namespace

class ProjectTest : public QObject {
    Q_OBJECT

private slots:
    void aLayerUsesNothingThatItShouldNot_data()
    {
        QTest::addColumn<QString>("forbidden");
        QTest::newRow("game")
            << u"#include (\"(?!game/)|<(Q|SDL|chrono|ctime|.*stream|cstdio|filesystem|random))"
               "|std::(sin|cos|tan|atan2?|pow|exp|hypot)\\b|\\b(Sprite|Colour|Scene)\\b"_s;
        QTest::newRow("app/storage") << u"#include \"(?!game/|app/storage/)"_s;
        QTest::newRow("ui") << u"#include \"(?!game/|ui/)"_s;
        QTest::newRow("app") << u"#include \"(?!game/|ui/|app/)"_s;
    }

    void aLayerUsesNothingThatItShouldNot()
    {
        QFETCH(QString, forbidden);
        const QStringList paths = sourcesIn({QLatin1StringView(QTest::currentDataTag())});
        QCOMPARE_GT(paths.size(), 15);
        for (const QString& path : paths) {
            QVERIFY2(matches(textOf(path), forbidden).isEmpty(), qPrintable(path));
        }
    }

    void onlyOneFolderReachesTheNetwork()
    {
        for (const QString& path : sourcesIn({u"game"_s, u"ui"_s, u"app"_s})) {
            QVERIFY2(path.contains(u"/app/network/") ||
                         matches(textOf(path), u"#include <(Q(Network|Tcp|Udp)|enet|miniupnpc)"_s).isEmpty(),
                     qPrintable(path));
        }
    }

    void onlyTheListsOfModesNameOne()
    {
        const QString modes = u"classic|league|campaign|daily"_s;
        QStringList naming;
        for (const QString& path : sourcesIn({u"game"_s, u"ui"_s, u"app"_s})) {
            const bool own =
                !matches(source.relativeFilePath(path), u"^(game|ui/modes)/(%1)/"_s.arg(modes)).isEmpty();
            const QString code = textOf(path).remove(QRegularExpression(u"//.*"_s));
            if (!own && !matches(code, u"(?i)ModeId::|\\b(%1)::|#include.*/(%1)/"_s.arg(modes)).isEmpty()) {
                naming << source.relativeFilePath(path);
            }
        }
        naming.sort();
        QCOMPARE(naming, QStringList({u"game/modes.cpp"_s, u"game/modes.h"_s, u"ui/modes/modes.cpp"_s}));
    }

    void theCodeNamesExactlyTheDrawingsAndSoundsThatThereAre()
    {
        QString code;
        for (const QString& path : sourcesIn({u"ui"_s, u"app"_s})) {
            code += textOf(path);
        }
        QCOMPARE(matches(code, u"ofLiteral"_s).size(), 4); // Only the literals call it.
        // Qt SVG leaves out what it cannot parse, and still calls the drawing valid.
        QTest::failOnWarning(QRegularExpression(u"\\.svg"_s));
        for (const auto& [suffix, pattern] : {std::pair(u"art"_s, u"ui/art/%1.svg"_s),
                                              {u"sound"_s, u"ui/sound/effects/%1.raw"_s},
                                              {u"tune"_s, u"ui/sound/music/%1.ogg"_s}}) {
            const QStringList names = matches(code, u"\"([^\"\\s]+)\"_%1\\b"_s.arg(suffix));
            const QFileInfo any(pattern.arg(u'*'));
            for (const QString& path : filesIn(any.path(), {any.fileName()})) {
                QVERIFY2(names.contains(QFileInfo(path).baseName()), qPrintable(path + u" is unused"_s));
            }
            for (const QString& name : names) {
                const QString path = source.filePath(pattern.arg(name));
                QVERIFY2(suffix == u"art" ? QSvgRenderer(path).isValid() : QFile::exists(path),
                         qPrintable(path));
            }
        }
    }

    void everyDrawingAndSoundIsAResource()
    {
        QStringList files = filesIn(u"ui"_s, {u"*.svg"_s}) + filesIn(u"ui/sound"_s, {u"*.ogg"_s, u"*.raw"_s});
        files.replaceInStrings(source.path() + u'/', QString()).sort();
        QCOMPARE(matches(textOf(source.filePath(u"resources.qrc"_s)), u"<file>(.*)</file>"_s), files);
    }

    void everyStringIsTranslatedWithItsPlaceholders()
    {
        const QStringList catalogues = filesIn(u"translations"_s, {u"*.ts"_s});
        QVERIFY(!catalogues.isEmpty());
        for (const QString& catalogue : catalogues) {
            const QTemporaryDir folder;
            const QString fresh = folder.filePath(u"fresh.ts"_s);
            QVERIFY(QFile::copy(catalogue, fresh));
            QCOMPARE(QProcess::execute(QStringLiteral(LUPDATE),
                                       {u"-silent"_s, u"-I"_s, source.path(), source.filePath(u"app"_s),
                                        source.filePath(u"ui"_s), u"-ts"_s, fresh}),
                     0);
            const QStringList messages = textOf(fresh).split(u"<message"_s).sliced(1);
            QCOMPARE_GT(messages.size(), 300);
            for (const QString& message : messages) {
                const QString original = message.section(u"<translation"_s, 0, 0);
                const QString translation = message.section(u"<translation"_s, 1);
                QVERIFY2(translation.startsWith(u'>') && !translation.startsWith(u"></"),
                         qPrintable(message));
                QCOMPARE(matches(translation, u"%\\d"_s), matches(original, u"%\\d"_s));
            }
        }
    }
};

QTEST_GUILESS_MAIN(ProjectTest)
#include "project_test.moc"

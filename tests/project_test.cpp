// Rules about the source tree itself.

#include <QDirIterator>
#include <QProcess>
#include <QRegularExpression>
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

QString textOf(const QString& path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
}

QStringList matches(const QString& text, const QString& pattern)
{
    QStringList found;
    for (const QRegularExpressionMatch& match : QRegularExpression(pattern).globalMatch(text)) {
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
               "|std::(sin|cos|tan|atan2?|pow|exp|hypot)\\b"_s;
        QTest::newRow("ui") << u"#include \"(?!game/|ui/)"_s;
        QTest::newRow("app") << u"#include (\"(?!game/|ui/|app/)|<Q(Network|Tcp|Udp))"_s;
    }

    void aLayerUsesNothingThatItShouldNot()
    {
        QFETCH(QString, forbidden);
        const QStringList paths = filesIn(QLatin1StringView(QTest::currentDataTag()), {u"*.h"_s, u"*.cpp"_s});
        QCOMPARE_GT(paths.size(), 50);
        for (const QString& path : paths) {
            QVERIFY2(matches(textOf(path), forbidden).isEmpty(), qPrintable(path));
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

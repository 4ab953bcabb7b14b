#include "tests/app/visit.h"
#include "ui/pages/settings/settings_page.h"
#include "ui/widgets/switch.h"
#include "ui/widgets/tabs.h"

#include <QLabel>
#include <QRandomGenerator>
#include <QScreen>
#include <QSettings>
#include <QSignalSpy>

#include <csignal>
#include <sys/resource.h>

using namespace Qt::StringLiterals;
using namespace visit;
using ui::Action;

namespace {

QByteArray contentOf(const QString& path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

QString store(const QByteArray& content)
{
    QString path = app::Settings::standardPath();
    QDir().mkpath(QFileInfo(path).path());
    if (QFile file(path); file.open(QIODevice::WriteOnly)) {
        file.write(content);
    }
    return path;
}

ui::Preferences readFrom(const QByteArray& content)
{
    return app::Settings(store(content)).preferences();
}

/// While it exists, no file can grow past a size, as on a disk that is nearly full.
class FullDisk {
public:
    FullDisk()
    {
        std::signal(SIGXFSZ, SIG_IGN);
        getrlimit(RLIMIT_FSIZE, &m_before);
        const rlimit small{room, m_before.rlim_max};
        setrlimit(RLIMIT_FSIZE, &small);
    }
    ~FullDisk() { setrlimit(RLIMIT_FSIZE, &m_before); }

    static constexpr int room = 512;

private:
    rlimit m_before{};
};

QWidget& openSettings(Visit& visit, int tab)
{
    visit.tap(Qt::Key_Comma, Qt::ControlModifier);
    auto* page = visit.findChild<ui::SettingsPage*>();
    page->findChild<ui::Tabs*>()->setCurrent(tab);
    return *page;
}

} // namespace

class SettingsTest : public QObject {
    Q_OBJECT

    std::optional<Home> m_home;

private slots:
    void init() { m_home.emplace(); }

    void everyPreferenceComesBack()
    {
        ui::Preferences chosen{.name = u"@<b>Ñu</b>, \"%1\"; \\x "_s,
                               .language = ui::Language::Spanish,
                               .renderer = ui::Renderer::Software,
                               .musicPercent = 10,
                               .effectsPercent = 20,
                               .muted = true,
                               .flash = false,
                               .shake = false,
                               .reducedMotion = true,
                               .highContrast = true,
                               .automaticFire = true,
                               .speedPercent = 55};
        chosen.keys[Action::Mute] = {Qt::Key_Ntilde, 47};
        chosen.keys[{Action::Fire2, true}] = {Qt::Key_Tab, 23};
        chosen.pad[{ui::Control::Boost, ui::PadColumn::Second}] = ui::PadButton::None;
        chosen.pad[{ui::Control::Bomb}] = ui::PadButton::LeftTrigger;
        chosen.pad[{ui::Control::Pause, ui::PadColumn::Joystick}] = ui::numberedButton(31);
        app::Settings(app::Settings::standardPath()).setPreferences(chosen);
        QVERIFY(app::Settings(app::Settings::standardPath()).preferences() == chosen);
    }

    void theFirstReleasesFileOpensWhole()
    {
        const app::Settings settings(QStringLiteral(SOURCE_FOLDER "/tests/runs/settings.ini"));
        ui::Preferences expected{.name = u"Ñu"_s,
                                 .language = ui::Language::Spanish,
                                 .renderer = ui::Renderer::OpenGl,
                                 .musicPercent = 40,
                                 .effectsPercent = 70,
                                 .muted = true,
                                 .flash = false,
                                 .shake = false,
                                 .highContrast = true,
                                 .automaticFire = true,
                                 .speedPercent = 75};
        expected.keys[Action::Fire] = {Qt::Key_X, 53};
        QVERIFY(settings.preferences() == expected);
        QCOMPARE(settings.setup(game::ModeId::League).difficulty, game::Difficulty::Hard);
        QCOMPARE(
            settings.setup(game::ModeId::Campaign),
            (game::Setup{game::ModeId::Campaign, game::Difficulty::Expert, 2, game::Entry::Practice, 3}));
    }

    void theReleasedHomeOpensWhole()
    {
        const app::Settings settings(
            QStringLiteral(SOURCE_FOLDER "/tests/released/1.0.0/home/config/settings.ini"));
        const ui::Preferences& read = settings.preferences();
        QCOMPARE(settings.loadProblem(), QString());
        QCOMPARE(read.name, u"@Ana, \"la #1\"; x\\y=2"_s);
        QVERIFY(read.language == ui::Language::Spanish && read.renderer == ui::Renderer::Software);
        QVERIFY(read.muted && read.automaticFire && read.highContrast && !read.flash && !read.shake);
        QCOMPARE(read.speedPercent, 75);
        QCOMPARE(read.keys[Action::Fire], (ui::Key{Qt::Key_X, 53}));
        QCOMPARE(settings.setup(game::ModeId::League).difficulty, game::Difficulty::Hard);
        QCOMPARE(settings.setup(game::ModeId::Campaign).difficulty, game::Difficulty::Expert);
        QCOMPARE(settings.windowGeometry().size(), 66);
    }

    void anyNameComesBackWhetherQtOrTheGameWroteIt()
    {
        const QString alphabet = u"@\"\\;#,= \t\x01"
                                 "aFxnñЖ[]%'"_s;
        QRandomGenerator random(1);
        for (int round = 0; round < 150; ++round) {
            QString name;
            for (int length = random.bounded(1, 9); length > 0; --length) {
                name += alphabet[random.bounded(alphabet.size())];
            }
            const QString path = m_home->folder.filePath(QString::number(round));
            QSettings(path, QSettings::IniFormat).setValue("name", name);
            QCOMPARE(app::Settings(path).preferences().name, name);
            app::Settings(path).setPreferences({.name = name + name});
            QCOMPARE(app::Settings(path).preferences().name, name + name);
        }
    }

    void aNewDefaultYieldsToAKeyThatWasBoundBefore()
    {
        const ui::KeyBindings keys = readFrom("[keys]\nbomb=86 55\n").keys;
        QVERIFY(keys.isBound({Qt::Key_V, 55}, Action::Bomb) && !keys[Action::Special] &&
                keys[Action::Special2]);
    }

    void aQuoteCostsNoOtherLine()
    {
        const ui::Preferences expected{.name = u"Ana"_s, .automaticFire = true};
        QVERIFY(readFrom(contentOf(QStringLiteral(SOURCE_FOLDER "/tests/faults/quote-in-comment.ini"))) ==
                expected);
        QVERIFY(readFrom("name=\"Ana\n[comfort\nflash=false") ==
                (ui::Preferences{.name = u"\"Ana"_s, .flash = false}));
    }

    void aHashIsPartOfANameUnlessItFollowsTheQuotes()
    {
        QCOMPARE(readFrom("name=Ana #1").name, u"Ana #1"_s);
        QCOMPARE(readFrom("name=\"Ana; #1\" # me").name, u"Ana; #1"_s);
    }

    void everyPlayersNameComesBackWhole()
    {
        const QString path = app::Settings::standardPath();
        for (int player = 0; player < game::maxSeats; ++player) {
            for (const QString& name : {u"Bo #2"_s, u"Bo; the bold"_s}) {
                app::Settings(path).setName(player, name);
                QCOMPARE(app::Settings(path).preferences().nameOf(player), name);
            }
        }
    }

    void aNewNameDoesNotSwallowTheOldOnesComment()
    {
        const QString path = store("name=\"Ana; #1\" # me\n");
        app::Settings(path).setName(0, u"Bo"_s);
        QCOMPARE(contentOf(path), "name=\"Bo\" # me\n");
        QCOMPARE(app::Settings(path).preferences().name, u"Bo"_s);
    }

    void switchesHaveSeveralSpellings()
    {
        const ui::Preferences expected{
            .name = u"Ana"_s, .flash = false, .shake = false, .automaticFire = true};
        QVERIFY(readFrom(contentOf(QStringLiteral(SOURCE_FOLDER "/tests/faults/other-spellings.ini"))) ==
                expected);
        QVERIFY(readFrom("name=Ana ; me\n[comfort]\nflash=No # ouch\nshake=\"OFF\"\nautomatic-fire=Sí") ==
                expected);
    }

    void savingChangesOnlyItsOwnLines()
    {
        const QByteArray before =
            "# 15\" screen\r\n[Sound] ; loud\r\nMuted=no # at night\r\nwhat is this\r\n\r\n"
            "; caf\xE9\r\n[comfort]\r\n# again\r\n[sound]\r\nlater=1\r\n# the end\r\n";
        const QString path = store(before);
        app::Settings(path).setPreferences({.name = u"Ana"_s, .muted = true, .flash = false});
        QCOMPARE(contentOf(path),
                 QByteArray(before).replace("=no", "=true").replace("[comfort]", "[comfort]\r\nflash=false") +
                     "\r\n[General]\r\nname=Ana\r\n");
    }

    void badLinesAreNamedOnce()
    {
        const QString path = store("name=Ana\n[comfort]\nflash=maybe\nshake\nsped=50\nspeed=60%\n");
        const QString message =
            u"Not understood in %1, and so ignored: line 3, “flash=maybe”; line 4, “shake”; line 5, “sped=50”."_s
                .arg(path);
        QTest::ignoreMessage(QtWarningMsg, qUtf8Printable(message));
        QTest::failOnWarning(QRegularExpression(u"Not understood"_s));
        Visit visit;
        visit.tap(Qt::Key_M);
        QCOMPARE(visit.texts().filter(message).size(), 1);
        QVERIFY(visit.settings().preferences() ==
                (ui::Preferences{.name = u"Ana"_s, .muted = true, .speedPercent = 60}));
    }

    void aFullDiskLeavesTheOldFileAndIsReported()
    {
        const QByteArray before = "name=Ana\n#" + QByteArray(FullDisk::room, '-') + '\n';
        const QString path = store(before);
        QTest::ignoreMessage(QtWarningMsg, QRegularExpression(u"cannot be saved"_s));
        {
            const FullDisk full;
            app::Settings(path).setWindowGeometry("on quitting");
        }
        QCOMPARE(contentOf(path), before);
        {
            app::Settings settings(path);
            QSignalSpy problems(&settings, &app::Settings::problem);
            {
                const FullDisk full;
                settings.toggleMute();
                QVERIFY(problems.wait());
            }
            settings.setLanguage(ui::Language::English);
        }
        QVERIFY(app::Settings(path).preferences().muted);
    }

    void aFileSavedByNotepadWorks()
    {
        const ui::Preferences read = readFrom(
            "\xEF\xBB\xBF[General]\r\nName = Ñu, Jr\r\nLANGUAGE=ES\r\n\r\n[Sound]\r\nmusic= 30 \r\n");
        QCOMPARE(read.name, u"Ñu, Jr"_s);
        QCOMPARE(read.language, ui::Language::Spanish);
        QCOMPARE(read.musicPercent, 30);
    }

    void nonsenseFallsBackToTheDefault()
    {
        QVERIFY(readFrom("language=klingon\nrenderer=\n[sound]\nmusic=101\neffects=loud\n[comfort]\nspeed=0\n"
                         "flash=maybe\n[keys]\nfire=-5\n\xFF\xFE[") == ui::Preferences());
    }

    void twoCopiesKeepEachOthersChanges()
    {
        {
            app::Settings first(app::Settings::standardPath());
            app::Settings second(app::Settings::standardPath());
            first.toggleMute();
            second.setLanguage(ui::Language::English);
        }
        const app::Settings both(app::Settings::standardPath());
        QVERIFY(both.preferences().muted && both.language() == ui::Language::English);
    }

    void aChangeAppliesAtOnceAndEachPageRestoresItsOwn()
    {
        Visit visit({.mode = game::ModeId::Classic, .seed = quietSeed});
        visit.tap(Qt::Key_M);
        for (ui::Switch* toggle : openSettings(visit, 2).findChildren<ui::Switch*>()) {
            if (toggle->isVisible()) {
                toggle->click();
            }
        }
        QTRY_VERIFY(visit.gameScreen().frame().plainBackdrop);
        visit.click(visit.pointOf("Restore Defaults"));
        visit.click(visit.pointOf("Restore"));
        QVERIFY(visit.settings().preferences() == ui::Preferences{.muted = true});
    }

    void theWindowComesBackAtItsSizeAndOnAScreen()
    {
        {
            Visit visit;
            visit.setGeometry(9000, 9000, 520, 420);
            settle();
        }
        const Visit visit;
        QCOMPARE(visit.size(), QSize(520, 420));
        QVERIFY(QApplication::primaryScreen()->geometry().contains(visit.geometry()));
    }
};

QTEST_MAIN(SettingsTest)
#include "settings_test.moc"

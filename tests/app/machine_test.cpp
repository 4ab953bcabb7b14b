// What depends on the player's computer and needs no desktop to check.

#include "app/translations.h"
#include "app/window/graphics.h"
#include "ui/loudness.h"

#include <QTest>

using namespace Qt::StringLiterals;

class MachineTest : public QObject {
    Q_OBJECT

private slots:
    void anEmulatorIsKnownInAnyLetterCase()
    {
        for (const QString& name : {u"llvmpipe (LLVM 15.0.6, 256 bits)"_s, u"zink Vulkan 1.3(llvmpipe)"_s,
                                    u"Google SwiftShader"_s, u"D3D12 (Microsoft Basic Render Driver)"_s}) {
            QVERIFY(app::isEmulator(name) && app::isEmulator(name.toUpper()) &&
                    app::isEmulator(name.toLower()));
        }
        QVERIFY(!app::isEmulator(u"AMD Radeon RX 6600 (navi23, LLVM 15.0.6, DRM 3.49)"_s));
    }

    void datesFollowTheRegion()
    {
        const auto shown = [](const QString& system, QLocale::Language language) {
            const QLocale formats = app::formatsFor(QLocale(system), language);
            return formats.toString(QDate(2027, 3, 25), QLocale::ShortFormat).left(5);
        };
        QCOMPARE(shown(u"de_DE"_s, QLocale::English), u"25.03"_s);
        QCOMPARE(shown(u"de_DE"_s, QLocale::Spanish), u"25.03"_s);
        for (const QString& system : {u"fr_FR"_s, u"pt_BR"_s, u"en_GB"_s, u"es_MX"_s}) {
            QCOMPARE(shown(system, QLocale::English), u"25/03"_s);
        }
        for (const QString& system : {u"en_US"_s, u"C"_s}) {
            QCOMPARE(shown(system, QLocale::English), u"3/25/"_s);
            QCOMPARE(shown(system, QLocale::Spanish), u"25/3/"_s);
        }
    }

    void spanishMillionsAreGroupedInFull()
    {
        for (const QString& system : {u"es_ES"_s, u"en_US"_s, u"C"_s}) {
            const QLocale formats = app::formatsFor(QLocale(system), QLocale::Spanish);
            QCOMPARE(formats.toString(5'869'721), u"5.869.721"_s);
            QCOMPARE(formats.firstDayOfWeek(), Qt::Monday);
        }
    }

    void aVolumeSliderFollowsLoudness()
    {
        QCOMPARE(ui::amplitudeOf(50), 31); // Half as loud is 10 dB down.
        QCOMPARE(ui::amplitudeOf(100), 100);
        QCOMPARE(ui::amplitudeOf(0), 0);
        for (int loudness = 0; loudness <= 100; loudness += ui::loudnessStep) {
            QCOMPARE(ui::loudnessOf(ui::amplitudeOf(loudness)), loudness);
        }
    }
};

QTEST_GUILESS_MAIN(MachineTest)
#include "machine_test.moc"

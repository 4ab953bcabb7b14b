// Flashes and contrast, measured on rendered frames.

#include "game/campaign/options.h"
#include "game/campaign/shooter.h"
#include "tests/game/inputs.h"
#include "tests/ui/flash_meter.h"
#include "tests/ui/luminance.h"
#include "ui/modes/flight/journey.h"

#include <QSvgRenderer>
#include <QTest>

#include <map>
#include <set>

using namespace game;

namespace {

QImage drawingIn(const QString& path)
{
    QImage image = ui::transparentImage({48, 48});
    QPainter painter(&image);
    QSvgRenderer(path).render(&painter);
    return image;
}

} // namespace

class PictureTest : public QObject {
    Q_OBJECT

private slots:
    void theMeterNoticesAHarmfulFlash()
    {
        FlashMeter meter;
        for (int frame = 0; frame < 60; ++frame) {
            meter.watch({.flash = frame % 15 > 9 ? 0.4F : 0});
        }
        QCOMPARE_GT(meter.mostFlashesASecond(), 3);
    }

    void theShotFlashLastsATenthOfASecondAndStaysUnderTenPercent()
    {
        Film film({});
        FlashMeter meter;
        int flashing = 0;
        for (int tick = 0; tick < 36; ++tick) {
            film.step(holding(InputButton::Fire));
            meter.watch(film.frame());
            flashing += film.frame().flash > 0 ? 1 : 0;
        }
        QCOMPARE(flashing, 2 * 6);
        QCOMPARE_GT(meter.widestSwing(), 0.02);
        QCOMPARE_LT(meter.widestSwing(), 0.1);
    }

    void noStageFlashes_data()
    {
        QTest::addColumn<int>("stage");
        for (int stage = 0; stage <= campaign::extraStage; ++stage) {
            QTest::addRow("stage %d", stage + 1) << stage;
        }
    }

    /// Films a second and a half from the first event of each kind, and all of the boss's end under bombs.
    void noStageFlashes()
    {
        QFETCH(int, stage);
        Setup setup{ModeId::Campaign, Difficulty::Hard, 1, Entry::Practice, stage, 0, 2};
        setup.seats[0].character = stage % campaign::birdKindCount;
        setup.set(campaign::livesOption, campaign::livesOption.highest);
        Film film(setup);
        FlashMeter meter;
        std::set<std::pair<EventKind, int>> seen;
        int clipEnd = 0;
        for (int tick = 0; !film.mode.result().over(); ++tick) {
            const auto status = film.mode.as<campaign::Shooter>().status();
            const bool finale =
                status.boss ? status.boss->health < 0.03F : status.phase == campaign::Phase::Tally;
            Input input = film.pilot(film.mode);
            input.hold(InputButton::Bomb, finale && tick % 8 == 0);
            input.hold(InputButton::Special, tick % 8 == 0);
            for (const Event& event : film.step(input)) {
                const int phase =
                    event.kind == EventKind::HeavyAttack && status.boss ? status.boss->phase : -1;
                clipEnd = seen.insert({event.kind, phase}).second ? tick + ticksIn(1.5) : clipEnd;
            }
            if (finale || tick < clipEnd) {
                meter.watch(film.frame());
            }
        }
        QVERIFY(seen.contains({EventKind::BombDropped, -1}) && seen.contains({EventKind::BossDestroyed, -1}));
        QVERIFY(seen.contains({EventKind::MeterSpent, -1}) &&
                seen.contains({EventKind::MidBossDestroyed, -1}));
        QCOMPARE_LE(meter.mostFlashesASecond(), 3);
    }

    void aDefeatDoesNotFlash()
    {
        Film film({ModeId::Campaign, Difficulty::Expert, 1, Entry::Practice, 1});
        while (!film.mode.result().over()) {
            film.step({});
        }
        FlashMeter meter;
        while (film.picture->linger(1)) {
            meter.watch(film.frame());
        }
        QCOMPARE_GT(std::ssize(meter.frames), ticksIn(1));
        QCOMPARE_LE(meter.mostFlashesASecond(), 3);
    }

    void rushingFromSkyToSkyChangesNoNinthByTenPercent()
    {
        ui::Journey journey(ui::skyOf(0));
        FlashMeter meter;
        for (int tick = 0; tick < (campaign::extraStage + 1) * ticksIn(2.5); ++tick) {
            journey.step(ui::skyOf(tick / ticksIn(2.5)), 6);
            ui::Frame frame;
            journey.draw(frame.scene, 1, false);
            meter.watch(frame);
        }
        QCOMPARE_GT(meter.widestSwing(), 0.005);
        QCOMPARE_LT(meter.widestSwing(), 0.1);
    }

    void everyShotStandsOutFromEveryPartOfEverySky()
    {
        const QDir art(QStringLiteral(":/ui/art"));
        const QStringList shots = art.entryList({QStringLiteral("bullet-*"), QStringLiteral("shot*")});
        QCOMPARE_GE(shots.size(), campaign::bulletShapeCount + 9);
        std::map<double, QString> bodies;
        for (const QString& shot : shots) {
            bodies[percentile(luminancesOf(drawingIn(art.filePath(shot)), 255), 75)] = shot;
        }
        Studio studio;
        for (int stage = 0; stage <= campaign::extraStage; ++stage) {
            ui::Journey journey(ui::skyOf(stage));
            // Long enough for both landmarks to pass.
            for (int tick = 0; tick < ticksIn(90); ++tick) {
                journey.step(ui::skyOf(stage));
                if (tick % ticksIn(9) != 0) {
                    continue;
                }
                ui::Frame frame;
                journey.draw(frame.scene, 1, false);
                // All but the stars, which are far smaller than a shot.
                const double brightest = percentile(luminancesOf(studio.render(frame, {160, 120})), 99.9);
                QVERIFY2(contrastOf(bodies.begin()->first, brightest) >= 3,
                         qPrintable(bodies.begin()->second + u' ' + QString::number(stage)));
            }
        }
    }
};

QTEST_MAIN(PictureTest)
#include "picture_test.moc"

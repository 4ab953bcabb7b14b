// What the painter makes of a scene, and what the shooter puts into one.

#include "game/campaign/milestones.h"
#include "game/campaign/options.h"
#include "game/campaign/shooter.h"
#include "game/daily/ruleset.h"
#include "game/league/options.h"
#include "tests/game/inputs.h"
#include "tests/ui/film.h"
#include "tests/ui/luminance.h"
#include "ui/modes/campaign/boss_figure.h"
#include "ui/modes/campaign/sprites.h"
#include "ui/pages/title_scene.h"
#include "ui/view/packer.h"
#include "ui/view/screen.h"

#include <QBackingStore>
#include <QTest>
#include <QWidget>

using namespace game;
using namespace ui;
using namespace Qt::StringLiterals;

namespace {

constexpr QSize view{640, 480};
constexpr Sprite greyDot{"hud-dot"_art, {40, 40}};
constexpr Sprite redDot = greyDot.tinted(0xFF800000);
constexpr Sprite blueDot = greyDot.tinted(0xFF000080);

template <typename Visit>
void forEachDrawing(const Frame& frame, Visit visit)
{
    std::ranges::for_each(frame.scene.layers, visit);
    visit(frame.hud);
}

std::optional<Caption> captionOf(const Frame& frame, const QString& start)
{
    std::optional<Caption> found;
    forEachDrawing(frame, [&](const Drawing& drawing) {
        for (const Caption& caption : drawing.captions) {
            found = caption.text.startsWith(start) ? caption : found;
        }
    });
    return found;
}

bool shows(const Frame& frame, std::string_view art)
{
    return std::ranges::any_of(frame.scene[Layer::Actors].items, [art](const SceneItem& item) {
        return std::get<Figure>(item).sprite->art.text() == art;
    });
}

/// The share of pixels that differ visibly.
double difference(const QImage& first, const QImage& second)
{
    int changed = 0;
    for (int y = 0; y < first.height(); ++y) {
        for (int x = 0; x < first.width(); ++x) {
            changed += std::abs(qGray(first.pixel(x, y)) - qGray(second.pixel(x, y))) > 6 ? 1 : 0;
        }
    }
    return static_cast<double>(changed) / (first.width() * first.height());
}

/// Returns the share of the view that the painter would repaint between two frames.
double checkChanges(Studio& studio, const Frame& before, const Frame& after)
{
    constexpr QSize size{427, 240};
    const auto settled = [&](const Frame& frame) {
        for (int repeat = 0; repeat < 7; ++repeat) {
            studio.render(frame, size);
        }
        return studio.render(frame, size);
    };
    QImage patched = settled(before);
    const QRect field = FieldGeometry(size, after.scene.field).field().toRect();
    ChangeFinder finder;
    finder.advance(studio.painter.compose(size, 1, before), size, field);
    const QRegion changed = finder.advance(studio.painter.compose(size, 1, after), size, field);
    const QImage wanted = settled(after);
    double pixels = 0;
    for (const QRect& area : changed) {
        QPainter(&patched).drawImage(area, wanted, area);
        pixels += area.width() * area.height();
    }
    [&] { QCOMPARE(difference(patched, wanted), 0.0); }();
    return pixels / (size.width() * size.height());
}

void playUntil(Film& film, EventKind kind)
{
    while (countOf(film.step(), kind) == 0) {
        QVERIFY(!film.mode.result().over());
    }
}

} // namespace

class SceneTest : public QObject {
    Q_OBJECT

private slots:
    void packedPlacesNeverTouch()
    {
        Random random(1);
        Packer packer(200);
        QList<QRect> places;
        for (int count = 0; count < 300; ++count) {
            const QRect place =
                packer.place({1 + random.below(count % 9 == 0 ? 200 : 30), 1 + random.below(40)});
            QVERIFY(QRect({}, packer.size()).contains(place));
            QVERIFY(std::ranges::none_of(
                places, [&](QRect other) { return other.adjusted(-1, -1, 1, 1).intersects(place); }));
            places << place;
        }
    }

    void aLaterLayerCoversAndALightAdds()
    {
        Frame frame;
        frame.scene[Layer::Threats].add(Figure{&redDot, {100, 100}});
        frame.hud.add(Figure{&blueDot, {100, 100}});
        frame.scene.add(Figure{.sprite = &blueDot, .at = {200, 100}, .light = true});
        frame.scene.add(Figure{&redDot, {200, 100}});
        const QImage image = Studio().render(frame, view);
        QCOMPARE(image.pixel(100, 100) & 0xF0F0F0, 0x800000U);
        QCOMPARE(image.pixel(200, 100) & 0xF0F0F0, 0x800080U);
    }

    void theCameraMovesTheFieldAndNotTheHud()
    {
        Frame frame{{.field = {320, 120}, .camera = {.shake = {0, 10}, .zoom = 2, .focus = {100, 50}}}};
        frame.scene.add(Figure{.sprite = &redDot, .at = {150, 50}, .scale = 0.1F});
        frame.hud.add(Figure{.sprite = &blueDot, .at = {150, 50}, .scale = 0.1F});
        // The field is 640 by 240 pixels, and starts 120 down.
        const QImage image = Studio().render(frame, view);
        QCOMPARE_GT(qRed(image.pixel(400, 240)), 100);
        QCOMPARE_GT(qBlue(image.pixel(300, 220)), 100);
    }

    void aKeptPoseLooksAsItDidWhenFirstDrawn()
    {
        static constexpr Sprite bird{"bird-0"_art, {60, 60}};
        Random random(1);
        Studio studio;
        Frame frame{{.field = {160, 120}, .cast = {&bird}}};
        for (int count = 0; count < 40; ++count) {
            frame.scene[Layer::Actors] = {
                {Figure{.sprite = &bird,
                        .at = {80, 60},
                        .degrees = count % 2 * random.between(-180, 180),
                        .opacity = random.between(0.5F, 1),
                        .stretch = {random.between(0.5F, 2), random.between(0.5F, 2)},
                        .light = count % 3 == 0}}};
            const QImage first = studio.render(frame, {160, 120});
            QCOMPARE_GT(difference(first, Studio().render({}, {160, 120})), 0.01);
            for (int repeat = 0; repeat < 9; ++repeat) {
                QCOMPARE_LT(difference(first, studio.render(frame, {160, 120})), 0.001);
            }
        }
    }

    void aLargeViewLooksAsItsHalvesDoWhenPaintedAlone()
    {
        constexpr QSize size{1920, 1080}; // The cores share this, and not half of it.
        Film film({ModeId::League});
        playUntil(film, EventKind::GoalScored);
        for (int moment = 0; moment < 3; ++moment) {
            for (int tick = 0; tick < 50; ++tick) {
                film.step();
            }
            const Frame frame = film.frame();
            const QImage whole = Studio().render(frame, size);
            for (const int left : {0, size.width() / 2}) {
                QImage half(size.width() / 2, size.height(), QImage::Format_RGB32);
                QPainter canvas(&half);
                canvas.translate(-left, 0);
                ScenePainter().paint(canvas, size, frame);
                // Less than one row of pixels.
                QCOMPARE_LT(difference(half, whole.copy(half.rect().translated(left, 0))), 0.0009);
            }
        }
    }

    void nothingChangesOutsideWhatIsRepainted()
    {
        Studio studio;
        double share = 0;
        constexpr int samples = 40;
        for (int arena = 0; arena < game::league::arenaCount; ++arena) {
            Setup setup{.mode = ModeId::League, .players = 1 + arena % 2};
            setup.set(game::league::arenaOption, arena);
            Film film(setup);
            for (int sample = 0; sample < samples; ++sample) {
                for (int tick = 0; tick < 36; ++tick) {
                    film.step();
                }
                const Frame before = film.frame();
                film.step();
                share += checkChanges(studio, before, film.frame()) / (samples * game::league::arenaCount);
            }
        }
        QCOMPARE_LT(share, 0.5);
        checkChanges(studio, menuFrame(), titleFrame(1));
        QCOMPARE_LT(checkChanges(studio, titleFrame(2), titleFrame(2.1F)), 0.5);
        QCOMPARE(checkChanges(studio, titleFrame(2), titleFrame(2)), 0.0);
        Film flight({});
        const Frame start = flight.frame();
        flight.step();
        checkChanges(studio, start, flight.frame());
        for (int tick = 0; tick < 10; ++tick) { // The sky moves less than a pixel in a tick.
            flight.step();
        }
        QCOMPARE(checkChanges(studio, start, flight.frame()), 1.0);
    }

    void aWindowThatIsRepaintedInPartsEndsAsOnePaintedWhole_data()
    {
        QTest::addColumn<Setup>("setup");
        QTest::newRow("League") << Setup{ModeId::League};
        QTest::newRow("Campaign") << Setup{ModeId::Campaign};
    }

    void aWindowThatIsRepaintedInPartsEndsAsOnePaintedWhole()
    {
        QFETCH(Setup, setup);
        Film film(setup);
        film.context.still =
            setup.mode == ModeId::Campaign; // A moving sky would wipe out what was left behind.
        Screen screen(Surface::PlainWidget, nullptr);
        QWidget& window = *screen.view();
        window.show();
        QVERIFY(QTest::qWaitForWindowExposed(&window));
        const auto shown = [&] {
            QCoreApplication::processEvents();
            return dynamic_cast<QImage&>(*window.backingStore()->paintDevice()).copy();
        };
        for (int second = 0; second < 16; ++second) {
            window.resize(second < 8 ? QSize(641, 481) : QSize(853, 400));
            for (int tick = 0; tick < ticksIn(1); ++tick) {
                film.step();
                screen.show(film.frame());
                QThreadPool::globalInstance()->waitForDone();
                QCoreApplication::processEvents();
            }
            const QImage inParts = shown();
            window.update();
            QCOMPARE(difference(inParts, shown()), 0.0);
        }
    }

    void aFadedCaptionIsItsPictureFaded()
    {
        const auto picture = [](float opacity) {
            Frame frame{{.field = {160, 40}}, {}, 1};
            frame.hud.add(Caption{u"Wavy"_s, {80, 20}, {.height = 30}, opacity});
            return Studio().render(frame, {160, 40});
        };
        QImage wanted = picture(0);
        QPainter painter(&wanted);
        painter.setOpacity(0.5);
        painter.drawImage(0, 0, picture(1));
        QCOMPARE(difference(picture(0.5F), wanted), 0.0);
        QCOMPARE_GT(difference(picture(0), wanted), 0.05);
    }

    void aCaptionLooksTheSameWhetherItOrItsNeighbourIsNew()
    {
        constexpr QSize size{160, 120};
        Studio studio;
        Random random(1);
        Frame frame{{.field = {160, 120}}};
        for (const float y : {20.F, 60.F, 100.F}) {
            frame.hud.add(Caption{u"Lasting"_s, {80, y}, {.height = 20}, y > 80 ? 0.5F : 1});
        }
        for (int count = 0; count < 60; ++count) {
            if (count % 3 == 0) {
                frame.hud.captions.at(random.below(3)).text = QString::number(random.below(1000));
            }
            QCOMPARE(difference(studio.render(frame, size), Studio().render(frame, size)), 0.0);
        }
    }

    void aLargeWidgetIsPaintedInItsPlaceAndOnlyWhereItIsAskedFor()
    {
        const QRect place(7, 23, 2400, 1500);
        const QRect asked(40, 10, 2300, 1400);
        Frame frame;
        frame.scene.add(Figure{&redDot, {320, 240}});
        Screen screen(Surface::PlainWidget, nullptr);
        screen.view()->resize(place.size());
        screen.show(frame);
        QImage window(2500, 1600, QImage::Format_RGB32);
        window.fill(Qt::white);
        QImage wanted = window.copy();
        QPainter(&wanted).drawImage(place.topLeft() + asked.topLeft(), Studio().render(frame, place.size()),
                                    asked);
        screen.view()->render(&window, place.topLeft() + asked.topLeft(), asked, {});
        QCOMPARE(window, wanted);
    }

    void aNumberIsSetLikeAnyOtherText()
    {
        const auto picture = [](const QString& text) {
            Frame frame{{.field = {160, 40}}};
            frame.hud.add(Caption{text, {80, 20}, {.height = 20}});
            return Studio().render(frame, {160, 40});
        };
        // The invisible word joiner makes it ordinary text.
        QCOMPARE_LT(difference(picture(u"+1,234,567"_s), picture(u"+1,234,567\u2060"_s)), 0.02);
        QCOMPARE_GT(difference(picture(u"+1,234,567"_s), picture(u"+7,654,321"_s)), 0.02);
    }

    void aRigAtRestIsItsBossesDrawing()
    {
        int rigs = 0;
        for (int index = 0; index < game::campaign::speciesCount; ++index) {
            const auto species = static_cast<game::campaign::Species>(index);
            if (const auto* rig = ui::campaign::rigOf(species)) {
                Frame whole{{.field = {320, 240}}};
                Frame parts = whole;
                whole.scene.add(Figure{&ui::campaign::lookOf(species).sprite, {160, 120}});
                drawBoss(parts.scene[Layer::Actors], *rig, {{160, 120}});
                QVERIFY2(difference(Studio().render(whole, {320, 240}), Studio().render(parts, {320, 240})) <
                             0.002,
                         QByteArray::number(index));
                ++rigs;
            }
        }
        QCOMPARE(rigs, 2 * (game::campaign::extraStage + 1));
    }

    void everySpriteIsInTheCastAndAllTextIsLegible_data()
    {
        QTest::addColumn<Setup>("setup");
        QTest::addColumn<float>("sideRoom");
        QTest::newRow("Classic") << Setup{ModeId::Classic} << 0.F;
        QTest::newRow("Campaign") << Setup{ModeId::Campaign} << 110.F;
        QTest::newRow("Campaign, first rules") << Setup{.mode = ModeId::Campaign, .rules = 1} << 0.F;
        QTest::newRow("the seventh stage, for two")
            << Setup{ModeId::Campaign, Difficulty::Easy, 2, Entry::Practice, game::campaign::extraStage}
            << 110.F;
        std::set<game::daily::TwistId> twists;
        for (std::uint32_t seed = 0; seed < 60; ++seed) {
            Setup day{.mode = ModeId::Daily, .seed = seed};
            day.seats[0].character = static_cast<int>(twists.size()) % game::campaign::birdKindCount;
            if (twists.insert(game::daily::twistOf(day)).second) {
                QTest::addRow("Daily %u", seed) << day << 0.F;
            }
        }
    }

    void everySpriteIsInTheCastAndAllTextIsLegible()
    {
        QFETCH(Setup, setup);
        QFETCH(float, sideRoom);
        Film film(setup);
        film.context.sideRoom = sideRoom;
        std::set<std::string> faults;
        for (int tick = 0;
             tick < ticksIn(setup.mode == ModeId::Campaign ? 1200 : 120) && !film.mode.result().over();
             ++tick) {
            film.step();
            if (tick % 47 != 0) {
                continue;
            }
            const Frame frame = film.frame();
            const std::set cast(frame.scene.cast.begin(), frame.scene.cast.end());
            forEachDrawing(frame, [&](const Drawing& drawing) {
                for (const SceneItem& item : drawing.items) {
                    if (const auto* figure = std::get_if<Figure>(&item);
                        figure && !cast.contains(figure->sprite)) {
                        faults.emplace(figure->sprite->art.text());
                    }
                }
                // Whatever passes behind a letter, its outline is what it is read against.
                for (const Caption& caption : drawing.captions) {
                    if (caption.style.height < 14 ||
                        contrastOf(luminanceOf(caption.style.colour), luminanceOf(colour::ink)) < 4.5) {
                        faults.insert(caption.text.toStdString());
                    }
                }
            });
        }
        QVERIFY2(faults.empty(), faults.empty() ? "" : faults.begin()->c_str());
    }

    void theSkyMovesUnlessMotionIsReduced()
    {
        for (const bool still : {false, true}) {
            Film film({});
            film.context.still = still;
            Studio studio;
            const auto sky = [&] {
                const Scene scene = film.frame().scene;
                return studio.render({{.backdrop = scene.backdrop, .layers = {scene[Layer::Scenery]}}},
                                     {160, 120});
            };
            const QImage before = sky();
            for (int tick = 0; tick < ticksIn(3); ++tick) {
                film.step();
            }
            QVERIFY(still ? sky() == before : difference(before, sky()) > 0.15);
        }
    }

    void theTallyWaitsForTheBossesDeath()
    {
        Film film({ModeId::Campaign, Difficulty::Easy});
        playUntil(film, EventKind::BossDestroyed);
        int ticks = 0;
        for (; !captionOf(film.frame(), u"Stage clear"_s); ++ticks) {
            QVERIFY(shows(film.frame(), "boss-baron"));
            film.step();
        }
        QCOMPARE_GE(ticks, ticksIn(2));
    }

    void theHudMovesBesideAWideFieldAndGivesWayInANarrowOne()
    {
        Film film({ModeId::Campaign});
        const auto stage = [&] {
            return captionOf(film.frame(), u"Stage 1"_s).value_or(Caption{.opacity = 0});
        };
        film.step({});
        QCOMPARE(stage().opacity, 1.F);
        for (int tick = 0; tick < ticksIn(2); ++tick) {
            film.step(upKey);
        }
        QVERIFY(stage().opacity > 0 && stage().opacity < 0.5F);
        film.context.sideRoom = (480.F * 16 / 9 - 640) / 2;
        QCOMPARE(stage().opacity, 1.F);
        QCOMPARE_GT(stage().at.x, fieldSize.x);
        film.context.sideRoom = 92;
        QCOMPARE_GT(stage().at.x - stage().widest / 2, fieldSize.x);
        QCOMPARE_LT(stage().at.x + stage().widest / 2, fieldSize.x + film.context.sideRoom);
    }

    void aLessonThatWasLearntInOneGameIsNotShownInTheNext()
    {
        Setup setup{ModeId::Campaign};
        setup.set(game::campaign::storyOption, 0);
        Progress progress;
        const auto isTaughtToMove = [&] {
            Film film(setup);
            film.context.progress = &progress;
            for (int tick = 0; tick < ticksIn(4); ++tick) {
                film.step({});
            }
            const bool taught = captionOf(film.frame(), u"Move with"_s).has_value();
            describe(setup.mode).noteProgress(setup, film.mode, film.step(leftKey), progress);
            return taught;
        };
        QVERIFY(isTaughtToMove());
        QVERIFY(!isTaughtToMove());
    }
};

QTEST_MAIN(SceneTest)
#include "scene_test.moc"

#include "game/league/league.h"
#include "game/league/options.h"
#include "tests/ui/flash_meter.h"
#include "ui/modes/league/arena_look.h"
#include "ui/modes/league/names.h"

#include <QSvgRenderer>
#include <QTest>

#include <set>

using namespace game;
using namespace game::league;
using namespace Qt::StringLiterals;
using ui::Layer;

Q_DECLARE_METATYPE(game::Setup)

namespace {

Setup matchIn(ArenaId arena)
{
    Setup setup{.mode = ModeId::League, .difficulty = Difficulty::Hard, .seed = 5, .rules = 2};
    setup.set(arenaOption, static_cast<int>(arena));
    return setup;
}

/// A film with the computer in every seat.
struct Match : Film {
    explicit Match(const Setup& setup) : Film(setup)
    {
        for (int seat = 0; seat < kartCountOf(setup); ++seat) {
            pilots.push_back(pilotFor(setup, seat));
        }
    }

    const League& league() const { return mode.as<League>(); }

    Events play(int ticks = 1)
    {
        Events events;
        while (ticks-- > 0) {
            Inputs inputs{};
            std::ranges::transform(pilots, inputs.begin(), [this](Pilot& each) { return each(mode); });
            events.clear();
            mode.step(inputs, events);
            picture->follow(mode, events);
        }
        return events;
    }

    /// Says whether it came before the match was over.
    bool playUntil(EventKind kind)
    {
        while (!mode.result().over()) {
            if (std::ranges::count(play(), kind, &Event::kind) > 0) {
                return true;
            }
        }
        return false;
    }

    std::vector<Pilot> pilots;
};

QStringList wordsOf(const ui::Frame& frame)
{
    QStringList words;
    for (const ui::Drawing* drawing :
         {&frame.hud, &frame.scene[Layer::Prompts], &frame.scene[Layer::Actors]}) {
        std::ranges::transform(drawing->captions, std::back_inserter(words), &ui::Caption::text);
    }
    return words;
}

/// Those whose drawing's name starts so.
std::vector<ui::Figure> figuresOf(const ui::Drawing& drawing, std::string_view art)
{
    std::vector<ui::Figure> figures;
    for (const ui::SceneItem& item : drawing.items) {
        if (const auto* figure = std::get_if<ui::Figure>(&item);
            figure && figure->sprite->art.text().starts_with(art)) {
            figures.push_back(*figure);
        }
    }
    return figures;
}

Vec2 ballIn(const ui::Frame& frame)
{
    return figuresOf(frame.scene[Layer::Heroes], "ball").at(0).at;
}

std::vector<float> heightsOfFans(const ui::Frame& frame)
{
    std::vector<float> heights;
    std::ranges::transform(figuresOf(frame.scene[Layer::Scenery], "crowd"), std::back_inserter(heights),
                           [](const ui::Figure& fan) { return fan.at.y; });
    return heights;
}

/// One element of an arena's drawing, a pixel to a field unit.
QImage partOf(const Arena& arena, const QString& id)
{
    QSvgRenderer drawing(ui::artPath(ui::league::lookOf(arena).backdrop));
    QImage image = ui::transparentImage(QSizeF(arena.field.x, arena.field.y).toSize());
    QPainter painter(&image);
    painter.translate(-drawing.viewBoxF().topLeft());
    drawing.render(&painter, id, drawing.boundsOnElement(id));
    return image;
}

void addEveryArena()
{
    QTest::addColumn<Setup>("setup");
    for (int arena = 0; arena < arenaCount; ++arena) {
        QTest::addRow("arena %d", arena + 1) << matchIn(static_cast<ArenaId>(arena));
    }
    Setup first = matchIn(ArenaId::Stadium);
    first.rules = 1;
    QTest::newRow("first rules") << first;
}

} // namespace

class LeaguePictureTest : public QObject {
    Q_OBJECT

private slots:
    void wallsAreDrawnWhereTheRulesHaveThem_data() { addEveryArena(); }
    void wallsAreDrawnWhereTheRulesHaveThem()
    {
        QFETCH(Setup, setup);
        const Arena& arena = tuningOf(setup).arena;
        QCOMPARE(Match(setup).frame().scene.field, arena.field);
        const QImage walls = partOf(arena, u"walls"_s);
        for (int y = 0; y < arena.floorY - 2; y += 3) {
            for (int x = 0; x < walls.width(); x += 3) {
                const float depth = wallContact({x + 0.5F, y + 0.5F}, 0, arena).depth;
                const bool solid = qAlpha(walls.pixel(x, y)) > 240;
                QVERIFY2(std::abs(depth) < 2 || solid == (depth > 0),
                         qPrintable(u"at %1, %2"_s.arg(x).arg(y)));
            }
        }
        // The white knobs of the posts stand just outside each opening.
        for (int team = 0; arena.goalKind == GoalKind::InWall && team < teamCount; ++team) {
            const int x = qRound(goalMouth(team, arena).x - 6 * attackDirection(team));
            QCOMPARE_GT(luminanceOf(walls.pixel(x, qRound(arena.goal.crossbarY) - 4)), 0.6);
            QCOMPARE_GT(luminanceOf(walls.pixel(x, qRound(arena.goal.sillY) + 4)), 0.6);
            QCOMPARE_LT(luminanceOf(walls.pixel(x, qRound(arena.goal.crossbarY) + 4)), 0.1);
            QCOMPARE_LT(luminanceOf(walls.pixel(x, qRound(arena.goal.sillY) - 4)), 0.1);
        }
    }

    void basketsAndTheNetAreDrawnWhereTheRulesHaveThem()
    {
        for (const ArenaId id : {ArenaId::Hoops, ArenaId::Volley}) {
            const Arena& arena = tuningOf(matchIn(id)).arena;
            ui::Frame frame = Match(matchIn(id)).frame();
            frame.plainBackdrop = true;
            const QImage image = Studio().render(frame, {854, 480});
            for (const Bar& bar : arena.bars) {
                for (int tenths = 0; tenths <= 10; ++tenths) {
                    const Vec2 point = lerp(bar.from, bar.to, tenths / 10.F);
                    QCOMPARE_NE(image.pixel(qRound(arena.middleX() - point.x), qRound(point.y)),
                                qRgb(0, 0, 0));
                    QCOMPARE_NE(image.pixel(qRound(arena.middleX() + point.x), qRound(point.y)),
                                qRgb(0, 0, 0));
                }
            }
        }
    }

    /// By its body against what is dark, and by its outline against what is light.
    void theBallStandsOutFromEveryPartOfItsArena_data() { addEveryArena(); }
    void theBallStandsOutFromEveryPartOfItsArena()
    {
        QFETCH(Setup, setup);
        const Arena& arena = tuningOf(setup).arena;
        const std::vector<double> ball =
            luminancesOf(ui::rasterised(ui::league::lookOf(arena).ball.art, {72, 72}), 255);
        const ui::Scene scene = Match(setup).frame().scene;
        ui::Frame empty{.scene = {scene.field, scene.backdrop}};
        empty.scene[Layer::Scenery] = scene[Layer::Scenery];
        const QImage image = Studio().render(empty, QSizeF(arena.field.x / 2, arena.field.y / 2).toSize());
        const std::vector<double> behind = luminancesOf(image);
        for (int percent = 0; percent <= 100; ++percent) {
            const double ground = percentile(behind, percent);
            QCOMPARE_GE(
                std::max(contrastOf(percentile(ball, 75), ground), contrastOf(percentile(ball, 8), ground)),
                3);
        }
    }

    void aGoalAndItsReplayDoNotFlashAndKeepTheirCast_data() { addEveryArena(); }
    void aGoalAndItsReplayDoNotFlashAndKeepTheirCast()
    {
        QFETCH(Setup, setup);
        Match match(setup);
        const ui::Cast cast = match.frame().scene.cast;
        QVERIFY(match.playUntil(EventKind::GoalScored));
        FlashMeter meter;
        while (match.league().phase() != Phase::Play) {
            const ui::Frame frame = match.frame();
            meter.watch(frame);
            QVERIFY(frame.scene.cast == cast);
            match.play();
        }
        QCOMPARE_LE(meter.mostFlashesASecond(), 1);
    }

    void aScrambleOfFourKartsDoesNotFlash()
    {
        Setup setup = matchIn(ArenaId::Stadium);
        setup.set(teamSizeOption, 2);
        Match match(setup);
        QVERIFY(match.playUntil(EventKind::BallHit));
        FlashMeter meter;
        for (int tick = 0; tick < ticksIn(4); ++tick) {
            meter.watch(match.frame());
            match.play();
        }
        QCOMPARE_LE(meter.mostFlashesASecond(), 1);
    }

    /// Even without their outlines. The moon has the lightest walls, and the beach the lightest sky.
    void theScoreboardAndTheGoalBannerAreLegible()
    {
        for (const ArenaId arena : {ArenaId::Volley, ArenaId::Moon}) {
            Match match(matchIn(arena));
            QVERIFY(match.playUntil(EventKind::GoalScored));
            match.play(50);
            ui::Frame frame = match.frame();
            std::vector<ui::Caption> captions = std::exchange(frame.hud.captions, {});
            std::ranges::move(std::exchange(frame.scene[Layer::Prompts].captions, {}),
                              std::back_inserter(captions));
            frame.scene[Layer::Actors] = {};
            const QImage image = Studio().render(frame, {854, 480});
            QCOMPARE(captions.size(), 7U);
            for (const ui::Caption& caption : captions) {
                const double ground = luminanceOf(image.pixel(qRound(caption.at.x), qRound(caption.at.y)));
                QVERIFY2(contrastOf(luminanceOf(caption.style.colour), ground) >= 4.5,
                         qPrintable(caption.text));
            }
        }
    }

    void aGoalBulgesTheNetAndIsReplayedFromCloser()
    {
        Setup setup = matchIn(ArenaId::Stadium);
        setup.set(goalsOption, 1);
        Match match(setup);
        std::vector<Vec2> path;
        while (match.league().phase() != Phase::GoalReplay) {
            match.play();
            if (match.league().phase() == Phase::Goal && match.league().phaseTicks() == 6) {
                const ui::Frame frame = match.frame();
                QCOMPARE(figuresOf(frame.scene[Layer::Heroes], "goal-net-2").size(), 1U);
                QVERIFY(!figuresOf(frame.scene[Layer::Debris], "confetti").empty());
                QVERIFY(wordsOf(frame).join(u' ').contains(u"GOAL!"_s));
            }
            path.push_back(match.league().world().ball.at);
        }
        match.play(60);
        const ui::Frame frame = match.frame();
        QVERIFY(wordsOf(frame).contains(u"THE WINNING GOAL"_s));
        QCOMPARE_GT(frame.scene.camera.zoom, 1.4F);
        const auto isShown = [&](Vec2 at) { return length(at - ballIn(frame)) < 6; };
        QVERIFY(std::ranges::any_of(path, isShown));
        QVERIFY(!isShown(path.back()));
    }

    void reducedMotionStillsTheCrowdAndTheCamera()
    {
        Match match(matchIn(ArenaId::Stadium));
        QVERIFY(match.playUntil(EventKind::GoalScored));
        for (const bool still : {false, true}) {
            match.context.still = still;
            const std::vector<float> before = heightsOfFans(match.frame());
            match.play(10);
            QVERIFY(!before.empty());
            QCOMPARE(heightsOfFans(match.frame()) == before, still);
        }
        match.play(ticksIn(2));
        QCOMPARE(match.league().phase(), Phase::GoalReplay);
        QCOMPARE(match.frame().scene.camera.zoom, 1.F);
    }

    void fourKartsShowTheirTeamsAndWhoDrivesThem()
    {
        Setup setup = matchIn(ArenaId::Stadium);
        setup.set(teamSizeOption, 2);
        setup.players = 2;
        setup.seats[3].character = static_cast<int>(Rival::Bully);
        Match match(setup);
        match.context.seatNames = {u"<b>Ñu</b>"_s};
        const ui::Frame frame = match.frame();
        for (const QString& name : {u"<b>Ñu</b>"_s, u"Player 2"_s, u"Sunny"_s, u"Tusk"_s}) {
            QVERIFY2(wordsOf(frame).contains(name), qPrintable(name));
        }
        const ui::Drawing& karts = frame.scene[Layer::Actors];
        std::multiset<std::string_view> flags;
        for (const ui::Figure& flag : figuresOf(karts, "kart-flags")) {
            flags.insert(flag.sprite->part);
        }
        QVERIFY(flags == std::multiset<std::string_view>({"disc", "disc", "pennant", "pennant"}));
        QCOMPARE(karts.captions.size(), 2U);
        for (int seat = 0; seat < setup.players; ++seat) {
            QCOMPARE(karts.captions.at(seat).text, QString::number(seat + 1));
            QCOMPARE(karts.captions.at(seat).at.x, match.league().world().karts.at(seat).at.x);
        }
    }

    void everyKartHasTheFourPartsThatAMatchDraws()
    {
        for (const ui::league::Character& character : ui::league::characters) {
            const QSvgRenderer kart(ui::artPath(character.kart));
            for (const QString& part : {u"tail"_s, u"driver"_s, u"paint"_s, u"trim"_s}) {
                QVERIFY2(kart.elementExists(part), character.untranslatedName);
            }
        }
    }

    void savesAndMatchPointAreCalledOutAndHeard()
    {
        const Setup setup = matchIn(ArenaId::Stadium);
        for (const auto& [kind, words] :
             {std::pair{EventKind::Saved, u"SAVE BY "_s}, {EventKind::MatchPoint, u"MATCH POINT"_s}}) {
            Match match(setup);
            QVERIFY(match.playUntil(kind));
            match.play(2);
            QVERIFY2(wordsOf(match.frame()).join(u' ').contains(words), qPrintable(words));
            QVERIFY(!ui::presentationOf(setup.mode).soundOf({kind}, setup).sound.empty());
        }
    }

    void eachArenaHasItsOwnTrackAndIsHeardFromItsMiddle()
    {
        const ui::ModeDescription& league = ui::presentationOf(ModeId::League);
        std::set<std::string_view> tunes;
        for (int arena = 0; arena < arenaCount; ++arena) {
            tunes.insert(league.music(startGame(matchIn(static_cast<ArenaId>(arena)))).tune.text());
        }
        QCOMPARE(std::ssize(tunes), arenaCount);
        for (const int rules : {1, 2}) {
            const Setup setup{.mode = ModeId::League, .rules = rules};
            QCOMPARE(league.soundOf({EventKind::BallHit, tuningOf(setup).arena.field / 2}, setup).pan, 0.F);
        }
    }

    void aDrillShowsItsTaskItsTargetAndEachAttempt()
    {
        Setup setup = matchIn(ArenaId::Stadium);
        setup.set(drillOption, 1);
        Film film(setup);
        QVERIFY(wordsOf(film.frame()).contains(ui::league::drillTask(DrillId::FirstShot)));
        QCOMPARE(figuresOf(film.frame().scene[Layer::Sparks], "drill-target").at(0).at,
                 goalMouth(1, tuningOf(setup).arena));
        while (film.mode.as<League>().phase() != Phase::Whistle) {
            film.step({});
        }
        QCOMPARE(figuresOf(film.frame().hud, "drill-failed").size(), 1U);
        QCOMPARE(figuresOf(film.frame().hud, "drill-open").size(), 4U);
        QVERIFY(wordsOf(film.frame()).contains(u"MISSED"_s));
    }

    void aGoalWithoutTheDrillsMoveIsExplainedAndNotCelebrated()
    {
        Setup setup = matchIn(ArenaId::Stadium);
        setup.set(drillOption, static_cast<int>(DrillId::FlipShot) + 1);
        Random random(1);
        Input input;
        Film film(setup);
        // A kart that never jumps cannot flip.
        for (int tick = 0; tick < ticksIn(3600) && film.mode.as<League>().phase() != Phase::Goal; ++tick) {
            if (film.mode.decided()) {
                film.mode = startGame(setup);
            }
            if (tick % 20 == 0) {
                input.moveX = random.chance(0.6F) ? Input::fullTilt : -Input::fullTilt;
                input.hold(InputButton::Boost, random.chance(0.5F));
            }
            film.step(input);
        }
        QCOMPARE(film.mode.as<League>().phase(), Phase::Goal);
        QCOMPARE(film.mode.as<League>().status().lastGoal.team, 0);
        for (int tick = 0; tick < 30; ++tick) {
            film.step({});
        }
        QVERIFY(wordsOf(film.frame()).contains(u"HIT IT WITH A FLIP"_s));
        QVERIFY(figuresOf(film.frame().scene[Layer::Debris], "confetti").empty());
    }

    void highContrastStillShowsTheWalls()
    {
        Match match(matchIn(ArenaId::Moon));
        ui::Frame frame{.plainBackdrop = true};
        match.picture->draw(frame, match.mode, match.context);
        const QImage image = Studio().render(frame, {854, 480});
        const Arena& arena = match.league().tuning().arena;
        QCOMPARE_GE(contrastOf(luminanceOf(image.pixel(400, qRound(arena.floorY) + 2)), 0), 4.5);
    }
};

QTEST_MAIN(LeaguePictureTest)
#include "league_picture_test.moc"

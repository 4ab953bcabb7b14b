// What Campaign and Daily show, say and play as their games go on.

#include "game/campaign/options.h"
#include "game/campaign/ruleset.h"
#include "game/campaign/shooter.h"
#include "game/daily/ruleset.h"
#include "tests/game/inputs.h"
#include "tests/ui/film.h"
#include "ui/modes/campaign/boss_rigs.h"
#include "ui/modes/campaign/names.h"
#include "ui/modes/campaign/story.h"
#include "ui/view/art.h"

#include <QRegularExpression>
#include <QSvgRenderer>
#include <QTest>

#include <set>

using namespace game;
using namespace game::campaign;
using namespace Qt::StringLiterals;
namespace words = ui::campaign;

namespace {

constexpr int rules = 2;

QString textOf(const ui::Frame& frame)
{
    QStringList rows;
    for (const ui::Drawing* drawing :
         {&frame.hud, &frame.scene[ui::Layer::Prompts], &frame.scene[ui::Layer::Heroes]}) {
        for (const ui::Caption& caption : drawing->captions) {
            rows << (caption.opacity > 0.5F ? caption.text : QString());
        }
    }
    return rows.join(u' ');
}

Setup fight(int stage, Target target)
{
    Setup setup{ModeId::Campaign, Difficulty::Easy, 1, Entry::Practice, stage, 0, rules};
    setup.set(targetOption, static_cast<int>(target));
    return setup;
}

Status statusOf(const Film& film)
{
    return film.mode.as<Shooter>().status();
}

void wait(Film& film, double seconds)
{
    for (int tick = 0; tick < ticksIn(seconds); ++tick) {
        film.step({});
    }
}

} // namespace

class ShooterPictureTest : public QObject {
    Q_OBJECT

private slots:
    void eachStageNamesItsOwnBossesAndHasTheirDrawings()
    {
        for (int stage = 0; stage <= extraStage; ++stage) {
            const Stage& script = rulesetOf(rules).stages.at(stage);
            QCOMPARE(words::bossOf(stage), script.boss.body.species);
            QCOMPARE(words::midBossOf(stage), script.midBoss.value_or(Boss()).body.species);
            for (const Species species : {words::bossOf(stage), words::midBossOf(stage)}) {
                for (const words::RigPart& part : words::rigOf(species)->parts) {
                    const QString id =
                        QString::fromUtf8(part.sprite.part.data(), std::ssize(part.sprite.part));
                    QVERIFY2(QSvgRenderer(ui::artPath(part.sprite.art)).elementExists(id), qPrintable(id));
                }
            }
        }
        QCOMPARE(words::phaseName(BossPhaseId::BigBang), u"Big Bang"_s);
        QCOMPARE(words::speciesName(Species::Tusk), u"Tusk"_s);
    }

    void eachBirdHasItsOwnLinesInEveryScene()
    {
        std::set<QString> answers;
        for (const BirdKind bird : {BirdKind::Cardinal, BirdKind::Swift, BirdKind::Owl}) {
            for (int stage = 0; stage <= extraStage; ++stage) {
                answers.insert(words::exchangeOf(StoryStatus::Occasion::BeforeBoss, stage, bird).lines[1]);
                answers.insert(words::exchangeOf(StoryStatus::Occasion::Opening, stage, bird).lines[1]);
            }
            answers.insert(words::epilogueOf(bird).text);
        }
        constexpr int bosses = 7;
        constexpr int openings = 2;
        QCOMPARE(std::ssize(answers), birdKindCount * (bosses + openings + 1));
    }

    void theOpeningIsSpokenWholeWithTimeToSpare()
    {
        Setup setup{.mode = ModeId::Campaign, .rules = rules};
        setup.seats[0].character = static_cast<int>(BirdKind::Owl);
        const auto lines = words::exchangeOf(StoryStatus::Occasion::Opening, 0, BirdKind::Owl).lines;
        Film film(setup);
        int syllables = 0;
        for (int tick = 0; tick < ticksIn(2); ++tick) {
            film.step({});
            syllables += ui::presentationOf(setup.mode).soundOfTick(film.mode).sound.empty() ? 0 : 1;
        }
        QCOMPARE_GT(syllables, 5);
        QVERIFY(textOf(film.frame()).contains(lines[0]) && !textOf(film.frame()).contains(lines[1]));

        wait(film, 5);
        for (const QString& line : lines) {
            QVERIFY2(textOf(film.frame()).contains(line), qPrintable(line));
        }
        film.step(holding(InputButton::Fire));
        wait(film, 0.1);
        QVERIFY(!textOf(film.frame()).contains(lines[0]));
    }

    void aPhaseShowsItsNameItsTimeAndWhetherItCanBeCaptured()
    {
        for (const float sideRoom : {0.F, 120.F}) {
            Film film(fight(0, Target::Boss));
            film.context.sideRoom = sideRoom;
            wait(film, 2);
            const QString text = textOf(film.frame());
            QVERIFY2(text.contains(u"Strafing Run 40 Capture "_s) && !text.contains(u"missed"_s),
                     qPrintable(text));
            QVERIFY(text.contains(u"PHASE 1 OF 3 Strafing Run"_s));
            film.step(holding(InputButton::Bomb));
            QVERIFY(textOf(film.frame()).contains(u"Capture missed"_s));
        }
    }

    void theFirstRulesShowNoMeterAndNoTimer()
    {
        const ui::ModeDescription& mode = ui::presentationOf(ModeId::Campaign);
        for (const int version : {1, rules}) {
            Film film({ModeId::Campaign, Difficulty::Easy, 1, Entry::Practice, 0, 0, version});
            film.context.sideRoom = 120;
            while (statusOf(film).phase != Phase::Boss && !film.mode.result().over()) {
                film.step();
            }
            QCOMPARE(statusOf(film).phase, Phase::Boss);
            QCOMPARE(textOf(film.frame()).contains(u"Capture"_s), version == rules);
            QCOMPARE(mode.usesSpecial(film.mode), version == rules);
        }
    }

    void everyStageHasItsOwnTrackThroughItsMidBoss()
    {
        const ui::ModeDescription& mode = ui::presentationOf(ModeId::Campaign);
        const auto tuneOf = [&mode](const Setup& setup) {
            Film film(setup);
            wait(film, 0.5);
            return mode.music(film.mode).tune.text();
        };
        std::set<std::string_view> tunes;
        for (int stage = 0; stage <= extraStage; ++stage) {
            tunes.insert(tuneOf(fight(stage, Target::Stage)));
            QCOMPARE(tuneOf(fight(stage, Target::MidBoss)), tuneOf(fight(stage, Target::Stage)));
            QCOMPARE(tuneOf(fight(stage, Target::Boss)),
                     std::string_view(stage < stageCount - 1 ? "boss" : "last-boss"));
        }
        QCOMPARE(std::ssize(tunes), extraStage + 1);
    }

    void aDayOpensBySayingWhatItsTwistDoes()
    {
        std::set<QString> twists;
        for (std::uint32_t seed = 0; seed < 60; ++seed) {
            const Setup setup{.mode = ModeId::Daily, .seed = seed, .rules = rules};
            Film film(setup);
            wait(film, 0.5);
            const QString description = words::twistDescription(daily::twistOf(setup));
            QVERIFY(!description.isEmpty() && textOf(film.frame()).contains(description));
            twists.insert(description);
        }
        QCOMPARE(twists.size(), daily::rulesetOf(rules).twists.size());
    }

    void aFallenPartnerAsksToBeHatched()
    {
        Setup setup = fight(0, Target::Boss);
        setup.players = 2;
        setup.set(livesOption, 1);
        Film film(setup);
        while (statusOf(film).players[1].lives > 0 && !film.mode.result().over()) {
            QVERIFY(!textOf(film.frame()).contains(u"Hatch me!"_s));
            film.step();
        }
        QVERIFY(textOf(film.frame()).contains(QRegularExpression(u"Hatch me!|Stay close!"_s)));
    }
};

QTEST_MAIN(ShooterPictureTest)
#include "shooter_picture_test.moc"

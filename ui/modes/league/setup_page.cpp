#include "ui/modes/league/setup_page.h"

#include "game/league/milestones.h"
#include "game/league/options.h"
#include "game/league/ruleset.h"
#include "ui/modes/league/cup_table.h"
#include "ui/modes/league/drill_medals.h"
#include "ui/modes/league/names.h"
#include "ui/widgets/chooser.h"
#include "ui/widgets/illustration.h"
#include "ui/widgets/label.h"

namespace ui::league {

using namespace game::league;
using game::Setup;

LeagueSetupPage::LeagueSetupPage(const SetupContext& context, QWidget* view)
    : SetupPage(
          context,
          [] { return tr("Rocket football. Drive, jump, flip and fly the ball into the other goal."); },
          view),
      m_progress(context.progress)
{
    // A player who left in mid-season finds the cup waiting, and one who was training the next drill.
    const auto last = std::ranges::find(context.runs, context.setup.mode,
                                        [](const game::RunSummary& run) { return run.setup.mode; });
    const bool firstVisit = last == context.runs.end() && !bestGrade(m_progress, 1);
    const bool goesOn = !online() && last != context.runs.end();
    if (goesOn && last->setup.get(cupOption) > 0) {
        m_kind = Kind::Cup;
        m_cup = last->setup.get(cupOption);
    } else if (goesOn && isTraining(last->setup)) {
        m_kind = Kind::Training;
    }
    while (m_drill < drillCount && bestGrade(m_progress, m_drill) > Grade::None) {
        ++m_drill;
    }

    if (firstVisit && !online()) {
        offerFirstDrills();
    }
    addKind();
    addOpponent();
    addCup();
    addTraining();
    addArena();
    addTeams();
    for (int player = 0; player < maxKarts && !online(); ++player) {
        addPlayer(player, context);
        addLook(player);
    }
    addLength();
    addHeadStart();
    keepWorded([this] { setPicture(arenaThumbnail(tuningOf(setup()).arena.id)); });
}

Setup LeagueSetupPage::setup() const
{
    if (m_kind == Kind::Match) {
        return choices();
    }
    const int look = choices().seats[0].character;
    Setup chosen =
        m_kind == Kind::Cup ? Season::latest(m_cup, m_progress).nextMatch(look) : Setup{choices().mode};
    chosen.seed = choices().seed;
    if (m_kind == Kind::Training) {
        chosen.seats[0].character = look;
        chosen.set(drillOption, m_drill);
        chosen.set(freePlayOption, m_drill == 0 ? 1 : 0);
        chosen.set(arenaOption, m_drill == 0 ? choices().get(arenaOption) : arenaOption.usual);
    }
    return chosen;
}

std::vector<Device> LeagueSetupPage::seating() const
{
    return std::ssize(m_seating) == setup().players ? m_seating : std::vector<Device>();
}

bool LeagueSetupPage::needsAllTheRoom() const
{
    return m_kind != Kind::Match;
}

void LeagueSetupPage::showFor(Kind kind, QWidget& row, const std::function<bool()>& applies)
{
    showWhile(row, [this, kind, applies] { return m_kind == kind && (!applies || applies()); });
}

void LeagueSetupPage::addKind()
{
    Chooser& kinds = rows().addChoice(
        [] { return tr("Game"); },
        [] {
            return QStringList{tr("Match"), tr("Cup"), tr("Training")};
        },
        {[this] { return static_cast<int>(m_kind); }, [this](int kind) { m_kind = static_cast<Kind>(kind); }},
        [this] {
            return QStringList{
                tr("One match, against the CPU or with friends."),
                tr("A season against eight rivals. The top two play the final, and trophies unlock karts."),
                tr("Free play, and ten short drills with medals.")}
                .at(static_cast<int>(m_kind));
        });
    kinds.parentWidget()->setVisible(!online());
}

void LeagueSetupPage::addArena()
{
    showWhile(addOption([] { return tr("Arena"); }, arenaOption,
                        [](int arena) { return arenaName(static_cast<ArenaId>(arena)); },
                        [this] {
                            return QStringList{
                                tr("Raised goals, and walls to drive up."),
                                tr("Drop the ball into the basket from above."),
                                tr("Make the ball touch the floor on the other side of the net."),
                                tr("Low gravity: the match is played in the air.")}
                                .at(choices().get(arenaOption));
                        }),
              [this] { return m_kind == Kind::Match || (m_kind == Kind::Training && m_drill == 0); });
}

void LeagueSetupPage::addLook(int player)
{
    const auto looks = [this, player] {
        QStringList names;
        for (int look = 0; look < birdLookCount && (look == 0 || m_progress.contains(trophyMilestone(look)) ||
                                                    look <= choices().seats[player].character);
             ++look) {
            names << birdCharacter(look).name();
        }
        return names;
    };
    Box& row =
        addChoice({.caption =
                       [this, player] {
                           return setup().players == 1 ? tr("Kart") : tr("Player %1's kart").arg(player + 1);
                       },
                   .options = looks,
                   .shown = [player](const Setup& chosen) { return chosen.seats[player].character; },
                   .choose = [player](Setup& chosen, int look) { chosen.seats[player].character = look; },
                   .explanations =
                       [] { return QStringList{tr("Each trophy unlocks a kart. They all drive alike.")}; }});
    Illustration& kart = row.addCaptionPicture({38, 30});
    keepWorded([this, player, &kart] { kart.setArt(birdCharacter(choices().seats[player].character).kart); });
    showWhile(row, [this, player, looks] { return player < setup().players && looks().size() > 1; });
}

void LeagueSetupPage::addCup()
{
    const auto open = [this] {
        QStringList names;
        for (int cup = 1; cup <= cupCount && isCupOpen(cup, m_progress); ++cup) {
            names << cupName(cup);
        }
        return names;
    };
    Box& part = rows().addColumn().setGap(4);
    part.addChoice([] { return tr("Cup"); }, open,
                   {[this] { return m_cup - 1; }, [this](int index) { m_cup = index + 1; }},
                   [] {
                       return tr("Each trophy opens the next cup, whose rivals are sharper. A season is "
                                 "saved after every match.");
                   });
    constexpr int placesInAColumn = 5; // So that the smallest window shows them all.
    addSeason(
        part.addRow(), [this] { return Season::latest(m_cup, m_progress); }, placesInAColumn);
    showFor(Kind::Cup, part);
}

void LeagueSetupPage::addTraining()
{
    const auto names = [] {
        QStringList all{tr("Free play")};
        for (int drill = 1; drill <= drillCount; ++drill) {
            all << numberedDrillName(drill);
        }
        return all;
    };
    Box& part = rows().addColumn().setGap(4);
    part.addChoice(
        [] { return tr("Drill"); }, names,
        {[this] { return m_drill; }, [this](int drill) { m_drill = drill; }},
        [this] {
            return m_drill == 0
                       ? tr("Choose a drill to play for a medal.")
                       : tr("Five balls. Pass two for bronze, four for silver and all five for gold.");
        });
    part.addLabel(
        [this] {
            return m_drill == 0 ? tr("You, a ball and no clock.")
                                : drillTask(static_cast<DrillId>(m_drill - 1));
        },
        {16, colour::cyan, true});
    addDrillList(part, m_progress,
                 {[this] { return m_drill; },
                  [this](int drill) {
                      m_drill = drill;
                      reword();
                  }});
    showFor(Kind::Training, part);
}

void LeagueSetupPage::offerFirstDrills()
{
    Box& row = rows().addRow().setFace(Box::Face::Strip).setPadding(10, 3).setGap(4);
    row.addLabel([] { return tr("New here?"); }, {16, colour::yellow, true, Qt::AlignLeft}, 1)
        .setWordWrap(false);
    for (const DrillId drill : {DrillId::FirstShot, DrillId::JumpShot, DrillId::Save}) {
        row.addButton([drill] { return drillName(drill); },
                      [this, drill] {
                          m_kind = Kind::Training;
                          m_drill = static_cast<int>(drill) + 1;
                          emit startRequested();
                      },
                      [drill] { return tr("A drill of half a minute. %1").arg(drillTask(drill)); });
    }
    showFor(Kind::Match, row);
}

} // namespace ui::league

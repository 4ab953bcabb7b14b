#include "game/league/line_up.h"
#include "game/league/options.h"
#include "ui/modes/league/join_popup.h"
#include "ui/modes/league/setup_page.h"
#include "ui/text.h"
#include "ui/widgets/button.h"
#include "ui/widgets/text_field.h"

namespace ui::league {

// The rows of League's Setup page that shape a single match.

namespace {

using namespace game::league;
using game::Difficulty;
using game::Setup;

constexpr int secondPlayer = static_cast<int>(Difficulty::Hard) + 1;

struct Length {
    int goals = goalsOption.usual;
    int minutes = 0;
};

constexpr auto lengths =
    std::to_array<Length>({{1}, {3}, {5}, {7}, {10}, {.minutes = 2}, {.minutes = 3}, {.minutes = 5}});

int longestHeadStart(const Setup& setup)
{
    return setup.get(minutesOption) > 0 ? handicapOption.highest
                                        : std::min(handicapOption.highest, setup.get(goalsOption) - 1);
}

/// An index into `lengths`. The settings file may hold a length that is not listed there.
int nearestLength(const Setup& setup)
{
    const auto distance = [&setup](Length length) {
        return std::pair(std::abs(length.minutes - setup.get(minutesOption)),
                         std::abs(length.goals - setup.get(goalsOption)));
    };
    return static_cast<int>(std::ranges::min_element(lengths, {}, distance) - lengths.begin());
}

} // namespace

void LeagueSetupPage::addOpponent()
{
    const auto single = [this] { return choices().get(teamSizeOption) == 1 && !online(); };
    showFor(Kind::Match,
            addChoice({.caption = [single] { return single() ? tr("Opponent") : tr("CPU level"); },
                       .options =
                           [single] {
                               return difficultyNames(Difficulty::Hard) +
                                      (single() ? QStringList{tr("Second player")} : QStringList());
                           },
                       .shown =
                           [single](const Setup& chosen) {
                               return single() && chosen.players > 1 ? secondPlayer
                                                                     : static_cast<int>(chosen.difficulty);
                           },
                       .choose =
                           [single](Setup& chosen, int index) {
                               if (single()) {
                                   reseat(chosen, 1, index == secondPlayer ? 2 : 1);
                               }
                               chosen.difficulty = index == secondPlayer ? Difficulty::Normal
                                                                         : static_cast<Difficulty>(index);
                           },
                       .explanations =
                           [] {
                               return QStringList{
                                   tr("Slow to react, and never boosts."),
                                   tr("Boosts, aims, and guards its goal."),
                                   tr("Quick, accurate, and at home in the air."),
                                   tr("A friend drives the other kart, with keys or a second gamepad.")};
                           }}),
            [this] { return choices().players < maxKarts || online(); });
}

void LeagueSetupPage::addTeams()
{
    const auto explanations = [] {
        const QString withCpu = tr("The CPU drives every kart that no player does, your partner's too.");
        return QStringList{tr("One kart a side."), withCpu, withCpu,
                           tr("The keyboard has room for two, so player 3 needs a gamepad."),
                           tr("The keyboard has room for two, so players 3 and 4 need gamepads.")};
    };
    if (online()) {
        addChoice({.caption = [] { return tr("Teams"); },
                   .options =
                       [] {
                           return QStringList{tr("1 against 1"), tr("2 against 2")};
                       },
                   .shown = [](const Setup& chosen) { return chosen.get(teamSizeOption) - 1; },
                   .choose = [](Setup& chosen, int index) { reseat(chosen, index + 1, chosen.players); },
                   .explanations = explanations});
        return;
    }
    showFor(Kind::Match,
            addChoice(
                {.caption = [] { return tr("Teams"); },
                 .options =
                     [] {
                         return QStringList{tr("1 against 1"), tr("2 against 2, alone"),
                                            tr("2 against 2, two players"), tr("2 against 2, three players"),
                                            tr("2 against 2, four players")};
                     },
                 .shown =
                     [](const Setup& chosen) { return chosen.get(teamSizeOption) == 1 ? 0 : chosen.players; },
                 .choose = [](Setup& chosen,
                              int index) { reseat(chosen, index == 0 ? 1 : 2, std::max(index, 1)); },
                 .explanations = explanations}));
    showFor(Kind::Match,
            rows().addButton(
                [] { return tr("Join by pressing a button…"); }, [this] { openJoining(); },
                [] {
                    return tr(
                        "Up to four players, on the keyboard and pads, each on the side that they pick.");
                }));
}

void LeagueSetupPage::addPlayer(int player, const SetupContext& context)
{
    const auto amongOthers = [this, player] { return choices().players > std::max(player, 1); };
    TextField& name = rows().addField(
        [player] { return tr("Player %1").arg(player + 1); },
        {[player, nameOf = context.nameOf] { return nameOf(player); },
         [this, player](const QString& text) { emit named(player, text); }},
        [] { return tr("Names go on the scoreboard, and each pair of them keeps a record."); });
    name.setMaxLength(game::maxNameLength);
    showFor(Kind::Match, *name.parentWidget(), amongOthers);
    showFor(Kind::Match,
            addChoice({.caption = [player] { return tr("Player %1's side").arg(player + 1); },
                       .options =
                           [] {
                               return QStringList{tr("Left"), tr("Right")};
                           },
                       .shown = [player](const Setup& chosen) { return chosen.seats[player].team; },
                       .choose = [player](Setup& chosen, int team) { moveToTeam(chosen, player, team); },
                       .explanations = [] { return QStringList{tr("The goal that this player defends.")}; }}),
            amongOthers);
}

void LeagueSetupPage::addLength()
{
    showFor(Kind::Match,
            addChoice({.caption = [] { return tr("Length"); },
                       .options =
                           [] {
                               QStringList names;
                               for (const Length length : lengths) {
                                   names << (length.minutes > 0 ? tr("%1 minutes").arg(length.minutes)
                                                                : tr("First to %1").arg(length.goals));
                               }
                               return names;
                           },
                       .shown = nearestLength,
                       .choose =
                           [](Setup& chosen, int index) {
                               chosen.set(goalsOption, lengths.at(index).goals);
                               chosen.set(minutesOption, lengths.at(index).minutes);
                               chosen.set(handicapOption,
                                          std::clamp(chosen.get(handicapOption), -longestHeadStart(chosen),
                                                     longestHeadStart(chosen)));
                           },
                       .explanations =
                           [] {
                               return QStringList{tr("Goals to win, or a clock. A match that is level at the "
                                                     "end goes on to a golden goal.")};
                           }}));
}

void LeagueSetupPage::addHeadStart()
{
    showFor(
        Kind::Match,
        addChoice(
            {.caption = [] { return tr("Head start"); },
             .options =
                 [this] {
                     QStringList names{tr("None")};
                     for (int goals = 1; goals <= longestHeadStart(choices()); ++goals) {
                         names.append(tr("+%1 for player 1's team").arg(goals));
                         names.prepend(tr("+%1 for the other team").arg(goals));
                     }
                     return names;
                 },
             .shown =
                 [](const Setup& chosen) { return chosen.get(handicapOption) + longestHeadStart(chosen); },
             .choose = [](Setup& chosen,
                          int index) { chosen.set(handicapOption, index - longestHeadStart(chosen)); },
             .explanations =
                 [] {
                     return QStringList{
                         tr("Goals that one team starts with, to even up a match between friends.")};
                 }}));
}

void LeagueSetupPage::openJoining()
{
    auto* popup = new JoinPopup(this);
    connect(popup, &JoinPopup::finished, this, [this](const std::vector<JoinPopup::Player>& players) {
        const auto count = static_cast<int>(players.size());
        const bool partners = count == 2 && players[0].team == players[1].team;
        Setup chosen = choices();
        reseat(chosen, count > 2 || partners ? 2 : chosen.get(teamSizeOption), count);
        m_seating.clear();
        for (int player = 0; player < count; ++player) {
            moveToTeam(chosen, player, players[player].team);
            m_seating.push_back(players[player].device);
        }
        change(chosen);
    });
    popup->open();
}

} // namespace ui::league

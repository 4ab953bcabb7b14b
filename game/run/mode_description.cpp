#include "game/run/mode_description.h"

#include <algorithm>

namespace game {

namespace {

const Option* optionOf(const Setup& setup, std::string_view key)
{
    const std::span<const Option> options = describe(setup.mode).options();
    const auto found = std::ranges::find(options, key, &Option::key);
    return found == options.end() ? nullptr : &*found;
}

} // namespace

bool ModeDescription::isPlain(const Setup& setup)
{
    return setup.fromTheStart() && setup.difficulty == Difficulty::Normal && setup.players == 1 &&
           setup.seats == usualSeats;
}

Setup withFlags(Setup setup, const Numbers& chosen)
{
    for (const Flag& flag : describe(setup.mode).flags()) {
        if (chosen.contains(flag.name)) {
            flag.choose(setup, static_cast<int>(numberIn(chosen, flag.name)) - 1);
        }
    }
    return setup;
}

Progress newMilestones(const Progress& known, const Setup& setup, const Mode& game, const Events& events)
{
    const ModeDescription& mode = describe(setup.mode);
    // Only the last tick's milestones can depend on earlier games, so no other tick pays for the copy.
    Progress fresh = game.result().over() ? known : Progress();
    mode.noteProgress(setup, game, events, fresh);
    std::erase_if(fresh, [&known](const std::string& name) { return known.contains(name); });

    Progress both;
    if (!fresh.empty()) {
        both = known;
        both.insert(fresh.begin(), fresh.end());
    }
    const Moment now{setup, game, events, fresh.empty() ? known : both};
    for (const MedalRule& medal : mode.medals()) {
        if (!known.contains(medal.milestone) && medal.earned(now)) {
            fresh.emplace(medal.milestone);
        }
    }
    return fresh;
}

bool isKnown(const Setup& setup)
{
    return setup.mode <= allModes.back() && setup.rules <= newestRulesOf(setup.mode) &&
           std::ranges::all_of(setup.options,
                               [&](const auto& chosen) { return optionOf(setup, chosen.first) != nullptr; });
}

bool isValid(const Setup& setup)
{
    const auto inRange = [&](const Numbers::value_type& chosen) {
        const Option& option = *optionOf(setup, chosen.first);
        return setup.rules >= option.sinceRules && chosen.second >= option.lowest &&
               chosen.second <= option.highest && chosen.second != option.usual;
    };
    return isKnown(setup) && setup.rules >= 1 && setup.players >= 1 && setup.players <= maxSeats &&
           setup.firstStage >= 0 && setup.difficulty <= Difficulty::Expert && setup.entry <= Entry::Retry &&
           std::ranges::all_of(setup.options, inRange) && describe(setup.mode).allows(setup);
}

} // namespace game

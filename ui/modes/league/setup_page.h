#pragma once

#include "ui/pages/setup_page.h"

namespace ui::league {

/// A match to one's own taste, the next match of a cup, or training.
class LeagueSetupPage : public SetupPage {
    Q_OBJECT

public:
    LeagueSetupPage(const SetupContext& context, QWidget* view);

    game::Setup setup() const override;
    std::vector<Device> seating() const override;

protected:
    bool needsAllTheRoom() const override;

private:
    enum class Kind : std::uint8_t { Match, Cup, Training };

    /// Shows a row only for one kind of game, and there only while it applies.
    void showFor(Kind kind, QWidget& row, const std::function<bool()>& applies = {});

    // match_rows.cpp
    void addOpponent();
    void addTeams();
    void addPlayer(int player, const SetupContext& context);
    void addLength();
    void addHeadStart();
    void openJoining();

    void addKind();
    void addArena();
    void addLook(int player);
    void addCup();
    void addTraining();
    void offerFirstDrills();

    const game::Progress& m_progress;
    Kind m_kind = Kind::Match;
    int m_cup = 1;
    int m_drill = 1; ///< Or 0 for free play.
    std::vector<Device> m_seating;
};

} // namespace ui::league

#include "app/screens/end_screens.h"

#include "app/audio/audio.h"
#include "app/controls/controls.h"
#include "app/flow.h"
#include "app/screens/play_screens.h"
#include "ui/screen.h"

namespace app {
namespace {

using namespace std::chrono_literals;

/// So that a button which was being hammered does not skip the screen.
constexpr auto padDeafness = 500ms;
constexpr auto demoRest = 2s;

bool survived(const game::Status& status)
{
    const auto* campaign = std::get_if<game::campaign::Status>(&status);
    return campaign &&
           std::ranges::any_of(campaign->players, [](const auto& player) { return player.lives > 0; });
}

std::unique_ptr<ui::EndPage> pageFor(const ui::Ending& ending, bool endedByPlayer, QWidget* view)
{
    if (ending.setup.mode == game::ModeId::League) {
        return std::make_unique<ui::MatchEndPage>(ending, view);
    }
    if (ending.result.outcome == game::Outcome::PlayerWins || (survived(ending.status) && !endedByPlayer)) {
        return std::make_unique<ui::VictoryPage>(ending, view);
    }
    return std::make_unique<ui::FinalScorePage>(ending, view);
}

} // namespace

EndScreens::EndScreens(const Parts& parts, PlayScreens& play) : m_parts(parts), m_play(play)
{
    connect(parts.flow.gameOver, &QState::entered, this, &EndScreens::show);
    connect(parts.flow.gameOver, &QState::exited, this, [this] {
        m_demoRestart.stop();
        m_page.reset();
    });
    m_demoRestart.callOnTimeout(&play, &PlayScreens::restart);
}

void EndScreens::show()
{
    const LiveGame& game = *m_play.game();
    const game::Replay& replay = game.replay();
    ui::Ending ending{.setup = replay.setup,
                      .result = replay.result,
                      .status = game.mode().status(),
                      .newBest = game.newBest(),
                      .fatalHit = replay.endedByPlayer ? std::nullopt : game.lastHit()};
    game.mode().draw(ending.scene, 1);
    m_parts.screen.show(
        {.scene = {ending.scene.backdrop}, .plainBackdrop = m_parts.screen.frame().plainBackdrop});

    m_page = pageFor(ending, replay.endedByPlayer, m_parts.screen.view());
    connect(m_page.get(), &ui::EndPage::mainMenuRequested, this,
            [this] { m_parts.flow.post(Trigger::MainMenu); });
    connect(m_page.get(), &ui::EndPage::retryRequested, &m_play, &PlayScreens::retry);
    m_page->open();

    m_parts.controls.ignorePadsFor(padDeafness);
    m_parts.audio.playJingle(replay.result.outcome);
    if (game.request().demo && !replay.endedByPlayer) {
        m_demoRestart.start(demoRest);
    }
}

} // namespace app

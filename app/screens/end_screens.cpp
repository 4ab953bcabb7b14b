#include "app/screens/end_screens.h"

#include "app/audio/audio.h"
#include "app/controls/controls.h"
#include "app/screens/flow.h"
#include "app/screens/play_screens.h"
#include "ui/view/screen.h"

namespace app {
namespace {

using namespace std::chrono_literals;

/// So that a button which was being hammered does not skip the screen.
constexpr auto padDeafness = 500ms;
constexpr auto demoRest = 2s;

/// A practised stage that was cleared counts too, though it wins no campaign.
bool isTriumph(const game::Replay& replay, const game::Status& status)
{
    const auto* campaign = std::get_if<game::campaign::Status>(&status);
    return replay.result.outcome == game::Outcome::PlayerWins ||
           (campaign && campaign->phase == game::campaign::Phase::Tally && !replay.endedByPlayer);
}

std::unique_ptr<ui::EndPage> pageFor(const ui::Ending& ending, bool triumph, QWidget* view)
{
    if (ending.setup.mode == game::ModeId::League) {
        return std::make_unique<ui::MatchEndPage>(ending, view);
    }
    if (triumph) {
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
    ui::Ending ending{.names = m_parts.controls.names(),
                      .setup = replay.setup,
                      .result = replay.result,
                      .status = game.mode().status(),
                      .newBest = game.newBest(),
                      .fatalHit = replay.endedByPlayer ? std::nullopt : game.lastHit()};
    game.mode().draw(ending.scene, 1);
    m_parts.screen.show(
        {.scene = {ending.scene.backdrop}, .plainBackdrop = m_parts.screen.frame().plainBackdrop});

    const bool triumph = isTriumph(replay, ending.status);
    m_page = pageFor(ending, triumph, m_parts.screen.view());
    connect(m_page.get(), &ui::EndPage::mainMenuRequested, this,
            [this] { m_parts.flow.post(Trigger::MainMenu); });
    connect(m_page.get(), &ui::EndPage::retryRequested, &m_play, &PlayScreens::retry);
    m_page->open();

    m_parts.controls.ignorePadsFor(padDeafness);
    if (replay.setup.mode != game::ModeId::Classic) {
        m_parts.audio.playJingle(triumph ? Jingle::Win : Jingle::Lose);
    }
    if (game.request().demo && !replay.endedByPlayer) {
        m_demoRestart.start(demoRest);
    }
}

} // namespace app

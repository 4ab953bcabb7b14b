#pragma once

#include "game/run/mode.h"
#include "game/run/progress.h"
#include "game/run/ranking.h"
#include "ui/control_names.h"
#include "ui/pages/page.h"
#include "ui/sound/sound_cue.h"
#include "ui/view/scene.h"

namespace ui {

/// How a game ended.
struct Ending {
    const ControlNames& names;
    game::RunSummary run;
    const game::Mode& game;
    Scene scene; ///< Its last picture.
    /// Nothing for a run that is not ranked, and until the stored runs have been read.
    std::function<std::optional<game::Standing>()> standing;
    /// Whether its file has been written, so that it can be watched or exported.
    std::function<bool()> stored;
    std::optional<std::int64_t> ghostScore;
    const game::RunSummaries& runs;
    const game::Progress& progress;
    game::Progress newlyReached;
    bool online = false; ///< Leaving leads to the lobby.
};

/// What the end screens share: ENTER leads back to the title, or to the lobby.
class EndPage : public Page {
    Q_OBJECT

public:
    /// What sounds as it opens.
    SoundCue jingle() const { return m_jingle; }

signals:
    void mainMenuRequested();
    void playAgainRequested();
    void onwardRequested();
    void lastSecondsRequested();
    void watchRequested();
    void exportRequested();
    void named(const QString& name);

protected:
    EndPage(const Ending& ending, SoundCue jingle, QWidget* view);

    /// The final score, and a line for a new best.
    void addScore(Box& box, int height);
    /// The medals that this run has earned, if any.
    static void addMedals(Box& box, const Ending& ending);
    /// Says what ENTER will do.
    void addEnterPrompt(const TextStyle& style);
    const game::RunSummary& run() const { return m_run; }
    std::optional<game::Standing> standing() const { return m_standing(); }
    bool isNewBest() const;

    void confirm() override;

private:
    const ControlNames& m_names;
    game::RunSummary m_run;
    std::function<std::optional<game::Standing>()> m_standing;
    SoundCue m_jingle;
    bool m_online;
};

} // namespace ui

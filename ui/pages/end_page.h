#pragma once

#include "game/run/mode.h"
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
};

/// What the end screens share: ENTER leads back to the title.
class EndPage : public Page {
    Q_OBJECT

public:
    /// What sounds as it opens.
    SoundCue jingle() const { return m_jingle; }

signals:
    void mainMenuRequested();
    void retryRequested();

protected:
    EndPage(SoundCue jingle, QWidget* view) : Page(view, Confirm::EnterOnly), m_jingle(jingle) {}

    /// Fills the page with red, under the words GAME OVER.
    void addGameOver(qreal top);
    void addScore(qreal top, const Ending& ending);
    void addEnterPrompt(qreal top, const ControlNames& names);
    void addMenuButton(const QRectF& area);
    void confirm() override;

private:
    SoundCue m_jingle;
};

} // namespace ui

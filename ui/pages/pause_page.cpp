#include "ui/pages/pause_page.h"

#include "ui/widgets/button.h"

namespace ui {

PausePage::PausePage(Situation situation, QWidget* view)
    : Page(view, Confirm::EnterOnly), m_playedOnce(situation.playedOnce)
{
    // Light enough for the player to see what they will come back to.
    setVeil(qRgba(0, 0, 0, 90));
    content().addStretch();
    Box& pane = content().addRow().addColumn().setFace(Box::Face::Glass).setPadding(22, 14).setWidth(360);
    content().addStretch();

    pane.addHeading([] { return tr("Paused"); }, {36, colour::yellow, true});
    pane.addButton([] { return tr("Resume"); }, [this] { emit cancelled(); });
    if (!m_playedOnce) {
        pane.addButton([] { return tr("Restart"); }, [this] { emit restartRequested(); });
    }
    pane.addButton([situation] { return situation.endingConcedes ? tr("Concede") : tr("End Game"); },
                   [this] { emit endRequested(); },
                   [situation] {
                       return situation.endingConcedes ? tr("Ends this match, and counts it as lost.")
                                                       : tr("Ends this game for good, and shows its result.");
                   });
    pane.addButton([situation] { return situation.online ? tr("Lobby") : tr("Main Menu"); },
                   [this] { emit mainMenuRequested(); },
                   situation.online ? Wording()
                                    : [] { return tr("Keeps this game, to be continued later."); });
    Box& row = pane.addRow();
    row.addButton([] { return tr("Settings"); }, [this] { emit settingsRequested(); });
    row.addButton([] { return tr("How to Play"); }, [this] { emit helpRequested(); });
    addExplanation(pane, 1);
}

void PausePage::keyPressEvent(QKeyEvent* event)
{
    if (isPlayAgainKey(*event) && !m_playedOnce) {
        emit restartRequested();
    } else {
        Page::keyPressEvent(event);
    }
}

} // namespace ui

#pragma once

#include "ui/pages/end_page.h"

namespace ui {

/// An end screen that tells what happened, with buttons to leave or play again. A mode fills in the picture
/// and figures.
class ResultsPage : public EndPage {
    Q_OBJECT

protected:
    enum class Mood : std::uint8_t { Victory, Defeat, Neutral };

    ResultsPage(const Ending& ending, Mood mood, Wording heading, QWidget* view);

    /// The left column.
    Box& picture() { return *m_picture; }
    /// The pane on the right.
    Box& figures() { return *m_figures; }
    /// The run's place, the gap to the best, and the verdict against a ghost, as far as each is known.
    void addStanding(const Ending& ending);
    void setPlayAgainText(Wording text)
    {
        m_playAgainText = std::move(text);
        reword();
    }
    /// Adds a button after Main Menu.
    void addAction(Wording text, std::function<void()> press);

    void keyPressEvent(QKeyEvent* event) override;

private:
    void addNameField(Box& pane);
    void addActions(const Ending& ending);

    Box* m_picture;
    Box* m_figures;
    Box* m_extraActions = nullptr;
    QString m_name;
    Wording m_playAgainText = [] { return tr("Play Again (R)"); };
};

} // namespace ui

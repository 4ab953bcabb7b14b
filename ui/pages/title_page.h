#pragma once

#include "game/run/run_summary.h"
#include "game/run/setup.h"
#include "ui/control_names.h"
#include "ui/pages/page.h"
#include "ui/pages/title_motion.h"
#include "ui/view/frame.h"

#include <QButtonGroup>

namespace ui {

/// The first screen: the mode cards, the three lines of instructions, and buttons for the other pages.
class TitlePage : public Page {
    Q_OBJECT

public:
    /// Does beforehand what it can of the first picture. For any thread.
    static void readArtAhead();

    /// `record` words the best that has been done in the selected mode.
    TitlePage(game::ModeId selected, const ControlNames& names, Wording record, QWidget* view);

    /// Shows or hides Continue.
    void offerToContinue(const game::RunSummaries& unfinished);
    /// Adds a button to the bottom row.
    void addEntry(Wording text, std::function<void()> press);

signals:
    /// What is to lie behind the page.
    void sceneChanged(const ui::Frame& frame);
    void modeSelected(game::ModeId mode);
    void startRequested();
    void continueRequested();
    void unfinishedRequested();

protected:
    void fitToView() override;
    bool event(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    void addCards(game::ModeId selected);
    void addContinue();
    void noticePlayer();
    void animate(float seconds);
    game::ModeId selected() const { return static_cast<game::ModeId>(m_cards.checkedId()); }

    QButtonGroup m_cards;
    std::optional<game::RunSummary> m_newestUnfinished;
    Label* m_controls;
    Box* m_entries;
    TitleMotion m_motion;
    bool m_hasScene = false;
    bool m_playerIsHere = false; ///< The cards play only for someone who has touched the controls.
};

} // namespace ui

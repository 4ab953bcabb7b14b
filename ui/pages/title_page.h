#pragma once

#include "game/run/run_summary.h"
#include "game/run/setup.h"
#include "ui/control_names.h"
#include "ui/pages/page.h"

#include <QButtonGroup>

namespace ui {

/// The first screen: the mode cards, the three lines of instructions, and the ways to everything else.
class TitlePage : public Page {
    Q_OBJECT

public:
    /// `record` words the best that has been done in the selected mode.
    TitlePage(game::ModeId selected, const ControlNames& names, Wording record, QWidget* view);

    /// For the view behind all the pages of the menu.
    static constexpr Art backdrop = "title"_art;

    /// Shows or hides Continue.
    void offerToContinue(const game::RunSummaries& unfinished);
    /// Adds a button to the bottom row.
    void addEntry(Wording text, std::function<void()> press);

signals:
    void modeSelected(game::ModeId mode);
    void startRequested();
    void continueRequested();
    void unfinishedRequested();

protected:
    void mousePressEvent(QMouseEvent* event) override;

private:
    void addCards(game::ModeId selected);
    void addContinue();
    game::ModeId selected() const { return static_cast<game::ModeId>(m_cards.checkedId()); }

    QButtonGroup m_cards;
    std::optional<game::RunSummary> m_newestUnfinished;
    Box* m_entries;
};

} // namespace ui

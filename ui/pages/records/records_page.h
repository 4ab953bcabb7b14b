#pragma once

#include "game/run/progress.h"
#include "game/run/run_summary.h"
#include "ui/modes/medal_face.h"
#include "ui/pages/menu_page.h"

namespace ui {

class CardList;

/// The medals of all modes, and each mode's statistics.
class RecordsPage : public MenuPage {
    Q_OBJECT

public:
    /// `runs` come newest first. Both references outlive the page.
    RecordsPage(const game::RunSummaries& runs, const game::Progress& progress, QWidget* view);

    /// Shows what has changed in the runs or the progress.
    void refresh();

private:
    void addMedals(Box& tab);
    void addMedal(CardList& cards, game::ModeId mode, const std::function<MedalFace()>& face);
    QString earnedText(const MedalFaces& faces) const;
    void addStatistics(Box& tab, game::ModeId mode);

    const game::RunSummaries& m_runs;
    const game::Progress& m_progress;
    Tabs* m_tabs;
    std::vector<Box*> m_statistics; ///< By mode. Only the one that shows is filled.
};

} // namespace ui

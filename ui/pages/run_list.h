#pragma once

#include "game/run/run_summary.h"
#include "ui/widgets/box.h"

namespace ui {

/// A table of runs, and beside it a button for each thing that can be done with the selected one.
class RunList : public Box {
    Q_OBJECT

public:
    enum class Kind : std::uint8_t {
        Ranking, ///< Runs of one category, with their places.
        Mixed,   ///< Runs of any category, which each names.
        Unfinished,
    };

    RunList(Kind kind, Wording name, Wording whenEmpty, QWidget* parent);

    /// The selected run stays selected if it is still there.
    void setRuns(game::RunSummaries runs);
    /// The first action is also that of ENTER on a row.
    Button& addAction(Wording text, std::function<void(const game::RunSummary&)> act);
    QWidget& table();

private:
    void addColumns(Kind kind);
    const game::RunSummary* selectedRun() const;

    game::RunSummaries m_runs;
    Table& m_table;
    Box& m_actions;
};

/// All that is known of a run, on one line.
QString detailsText(const game::RunSummary& run);

} // namespace ui

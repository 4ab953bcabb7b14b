#pragma once

#include "ui/pages/scores/run_table.h"

#include <QTableView>

namespace ui {

/// The look and keys that the tables of High Scores share.
void setUpScoreTable(QTableView& view, const QString& accessibleName);

/// A table of runs, of which one is selected whenever there are any.
class RunList : public QTableView {
    Q_OBJECT

public:
    RunList(const QString& accessibleName, RunTable::Column hidden, QWidget* parent = nullptr);

    /// The selected run stays selected if it is still there.
    void setRuns(game::RunSummaries runs);
    std::optional<game::RunSummary> selectedRun() const;

protected:
    int sizeHintForColumn(int column) const override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    RunTable* m_table;
};

} // namespace ui

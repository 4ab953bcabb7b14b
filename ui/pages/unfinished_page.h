#pragma once

#include "game/run/run_summary.h"
#include "ui/pages/page.h"

namespace ui {

class Chooser;

/// Every run that was left unfinished, to continue or to discard. Back and ESC raise cancelled().
class UnfinishedPage : public Page {
    Q_OBJECT

public:
    /// `runs` may change. The page shows that at its next reword().
    UnfinishedPage(const game::RunSummaries& runs, QWidget* view);

signals:
    void continueRequested(const QString& path);
    void discardRequested(const QString& path);

private:
    QString chosenPath() const;

    const game::RunSummaries& m_runs;
    Chooser* m_choice;
    QString m_doomed; ///< Discard was pressed once for this run.
};

} // namespace ui

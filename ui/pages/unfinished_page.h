#pragma once

#include "game/run/run_summary.h"
#include "ui/pages/menu_page.h"

namespace ui {

/// Every run that was left unfinished, to continue or to discard.
class UnfinishedPage : public MenuPage {
    Q_OBJECT

public:
    /// `runs` may change. The page shows that at its next reword().
    UnfinishedPage(const game::RunSummaries& runs, QWidget* view);

signals:
    void continueRequested(const QString& path);
    void concedeRequested(const QString& path);
    void discardRequested(const QString& path);

private:
    void askToDiscard(const game::RunSummary& run);
};

} // namespace ui

#pragma once

#include "game/run/ranking.h"

#include <QDialog>

class QDialogButtonBox;
class QLabel;
class QTabWidget;

namespace ui {

class BestRunsPage;
class LeagueRecordTable;
class RefusedFilesView;
class RunList;

/// A view of the stored runs. It changes nothing itself: it asks the player, then raises a request.
class HighScoresDialog : public QDialog {
    Q_OBJECT

public:
    explicit HighScoresDialog(QWidget* parent = nullptr);

    /// `runs` come newest first. Each of `refused` names a file and the cause. May be called again at any
    /// time.
    void setRuns(const game::RunSummaries& runs, const QStringList& refused);

signals:
    /// The dialog has closed by then.
    void watchRequested(const QString& path);
    void renameRequested(const QString& path, const QString& name);
    void exportRequested(const QString& path, const QString& destination);
    void deleteRequested(const QString& path);

private:
    using RunAction = void (HighScoresDialog::*)(const game::RunSummary&);

    QPushButton* addRunButton(QDialogButtonBox& box, const QString& text, RunAction action);
    std::optional<game::RunSummary> selectedRun() const;
    void startWithContent(const game::RunSummaries& runs);
    void enableButtons();

    void watch(const game::RunSummary& run);
    void askForName(const game::RunSummary& run);
    void askForDestination(const game::RunSummary& run);
    void askToDelete(const game::RunSummary& run);

    QTabWidget* m_tabs;
    QLabel* m_welcome;
    BestRunsPage* m_best;
    RunList* m_recent;
    LeagueRecordTable* m_league;
    RefusedFilesView* m_refused;
    QList<QPushButton*> m_runButtons;
};

} // namespace ui

#pragma once

#include "ui/run_summary.h"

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

    /// `runs` come newest first. May be called again at any time.
    void setRuns(const QList<RunSummary>& runs, const QList<RefusedFile>& refused);

signals:
    /// The dialog has closed by then.
    void watchRequested(const QString& path);
    void renameRequested(const QString& path, const QString& name);
    void exportRequested(const QString& path, const QString& destination);
    void deleteRequested(const QString& path);

private:
    using RunAction = void (HighScoresDialog::*)(const RunSummary&);

    QPushButton* addRunButton(QDialogButtonBox& box, const QString& text, RunAction action);
    std::optional<RunSummary> selectedRun() const;
    void startWithContent(const QList<RunSummary>& runs);
    void enableButtons();

    void watch(const RunSummary& run);
    void askForName(const RunSummary& run);
    void askForDestination(const RunSummary& run);
    void askToDelete(const RunSummary& run);

    QTabWidget* m_tabs;
    QLabel* m_welcome;
    BestRunsPage* m_best;
    RunList* m_recent;
    LeagueRecordTable* m_league;
    RefusedFilesView* m_refused;
    QList<QPushButton*> m_runButtons;
};

} // namespace ui

#pragma once

#include "game/run/ranking.h"

#include <QPlainTextEdit>
#include <QTableWidget>

class QComboBox;

namespace ui {

class RunList;

/// The ranking of one category, chosen from those that have runs.
class BestRunsPage : public QWidget {
    Q_OBJECT

public:
    explicit BestRunsPage(QWidget* parent = nullptr);

    /// `runs` come newest first. The category of the newest shows at first.
    void setRuns(const game::RunSummaries& runs);
    RunList* list() const { return m_list; }

private:
    void showRanking();

    game::RunSummaries m_runs;
    QList<game::Category> m_categories;
    QComboBox* m_choice;
    RunList* m_list;
};

/// Wins and losses against each level of the CPU.
class LeagueRecordTable : public QTableWidget {
    Q_OBJECT

public:
    explicit LeagueRecordTable(QWidget* parent = nullptr);

    void setRuns(const game::RunSummaries& runs);
};

/// Which files were refused, and why.
class RefusedFilesView : public QPlainTextEdit {
    Q_OBJECT

public:
    explicit RefusedFilesView(QWidget* parent = nullptr);

    void setFiles(const QStringList& files);
};

} // namespace ui

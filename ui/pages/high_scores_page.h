#pragma once

#include "game/run/ranking.h"
#include "ui/pages/menu_page.h"

namespace ui {

class RunList;

/// A view of the stored runs. It changes nothing itself: it asks the player, then raises a request.
class HighScoresPage : public MenuPage {
    Q_OBJECT

public:
    explicit HighScoresPage(QWidget* view);

    /// `runs` come newest first, and `refused` says of each other file why it is none. May be called again at
    /// any time.
    void setRuns(const game::RunSummaries& runs, const QStringList& refused);

signals:
    void watchRequested(const QString& path);
    void renameRequested(const QString& path, const QString& name);
    void exportRequested(const QString& path);
    void deleteRequested(const QString& path);

private:
    void addBest(Box& tab);
    void addMatchRecords(Box& tab);
    void addActions(RunList& list);
    void showRanking(const game::Category& category);
    void askForName(const game::RunSummary& run);

    game::RunSummaries m_runs;
    QStringList m_refused;
    QList<game::Category> m_rankings;
    game::Category m_shownRanking;
    std::vector<std::pair<game::Category, game::MatchRecord>> m_matchRecords;
    Tabs& m_tabs;
    RunList* m_best = nullptr;
    RunList* m_recent = nullptr;
};

} // namespace ui

#pragma once

#include "ui/pages/page.h"

#include <QPointer>

class QState;

namespace app {

class Flow;
class RunStore;
class Settings;

/// Settings, High Scores, Medals and How to Play. Each covers the present screen, and leaves it as it was.
class SidePages : public QObject {
    Q_OBJECT

public:
    SidePages(Flow& flow, QWidget& view, Settings& settings, RunStore& runs);

    /// Shows the page that `make` returns for as long as `state`, one of the flow's side pages, is active.
    void add(const QState* state, std::function<std::unique_ptr<ui::Page>()> make);

signals:
    void watchRequested(const QString& path);
    void exportRequested(const QString& path);

private:
    std::unique_ptr<ui::Page> makeSettings() const;
    std::unique_ptr<ui::Page> makeHighScores();
    void cover();
    void uncover();

    Flow& m_flow;
    QWidget& m_view;
    Settings& m_settings;
    RunStore& m_runs;
    std::unique_ptr<ui::Page> m_page;
    QList<QPointer<ui::Page>> m_covered;
    QPointer<QWidget> m_focusBefore;
};

} // namespace app

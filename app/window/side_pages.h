#pragma once

#include "ui/pages/page.h"

#include <QPointer>

class QState;

namespace app {

class Flow;
class Settings;

/// Settings, High Scores and How to Play. Each opens over whatever the player was at, and leaves it as it
/// was.
class SidePages : public QObject {
    Q_OBJECT

public:
    SidePages(Flow& flow, QWidget& view, Settings& settings);

    /// Shows the page that `make` returns for as long as `state`, one of the flow's side pages, is active.
    void add(const QState* state, std::function<std::unique_ptr<ui::Page>()> make);

private:
    std::unique_ptr<ui::Page> makeSettings() const;
    void cover();
    void uncover();

    Flow& m_flow;
    QWidget& m_view;
    Settings& m_settings;
    std::unique_ptr<ui::Page> m_page;
    QList<QPointer<ui::Page>> m_covered;
    QPointer<QWidget> m_focusBefore;
};

} // namespace app

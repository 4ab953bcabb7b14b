#pragma once

#include "app/parts.h"
#include "ui/pages/page.h"

#include <QPointer>

class QState;

namespace app {

/// Settings, High Scores and How to Play. Each opens over whatever the player was at, and leaves it as it
/// was.
class SidePages : public QObject {
    Q_OBJECT

public:
    explicit SidePages(const Parts& parts);

    /// Shows the page that `make` returns for as long as `state`, one of the flow's side pages, is active.
    void add(const QState* state, std::function<std::unique_ptr<ui::Page>()> make);

private:
    std::unique_ptr<ui::Page> makeSettings() const;
    void cover();
    void uncover();

    Parts m_parts;
    std::unique_ptr<ui::Page> m_page;
    QList<QPointer<ui::Page>> m_covered;
    QPointer<QWidget> m_focusBefore;
};

} // namespace app

#pragma once

#include "ui/pages/popup.h"
#include "ui/pages/setup_page.h"

#include <QDate>

namespace ui::daily {

/// Five weeks of days with the streak, and the table of the chosen day: the player's best, and the runs of
/// friends.
class Calendar : public Popup {
    Q_OBJECT

public:
    Calendar(const SetupContext& context, std::uint32_t seed, QWidget* page);

signals:
    void dayChosen(std::uint32_t seed);
    void friendChosen(const QString& path);

private:
    struct Row {
        game::RunSummary run;
        bool own = false;
    };

    void addDays(Box& box, QDate today);
    void addTable(Box& box);
    void showSeed(std::uint32_t seed);

    const game::RunSummaries& m_runs;
    const game::RunSummaries& m_friendsRuns;
    std::uint32_t m_seed = 0;
    std::vector<Row> m_rows;
};

} // namespace ui::daily

#pragma once

#include "ui/modes/campaign/shooter_setup_page.h"

namespace ui::daily {

class DailySetupPage : public campaign::ShooterSetupPage {
    Q_OBJECT

public:
    DailySetupPage(const SetupContext& context, QWidget* view);

    game::Setup setup() const override;
    void race(const game::RunSummary& friendsRun) override;

private:
    void addButtons(const SetupContext& context);
    void setSeed(std::uint32_t seed);
    QString ghostText(const game::RunSummaries& runs) const;

    std::function<std::uint32_t()> m_todaysSeed;
    bool m_followsTheDay; ///< The seed is today's, even if midnight passes while the page is open.
    std::optional<game::RunSummary> m_friendsRun;
};

} // namespace ui::daily

#pragma once

#include "ui/modes/campaign/courses.h"
#include "ui/modes/campaign/shooter_setup_page.h"

namespace ui::campaign {

class CampaignSetupPage : public ShooterSetupPage {
    Q_OBJECT

public:
    CampaignSetupPage(const SetupContext& context, QWidget* view);

private:
    void addPlayers();
    void addCourse();
    void addPractice();
    QString partText(const game::Setup& part);

    const game::Progress& m_progress;
    const game::RunSummaries& m_runs;
    std::optional<CaptureCounts> m_captures; ///< Counted when they are first needed.
};

} // namespace ui::campaign

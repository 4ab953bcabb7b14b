#pragma once

#include "game/run/setup.h"
#include "ui/control_names.h"
#include "ui/pages/page.h"

namespace ui {

/// What the Setup pages share: the mode's picture and keys, rows of choices, Start and Back.
class SetupPage : public Page {
    Q_OBJECT

public:
    const game::Setup& setup() const { return m_setup; }

signals:
    void changed();
    void startRequested();

protected:
    SetupPage(const game::Setup& setup, const ControlNames& names, Wording description, QWidget* view);

    /// Adds a row's caption, and returns the area for its controls.
    QRectF addRow(Wording caption);
    /// Adds a row in which picking an option has `choose` alter the setup.
    void addChoice(const Wording& caption, std::function<QStringList()> options, int index,
                   std::function<void(game::Setup&, int)> choose);
    void change(const game::Setup& setup);

    void confirm() override;

private:
    game::Setup m_setup;
    int m_rows = 0;
};

class LeagueSetupPage : public SetupPage {
    Q_OBJECT

public:
    LeagueSetupPage(const game::Setup& setup, const ControlNames& names, QWidget* view);
};

class CampaignSetupPage : public SetupPage {
    Q_OBJECT

public:
    /// Stages up to `furthestStage` can be practised.
    CampaignSetupPage(const game::Setup& setup, int furthestStage, const ControlNames& names, QWidget* view);
};

class DailySetupPage : public SetupPage {
    Q_OBJECT

public:
    /// `ghost` words whose run will fly beside the player.
    DailySetupPage(const game::Setup& setup, std::uint32_t todaysSeed, Wording ghost,
                   const ControlNames& names, QWidget* view);

    void setSeed(std::uint32_t seed);

signals:
    void ghostFileRequested();
};

} // namespace ui

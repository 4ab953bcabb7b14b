#pragma once

#include "game/run/progress.h"
#include "game/run/run_summary.h"
#include "ui/control_names.h"
#include "ui/pages/page.h"

namespace ui {

/// What a Setup page starts from. The references outlive it.
struct SetupContext {
    game::Setup setup; ///< The last choices, with a seed.
    const ControlNames& names;
    const game::Progress& progress;
    const game::RunSummaries& runs;
    std::function<std::uint32_t()> todaysSeed;
};

/// What the Setup pages share: the mode's picture and keys, rows of choices, Start and Back.
class SetupPage : public Page {
    Q_OBJECT

public:
    virtual game::Setup setup() const { return m_setup; }
    /// The answer to friendsRunRequested(): a verified run of this mode and these rules.
    virtual void race(const game::RunSummary& /*friendsRun*/) {}

signals:
    void changed();
    void startRequested();
    void friendsRunRequested();

protected:
    SetupPage(const SetupContext& context, Wording description, QWidget* view);

    static QStringList difficultyNames(game::Difficulty hardest);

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

/// For ModeDescription::setupPage().
template <typename ModesPage>
std::unique_ptr<SetupPage> makeSetupPage(const SetupContext& context, QWidget* view)
{
    return std::make_unique<ModesPage>(context, view);
}

} // namespace ui

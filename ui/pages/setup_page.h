#pragma once

#include "game/run/progress.h"
#include "game/run/run_summary.h"
#include "ui/control_names.h"
#include "ui/pages/menu_page.h"

namespace ui {

/// What a Setup page starts from. The references outlive it.
struct SetupContext {
    game::Setup setup; ///< The last choices, with a seed.
    const ControlNames& names;
    const game::Progress& progress;
    const game::RunSummaries& runs;
    std::function<std::uint32_t()> todaysSeed;
    bool online = false; ///< The lobby has opened the page, and seats the players itself.
};

/// What the Setup pages share: the mode's picture, record and controls, rows of choices, Start and Back.
/// ENTER starts the game from any row.
class SetupPage : public MenuPage {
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
    /// One row. Each function is asked again after every change.
    struct Choice {
        Wording caption;
        std::function<QStringList()> options;
        std::function<int(const game::Setup&)> shown;
        std::function<void(game::Setup&, int)> choose;
        /// By option. The last one serves all that follow it.
        std::function<QStringList()> explanations;
    };

    SetupPage(const SetupContext& context, const Wording& description, QWidget* view);

    static QStringList difficultyNames(game::Difficulty hardest);

    /// Returns the row, which may be hidden while it does not apply.
    QWidget& addChoice(Choice choice);
    /// For rows of any other kind. It scrolls if there are many.
    Box& rows() { return *m_rows; }
    /// Shows another picture than the mode's card, such as the chosen arena.
    void setPicture(Art art);
    void change(const game::Setup& setup);

    void confirm() override;
    void fitToView() override;

private:
    QString controlsText(const ControlNames& names) const;

    game::Setup m_setup;
    Box* m_narrowIntroduction;
    Box* m_rows;
    QList<Illustration*> m_pictures;
};

/// For ModeDescription::setupPage().
template <typename ModesPage>
std::unique_ptr<SetupPage> makeSetupPage(const SetupContext& context, QWidget* view)
{
    return std::make_unique<ModesPage>(context, view);
}

} // namespace ui

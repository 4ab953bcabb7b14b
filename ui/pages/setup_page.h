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
    const game::RunSummaries& friendsRuns;
    std::function<QString(int player)> nameOf;
    bool online = false; ///< The lobby has opened the page, and seats the players itself.
};

/// What the Setup pages share: the mode's picture, record and controls, rows of choices, Start and Back.
/// ENTER starts the game from any row.
class SetupPage : public MenuPage {
    Q_OBJECT

public:
    /// What Start starts.
    virtual game::Setup setup() const { return m_setup; }
    /// What is to be remembered for the next visit.
    const game::Setup& choices() const { return m_setup; }
    /// Which device steers each player, if they have chosen.
    virtual std::vector<Device> seating() const { return {}; }
    /// The answer to friendsRunRequested(): a verified run of this mode and these rules.
    virtual void race(const game::RunSummary& /*friendsRun*/) {}

signals:
    void changed();
    void startRequested();
    void friendsRunRequested();
    void friendChosen(const QString& path);
    void named(int player, const QString& name);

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
    Box& addChoice(Choice choice);
    /// A row for all the values of one option.
    Box& addOption(Wording caption, const game::Option& option, std::function<QString(int value)> word,
                   Wording explanation);
    /// Shows a row only while it applies.
    void showWhile(QWidget& row, std::function<bool()> applies);
    /// Whether a lobby has opened it. That seats the players and picks their characters.
    bool online() const { return m_online; }
    /// For rows of any other kind. It scrolls if there are many.
    Box& rows() { return *m_rows; }
    /// Shows another picture than the mode's card, such as the chosen arena.
    void setPicture(Art art);
    void change(const game::Setup& setup);

    /// Whether a narrow window should leave out the picture and the description, for the sake of the rows.
    virtual bool needsAllTheRoom() const { return false; }

    void confirm() override;
    void fitToView() override;

private:
    void fitIntroduction();
    QString controlsText(const ControlNames& names) const;

    game::Setup m_setup;
    bool m_online;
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

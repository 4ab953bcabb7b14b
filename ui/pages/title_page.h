#pragma once

#include "game/run/setup.h"
#include "ui/control_names.h"
#include "ui/pages/page.h"

#include <QButtonGroup>

namespace ui {

/// The first screen: the mode cards, the three lines of instructions, and the ways to everything else.
class TitlePage : public Page {
    Q_OBJECT

public:
    /// `record` words the best that has been done in the selected mode.
    TitlePage(game::ModeId selected, const ControlNames& names, Wording record, QWidget* view);

    /// For the view behind all the pages of the menu.
    static constexpr std::string_view backdrop = "title";

    /// Shows or hides Continue.
    void offerToContinue(bool offered);

signals:
    void modeSelected(game::ModeId mode);
    void startRequested();
    void continueRequested();
    void highScoresRequested();
    void settingsRequested();
    void creditsRequested();

protected:
    void mousePressEvent(QMouseEvent* event) override;

private:
    void addCards(game::ModeId selected);
    void addEntry(Wording wording, void (TitlePage::*request)());
    game::ModeId selected() const { return static_cast<game::ModeId>(m_cards.checkedId()); }

    QButtonGroup m_cards;
    QList<Button*> m_entries; ///< Continue comes first.
};

} // namespace ui

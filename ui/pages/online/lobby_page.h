#pragma once

#include "game/run/setup.h"
#include "ui/pages/menu_page.h"

#include <QPointer>

namespace ui {

class Popup;

/// All that the lobby shows.
struct LobbyView {
    struct Seat {
        QString name;
        bool ready = false;
    };

    bool friendIsHere = false;
    QList<Seat> seats;                ///< Those that people have.
    std::optional<game::Setup> setup; ///< With everyone seated, if it can be played.
    QString status;
    int roundTripMs = 0;

    // At this computer
    int players = 1;
    std::array<int, 2> characters{};
    bool ready = false;

    // Only for the host
    QString invitation;
    bool canAskRouter = false;
    std::optional<QString> asker;
    game::ModeId mode{};
    QStringList lineUps;
    int lineUp = 0;
};

/// Where two computers meet before each match. Back parts them.
class LobbyPage : public MenuPage {
    Q_OBJECT

public:
    /// `currentView` is asked at each refresh(), and for each new language.
    LobbyPage(bool isHost, std::function<LobbyView()> currentView, QWidget* view);

    void refresh();

signals:
    void modeChosen(game::ModeId mode);
    void choicesRequested();
    void lineUpChosen(int index);
    void playersChosen(int players);
    void characterChosen(int player, int character);
    void readyToggled();
    void routerRequested();
    void askerAnswered(bool accepted);

private:
    void addInvitation(Box& pane);
    void addSeats(Box& pane);
    void addHostsChoices(Box& list);
    void addOwnChoices(Box& list);
    /// Shows a widget, or the strip that holds it, only while `wanted` says so.
    void showWhile(QWidget& widget, std::function<bool()> wanted);
    QString choicesText() const;
    QStringList characterNames() const;
    void putAskerToHost();

    std::function<LobbyView()> m_currentView;
    LobbyView m_view;
    QString m_copied; ///< The invitation that was last put on the clipboard.
    QPointer<Popup> m_question;
    Button* m_ready = nullptr;
};

} // namespace ui

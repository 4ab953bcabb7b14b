#pragma once

#include "app/network/connection.h"
#include "app/screens/lobby_screens.h"
#include "app/screens/seeds.h"
#include "ui/pages/online/waiting_notice.h"

namespace app {

class PlayScreens;

/// Online and Join, and what a game with another computer needs besides a local one.
class OnlineScreens : public QObject {
    Q_OBJECT

public:
    using SetupPageMaker = LobbyScreens::SetupPageMaker;

    OnlineScreens(Flow& flow, QWidget& view, Settings& settings, PlayScreens& play,
                  SetupPageMaker makeSetupPage, Seeds seeds, network::Reach reach);

    /// Opens the lobby, or returns why it cannot. With a setup, the game starts when the guest arrives.
    std::optional<QString> host(const network::Listening& place,
                                const std::optional<game::Setup>& setup = {});
    void join(const QString& invitation);
    /// The host's, or nothing.
    QString invitation();

private:
    void showOnline();
    void showJoin();
    void open(std::unique_ptr<ui::Page> page, Trigger back);
    void call(const QString& invitation);
    void ask(int listed);
    void openConnection(network::Role role);
    QString ownName() const;
    void leave();
    void report(ui::Wording status, bool failed);
    void startMatch();
    /// The friend has paused or resumed. Resuming is undone while a page or a menu is open here.
    void followPause(bool paused);
    void watchLink();

    Flow& m_flow;
    QWidget& m_view;
    Settings& m_settings;
    PlayScreens& m_play;
    SetupPageMaker m_makeSetupPage;
    Seeds m_seeds;
    network::Reach m_reach;

    QString m_invitation;       ///< The last that was tried.
    bool m_callsAtOnce = false; ///< It came from the command line, so no local games are listened for.
    std::optional<network::LocalGames> m_localGames;
    std::unique_ptr<network::Connection> m_connection;
    std::unique_ptr<LobbyScreens> m_lobby;
    QPointer<network::Match> m_match;
    std::unique_ptr<ui::Page> m_page;
    QTimer m_linkWatch;
    std::optional<ui::WaitingNotice> m_waiting;
};

} // namespace app

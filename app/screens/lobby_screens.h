#pragma once

#include "app/network/connection.h"
#include "app/screens/flow.h"
#include "ui/pages/online/lobby_page.h"
#include "ui/pages/setup_page.h"

namespace app {

class Settings;

/// Lobby and LobbySetup, for as long as one connection lasts.
class LobbyScreens : public QObject {
    Q_OBJECT

public:
    using SetupPageMaker = std::function<std::unique_ptr<ui::SetupPage>(const game::Setup&)>;

    LobbyScreens(Flow& flow, QWidget& view, Settings& settings, network::Connection& connection,
                 SetupPageMaker makeSetupPage);

    /// The host's, with the router's address once the port is open. A guest has none.
    QString invitation() const;
    /// Returns to the lobby as ready. At the host, `again` gives the stage to start from.
    void offerRematch(const game::Setup& again);
    /// Returns to the lobby, and says why.
    void explainBreak(network::Match::Break why);

private:
    void showLobby();
    void showSetup();
    void changeOwn(const std::function<void(network::Member&)>& change);
    void note(ui::Wording news);
    void refresh();
    ui::LobbyView currentView() const;
    QString status() const;
    QStringList lineUpNames() const;

    Flow& m_flow;
    QWidget& m_view;
    Settings& m_settings;
    network::Connection& m_connection;
    network::Party& m_party;
    SetupPageMaker m_makeSetupPage;
    ui::Wording m_news; ///< The last thing that happened to the link, until a friend arrives.
    std::optional<network::Match::Break> m_breakToExplain;
    std::unique_ptr<ui::Page> m_page;
    QTimer m_refreshTimer;
};

} // namespace app

#pragma once

#include "app/network/gathering.h"
#include "app/screens/flow.h"
#include "ui/pages/online/lobby_page.h"
#include "ui/pages/setup_page.h"

namespace app {

class Settings;

/// Lobby and LobbySetup, for as long as one gathering lasts.
class LobbyScreens : public QObject {
    Q_OBJECT

public:
    using SetupPageMaker = std::function<std::unique_ptr<ui::SetupPage>(const game::Setup&)>;

    LobbyScreens(Flow& flow, QWidget& view, Settings& settings, network::Gathering& gathering,
                 SetupPageMaker makeSetupPage);

    /// The host's, with the router's address once the port is open. A guest has none.
    QString invitation() const;
    /// Returns to the lobby, ready to play this, if this is the host's computer, or whatever the host
    /// chooses.
    void offerRematch(const game::Setup& again);
    /// Returns to the lobby, and says why.
    void explainBreak(network::Match::Break why);

private:
    void showLobby();
    void showSetup();
    void changeOwn(const std::function<void(network::Member&)>& change);
    /// In each mode a player starts with the character that they last had in it.
    void followMode();
    void note(ui::Wording news);
    void refresh();
    ui::LobbyView look() const;
    QString status() const;
    QStringList lineUpNames() const;

    Flow& m_flow;
    QWidget& m_view;
    Settings& m_settings;
    network::Gathering& m_gathering;
    network::Party& m_party;
    SetupPageMaker m_makeSetupPage;
    std::optional<game::ModeId> m_mode;
    ui::Wording m_news; ///< The last thing that happened to the link, until a friend arrives.
    std::optional<network::Match::Break> m_unexplained;
    std::unique_ptr<ui::Page> m_page;
    QTimer m_refreshTimer;
};

} // namespace app

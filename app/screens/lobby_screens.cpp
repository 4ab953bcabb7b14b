#include "app/screens/lobby_screens.h"

#include "app/network/network_text.h"
#include "app/settings.h"
#include "ui/pages/popup.h"

namespace app {

using namespace std::chrono_literals;
using network::Member;
using network::NetworkText;
using network::PortMapping;
using network::Role;

LobbyScreens::LobbyScreens(Flow& flow, QWidget& view, Settings& settings, network::Connection& connection,
                           SetupPageMaker makeSetupPage)
    : m_flow(flow), m_view(view), m_settings(settings), m_connection(connection), m_party(connection.party()),
      m_makeSetupPage(std::move(makeSetupPage))
{
    connect(flow.lobby, &QState::entered, this, &LobbyScreens::showLobby);
    connect(flow.lobbySetup, &QState::entered, this, &LobbyScreens::showSetup);
    for (const QState* own : {flow.lobby, flow.lobbySetup}) {
        connect(own, &QState::exited, this, [this] {
            m_refreshTimer.stop();
            m_page.reset();
        });
    }
    m_refreshTimer.callOnTimeout(this, &LobbyScreens::refresh);
    for (const game::ModeId mode : game::allModes) {
        m_party.setUsualCharacter(mode, settings.setup(mode).seats.front().character);
    }

    connect(&m_party, &network::Party::changed, this, &LobbyScreens::refresh);
    connect(&settings, &Settings::changed, this, [this] {
        changeOwn([this](Member& own) { own.automaticFire = m_settings.preferences().automaticFire; });
    });
    connect(&connection.link(), &network::Link::connected, this, [this] { note({}); });
    connect(&connection.link(), &network::Link::parted, this,
            [this](network::Parting why) { note([why] { return NetworkText::of(why); }); });
    if (const network::HostLink* host = connection.host()) {
        connect(host, &network::HostLink::askerChanged, this, &LobbyScreens::refresh);
        // The next timed refresh shows this, so a flood of wrong invitations causes no extra redraws.
        connect(host, &network::HostLink::wrongSecretHeard, this, [this] {
            m_news = [] { return tr("Someone got through with an old invitation. Send them this one."); };
        });
    }
}

QString LobbyScreens::invitation() const
{
    if (!m_connection.host()) {
        return {};
    }
    network::Invitation invitation = m_connection.host()->invitation();
    if (const PortMapping* mapping = m_connection.mapping();
        mapping && mapping->state() == PortMapping::State::Open) {
        invitation.address = mapping->address();
    }
    return invitation.text();
}

void LobbyScreens::offerRematch(const game::Setup& again)
{
    m_flow.post(Trigger::OpenLobby);
    if (m_party.role() == Role::Host) {
        game::Setup choices = m_party.choices();
        choices.entry = again.entry;
        choices.firstStage = again.firstStage;
        m_party.choose(choices);
    }
    m_party.setReady(true);
}

void LobbyScreens::explainBreak(network::Match::Break why)
{
    qWarning("%s", qUtf8Printable(NetworkText::of(why)));
    m_breakToExplain = why;
    m_flow.post(Trigger::OpenLobby);
}

void LobbyScreens::showLobby()
{
    auto page = std::make_unique<ui::LobbyPage>(
        m_party.role() == Role::Host, [this] { return currentView(); }, &m_view);
    const ui::LobbyPage* lobby = page.get();
    connect(lobby, &ui::Page::cancelled, this, [this] {
        const auto leave = [this] { m_flow.post(Trigger::OpenOnline); };
        m_party.other()
            ? ui::askFirst(
                  m_page.get(), [] { return tr("Leave your friend?"); }, [] { return tr("Leave"); }, leave)
            : leave();
    });
    connect(lobby, &ui::LobbyPage::modeChosen, this,
            [this](game::ModeId mode) { m_party.choose(m_settings.setup(mode)); });
    connect(lobby, &ui::LobbyPage::choicesRequested, this, [this] { m_flow.post(Trigger::OpenSetup); });
    connect(lobby, &ui::LobbyPage::lineUpChosen, &m_party, &network::Party::chooseLineUp);
    connect(lobby, &ui::LobbyPage::playersChosen, this,
            [this](int players) { changeOwn([&](Member& own) { own.players = players; }); });
    connect(lobby, &ui::LobbyPage::characterChosen, this, [this](int player, int character) {
        changeOwn([&](Member& own) { own.characters.at(player) = character; });
    });
    connect(lobby, &ui::LobbyPage::readyToggled, this, [this] { m_party.setReady(!m_party.own().ready); });
    connect(lobby, &ui::LobbyPage::askerAnswered, this,
            [this](bool accepted) { m_connection.host()->answerAsker(accepted); });
    connect(lobby, &ui::LobbyPage::routerRequested, this, [this] {
        m_news = {};
        connect(&m_connection.openPort(), &PortMapping::changed, this, &LobbyScreens::refresh);
        refresh();
    });
    page->open();
    m_page = std::move(page);
    m_refreshTimer.start(500ms);
    if (const auto why = std::exchange(m_breakToExplain, std::nullopt)) {
        ui::tell(m_page.get(), NetworkText::of(*why));
    }
}

void LobbyScreens::showSetup()
{
    m_party.setReady(false);
    game::Setup choices = m_party.choices();
    choices.players = 1;
    choices.seats = game::usualSeats;
    std::unique_ptr<ui::SetupPage> page = m_makeSetupPage(choices);
    connect(page.get(), &ui::SetupPage::changed, this,
            [this, &shown = *page] { m_party.choose(shown.setup()); });
    connect(page.get(), &ui::SetupPage::startRequested, this, [this] { m_flow.post(Trigger::OpenLobby); });
    connect(page.get(), &ui::Page::cancelled, this, [this] { m_flow.post(Trigger::OpenLobby); });
    page->open();
    m_page = std::move(page);
}

void LobbyScreens::changeOwn(const std::function<void(Member&)>& change)
{
    Member own = m_party.own();
    change(own);
    m_party.setOwn(own);
}

void LobbyScreens::note(ui::Wording news)
{
    m_news = std::move(news);
    refresh();
}

void LobbyScreens::refresh()
{
    if (auto* lobby = qobject_cast<ui::LobbyPage*>(m_page.get())) {
        lobby->refresh();
    }
}

ui::LobbyView LobbyScreens::currentView() const
{
    const Member& own = m_party.own();
    const std::optional<Member> other = m_party.other();
    ui::LobbyView view{.friendIsHere = other.has_value(),
                       .setup = m_party.setup(),
                       .status = status(),
                       .roundTripMs = static_cast<int>(m_connection.link().roundTrip().count()),
                       .players = own.players,
                       .characters = own.characters,
                       .ready = own.ready};
    const QStringList names = m_party.seatNames();
    const int hostPlayers = m_party.memberIn(Role::Host).players;
    for (int seat = 0; seat < names.size(); ++seat) {
        view.seats += {names[seat], m_party.memberIn(seat < hostPlayers ? Role::Host : Role::Guest).ready};
    }
    if (const network::HostLink* host = m_connection.host()) {
        const PortMapping* mapping = m_connection.mapping();
        view.invitation = invitation();
        view.canAskRouter = host->isPublic() && (!mapping || mapping->failed());
        view.asker = host->asker();
        view.mode = m_party.choices().mode;
        view.lineUps = lineUpNames();
        view.lineUp = m_party.lineUp();
    }
    return view;
}

QString LobbyScreens::status() const
{
    if (m_party.mustUpdate()) {
        return NetworkText::of(m_party.mustUpdate() == m_party.role() ? network::Parting::ThisIsOlder
                                                                      : network::Parting::OtherIsOlder);
    }
    if (m_party.other()) {
        return m_party.setup() ? QString() : tr("This game has no seats for so many players.");
    }
    if (m_news) {
        return m_news();
    }
    if (const PortMapping* mapping = m_connection.mapping()) {
        return NetworkText::of(mapping->state(), m_connection.host()->invitation().port);
    }
    return tr("Waiting for a friend to join.");
}

QStringList LobbyScreens::lineUpNames() const
{
    QStringList names;
    for (const game::Setup& setup : m_party.lineUps()) {
        const std::span people = std::span(setup.seats).first(setup.players);
        const auto onHostsSide = [&](const game::Seat& seat) { return seat.team == people.front().team; };
        const bool guestsOppose = std::ranges::none_of(people.subspan(m_party.own().players), onHostsSide);
        names << (std::ranges::all_of(people, onHostsSide) ? tr("Together")
                  : guestsOppose                           ? tr("Against each other")
                                                           : tr("Mixed"));
    }
    return names;
}

} // namespace app

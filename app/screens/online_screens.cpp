#include "app/screens/online_screens.h"

#include "app/network/network_text.h"
#include "app/network/player_name.h"
#include "app/screens/play_screens.h"
#include "app/settings.h"
#include "game/run/mode_description.h"
#include "ui/pages/online/join_page.h"
#include "ui/pages/online/online_page.h"
#include "ui/pages/popup.h"

#include <QApplication>

namespace app {
namespace {

using namespace std::chrono_literals;
using network::NetworkText;
using network::Role;

constexpr auto noticeableSilence = 700ms;

} // namespace

OnlineScreens::OnlineScreens(Flow& flow, QWidget& view, Settings& settings, PlayScreens& play,
                             SetupPageMaker makeSetupPage, Seeds seeds, network::Reach reach)
    : m_flow(flow), m_view(view), m_settings(settings), m_play(play),
      m_makeSetupPage(std::move(makeSetupPage)), m_seeds(seeds), m_reach(reach)
{
    flow.returnToLobbyWhile([this] { return m_lobby != nullptr; });
    connect(flow.online, &QState::entered, this, &OnlineScreens::showOnline);
    connect(flow.join, &QState::entered, this, &OnlineScreens::showJoin);
    for (const QState* own : {flow.online, flow.join}) {
        connect(own, &QState::exited, this, [this] {
            m_page.reset();
            m_localGames.reset();
        });
    }
    for (const QState* apart : {flow.title, flow.online}) {
        connect(apart, &QState::entered, this, &OnlineScreens::leave);
    }
    // News from the link may have been on its way as the player left.
    connect(flow.lobby, &QState::entered, this, [this] {
        if (!m_lobby) {
            m_flow.post(Trigger::MainMenu);
        }
    });
    connect(flow.underWay, &QState::entered, this, [this] {
        if (!m_play.game()->match()) {
            leave();
        }
    });
    connect(flow.paused, &QState::activeChanged, this, [this](bool paused) {
        if (m_match) {
            m_match->setPaused(paused);
        }
    });
    m_linkWatch.callOnTimeout(this, &OnlineScreens::watchLink);
}

std::optional<QString> OnlineScreens::host(const network::Listening& place,
                                           const std::optional<game::Setup>& setup)
{
    openConnection(Role::Host);
    network::Party& party = m_connection->party();
    if (const auto failure = m_connection->host()->listen(place, ownName())) {
        leave();
        return tr("Cannot host on port %1: %2.").arg(QString::number(place.port), *failure);
    }
    party.choose(setup.value_or(m_settings.setup(*std::ranges::find_if(game::allModes, game::playsOnline))));
    if (setup) {
        party.startOnArrival();
    }
    m_flow.post(Trigger::OpenLobby);
    return std::nullopt;
}

void OnlineScreens::join(const QString& invitation)
{
    m_invitation = invitation;
    m_flow.post(Trigger::OpenJoin, [this] { m_callsAtOnce = true; });
}

QString OnlineScreens::invitation()
{
    return m_lobby ? m_lobby->invitation() : QString();
}

void OnlineScreens::showOnline()
{
    const auto rename = [this](const QString& name) {
        ui::Preferences preferences = m_settings.preferences();
        preferences.name = name;
        m_settings.setPreferences(preferences);
    };
    auto page = std::make_unique<ui::OnlinePage>(
        ui::Binding<QString>{[this] { return m_settings.preferences().name; }, rename}, &m_view);
    connect(page.get(), &ui::OnlinePage::joinRequested, this, [this] { m_flow.post(Trigger::OpenJoin); });
    connect(page.get(), &ui::OnlinePage::hostRequested, this, [this] {
        // The usual port can be forwarded once and for all, but any will do if it is taken.
        if (host({.port = network::HostLink::usualPort})) {
            if (const auto failure = host({})) {
                ui::tell(m_page.get(), *failure);
            }
        }
    });
    open(std::move(page), Trigger::MainMenu);
}

void OnlineScreens::showJoin()
{
    auto page = std::make_unique<ui::JoinPage>(m_invitation, &m_view);
    connect(page.get(), &ui::JoinPage::joinRequested, this, &OnlineScreens::call);
    connect(page.get(), &ui::JoinPage::askRequested, this, &OnlineScreens::ask);
    const network::LocalGames& nearby =
        m_localGames.emplace(m_callsAtOnce ? network::Reach::Loopback : m_reach);
    connect(&nearby, &network::LocalGames::changed, page.get(), [&nearby, &shown = *page] {
        QStringList names;
        for (const network::LocalGame& listed : nearby.games()) {
            names << listed.announcement.name;
        }
        shown.list(names);
    });
    open(std::move(page), Trigger::OpenOnline);
    if (std::exchange(m_callsAtOnce, false)) {
        call(m_invitation);
    }
}

void OnlineScreens::open(std::unique_ptr<ui::Page> page, Trigger back)
{
    connect(page.get(), &ui::Page::cancelled, this, [this, back] { m_flow.post(back); });
    page->open();
    m_page = std::move(page);
}

void OnlineScreens::call(const QString& invitation)
{
    m_invitation = invitation;
    const auto read = network::readInvitation(invitation);
    if (const auto* fault = std::get_if<network::InvitationFault>(&read)) {
        report([fault = *fault] { return NetworkText::of(fault); }, true);
        return;
    }
    const auto& valid = std::get<network::Invitation>(read);
    openConnection(Role::Guest);
    m_connection->guest()->join(valid);
    report([address = valid.address] { return tr("Calling %1…").arg(address); }, false);
}

void OnlineScreens::ask(int listed)
{
    if (m_localGames) {
        openConnection(Role::Guest);
        m_connection->guest()->ask(m_localGames->games().at(listed), ownName());
        report([] { return tr("Waiting for the host to let you in…"); }, false);
    }
}

void OnlineScreens::openConnection(Role role)
{
    leave();
    m_connection = std::make_unique<network::Connection>(
        role, m_reach,
        network::Member{.name = ownName(), .automaticFire = m_settings.preferences().automaticFire},
        [seeds = m_seeds](const game::Setup& setup) { return seeds.seeded(setup); });
    m_lobby = std::make_unique<LobbyScreens>(m_flow, m_view, m_settings, *m_connection, m_makeSetupPage);
    connect(&m_play, &PlayScreens::rematchRequested, m_lobby.get(), &LobbyScreens::offerRematch);

    network::Party& party = m_connection->party();
    connect(&party, &network::Party::started, this, &OnlineScreens::startMatch);
    connect(&party, &network::Party::changed, this, [this, &party] {
        // A host who starts on arrival may have done so before the lobby could open.
        if (m_flow.join->active() && party.other() && !m_match) {
            m_flow.post(Trigger::OpenLobby);
        }
    });
    connect(&m_connection->link(), &network::Link::parted, this,
            [this](network::Parting why) { report([why] { return NetworkText::of(why); }, true); });
    m_linkWatch.start(250ms);
}

QString OnlineScreens::ownName() const
{
    return network::cleanName(m_settings.preferences().name);
}

void OnlineScreens::leave()
{
    m_linkWatch.stop();
    m_waiting.reset();
    m_lobby.reset();
    m_connection.reset();
}

void OnlineScreens::report(ui::Wording status, bool failed)
{
    if (failed) {
        qWarning("%s", qUtf8Printable(status()));
    }
    if (auto* page = qobject_cast<ui::JoinPage*>(m_page.get())) {
        page->report(std::move(status), failed);
    }
}

void OnlineScreens::startMatch()
{
    const std::shared_ptr<network::Match> match = m_connection->party().takeMatch();
    m_match = match.get();
    connect(m_match, &network::Match::pausedChanged, this, &OnlineScreens::followPause);
    connect(m_match, &network::Match::brokenOff, m_lobby.get(), &LobbyScreens::explainBreak);
    m_play.start({.setup = match->start().setup, .match = match});
}

void OnlineScreens::followPause(bool paused)
{
    const bool busy =
        m_flow.sidePage->active() || QApplication::activeModalWidget() || QApplication::activePopupWidget();
    if (paused) {
        m_flow.post(Trigger::Pause);
    } else if (busy) {
        m_match->setPaused(true);
    } else if (m_play.game()) {
        m_play.resume();
    }
}

void OnlineScreens::watchLink()
{
    const network::Link& link = m_connection->link();
    if (link.silence() < noticeableSilence || !m_flow.underWay->active()) {
        m_waiting.reset();
        return;
    }
    ui::WaitingNotice& notice = m_waiting ? *m_waiting : m_waiting.emplace(&m_view);
    notice.count(static_cast<int>(
        std::max(0s, std::chrono::floor<std::chrono::seconds>(link.timeout() - link.silence())).count()));
}

} // namespace app

#include "app/network/party.h"

#include "app/network/seating.h"
#include "game/run/mode_description.h"

namespace app::network {
namespace {

int newestRulesIn(const LobbyState& state, game::ModeId mode)
{
    return static_cast<int>(game::numberIn(state.rules, game::describe(mode).word()));
}

} // namespace

Party::Party(Link& link, Role role, Member own, Seeder seeded)
    : m_link(link), m_role(role), m_seeded(std::move(seeded)), m_own{.member = std::move(own)}
{
    // Each side words its own, so that both store the same names whatever their languages.
    if (m_own.member.name.isEmpty()) {
        m_own.member.name = role == Role::Host ? tr("Host") : tr("Guest");
    }
    for (const game::ModeId mode : game::allModes) {
        m_own.rules.emplace(game::describe(mode).word(), game::newestRulesOf(mode));
    }
    connect(&link, &Link::connected, this, [this] {
        m_sent.reset();
        update();
    });
    connect(&link, &Link::received, this, qOverload<const QByteArray&>(&Party::hear));
    connect(&link, &Link::parted, this, &Party::part);
}

std::optional<Member> Party::other() const
{
    return m_other ? std::optional(m_other->member) : std::nullopt;
}

const Member& Party::memberIn(Role role) const
{
    static const Member awaited;
    return role == m_role ? m_own.member : m_other ? m_other->member : awaited;
}

std::optional<game::Setup> Party::setup() const
{
    const auto offered = m_role == Role::Host ? m_own.setup : m_other ? m_other->setup : std::nullopt;
    return offered && game::isValid(*offered) && !mustUpdate() ? offered : std::nullopt;
}

std::optional<Role> Party::mustUpdate() const
{
    if (!m_other) {
        return std::nullopt;
    }
    // Each release keeps all older rules, so only the guest can lack those that the host offers.
    const bool guestLacksRules =
        m_role == Role::Host ? m_own.setup && m_own.setup->rules > newestRulesIn(*m_other, m_own.setup->mode)
                             : m_other->setup && !game::isKnown(*m_other->setup);
    return guestLacksRules ? std::optional(Role::Guest) : std::nullopt;
}

QStringList Party::seatNames() const
{
    return seatNamesFor(memberIn(Role::Host), memberIn(Role::Guest));
}

void Party::setOwn(const Member& own)
{
    m_own.member = own;
    update();
}

void Party::setReady(bool ready)
{
    m_own.member.ready = ready;
    update();
}

void Party::choose(const game::Setup& choices)
{
    m_choices = choices;
    followMode(choices.mode);
    update();
}

std::vector<game::Setup> Party::lineUps() const
{
    const auto underRules = [this](int rules) {
        game::Setup setup = m_choices;
        setup.rules = rules;
        return lineUpsFor(setup, own(), memberIn(Role::Guest));
    };
    // With an older release the two play by its rules, if those have all that the host chose.
    const int newest = game::newestRulesOf(m_choices.mode);
    const int shared = m_other ? std::clamp(newestRulesIn(*m_other, m_choices.mode), 1, newest) : newest;
    const auto setups = underRules(shared);
    return setups.empty() ? underRules(newest) : setups;
}

void Party::chooseLineUp(int index)
{
    m_lineUp = index;
    update();
}

void Party::startOnArrival()
{
    m_startOnArrival = true;
    setReady(true);
}

void Party::update()
{
    if (m_role == Role::Host) {
        offerSetup();
    }
    if (std::exchange(m_sent, m_own) != m_own) {
        m_link.send(encode(m_own), Delivery::Reliable);
    }
    emit changed();
    if (m_role == Role::Host) {
        sendStartIfAgreed();
    }
}

void Party::followMode(game::ModeId mode)
{
    if (std::exchange(m_mode, mode) != mode) {
        m_own.member.characters = {m_usualCharacters[mode], 0};
    }
}

void Party::offerSetup()
{
    const std::vector<game::Setup> setups = lineUps();
    if (m_lineUp >= std::ssize(setups)) {
        m_lineUp = 0;
    }
    const auto offered = setups.empty() ? std::nullopt : std::optional(setups[m_lineUp]);
    if (std::exchange(m_own.setup, offered) != offered) {
        ++m_own.revision;
    }
}

void Party::sendStartIfAgreed()
{
    const std::optional<game::Setup> agreed = setup();
    // Even a game that starts on arrival waits until the guest has seen it, and so has named a character.
    if (m_awaited || !agreed || !own().ready || !m_other || m_other->revision != m_own.revision ||
        !(m_startOnArrival || m_other->member.ready)) {
        return;
    }
    const bool automaticFire = (own().automaticFire || m_other->member.automaticFire) &&
                               game::describe(agreed->mode).allowsAutomaticFire();
    m_awaited = Start{++m_matches, m_seeded(*agreed), own().players, automaticFire};
    m_link.send(encode(*m_awaited), Delivery::Reliable);
}

void Party::hear(const QByteArray& bytes)
{
    if (const auto message = decode(bytes)) {
        std::visit([this](const auto& content) { this->hear(content); }, *message);
    }
}

void Party::hear(const LobbyState& state)
{
    if (state.protocol != protocolVersion) {
        m_link.close(state.protocol > protocolVersion ? Parting::ThisIsOlder : Parting::OtherIsOlder);
        return;
    }
    m_other = state;
    if (m_role == Role::Guest && std::exchange(m_own.revision, state.revision) != state.revision) {
        m_own.member.ready = false;
    }
    if (m_role == Role::Guest && state.setup) {
        followMode(state.setup->mode);
    }
    update();
}

void Party::hear(const Start& start)
{
    if (m_role == Role::Guest && m_other) {
        begin(start);
    }
}

void Party::hear(const MatchReport& message)
{
    beginIfAwaited(message.match);
    if (m_match && m_match->start().match == message.match) {
        m_match->receive(message.report);
    }
}

void Party::hear(const Quit& quit)
{
    beginIfAwaited(quit.match);
    if (m_match && m_match->start().match == quit.match) {
        m_match->breakOff(quit.diverged ? Match::Break::Diverged : Match::Break::FriendLeft);
    }
}

void Party::part(Parting why)
{
    m_other.reset();
    m_awaited.reset();
    if (m_match) {
        m_match->breakOff(why == Parting::Silent ? Match::Break::LinkLost : Match::Break::FriendLeft);
    }
    update();
}

void Party::beginIfAwaited(quint8 match)
{
    if (m_awaited && m_awaited->match == match) {
        const Start start = *m_awaited;
        m_awaited.reset();
        begin(start);
    }
}

void Party::begin(const Start& start)
{
    m_startOnArrival = false;
    if (m_other) {
        m_other->member.ready = false;
    }
    // Either side may have changed its number of players while Start was on its way.
    const Member host{.name = memberIn(Role::Host).name, .players = start.hostPlayers};
    const Member guest{.name = memberIn(Role::Guest).name,
                       .players = start.setup.players - start.hostPlayers};
    m_started = std::make_unique<Match>(start, m_role, seatNamesFor(host, guest));
    m_match = m_started.get();
    connect(m_match, &Match::messageReady, &m_link, &Link::send);
    setReady(false);
    emit started();
}

} // namespace app::network

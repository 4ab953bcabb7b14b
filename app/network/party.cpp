#include "app/network/party.h"

#include "game/run/mode_description.h"

namespace app::network {
namespace {

using namespace Qt::StringLiterals;

int newestRulesIn(const Presence& presence, game::ModeId mode)
{
    return static_cast<int>(game::numberIn(presence.rules, game::describe(mode).word()));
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
    // Each release keeps all older rules, so only the guest can lack those that the host offers.
    const bool lacks =
        m_other &&
        (m_role == Role::Host ? m_own.setup && m_own.setup->rules > newestRulesIn(*m_other, m_own.setup->mode)
                              : m_other->setup && !game::isKnown(*m_other->setup));
    return lacks ? std::optional(Role::Guest) : std::nullopt;
}

QStringList Party::seatNames() const
{
    QStringList names;
    for (const Role role : {Role::Host, Role::Guest}) {
        const Member& member = memberIn(role);
        names << member.name;
        if (member.players > 1) {
            names << names.back() + u" 2"_s;
        }
    }
    return names;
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
    update();
}

std::vector<game::Setup> Party::lineUps() const
{
    const Member& guest = memberIn(Role::Guest);
    const auto underRules = [&](int rules) {
        game::Setup setup = m_choices;
        setup.rules = rules;
        setup.seats = game::usualSeats;
        setup.players = own().players + guest.players;
        auto setups = game::describe(setup.mode).lineUps(setup, own().players);
        std::erase_if(setups, std::not_fn(game::isValid));
        for (game::Setup& seated : setups) {
            for (int seat = 0; seat < seated.players; ++seat) {
                game::Setup wished = seated;
                wished.seats[seat].character =
                    seat < own().players ? own().characters[seat] : guest.characters[seat - own().players];
                seated = game::isValid(wished) ? wished : seated;
            }
        }
        return setups;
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
        const std::vector<game::Setup> setups = lineUps();
        m_lineUp = m_lineUp < std::ssize(setups) ? m_lineUp : 0;
        const auto offered = setups.empty() ? std::nullopt : std::optional(setups[m_lineUp]);
        m_own.revision += std::exchange(m_own.setup, offered) != offered ? 1 : 0;
    }
    if (std::exchange(m_sent, m_own) != m_own) {
        m_link.send(encode(m_own), Delivery::Sure);
    }
    emit changed();

    const auto agreed = setup();
    if (m_role == Role::Host && agreed && m_other && own().ready &&
        (m_startOnArrival || (m_other->member.ready && m_other->revision == m_own.revision))) {
        const bool automaticFire = (own().automaticFire || m_other->member.automaticFire) &&
                                   game::describe(agreed->mode).allowsAutomaticFire();
        const Start start{++m_matches, m_seeded(*agreed), own().players, automaticFire};
        m_link.send(encode(start), Delivery::Sure);
        begin(start);
    }
}

void Party::hear(const QByteArray& bytes)
{
    if (const auto message = decode(bytes)) {
        std::visit([this](const auto& content) { this->hear(content); }, *message);
    }
}

void Party::hear(const Presence& presence)
{
    if (presence.protocol != protocolVersion) {
        m_link.close(presence.protocol > protocolVersion ? Parting::ThisIsOlder : Parting::OtherIsOlder);
        return;
    }
    m_other = presence;
    if (m_role == Role::Guest && std::exchange(m_own.revision, presence.revision) != presence.revision) {
        m_own.member.ready = false;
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
    if (m_match && m_match->start().match == message.match) {
        m_match->receive(message.report);
    }
}

void Party::hear(const Quit& quit)
{
    if (m_match && m_match->start().match == quit.match) {
        m_match->breakOff(quit.diverged ? Match::Break::Diverged : Match::Break::FriendLeft);
    }
}

void Party::part(Parting why)
{
    m_other.reset();
    if (m_match) {
        m_match->breakOff(why == Parting::Silent ? Match::Break::LinkLost : Match::Break::FriendLeft);
    }
    update();
}

void Party::begin(const Start& start)
{
    m_startOnArrival = false;
    if (m_other) {
        m_other->member.ready = false;
    }
    m_started = std::make_unique<Match>(start, m_role, seatNames());
    m_match = m_started.get();
    connect(m_match, &Match::messageReady, &m_link, &Link::send);
    setReady(false);
    emit started();
}

} // namespace app::network

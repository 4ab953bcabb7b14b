#pragma once

#include "app/network/link.h"
#include "app/network/match.h"

#include <QPointer>

namespace app::network {

/// Two computers that stay together from the lobby through match after match. The host chooses the game,
/// and it starts once both are ready.
///
/// The guest begins when Start arrives, and the host on the guest's first report. A lost Start takes half a
/// second or more to be sent again, and a host who had begun would stall for it.
class Party : public QObject {
    Q_OBJECT

public:
    /// Gives a setup the seed of a new game.
    using Seeder = std::function<game::Setup(game::Setup)>;

    Party(Link& link, Role role, Member own, Seeder seeded);

    Role role() const { return m_role; }
    const Member& own() const { return m_own.member; }
    /// Nothing until the two have met.
    std::optional<Member> other() const;
    /// A guest who has yet to come counts as one player.
    const Member& memberIn(Role role) const;
    /// With everyone in their seats. Nothing while they do not fit, or someone must update.
    std::optional<game::Setup> setup() const;
    /// Whose release is too old for the host's choices.
    std::optional<Role> mustUpdate() const;
    QStringList seatNames() const;

    void setOwn(const Member& own);
    void setReady(bool ready);
    /// The first player here takes this character whenever the host turns to this mode.
    void setUsualCharacter(game::ModeId mode, int character) { m_usualCharacters[mode] = character; }

    // For the host
    const game::Setup& choices() const { return m_choices; }
    void choose(const game::Setup& choices);
    /// The ways to seat everyone, such as against each other and together.
    std::vector<game::Setup> lineUps() const;
    int lineUp() const { return m_lineUp; }
    void chooseLineUp(int index);
    /// The first guest need not say that they are ready.
    void startOnArrival();

    /// The one that started() has announced. Reports reach it for as long as it exists.
    std::unique_ptr<Match> takeMatch() { return std::move(m_started); }

signals:
    void changed();
    void started();

private:
    void update();
    void followMode(game::ModeId mode);
    void offerSetup();
    void sendStartIfAgreed();
    void hear(const QByteArray& bytes);
    void hear(const LobbyState& state);
    void hear(const Start& start);
    void hear(const MatchReport& message);
    void hear(const Quit& quit);
    void part(Parting why);
    /// For the host, on any word from the guest about a match.
    void beginIfAwaited(quint8 match);
    void begin(const Start& start);

    Link& m_link;
    Role m_role;
    Seeder m_seeded;
    LobbyState m_own;
    std::optional<LobbyState> m_sent;
    std::optional<LobbyState> m_other;
    std::map<game::ModeId, int> m_usualCharacters;
    std::optional<game::ModeId> m_mode; ///< The one that the own characters belong to.

    game::Setup m_choices;
    int m_lineUp = 0;
    bool m_startOnArrival = false;
    quint8 m_matches = 0;
    std::optional<Start> m_awaited; ///< Sent, but the guest has yet to begin.
    std::unique_ptr<Match> m_started;
    QPointer<Match> m_match;
};

} // namespace app::network

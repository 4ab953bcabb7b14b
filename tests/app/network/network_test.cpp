#include "app/network/guest_link.h"
#include "app/network/host_link.h"
#include "app/network/party.h"
#include "app/network/player_name.h"
#include "game/run/mode_description.h"
#include "game/run/playback.h"
#include "tests/app/network/relay.h"

#include <QSignalSpy>
#include <QTest>

using namespace app::network;
using namespace Qt::StringLiterals;
using namespace std::chrono_literals;

namespace {

game::Setup seeded(game::Setup setup)
{
    setup.seed = 7;
    return setup;
}

struct Host {
    explicit Host(const QString& address = {})
    {
        failure = link.listen({address}, {});
        party.choose({.mode = game::ModeId::League});
    }

    HostLink link{Reach::Loopback};
    Party party{link, Role::Host, {u"Hostess"_s}, seeded};
    std::optional<QString> failure;
};

struct Guest {
    explicit Guest(const Invitation& invitation, std::chrono::milliseconds timeout = Link::usualTimeout)
    {
        QObject::connect(&link, &Link::parted, [this](Parting why) { parting = why; });
        link.setTimeout(timeout);
        link.join(invitation);
    }

    GuestLink link{Reach::Loopback};
    Party party{link, Role::Guest, {u"Visitor"_s}, seeded};
    std::optional<Parting> parting;
};

/// A host and a guest with a relay between them.
struct Pair {
    bool meet()
    {
        return QTest::qWaitFor([this] { return host.party.other() && guest.party.setup(); }, 20'000);
    }

    bool start()
    {
        matches = {};
        guest.party.setReady(true);
        host.party.setReady(true);
        return awaitMatches();
    }

    bool awaitMatches()
    {
        return QTest::qWaitFor(
            [this] {
                matches[0] = matches[0] ? std::move(matches[0]) : host.party.takeMatch();
                matches[1] = matches[1] ? std::move(matches[1]) : guest.party.takeMatch();
                return matches[0] && matches[1];
            },
            20'000);
    }

    const game::Replay& replay(int side) const { return matches[side]->rollback().session().replay(); }

    /// Both wave their sticks about.
    bool playUntil(const std::function<bool()>& enough)
    {
        return QTest::qWaitFor(
            [&] {
                for (const auto& match : matches) {
                    game::Events events;
                    match->step({game::Input{.moveX = static_cast<std::int8_t>(random.below(255) - 127)}},
                                events);
                }
                return enough();
            },
            20'000);
    }

    Host host;
    Relay relay{host.link.invitation().port};
    Guest guest{{u"127.0.0.1"_s, relay.port(), host.link.invitation().secret}};
    std::array<std::unique_ptr<Match>, 2> matches;
    game::Random random{3};
};

std::optional<InvitationFault> faultIn(const QString& text)
{
    const auto read = readInvitation(text);
    return read.index() == 0 ? std::nullopt : std::optional(std::get<InvitationFault>(read));
}

} // namespace

class NetworkTest : public QObject {
    Q_OBJECT

private slots:
    void anInvitationSurvivesAChatProgram()
    {
        for (const QString& address : {u"192.0.2.7"_s, u"2001:db8::7"_s, u"ñandú.example"_s}) {
            const Invitation invitation{address, 47800, newSecret()};
            const QString text = invitation.text();
            for (const QString& pasted :
                 {text, text.toLower(), text.toUpper(), u" “%1”.\r\n"_s.arg(text), u"'%1'"_s.arg(text),
                  u"<http://%1>"_s.arg(text), u"Join me: `%1` now!"_s.arg(text),
                  text.split(QString()).join(u' '),
                  QString(text).insert(5, u"\n> "_s).insert(text.size() - 4, u"\u200b\u00a0"_s)}) {
                QVERIFY2(readInvitation(pasted) == (std::variant<Invitation, InvitationFault>(invitation)),
                         qPrintable(pasted));
            }
        }
        const QString secret = QString::fromLatin1(newSecret());
        QCOMPARE(std::get<Invitation>(readInvitation(u"come to 192.0.2.7:9/"_s + secret)).address,
                 u"192.0.2.7"_s);
        QCOMPARE(faultIn(secret), InvitationFault::NoAddress);
        QCOMPARE(faultIn(u"192.0.2.7:70000/"_s + secret), InvitationFault::BadPort);
        QCOMPARE(faultIn(u"192.0.2.7:9/"_s + secret.chopped(1)), InvitationFault::BadSecret);
        QCOMPARE(faultIn(u"192.0.2.7:9/AAAAAAAAAAAAAAAAAAAA"_s), InvitationFault::BadSecret);
    }

    void aChannelOpensEachWholeDatagramOnce()
    {
        const KeyPair host;
        const KeyPair guest;
        Channel sender(host.agree(Role::Host, guest.publicKey()).value_or(SessionKeys{}));
        Channel receiver(guest.agree(Role::Guest, host.publicKey()).value_or(SessionKeys{}));
        const QByteArray stale = sender.seal(Kind::Data, "stale");
        const QByteArray first = sender.seal(Kind::Data, "first");
        QVERIFY(!first.contains("first"));
        QVERIFY(!sender.unseal(first));
        for (qsizetype bit = 0; bit < first.size() * 8; ++bit) {
            QByteArray damaged = first;
            damaged[bit / 8] = static_cast<char>(damaged[bit / 8] ^ 1 << bit % 8);
            QVERIFY(!receiver.unseal(damaged) && !receiver.unseal(first.first(bit / 8)));
        }
        QCOMPARE(receiver.unseal(sender.seal(Kind::Data, "second")), "second");
        QCOMPARE(receiver.unseal(first), "first");
        QVERIFY(!receiver.unseal(first));
        for (int count = 0; count < 300; ++count) {
            QVERIFY(receiver.unseal(sender.seal(Kind::Data, {})));
        }
        QVERIFY(!receiver.unseal(stale));
    }

    void aMessageIsReadWholeOrNotAtAll()
    {
        const game::Setup setup{.mode = game::ModeId::League, .players = 2};
        const game::Inputs inputs{{{}, {.moveX = 5, .buttons = 0xFF, .pointerX = -300, .pointerY = 7}}};
        for (const Message& message : std::initializer_list<Message>{
                 LobbyState{
                     .rules = {{"league", 2}}, .member = {u"Añá"_s, 2, {1, 2}, true, true}, .setup = setup},
                 Start{3, setup, 1, true}, MatchReport{3, {900, {inputs, {}}, 890, 880, 77, 3, true}},
                 Quit{3, true}}) {
            const QByteArray bytes = encode(message);
            QVERIFY(decode(bytes) == message);
            for (qsizetype size = 0; size < bytes.size(); ++size) {
                QVERIFY(!decode(bytes.first(size)));
            }
        }
    }

    void aNameIsOneShortLine()
    {
        QCOMPARE(cleanName(u" <b>Añá</b>\r\n\u202eevil\x01 "_s), u"<b>Añá</b> evil"_s);
        QCOMPARE(cleanName(u"🐦"_s.repeated(500)), u"🐦"_s.repeated(16));
    }

    void aMatchAndARematchFinishOverADreadfulLink()
    {
        Pair pair;
        QVERIFY(pair.meet());
        QCOMPARE(pair.guest.party.seatNames(), (QStringList{u"Hostess"_s, u"Visitor"_s}));
        pair.relay.delayMs = 15;
        pair.relay.jitterMs = 15;
        pair.relay.loss = 0.2F;
        pair.relay.duplicates = 0.1F;
        for (const int ender : {0, 1}) {
            QVERIFY(pair.start());
            QVERIFY(pair.playUntil([&] { return pair.replay(0).ticks() > 70; }));
            pair.matches[ender]->end();
            QTRY_VERIFY(pair.replay(0).result.over() && pair.replay(1).result.over());
            QVERIFY(pair.replay(0) == pair.replay(1));
            QCOMPARE(game::verify(pair.replay(0)).fault, game::Verification::Fault::None);
        }
        const QByteArray overheard = pair.relay.fromGuest.join() + pair.relay.fromHost.join();
        QVERIFY(!overheard.contains("Hostess") && !overheard.contains("Visitor") &&
                !overheard.contains("protocol"));
    }

    void theHostDoesNotPlayAloneWhileALostStartIsSentAgain()
    {
        Pair pair;
        QVERIFY(pair.meet());
        pair.guest.party.setReady(true);
        QTRY_VERIFY(pair.host.party.other().value_or(Member{}).ready);
        pair.relay.loss = 1;
        const qsizetype sentBefore = pair.relay.fromHost.size();
        pair.host.party.setReady(true);
        QTRY_VERIFY(pair.relay.fromHost.size() > sentBefore + 2);
        QVERIFY(!pair.host.party.takeMatch());

        // A change that crosses Start on its way comes too late for this match.
        pair.guest.party.setOwn({.name = u"Visitor"_s, .players = 2});
        pair.relay.loss = 0;
        QVERIFY(pair.awaitMatches());
        for (const auto& match : pair.matches) {
            QCOMPARE(match->seatNames(), (QStringList{u"Hostess"_s, u"Visitor"_s}));
        }
    }

    void aChangeOfGameNeedsTheGuestsConsentAgain()
    {
        Pair pair;
        QVERIFY(pair.meet());
        pair.guest.party.setReady(true);
        QTRY_VERIFY(pair.host.party.other().value_or(Member{}).ready);
        pair.host.party.choose({.mode = game::ModeId::Campaign});
        pair.host.party.setReady(true);
        QTRY_VERIFY(!pair.guest.party.own().ready);
        QVERIFY(!pair.host.party.takeMatch());
        QVERIFY(pair.start());
        QCOMPARE(pair.replay(1).setup.mode, game::ModeId::Campaign);
    }

    void strangersGetNoAnswerAndDisturbNothing()
    {
        Pair pair;
        QVERIFY(pair.meet() && pair.start());
        Relay watched(pair.host.link.invitation().port);
        const Guest stranger({u"127.0.0.1"_s, watched.port(), newSecret()}, 600ms);
        const Guest latecomer(pair.host.link.invitation());
        QVERIFY(pair.playUntil([&] {
            const QByteArrayList& overheard = pair.relay.fromGuest;
            const QByteArray repeated = overheard[pair.random.below(static_cast<int>(overheard.size()))];
            for (const QByteArray& junk :
                 {repeated, overheard.front(), repeated.chopped(1), 'F' + repeated.sliced(1), QByteArray(),
                  QByteArray(9000, 'D'), 'R' + randomBytes(90)}) {
                watched.tellHost(junk);
            }
            return stranger.parting && latecomer.parting && pair.replay(0).ticks() > 60;
        }));
        QCOMPARE(stranger.parting, Parting::NoAnswerNear);
        QCOMPARE(latecomer.parting, Parting::Full);
        QCOMPARE(watched.fromHost.size(), 0);
        QVERIFY(!pair.guest.parting && !pair.matches[0]->rollback().diverged());

        // Nor does a recording of the whole visit get in once the guest has gone.
        pair.guest.link.close(Parting::Left);
        QTRY_VERIFY(!pair.host.party.other());
        for (const QByteArray& datagram : std::as_const(pair.relay.fromGuest)) {
            watched.tellHost(datagram);
        }
        const Guest next(pair.host.link.invitation());
        QTRY_VERIFY(next.party.other());
        QCOMPARE(watched.fromHost.size(), 0);
    }

    void aShortSilenceIsWaitedOutAndALongOneIsNoDefeat()
    {
        Pair pair;
        QVERIFY(pair.meet() && pair.start());
        QSignalSpy broken(pair.matches[0].get(), &Match::brokenOff);
        pair.relay.loss = 1;
        QVERIFY(pair.playUntil([&] { return pair.host.link.silence() > 400ms; }));
        pair.relay.loss = 0;
        const int ticks = pair.replay(0).ticks();
        QVERIFY(pair.playUntil([&] { return pair.replay(0).ticks() > ticks + 40; }));

        pair.relay.loss = 1;
        pair.host.link.setTimeout(200ms);
        QVERIFY(pair.playUntil([&] { return !broken.isEmpty(); }));
        QCOMPARE(broken.front().front().value<Match::Break>(), Match::Break::LinkLost);
        QVERIFY(!pair.replay(0).result.over());
    }

    void aDifferentChecksumStopsBoth()
    {
        Pair pair;
        QVERIFY(pair.meet() && pair.start());
        QSignalSpy broken(pair.matches[1].get(), &Match::brokenOff);
        pair.matches[0]->receive({.checksum = 1});
        game::Events events;
        pair.matches[0]->step({}, events);
        QTRY_VERIFY(!broken.isEmpty());
        QCOMPARE(broken.front().front().value<Match::Break>(), Match::Break::Diverged);
    }

    void otherReleasesAreToldWhoMustUpdate()
    {
        Host host;
        GuestLink other(Reach::Loopback);
        QSignalSpy connected(&other, &Link::connected);
        QSignalSpy parted(&host.link, &Link::parted);
        other.join(host.link.invitation());
        QVERIFY(connected.wait());
        const auto claim = [&](int rules, const QString& name) {
            other.send(encode(LobbyState{.rules = {{"league", rules}}, .member = {name}}),
                       Delivery::Reliable);
            return QTest::qWaitFor([&] { return host.party.other().value_or(Member{}).name == name; });
        };
        QVERIFY(claim(99, u"newer"_s));
        QCOMPARE(host.party.setup().value_or(game::Setup{}).rules, game::newestRulesOf(game::ModeId::League));
        QVERIFY(claim(1, u"older"_s));
        QCOMPARE(host.party.setup().value_or(game::Setup{.rules = 0}).rules, 1);
        QVERIFY(claim(0, u"without the mode"_s));
        QCOMPARE(host.party.mustUpdate(), Role::Guest);
        QVERIFY(!host.party.setup());

        other.send(encode(LobbyState{.protocol = protocolVersion + 1}), Delivery::Reliable);
        QVERIFY(parted.wait());
        QCOMPARE(parted.front().front().value<Parting>(), Parting::ThisIsOlder);
    }

    void ipv6Works()
    {
        const Host host(u"::1"_s);
        if (host.failure) {
            QSKIP("This computer has no IPv6 on loopback");
        }
        const Guest guest(std::get<Invitation>(readInvitation(host.link.invitation().text())));
        QTRY_VERIFY(guest.party.other());
    }

    /// The addresses here are loopback's or none, so that a failure of this test sends nothing anywhere.
    void aShortReachStaysOnThisComputer()
    {
        QVERIFY(!allows(Reach::Loopback, QHostAddress(u"192.0.2.1"_s)));
        QVERIFY(!allows(Reach::Loopback, QHostAddress::Broadcast));
        const Host host;
        QCOMPARE(host.link.invitation().address, u"127.0.0.1"_s);
        QVERIFY(!host.link.isPublic());
        QVERIFY(Host(u"localhost"_s).failure);
        const Guest named({u"localhost"_s, host.link.invitation().port, host.link.invitation().secret});
        QTRY_COMPARE(named.parting, Parting::OutOfReach);
    }
};

QTEST_GUILESS_MAIN(NetworkTest)
#include "network_test.moc"

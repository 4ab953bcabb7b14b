// The pages that go beyond loopback. Only tests/desktop/router_test.py runs this, in its host's namespace.

#include "tests/app/network/friend.h"
#include "tests/app/visit.h"

#include <QClipboard>
#include <QNetworkInterface>
#include <QProcess>

using namespace app::network;
using namespace Qt::StringLiterals;
using visit::Home;
using visit::Visit;

namespace {

/// Whether the router passes any port on.
bool routerForwards()
{
    QProcess firewall;
    firewall.startCommand(qEnvironmentVariable("LIST_ROUTER_RULES"));
    if (!firewall.waitForFinished() || firewall.exitCode() != 0) {
        qFatal("The router's rules cannot be listed");
    }
    return firewall.readAll().contains("dnat");
}

std::unique_ptr<Friend> askerOf(const LocalGame& game)
{
    auto asker = std::make_unique<Friend>(Role::Guest, Reach::Anywhere);
    asker->guest()->ask(game, Friend::name);
    return asker;
}

} // namespace

class HomeNetworkTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase()
    {
        QStringList adapters;
        for (const QNetworkInterface& adapter : QNetworkInterface::allInterfaces()) {
            if (adapter.flags().testFlag(QNetworkInterface::IsUp)) {
                adapters << adapter.name();
            }
        }
        QCOMPARE(adapters, (QStringList{u"lo"_s, u"test-cable"_s}));
    }

    void theHostAcceptsOrRefusesWhoeverAsks_data()
    {
        QTest::addColumn<bool>("accepts");
        QTest::newRow("Accept") << true;
        QTest::newRow("Refuse") << false;
    }

    void theHostAcceptsOrRefusesWhoeverAsks()
    {
        QFETCH(const bool, accepts);
        const Home home;
        const LocalGames nearby(Reach::Anywhere);
        Visit visit({.host = Listening{}, .reach = Reach::Anywhere});
        QTRY_COMPARE(nearby.games().size(), 1U);
        const auto asker = askerOf(nearby.games().front());
        QTRY_VERIFY(visit.says("“<b>Ñu</b>” asks to join"));
        QVERIFY(!asker->party().other());

        visit.press(QTest::currentDataTag());
        QTRY_VERIFY(asker->party().other() || asker->parting);
        QCOMPARE(asker->parting, accepts ? std::nullopt : std::optional(Parting::Refused));
        QTRY_COMPARE(visit.says("Round trip"), accepts);
        QVERIFY(!visit.says("asks to join"));
    }

    void aListedGameIsJoinedWithItsHostsConsent()
    {
        const Home home;
        Visit visit({.reach = Reach::Anywhere});
        visit.press("Play Online");
        visit.press("Join a Game");
        QVERIFY(visit.says("No game has been found yet"));
        const Listening place{.port = HostLink::usualPort};
        QVERIFY(!HostLink(Reach::Anywhere).listen(place, {}));
        QTRY_VERIFY(visit.says("A game"));

        // The same host, in a new lobby.
        Friend other(Role::Host, Reach::Anywhere);
        QVERIFY(!other.host()->listen(place, Friend::name));
        other.party().choose({.mode = game::ModeId::League});
        QTRY_VERIFY(visit.says("<b>Ñu</b>'s game"));
        QVERIFY(!visit.says("A game"));

        visit.press("<b>Ñu</b>'s game");
        QVERIFY(visit.says("Waiting for the host"));
        QTRY_COMPARE(other.host()->asker(), QString());
        other.host()->answerAsker(true);
        QTRY_COMPARE(visit.state(), "Lobby");
    }

    void thePortIsOpenFromTheHostsRequestUntilTheyLeave()
    {
        const Home home;
        Visit visit({.host = Listening{}, .reach = Reach::Anywhere});
        QVERIFY(!routerForwards());
        visit.press("Open the Port");
        QTRY_VERIFY_WITH_TIMEOUT(visit.says("The port is open"), 20'000);
        QVERIFY(routerForwards());
        visit.tap(Qt::Key_Return);
        QVERIFY(visit.says("Copied"));
        QCOMPARE(std::get<Invitation>(readInvitation(QGuiApplication::clipboard()->text())).address,
                 qEnvironmentVariable("ROUTER_ADDRESS"));

        visit.tap(Qt::Key_Escape);
        QCOMPARE(visit.state(), "Online");
        QTRY_VERIFY(!routerForwards());
    }

    void aRefusalByTheRouterSaysWhatToTry()
    {
        const Home home;
        Visit visit({.host = Listening{.port = 800}, .reach = Reach::Anywhere}); // It allows none below 1024.
        const QString invitation = visit.online().invitation();
        visit.press("Open the Port");
        QTRY_VERIFY_WITH_TIMEOUT(visit.says("The router refused. Have it forward UDP port 800"), 20'000);
        QCOMPARE(visit.online().invitation(), invitation);
        QVERIFY(visit.says("Open the Port"));
    }
};

QTEST_MAIN(HomeNetworkTest)
#include "home_network_test.moc"

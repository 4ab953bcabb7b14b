#include "game/run/mode_description.h"
#include "tests/app/network/friend.h"
#include "tests/app/network/relay.h"
#include "tests/app/visit.h"

#include <QClipboard>

using namespace app::network;
using namespace Qt::StringLiterals;
using visit::Home;
using visit::Visit;

namespace {

Invitation invitationOf(Visit& visit)
{
    return std::get<Invitation>(readInvitation(visit.online().invitation()));
}

app::Options hosting(game::ModeId mode)
{
    return {.mode = mode, .host = Listening{}};
}

} // namespace

class OnlineScreensTest : public QObject {
    Q_OBJECT

private slots:
    void aHostPlaysPausesAndStaysForARematch()
    {
        const Home home;
        Visit visit;
        visit.press("Play Online");
        QCOMPARE(visit.online().invitation(), QString());
        visit.press("Host a Game");
        QCOMPARE(visit.state(), "Lobby");
        visit.press("Copy Invitation");
        Friend other(Role::Guest);
        other.guest()->join(std::get<Invitation>(readInvitation(QGuiApplication::clipboard()->text())));
        QTRY_VERIFY(visit.says("<b>Ñu</b>") && visit.says("Round trip") && other.party().setup());

        visit.press("Ready");
        QCOMPARE(visit.state(), "Lobby");
        other.party().setReady(true);
        QTRY_COMPARE(visit.state(), "Running");
        visit.waitTicks(5);

        other.match->setPaused(true);
        QTRY_COMPARE(visit.state(), "Paused");
        visit.press("Resume");
        QTRY_VERIFY(!other.match->rollback().paused());
        visit.tap(Qt::Key_Escape);
        QTRY_VERIFY(other.match->rollback().paused());

        // A friend cannot start the game again under an open page.
        visit.press("Settings");
        other.match->setPaused(false);
        QTRY_VERIFY(other.match->rollback().paused());
        visit.tap(Qt::Key_Escape);

        // Both count down, or the one who did not would play alone and then stall.
        other.match->setPaused(false);
        QTRY_COMPARE(visit.state(), "Countdown");
        visit.tap(Qt::Key_Escape);

        visit.action("End Game")->trigger();
        QTRY_VERIFY(visit.flow().gameOver->active() && other.replay().result.over());
        visit.runs().flush();
        QCOMPARE(home.runs().size(), 1U);
        const app::Run stored =
            std::get<app::Run>(app::readRun(QString::fromStdString(home.runs().front().path)));
        QVERIFY(stored.replay == other.replay());
        QCOMPARE(stored.name, u"Host + <b>Ñu</b>"_s);

        visit.action("New")->trigger();
        QCOMPARE(visit.state(), "Lobby");
        other.party().setReady(true);
        QTRY_COMPARE(visit.state(), "Running");
        visit.waitTicks(5);
    }

    void aGuestSteersTheirOwnSeatAndLosesNothingWhenTheHostGoes()
    {
        const Home home;
        Visit visit;
        auto other = std::make_unique<Friend>(Role::Host);
        QVERIFY(!other->host()->listen({}, {}));
        other->party().choose({.mode = game::ModeId::Campaign});
        other->party().setReady(true);

        visit.press("Play Online");
        visit.press("Join a Game");
        const QString invitation = other->host()->invitation().text();
        QGuiApplication::clipboard()->setText(invitation.chopped(3));
        visit.press("Paste");
        visit.press("Join");
        QVERIFY(visit.says("cut short"));
        QGuiApplication::clipboard()->setText(u"“%1”\n"_s.arg(invitation.toLower()));
        visit.press("Paste");
        visit.press("Join");
        QTRY_VERIFY(visit.state() == "Lobby" && visit.says("Campaign"));
        visit.tap(Qt::Key_Return);
        QTRY_COMPARE(visit.state(), "Running");

        visit.hold(Qt::Key_Right);
        QTRY_VERIFY(other->match && other->replay().ticks() > 5 &&
                    other->replay().inputsAt(other->replay().ticks() - 1)[1].moveX > 0);
        QCOMPARE(visit.lastInput(0), game::Input{});

        other.reset();
        QTRY_COMPARE(visit.state(), "Lobby");
        QVERIFY(visit.says("Your friend has left the game. Nobody has lost"));
        visit.runs().flush();
        QCOMPARE(home.runs().size(), 0U);
        QCOMPARE(home.runs("unfinished").size(), 1U);
        for (int presses = 0; presses < 3; ++presses) {
            visit.tap(Qt::Key_Escape);
        }
        QCOMPARE(visit.state(), "Title");
    }

    void aGuestFromTheCommandLineFliesTheirBirdInAGameThatStartsOnArrival()
    {
        const Home home;
        Friend other(Role::Host);
        QVERIFY(!other.host()->listen({}, {}));
        other.party().choose({.mode = game::ModeId::Campaign});
        other.party().startOnArrival();
        Visit visit({.flags = {{"bird", 3}}, .invitation = other.host()->invitation().text()});
        QTRY_VERIFY(other.match && other.replay().ticks() > 10);
        QCOMPARE(visit.state(), "Running");
        QCOMPARE(other.replay().setup.seats[0].character, 0);
        QCOMPARE(other.replay().setup.seats[1].character, 2);

        // They keep it for a rematch.
        visit.action("New")->trigger();
        QTRY_VERIFY(other.party().memberIn(Role::Guest).ready);
        QCOMPARE(other.party().memberIn(Role::Guest).characters.front(), 2);
    }

    void aGuestIsPromptedOnlyWithTheirOwnKeys()
    {
        const Home home;
        Friend other(Role::Host);
        QVERIFY(!other.host()->listen({}, {}));
        other.party().choose({.mode = game::ModeId::League});
        other.party().startOnArrival();
        const Visit visit({.invitation = other.host()->invitation().text()});
        QTRY_VERIFY(visit.says("to drive"));
        QCOMPARE(visit.texts().filter(u"to drive"_s),
                 QStringList(u"2 · ← → to drive, ↑ to jump, SPACE to boost"_s));
    }

    void aSilenceShowsANoticeUntilTheLinkReturns()
    {
        const Home home;
        Visit visit(hosting(game::ModeId::League));
        Invitation invitation = invitationOf(visit);
        Relay relay(invitation.port);
        invitation.port = relay.port();
        Friend other(Role::Guest);
        other.guest()->join(invitation);
        QTRY_COMPARE(visit.state(), "Running");

        relay.loss = 1;
        QTRY_VERIFY(visit.says("Waiting for your friend"));
        relay.loss = 0;
        QTRY_VERIFY(!visit.says("Waiting for your friend"));
        visit.waitTicks(40);

        emit other.match->messageReady(encode(Quit{other.match->start().match, true}), Delivery::Reliable);
        QTRY_VERIFY(visit.says("checksums differ"));
    }

    void theHostsChoicesComeFromTheModesOwnPage()
    {
        const Home home;
        Visit visit({.host = Listening{}});
        Friend other(Role::Guest);
        other.guest()->join(invitationOf(visit));
        QTRY_VERIFY(other.party().setup() && visit.says("Round trip"));
        visit.press("Change…");
        QCOMPARE(visit.state(), "LobbySetup");
        visit.press("Done");
        QCOMPARE(visit.state(), "Lobby");
        visit.press("League");
        QTRY_COMPARE(other.party().setup().value_or(game::Setup{}).mode, game::ModeId::Campaign);

        visit.tap(Qt::Key_Escape);
        visit.press("Leave");
        QCOMPARE(visit.state(), "Online");
        QTRY_VERIFY(!other.party().other());
    }

    void aWindowThatATestMakesCannotLeaveThisComputer()
    {
        const Home home;
        Visit visit({.host = Listening{}});
        QCOMPARE(invitationOf(visit).address, u"127.0.0.1"_s);
        QVERIFY(!visit.says("Open the Port"));
    }
};

QTEST_MAIN(OnlineScreensTest)
#include "online_screens_test.moc"

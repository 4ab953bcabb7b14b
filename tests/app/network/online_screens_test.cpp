#include "game/run/mode_description.h"
#include "tests/app/network/relay.h"
#include "tests/app/visit.h"

#include <QClipboard>

using namespace app::network;
using namespace Qt::StringLiterals;
using namespace std::chrono_literals;
using visit::Home;
using visit::Visit;

namespace {

/// The other computer, which has no window.
struct Friend : Gathering {
    explicit Friend(Role role)
        : Gathering(role, Reach::Loopback, {u"<b>Ñu</b>"_s}, [](const game::Setup& setup) { return setup; })
    {
        QObject::connect(&party(), &Party::started, [this] { match = party().takeMatch(); });
        clock.callOnTimeout([this] {
            if (game::Events events; match) {
                match->step({}, events);
            }
        });
        clock.start(16ms);
    }

    const game::Replay& replay() const { return match->rollback().session().replay(); }

    std::unique_ptr<Match> match;
    QTimer clock;
};

Invitation invitationOf(Visit& visit)
{
    return std::get<Invitation>(readInvitation(visit.online().invitation()));
}

bool says(const Visit& visit, const char* words)
{
    return visit.texts().join(u'\n').contains(QString::fromUtf8(words));
}

void press(Visit& visit, const char* button)
{
    visit.click(visit.pointOf(button));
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
        press(visit, "Play Online");
        QCOMPARE(visit.online().invitation(), QString());
        press(visit, "Host a Game");
        QCOMPARE(visit.state(), "Lobby");
        press(visit, "Copy Invitation");
        Friend other(Role::Guest);
        other.guest()->join(std::get<Invitation>(readInvitation(QGuiApplication::clipboard()->text())));
        QTRY_VERIFY(says(visit, "<b>Ñu</b>") && says(visit, "Round trip") && other.party().setup());

        press(visit, "Ready");
        QCOMPARE(visit.state(), "Lobby");
        other.party().setReady(true);
        QTRY_COMPARE(visit.state(), "Running");
        visit.waitTicks(5);

        other.match->setPaused(true);
        QTRY_COMPARE(visit.state(), "Paused");
        press(visit, "Resume");
        QTRY_VERIFY(!other.match->rollback().paused());
        visit.tap(Qt::Key_Escape);
        QTRY_VERIFY(other.match->rollback().paused());

        // A friend cannot start the game again under an open page.
        press(visit, "Settings");
        other.match->setPaused(false);
        QTRY_VERIFY(other.match->rollback().paused());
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

        press(visit, "Play Online");
        press(visit, "Join a Game");
        const QString invitation = other->host()->invitation().text();
        QGuiApplication::clipboard()->setText(invitation.chopped(3));
        press(visit, "Paste");
        press(visit, "Join");
        QVERIFY(says(visit, "cut short"));
        QGuiApplication::clipboard()->setText(u"“%1”\n"_s.arg(invitation.toLower()));
        press(visit, "Paste");
        press(visit, "Join");
        QTRY_VERIFY(visit.state() == "Lobby" && says(visit, "Campaign"));
        visit.tap(Qt::Key_Return);
        QTRY_COMPARE(visit.state(), "Running");

        visit.hold(Qt::Key_Right);
        QTRY_VERIFY(other->replay().ticks() > 5 &&
                    other->replay().inputsAt(other->replay().ticks() - 1)[1].moveX > 0);
        QCOMPARE(visit.lastInput(0), game::Input{});

        other.reset();
        QTRY_COMPARE(visit.state(), "Lobby");
        QVERIFY(says(visit, "Your friend has left the game. Nobody has lost"));
        visit.runs().flush();
        QCOMPARE(home.runs().size(), 0U);
        QCOMPARE(home.runs("unfinished").size(), 1U);
        for (int presses = 0; presses < 3; ++presses) {
            visit.tap(Qt::Key_Escape);
        }
        QCOMPARE(visit.state(), "Title");
    }

    void aGuestFromTheCommandLineGoesStraightIntoAGameThatStartsOnArrival()
    {
        const Home home;
        Friend other(Role::Host);
        QVERIFY(!other.host()->listen({}, {}));
        other.party().choose({.mode = game::ModeId::League});
        other.party().startOnArrival();
        const Visit visit({.invitation = other.host()->invitation().text()});
        QTRY_VERIFY(other.match && other.replay().ticks() > 10);
        QCOMPARE(visit.state(), "Running");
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
        QTRY_VERIFY(says(visit, "Waiting for your friend"));
        relay.loss = 0;
        QTRY_VERIFY(!says(visit, "Waiting for your friend"));
        visit.waitTicks(40);

        emit other.match->messageReady(encode(Quit{other.match->start().match, true}), Delivery::Sure);
        QTRY_VERIFY(says(visit, "checksums differ"));
    }

    void theHostsChoicesComeFromTheModesOwnPage()
    {
        const Home home;
        Visit visit({.host = Listening{}});
        Friend other(Role::Guest);
        other.guest()->join(invitationOf(visit));
        QTRY_VERIFY(other.party().setup() && says(visit, "Round trip"));
        press(visit, "Change…");
        QCOMPARE(visit.state(), "LobbySetup");
        press(visit, "Done");
        QCOMPARE(visit.state(), "Lobby");
        press(visit, "League");
        QTRY_COMPARE(other.party().setup().value_or(game::Setup{}).mode, game::ModeId::Campaign);

        visit.tap(Qt::Key_Escape);
        press(visit, "Leave");
        QCOMPARE(visit.state(), "Online");
        QTRY_VERIFY(!other.party().other());
    }

    void aWindowThatATestMakesCannotLeaveThisComputer()
    {
        const Home home;
        Visit visit({.host = Listening{}});
        QCOMPARE(invitationOf(visit).address, u"127.0.0.1"_s);
        QVERIFY(!says(visit, "Open the Port"));
    }
};

QTEST_MAIN(OnlineScreensTest)
#include "online_screens_test.moc"

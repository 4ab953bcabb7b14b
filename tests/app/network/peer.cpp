// One computer's side of a network game, with no window and the computer's pilot at the controls.
// It prints what happens, a line at a time, for tests/desktop/router_test.py and the benchmark.

#include "app/network/guest_link.h"
#include "app/network/host_link.h"
#include "app/network/network_text.h"
#include "app/network/party.h"
#include "app/network/port_mapping.h"
#include "app/storage/run_file.h"
#include "game/run/mode_description.h"

#include <QCommandLineParser>
#include <QCryptographicHash>
#include <QThread>

using namespace app::network;
using namespace Qt::StringLiterals;

namespace {

void say(const QString& line)
{
    QTextStream(stdout) << line << Qt::endl;
}

/// Plays the party's match at 60 ticks a second, and ends the program with it.
class Player : public QObject {
public:
    Player(Party& party, int mostTicks) : m_mostTicks(mostTicks)
    {
        connect(&party, &Party::started, this, [this, &party] { begin(party.takeMatch()); });
        m_timer.setTimerType(Qt::PreciseTimer);
        m_timer.callOnTimeout(this, &Player::playDueTicks);
    }

private:
    void begin(std::unique_ptr<Match> match)
    {
        m_match = std::move(match);
        for (int player = 0; player < m_match->ownPlayers(); ++player) {
            m_pilots.push_back(game::pilotFor(m_match->start().setup, m_match->firstOwnSeat() + player));
        }
        connect(m_match.get(), &Match::finished, this, &Player::finish);
        connect(m_match.get(), &Match::brokenOff, this, [](Match::Break why) {
            say(u"broken "_s + NetworkText::of(why));
            QCoreApplication::exit(1);
        });
        m_clock.start();
        m_timer.start(2);
    }

    void playDueTicks()
    {
        const game::Rollback& rollback = m_match->rollback();
        for (; m_timer.isActive() && m_nextTickMs <= m_clock.elapsed();
             m_nextTickMs += 1000.0 / game::ticksPerSecond / rollback.pace()) {
            game::Inputs inputs;
            std::ranges::transform(m_pilots, inputs.begin(),
                                   [&](game::Pilot& pilot) { return pilot(rollback.shown()); });
            game::Events events;
            const int ticksBefore = rollback.ticks();
            m_match->step(inputs, events);
            if (rollback.ticks() == ticksBefore && !rollback.ending()) {
                ++m_stalls;
                qInfo("Seat %d stalls at tick %d", m_match->firstOwnSeat(), ticksBefore);
            }
            if (rollback.ticks() >= m_mostTicks) {
                m_match->end();
            }
        }
    }

    void finish()
    {
        m_timer.stop();
        const game::Replay& replay = m_match->rollback().session().replay();
        const QByteArray file = app::encodeRun({.date = QDateTime::fromSecsSinceEpoch(0), .replay = replay});
        say(u"stalls %1"_s.arg(m_stalls));
        say(u"finished %1 ticks, %2 to %3, run %4"_s.arg(replay.ticks())
                .arg(replay.result.score)
                .arg(replay.result.rivalScore)
                .arg(QString::fromLatin1(
                    QCryptographicHash::hash(file, QCryptographicHash::Sha256).toHex().first(16))));
    }

    int m_mostTicks;
    std::unique_ptr<Match> m_match;
    std::vector<game::Pilot> m_pilots;
    QTimer m_timer;
    QElapsedTimer m_clock;
    double m_nextTickMs = 0;
    int m_stalls = 0;
};

Member memberFrom(const QCommandLineParser& options, const QString& name)
{
    return {.name = name, .players = options.value(u"players"_s).toInt()};
}

/// Runs until standard input is closed or has a line, as the one who started it decides.
int runUntilTold()
{
    const std::unique_ptr<QThread> reader(QThread::create([] { std::getchar(); }));
    QObject::connect(reader.get(), &QThread::finished, qApp, &QCoreApplication::quit);
    reader->start();
    QCoreApplication::exec();
    reader->wait();
    return 0;
}

int host(const QCommandLineParser& options, Reach reach)
{
    HostLink link(reach);
    if (const auto failure =
            link.listen(readListening(options.value(u"host"_s)).value_or(Listening{}), u"Hostess"_s)) {
        qFatal("%s", qPrintable(*failure));
    }
    Party party(link, Role::Host, memberFrom(options, u"Hostess"_s), [](game::Setup setup) { return setup; });
    const auto* mode = std::ranges::find(game::allModes, options.value(u"mode"_s).toStdString(),
                                         [](game::ModeId id) { return game::describe(id).word(); });
    party.choose({.mode = mode == game::allModes.end() ? game::ModeId::League : *mode,
                  .seed = options.value(u"seed"_s).toUInt()});
    party.startOnArrival();
    const Player player(party, options.value(u"ticks"_s).toInt());
    QObject::connect(&link, &HostLink::askerChanged, [&] {
        if (const auto asker = link.asker()) {
            say(u"asked by "_s + *asker);
            link.answerAsker(!options.isSet(u"refuse"_s));
        }
    });
    say(u"invitation "_s + link.invitation().text());

    std::optional<PortMapping> mapping;
    if (options.isSet(u"router"_s)) {
        QObject::connect(&mapping.emplace(reach, link.invitation().port), &PortMapping::changed,
                         [&] { say(u"router "_s + mapping->address()); });
    }
    return runUntilTold();
}

int join(const QCommandLineParser& options, Reach reach)
{
    GuestLink link(reach);
    link.setTimeout(std::chrono::seconds(options.value(u"timeout"_s).toInt()));
    Party party(link, Role::Guest, memberFrom(options, u"Visitor"_s), {});
    const Player player(party, options.value(u"ticks"_s).toInt());
    QObject::connect(&link, &Link::parted, [](Parting why) { say(u"parted "_s + NetworkText::of(why)); });

    std::optional<LocalGames> nearby;
    if (options.isSet(u"join"_s)) {
        link.join(std::get<Invitation>(readInvitation(options.value(u"join"_s))));
    } else {
        QObject::connect(
            &nearby.emplace(reach), &LocalGames::changed, &link,
            [&] {
                say(u"listed "_s + nearby->games().front().announcement.name);
                link.ask(nearby->games().front(), u"Visitor"_s);
            },
            Qt::SingleShotConnection);
        say(u"listening"_s);
    }
    return runUntilTold();
}

} // namespace

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    QCommandLineParser options;
    options.addOptions({
        {u"host"_s, u"Host there."_s, u"[address:]port"_s},
        {u"join"_s, u"Join. With neither, ask to join the first local game."_s, u"invitation"_s},
        {u"mode"_s, u"The host's choice."_s, u"mode"_s},
        {u"seed"_s, u"Of the host's game."_s, u"number"_s, u"1"_s},
        {u"players"_s, u"At this computer."_s, u"number"_s, u"1"_s},
        {u"ticks"_s, u"End the game after so many."_s, u"number"_s, u"30"_s},
        {u"timeout"_s, u"With a silent host."_s, u"seconds"_s, u"31"_s},
        {u"router"_s, u"Ask the router to open the port."_s},
        {u"refuse"_s, u"Refuse whoever asks."_s},
        {u"anywhere"_s, u"Go beyond loopback. Only for use inside a network namespace."_s},
    });
    options.addHelpOption();
    options.process(application);
    const Reach reach = options.isSet(u"anywhere"_s) ? Reach::Anywhere : Reach::Loopback;
    return options.isSet(u"host"_s) ? host(options, reach) : join(options, reach);
}

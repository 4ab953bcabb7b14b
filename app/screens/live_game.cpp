#include "app/screens/live_game.h"

#include "app/network/match.h"
#include "game/run/mode_description.h"

namespace app {

namespace {

constexpr int ticksPerCheckpoint = game::ticksIn(4); // 8 s at the lowest game speed.

game::Session sessionFor(const GameRequest& request)
{
    if (request.takenOver) {
        return *request.takenOver;
    }
    return game::Session(request.setup, request.demo ? game::Session::Pilots::InAllSeats
                                                     : game::Session::Pilots::InEmptySeats);
}

std::int64_t bestScoreOf(const RunStore& runs, const game::Setup& setup, game::Assists assists)
{
    const auto best = game::bestOf(runs.summaries(), game::categoryOf(setup, assists));
    return best ? best->result.score : 0;
}

} // namespace

bool GameRequest::isPlayedOnce() const
{
    return !demo && !takenOver && game::describe(setup.mode).isPlayedOnce(setup);
}

LiveGame::LiveGame(GameRequest request, RunStore& runs, const ui::Preferences& preferences)
    : m_request(std::move(request)), m_runs(runs), m_preferences(preferences),
      m_session(sessionFor(m_request)), m_assists{.takenOver = m_request.takenOver != nullptr},
      m_stored(!m_request.demo)
{
    if (m_stored) {
        m_runs.begin();
        m_friendsRunName = m_request.friendsRun ? m_runs.keepFriendsRun(*m_request.friendsRun) : QString();
        startGhost();
    }
    if (match()) {
        m_assists.automaticFire = match()->start().automaticFire;
        connect(match(), &network::Match::finished, this, [this] {
            storeMilestones(match()->rollback().confirmedEvents());
            record();
            emit endedByBoth();
        });
    }
    watchBestScore();
}

LiveGame::LiveGame(const Run& unfinished, game::Session session, RunStore& runs,
                   const ui::Preferences& preferences)
    : m_request{unfinished.replay.setup}, m_runs(runs), m_preferences(preferences),
      m_session(std::move(session)), m_assists(unfinished.assists), m_stored(true),
      m_friendsRunName(unfinished.ghost)
{
    if (m_assists.takenOver) {
        m_request.takenOver = std::make_shared<game::Session>(m_session); // Restart comes back to here.
    }
    if (auto raced = m_friendsRunName.isEmpty() ? std::nullopt : m_runs.friendsRun(m_friendsRunName);
        raced && game::categoryOf(raced->replay.setup) == game::categoryOf(m_request.setup)) {
        m_request.friendsRun = std::make_shared<Run>(std::move(*raced));
    }
    watchBestScore();
    startGhost();
}

LiveGame::~LiveGame()
{
    if (m_stored && !over()) {
        checkpoint();
        m_runs.release();
    }
}

int LiveGame::ownPlayers() const
{
    return match() ? match()->ownPlayers() : m_request.setup.players;
}

int LiveGame::firstOwnSeat() const
{
    return match() ? match()->firstOwnSeat() : 0;
}

double LiveGame::speed() const
{
    if (match()) {
        return match()->rollback().pace();
    }
    return m_request.demo ? 1 : m_preferences.speedPercent / 100.0;
}

const game::Mode& LiveGame::mode() const
{
    return match() ? match()->rollback().shown() : m_session.mode();
}

const game::Session& LiveGame::session() const
{
    return match() ? match()->rollback().session() : m_session;
}

int LiveGame::step(game::Inputs inputs, game::Events& events)
{
    if (over()) {
        return 0;
    }
    applyAssists(inputs);
    if (match()) {
        return stepWithFriend(inputs, events);
    }
    m_session.step(inputs, events);
    storeMilestones(events);
    moveGhost();
    if (over()) {
        record();
    } else if (replay().ticks() == game::maxRunTicks) {
        end();
    } else if (replay().ticks() % ticksPerCheckpoint == 0) {
        checkpoint();
    }
    return 1;
}

int LiveGame::stepWithFriend(const game::Inputs& inputs, game::Events& events)
{
    const game::Rollback& rollback = match()->rollback();
    const int shownBefore = rollback.shownTick();
    const int checkpointsBefore = replay().ticks() / ticksPerCheckpoint;
    match()->step(inputs, events);
    storeMilestones(rollback.confirmedEvents());
    if (replay().ticks() / ticksPerCheckpoint != checkpointsBefore) {
        checkpoint();
    }
    return std::max(rollback.shownTick() - shownBefore, events.empty() ? 0 : 1);
}

void LiveGame::end()
{
    if (match()) {
        match()->end();
    } else if (!over()) {
        game::Events events;
        m_session.end(events);
        storeMilestones(events);
        record();
    }
}

void LiveGame::replace()
{
    if (match()) {
        return; // It takes both to end it, so it is kept unfinished.
    }
    if (game::describe(replay().setup.mode).ranking() != game::Ranking::ByWins || mode().decided() ||
        wouldBeConceded()) {
        end();
    } else if (!over() && std::exchange(m_stored, false)) {
        m_runs.abandon();
    }
}

bool LiveGame::wouldBeConceded() const
{
    game::RunSummary soFar = game::summaryOf(replay());
    soFar.assists = m_assists;
    return !over() && !mode().decided() && game::isBinding(soFar);
}

void LiveGame::checkpoint()
{
    if (m_stored && !over()) {
        m_runs.keep(snapshot());
    }
}

std::vector<std::string> LiveGame::seatNames() const
{
    std::vector<std::string> names;
    if (match()) {
        std::ranges::transform(match()->seatNames(), std::back_inserter(names), storableName);
        return names;
    }
    for (int player = 0; m_stored && player < m_request.setup.players; ++player) {
        names.push_back(storableName(m_preferences.nameOf(player)));
    }
    return names;
}

void LiveGame::applyAssists(game::Inputs& inputs)
{
    // Both computers must store the same assists, so a match has only those that it began with.
    const bool allowed =
        match() ? match()->start().automaticFire : game::describe(m_request.setup.mode).allowsAutomaticFire();
    const bool automaticFire = m_preferences.automaticFire && allowed;
    for (game::Input& input : inputs) {
        input.hold(game::InputButton::Fire, automaticFire);
    }
    const game::Assists before = m_assists;
    m_assists.automaticFire |= automaticFire;
    m_assists.slowed |= !match() && m_preferences.speedPercent < 100;
    if (m_assists != before) {
        m_best = bestScoreOf(m_runs, m_request.setup, m_assists);
    }
}

void LiveGame::storeMilestones(const game::Events& events)
{
    if (!m_stored || m_assists.takenOver || (events.empty() && !over())) {
        return;
    }
    const game::Progress fresh =
        game::newMilestones(m_runs.progress(), m_request.setup, session().mode(), events);
    m_newlyReached.insert(fresh.begin(), fresh.end());
    m_runs.reach(fresh);
    if (std::ranges::any_of(
            game::describe(m_request.setup.mode).medals(),
            [&fresh](const game::MedalRule& medal) { return fresh.contains(medal.milestone); })) {
        emit medalEarned();
    }
}

void LiveGame::watchBestScore()
{
    const auto find = [this] { m_best = bestScoreOf(m_runs, m_request.setup, m_assists); };
    // The stored runs may not have been listed yet.
    connect(&m_runs, &RunStore::changed, this, find);
    find();
}

void LiveGame::startGhost()
{
    if (m_request.friendsRun) {
        m_ghost = std::make_unique<game::Playback>(m_request.friendsRun->replay);
        m_ghost->seek(replay().ticks());
    } else if (game::describe(m_request.setup.mode).ranking() == game::Ranking::BySeed) {
        // The stored runs may not have been listed yet.
        connect(&m_runs, &RunStore::changed, this, &LiveGame::findBestAttempt);
        findBestAttempt();
    }
}

void LiveGame::findBestAttempt()
{
    const auto best = game::ghostFor(m_runs.summaries(), m_request.setup);
    if (over() || !best || std::exchange(m_bestAttemptPath, best->path) == best->path) {
        return;
    }
    if (auto read = readRun(QString::fromStdString(best->path)); auto* run = std::get_if<Run>(&read)) {
        m_ghost = std::make_unique<game::Playback>(std::move(run->replay));
        m_ghost->seek(replay().ticks());
    }
}

void LiveGame::moveGhost()
{
    if (!m_ghost) {
        return;
    }
    m_ghost->seek(replay().ticks());
    if (m_ghost->differs()) {
        m_ghost.reset();
        emit problem(tr("The ghost has left: its inputs no longer give the game that was recorded."));
    }
}

void LiveGame::record()
{
    Run run = snapshot();
    m_summary = run.summary();
    if (m_stored) {
        m_runs.finish(std::move(run));
    }
}

Run LiveGame::snapshot() const
{
    Run run{.name = m_preferences.name,
            .date = QDateTime::currentDateTimeUtc(),
            .assists = m_assists,
            .replay = replay(),
            .facts = session().mode().facts(),
            .seatNames = seatNames(),
            .ghost = m_friendsRunName};
    if (match()) {
        const QStringList& names = match()->seatNames();
        run.name = QStringLiteral("%1 + %2").arg(names.front(), names.at(match()->start().hostPlayers));
    }
    return run;
}

} // namespace app

#include "app/screens/flow.h"

#include <QAbstractTransition>
#include <QHistoryState>
#include <QLoggingCategory>

namespace app {
namespace {

Q_LOGGING_CATEGORY(flowLog, "spacebirds.flow", QtInfoMsg)

struct TriggerEvent : QEvent {
    static constexpr Type eventType = QEvent::User;

    TriggerEvent(Trigger posted, std::function<void()> work)
        : QEvent(eventType), trigger(posted), action(std::move(work))
    {
    }

    Trigger trigger;
    std::function<void()> action;
};

class TriggerTransition : public QAbstractTransition {
public:
    TriggerTransition(QState* from, Trigger trigger, QAbstractState* to, std::function<bool()> guard)
        : QAbstractTransition(from), m_trigger(trigger), m_guard(std::move(guard))
    {
        setTargetState(to);
    }

protected:
    bool eventTest(QEvent* event) override
    {
        return event->type() == TriggerEvent::eventType &&
               static_cast<TriggerEvent*>(event)->trigger == m_trigger && (!m_guard || m_guard());
    }

    void onTransition(QEvent* event) override
    {
        // The action runs once, even if several parallel regions take a transition for this trigger.
        if (const auto action = std::exchange(static_cast<TriggerEvent*>(event)->action, {})) {
            action();
        }
    }

private:
    Trigger m_trigger;
    std::function<bool()> m_guard;
};

QAbstractTransition* link(QState* from, Trigger trigger, QAbstractState* to, std::function<bool()> guard = {})
{
    return new TriggerTransition(from, trigger, to, std::move(guard));
}

} // namespace

Flow::Flow(std::function<game::Outcome()> outcome)
{
    m_machine.setInitialState(m_regions);
    m_screens->setInitialState(menu);
    menu->setInitialState(title);
    playing->setInitialState(underWay);
    music->setInitialState(musicFree);
    clock->setInitialState(live);
    watching->setInitialState(replayRunning);
    live->setInitialState(running);
    gameOver->setInitialState(finalScore);

    link(title, Trigger::OpenSetup, setup);
    link(title, Trigger::OpenCredits, credits);
    link(title, Trigger::OpenUnfinished, unfinished);
    for (QState* from : {setup, credits, unfinished, online, join, lobby, lobbySetup}) {
        link(from, Trigger::MainMenu, title);
    }
    for (QState* from : {playing, gameOver}) {
        link(from, Trigger::MainMenu, title, [this] { return !m_hasLobby(); });
        link(from, Trigger::MainMenu, lobby, [this] { return m_hasLobby(); });
    }
    for (QState* from : {menu, playing, gameOver}) {
        link(from, Trigger::Play, running);
        link(from, Trigger::Watch, watching);
    }

    for (QState* from : {title, join, lobby}) {
        link(from, Trigger::OpenOnline, online);
    }
    for (QState* from : {title, online}) {
        link(from, Trigger::OpenJoin, join);
    }
    for (QState* from : {title, online, join, lobbySetup, underWay, gameOver}) {
        link(from, Trigger::OpenLobby, lobby);
    }
    link(lobby, Trigger::OpenSetup, lobbySetup);

    link(running, Trigger::ToggleOverlay, scoreOverlay);
    link(scoreOverlay, Trigger::ToggleOverlay, running);
    link(musicFree, Trigger::ToggleOverlay, musicHeld, [this] { return running->active(); });
    link(musicHeld, Trigger::ToggleOverlay, musicFree, [this] { return scoreOverlay->active(); });
    link(replayRunning, Trigger::Pause, replayPaused);
    link(replayPaused, Trigger::Resume, replayRunning, [this] { return !sidePage->active(); });
    link(live, Trigger::Pause, paused);
    auto* asItWas = new QHistoryState(live);
    link(paused, Trigger::Resume, asItWas, [this] { return !sidePage->active(); });
    link(paused, Trigger::CountDown, countdown, [this] { return !sidePage->active(); });
    link(countdown, Trigger::Resume, asItWas);
    link(countdown, Trigger::Pause, paused);

    const auto is = [&outcome](game::Outcome wanted) {
        return [outcome, wanted] { return outcome() == wanted; };
    };
    link(underWay, Trigger::Finish, finalScore, is(game::Outcome::FinalScore));
    link(underWay, Trigger::Finish, playerWins, is(game::Outcome::PlayerWins));
    link(underWay, Trigger::Finish, cpuWins, is(game::Outcome::CpuWins));

    linkSidePages();
    connect(&m_machine, &QStateMachine::started, this, &Flow::started);
}

void Flow::linkSidePages()
{
    m_side->setInitialState(noSidePage);
    sidePage->setInitialState(settings);
    for (QState* from : {noSidePage, sidePage}) {
        link(from, Trigger::OpenSettings, settings);
        link(from, Trigger::OpenHighScores, highScores);
        link(from, Trigger::OpenRecords, records);
        link(from, Trigger::OpenHelp, help);
    }
    for (const Trigger leaving :
         {Trigger::MainMenu, Trigger::OpenLobby, Trigger::Play, Trigger::Watch, Trigger::Finish}) {
        link(sidePage, leaving, noSidePage);
    }
    // The screen beneath was never left, but the player sees it return, so the log names it again.
    connect(link(sidePage, Trigger::CloseSidePage, noSidePage), &QAbstractTransition::triggered, this,
            [this] { qCDebug(flowLog, "%s", qPrintable(shown()->objectName())); });
    connect(noSidePage, &QState::activeChanged, this, &Flow::changed, Qt::QueuedConnection);
}

const QState* Flow::shown() const
{
    const QList<QState*> states = (sidePage->active() ? m_side : m_screens)->findChildren<QState*>();
    const auto innermost = std::find_if(states.rbegin(), states.rend(), [](const QState* state) {
        return state->active() && !state->objectName().isEmpty();
    });
    return innermost != states.rend() ? *innermost : title;
}

void Flow::post(Trigger trigger, std::function<void()> action)
{
    // Window events may come before the machine has started.
    if (m_machine.isRunning()) {
        m_machine.postEvent(new TriggerEvent(trigger, std::move(action)));
    }
}

QState* Flow::group(const char* name, QState* parent)
{
    auto* state = new QState(parent);
    if (name) {
        state->setObjectName(name);
        connect(state, &QState::entered, state, [name] { qCDebug(flowLog, "%s", name); });
    }
    return state;
}

QState* Flow::leaf(const char* name, QState* parent)
{
    QState* state = group(name, parent);
    // Qt raises this after entered().
    connect(state, &QState::activeChanged, this, [this](bool active) {
        if (active) {
            emit changed();
        }
    });
    return state;
}

} // namespace app

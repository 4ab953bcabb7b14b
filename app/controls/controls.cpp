#include "app/controls/controls.h"

#include <QApplication>
#include <QKeyEvent>
#include <QWidget>

namespace app {
namespace {

using ui::Action;

/// The key that a pad's button stands for on pages and in dialogs.
std::optional<Qt::Key> pageKey(SDL_GameControllerButton button)
{
    switch (button) {
    case SDL_CONTROLLER_BUTTON_A:
        return Qt::Key_Return;
    case SDL_CONTROLLER_BUTTON_B:
        return Qt::Key_Escape;
    case SDL_CONTROLLER_BUTTON_DPAD_UP:
        return Qt::Key_Up;
    case SDL_CONTROLLER_BUTTON_DPAD_DOWN:
        return Qt::Key_Down;
    case SDL_CONTROLLER_BUTTON_DPAD_LEFT:
        return Qt::Key_Left;
    case SDL_CONTROLLER_BUTTON_DPAD_RIGHT:
        return Qt::Key_Right;
    default:
        return std::nullopt;
    }
}

float rumbleStrength(const game::Event& event)
{
    switch (event.kind) {
    case game::EventKind::PlayerHit:
        return 1;
    case game::EventKind::ShieldBroken:
    case game::EventKind::GoalScored:
        return 0.6F;
    case game::EventKind::BallHit:
    case game::EventKind::KartsBumped:
        return event.amount / 200.F;
    default:
        return 0;
    }
}

} // namespace

Controls::Controls(QWidget& view, const ui::KeyBindings& keys) : m_view(view), m_keys(keys)
{
    view.setAttribute(Qt::WA_AcceptTouchEvents);
    view.installEventFilter(this);
    connect(&m_missedRepeats, &MissedRepeats::caught, this, [this] { m_keyboard.undoRelease(); });
    connect(&m_pads, &Gamepads::pressed, this, &Controls::pressPad);
    connect(&m_pads, &Gamepads::unplugged, this, &Controls::padUnplugged);
    // The release of a key goes to whatever has the focus by then.
    connect(qApp, &QApplication::focusChanged, this, [this](QWidget* /*from*/, QWidget* to) {
        if (!m_view.isAncestorOf(to) && to != &m_view) {
            m_keyboard.releaseAll();
        }
    });
}

void Controls::setPlaying(bool playing)
{
    m_playing = playing;
    m_pointer = {};
    m_keyboard.dropTriggers(m_keys);
    m_pads.forPlayer(0, 1, std::mem_fn(&Gamepad::dropTriggers));
}

game::Inputs Controls::take(int players)
{
    if (padInUse()) {
        m_pads.poll();
    }
    game::Inputs inputs;
    m_pointer.addTo(inputs[0]);
    for (int player = 0; player < players; ++player) {
        m_pads.forPlayer(player, players, [&](Gamepad& pad) {
            pad.addTo(inputs[player]);
            pad.settle();
        });
        m_keyboard.addTo(inputs[player], player, m_keys);
    }
    m_pointer.settle();
    m_keyboard.settle();
    return inputs;
}

bool Controls::padInUse()
{
    bool inUse = false;
    m_pads.forPlayer(0, 1, [&](const Gamepad& pad) { inUse = inUse || pad.inUse(); });
    return inUse;
}

void Controls::rumble(const game::Events& events, int players)
{
    for (const game::Event& event : events) {
        const bool feltByAll =
            event.kind == game::EventKind::KartsBumped || event.kind == game::EventKind::GoalScored;
        const int feelers = feltByAll ? 1 : players;
        m_pads.forPlayer(feltByAll ? 0 : event.player, feelers,
                         [strength = rumbleStrength(event)](const Gamepad& pad) {
                             if (strength > 0 && pad.inUse()) {
                                 pad.rumble(strength);
                             }
                         });
    }
}

bool Controls::eventFilter(QObject* /*watched*/, QEvent* event)
{
    switch (event->type()) {
    case QEvent::KeyPress:
        pressKey(*static_cast<QKeyEvent*>(event));
        return m_playing;
    case QEvent::KeyRelease:
        if (const auto& key = *static_cast<QKeyEvent*>(event); !key.isAutoRepeat()) {
            m_keyboard.release(ui::Key::of(key));
        }
        return false;
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick:
    case QEvent::MouseButtonRelease:
    case QEvent::MouseMove:
        m_pointer.follow(*static_cast<QMouseEvent*>(event), ui::FieldGeometry(m_view.size()));
        return false;
    case QEvent::TouchBegin: {
        // Qt turns a refused touch into a click, which is what pages and buttons want.
        const QWidget* touched =
            m_view.childAt(static_cast<QTouchEvent*>(event)->point(0).position().toPoint());
        if (!m_playing || (touched && touched->inherits("QAbstractButton"))) {
            return false;
        }
    }
        [[fallthrough]];
    case QEvent::TouchUpdate:
    case QEvent::TouchEnd:
    case QEvent::TouchCancel:
        m_pointer.follow(*static_cast<QTouchEvent*>(event), ui::FieldGeometry(m_view.size()));
        event->accept();
        return true;
    default:
        return false;
    }
}

void Controls::pressKey(const QKeyEvent& event)
{
    if (event.isAutoRepeat()) {
        return;
    }
    const ui::Key key = ui::Key::of(event);
    m_keyboard.press(key);
    for (const Action action : {Action::Score, Action::Leave, Action::Pause, Action::Mute}) {
        if (m_keys[action].isSameKey(key)) {
            emit commanded(action);
        }
    }
}

void Controls::pressPad(SDL_GameControllerButton button)
{
    // SDL reports a pad whichever program has the focus.
    QWidget* focus = QApplication::focusWidget();
    if (!focus || !m_padsIgnored.hasExpired()) {
        return;
    }
    if (button == SDL_CONTROLLER_BUTTON_START && focus->window() == m_view.window()) {
        emit commanded(Action::Pause);
    } else if (button == SDL_CONTROLLER_BUTTON_BACK) {
        emit commanded(Action::Score);
    } else if (const auto key = pageKey(button); key && !m_playing) {
        for (const QEvent::Type type : {QEvent::KeyPress, QEvent::KeyRelease}) {
            QKeyEvent stroke(type, *key, Qt::NoModifier);
            QApplication::sendEvent(focus, &stroke);
        }
    }
}

} // namespace app

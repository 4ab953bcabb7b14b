#include "app/controls/controls.h"

#include <QApplication>
#include <QKeyEvent>
#include <QPointer>
#include <QScopedValueRollback>
#include <QWidget>

namespace app {
namespace {

using ui::Action;
using ui::PadButton;
using Kind = ui::Device::Kind;
using Meaning = ui::DevicePressEvent::Meaning;

/// The key that a pad's button stands for on pages and in dialogs.
std::optional<Qt::Key> pageKey(PadButton button)
{
    static const QMap<PadButton, Qt::Key> keys{{PadButton::A, Qt::Key_Return},
                                               {ui::numberedButton(1), Qt::Key_Return},
                                               {PadButton::B, Qt::Key_Escape},
                                               {ui::numberedButton(2), Qt::Key_Escape},
                                               {PadButton::Up, Qt::Key_Up},
                                               {PadButton::Down, Qt::Key_Down},
                                               {PadButton::Left, Qt::Key_Left},
                                               {PadButton::Right, Qt::Key_Right},
                                               {PadButton::LeftShoulder, Qt::Key_PageUp},
                                               {PadButton::RightShoulder, Qt::Key_PageDown}};
    return keys.contains(button) ? std::optional(keys[button]) : std::nullopt;
}

Meaning meaningOf(std::optional<Qt::Key> key)
{
    if (key == Qt::Key_Return) {
        return Meaning::Confirm;
    }
    return key == Qt::Key_Escape ? Meaning::Back : Meaning::Other;
}

/// QScroller swallows a double click, so the second of two quick taps is sent as a press.
bool splitDoubleTap(QObject& window, const QEvent& event)
{
    if (event.type() != QEvent::MouseButtonDblClick) {
        return false;
    }
    const auto& tap = static_cast<const QMouseEvent&>(event);
    if (tap.deviceType() != QInputDevice::DeviceType::TouchScreen) {
        return false;
    }
    QMouseEvent press(QEvent::MouseButtonPress, tap.position(), tap.globalPosition(), tap.button(),
                      tap.buttons(), tap.modifiers(), tap.pointingDevice());
    QCoreApplication::sendEvent(&window, &press);
    return true;
}

} // namespace

Controls::Controls(QWidget& view, const ui::KeyBindings& keys, const ui::PadBindings& pad)
    : m_view(view), m_names{keys, pad}
{
    view.setAttribute(Qt::WA_AcceptTouchEvents);
    // The filter that is installed last runs first.
    qApp->installEventFilter(this);
    qApp->installEventFilter(&m_latinKeys);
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

void Controls::setBindings(const ui::KeyBindings& keys, const ui::PadBindings& pad)
{
    m_names.keys = keys;
    m_names.pad = pad;
}

void Controls::setSeating(const std::vector<ui::Device>& byPlayer)
{
    m_seating.choose(byPlayer);
    m_names.lastUsed = ui::ControlNames().lastUsed;
    m_names.lastUsed.front() = m_names.latest;
    std::copy_n(byPlayer.begin(), std::min(byPlayer.size(), m_names.lastUsed.size()),
                m_names.lastUsed.begin());
    emit namesChanged();
}

void Controls::setPlaying(bool playing)
{
    m_playing = playing;
    playing ? forgetTaps() : forgetPresses();
}

void Controls::forgetTaps()
{
    m_pointer.forgetTaps();
    m_keyboard.forgetTaps();
    m_pads.forEach(std::mem_fn(&Gamepad::forgetTaps));
}

void Controls::forgetPresses()
{
    m_pointer.forgetPresses();
    m_keyboard.forgetPresses();
    m_pads.forEach(std::mem_fn(&Gamepad::forgetPresses));
}

game::Inputs Controls::take(int players)
{
    m_seating.setPlayerCount(players);
    m_keyboard.setShared(m_seating.playerOf({Kind::Keyboard, 1}).has_value());
    if (padInUse()) {
        m_pads.poll();
    }
    game::Inputs inputs;
    m_pointer.addTo(inputs[0]);
    m_pads.forEach([&](Gamepad& pad) {
        if (const auto player = m_seating.playerOf(pad.device())) {
            pad.addTo(inputs.at(*player), m_names.pad);
        }
    });
    for (int place = 0; place < ui::keyboardPlaces; ++place) {
        if (const auto player = m_seating.playerOf({Kind::Keyboard, place})) {
            m_keyboard.addTo(inputs.at(*player), place);
        }
    }
    forgetTaps();
    return inputs;
}

bool Controls::padInUse()
{
    bool inUse = false;
    m_pads.forEach([&](const Gamepad& pad) { inUse = inUse || pad.inUse(); });
    return inUse;
}

void Controls::rumble(const game::Events& events)
{
    for (const game::Event& event : events) {
        const bool feltByAll =
            event.kind == game::EventKind::KartsBumped || event.kind == game::EventKind::GoalScored;
        m_pads.forEach([&](const Gamepad& pad) {
            const auto player = m_seating.playerOf(pad.device());
            if (pad.inUse() && player && (feltByAll || player == event.player)) {
                pad.rumble(event);
            }
        });
    }
}

bool Controls::eventFilter(QObject* watched, QEvent* event)
{
    if (!watched->isWidgetType()) {
        return watched->isWindowType() && splitDoubleTap(*watched, *event);
    }
    return filterAnyWidget(*static_cast<QWidget*>(watched), *event) ||
           (watched == &m_view && filterView(*event));
}

/// Sees each press before a page can take it.
bool Controls::filterAnyWidget(QWidget& widget, const QEvent& event)
{
    if (event.type() == QEvent::MouseButtonPress || event.type() == QEvent::Wheel) {
        const auto type = static_cast<const QInputEvent&>(event).deviceType();
        noteUse({type == QInputDevice::DeviceType::TouchScreen ? Kind::Touch : Kind::Mouse});
    } else if (event.type() == QEvent::TouchBegin) {
        noteUse({Kind::Touch});
    } else if (event.type() == QEvent::KeyPress && widget.hasFocus() && !m_sendingPadKey) {
        const auto& press = static_cast<const QKeyEvent&>(event);
        const ui::Key key = ui::Key::of(press);
        if (press.isAutoRepeat()) {
            return false;
        }
        noteUse({Kind::Keyboard, m_playing ? m_keyboard.placeOf(key).value_or(0) : 0});
        return !m_playing && !widget.testAttribute(Qt::WA_InputMethodEnabled) && offerKey(key, widget);
    }
    return false;
}

bool Controls::filterView(QEvent& event)
{
    switch (event.type()) {
    case QEvent::ShortcutOverride: {
        const auto& press = static_cast<QKeyEvent&>(event);
        // Stopping it here also keeps Alt from the menu bar.
        event.setAccepted(m_playing && m_keyboard.claims(ui::Key::of(press), press.modifiers()));
        return event.isAccepted();
    }
    case QEvent::KeyPress:
        pressKey(static_cast<QKeyEvent&>(event));
        return m_playing;
    case QEvent::KeyRelease:
        if (const auto& key = static_cast<QKeyEvent&>(event); !key.isAutoRepeat()) {
            m_keyboard.release(ui::Key::of(key));
        }
        return false;
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick:
    case QEvent::MouseButtonRelease:
    case QEvent::MouseMove:
        m_pointer.follow(static_cast<QMouseEvent&>(event), m_view);
        return false;
    case QEvent::Wheel:
        // A touchpad goes on scrolling after the fingers have left it.
        if (static_cast<QWheelEvent&>(event).phase() != Qt::ScrollMomentum) {
            m_pointer.tapSpecial();
        }
        return false;
    case QEvent::TouchBegin:
        // Qt turns a refused touch into a click, which is what pages want.
        if (!m_playing) {
            return false;
        }
        [[fallthrough]];
    case QEvent::TouchUpdate:
    case QEvent::TouchEnd:
    case QEvent::TouchCancel:
        m_pointer.follow(static_cast<QTouchEvent&>(event), m_view);
        event.accept();
        return true;
    default:
        return false;
    }
}

bool Controls::offerKey(ui::Key key, QWidget& focus) const
{
    for (int place = 0; place < ui::keyboardPlaces; ++place) {
        const bool confirms = m_names.keys.isBound(key, ui::forPlayer(Action::Fire, place));
        if (confirms || m_names.keys.isBound(key, ui::forPlayer(Action::Bomb, place))) {
            return ui::DevicePressEvent({Kind::Keyboard, place}, confirms ? Meaning::Confirm : Meaning::Back)
                .offerTo(&focus);
        }
    }
    return false;
}

void Controls::pressKey(const QKeyEvent& event)
{
    if (event.isAutoRepeat() || m_sendingPadKey) {
        return;
    }
    const ui::Key key = ui::Key::of(event);
    m_keyboard.press(key);
    for (const Action action : {Action::Score, Action::Leave, Action::Pause, Action::Mute}) {
        if (m_names.keys.isBound(key, action)) {
            emit commanded(action);
        }
    }
}

void Controls::pressPad(ui::Device device, PadButton button)
{
    // SDL reports a pad whichever program has the focus.
    const QPointer focus = QApplication::focusWidget();
    if (!focus || !m_padsIgnored.hasExpired()) {
        return;
    }
    noteUse(device);
    const auto key = pageKey(button);
    if (!m_playing && ui::DevicePressEvent(device, meaningOf(key), button).offerTo(focus)) {
        return;
    }
    if (key && !m_playing) {
        const QScopedValueRollback sending(m_sendingPadKey, true);
        for (const QEvent::Type type : {QEvent::KeyPress, QEvent::KeyRelease}) {
            if (QKeyEvent stroke(type, *key, Qt::NoModifier); focus) {
                QApplication::sendEvent(focus, &stroke);
            }
        }
    } else if (m_names.pad.isBound(button, ui::Control::Pause) && focus->window() == m_view.window()) {
        emit commanded(Action::Pause);
    } else if (m_names.pad.isBound(button, ui::Control::Score)) {
        emit commanded(Action::Score);
    }
}

void Controls::noteUse(ui::Device device)
{
    const ui::ControlNames before = m_names;
    m_names.latest = device;
    // On a page, whoever presses is taken for the first player, unless the seats have been chosen.
    if (m_playing || m_seating.chosen().empty()) {
        if (const auto player = m_playing ? m_seating.playerOf(device) : 0) {
            m_names.lastUsed.at(*player) = device;
        }
    }
    if (m_names != before) {
        emit namesChanged();
    }
}

} // namespace app

#include "tests/app/bindings_page.h"
#include "tests/app/visit.h"

#include <QDBusConnection>
#include <QRandomGenerator>
#include <SDL.h>

using namespace Qt::StringLiterals;
using namespace visit;
using game::InputButton;
using game::ModeId;

namespace {

constexpr auto a = SDL_CONTROLLER_BUTTON_A;
constexpr auto start = SDL_CONTROLLER_BUTTON_START;
constexpr auto down = SDL_CONTROLLER_BUTTON_DPAD_DOWN;

/// One of SDL's virtual joysticks. Plug it in once the window has started SDL.
class Pad {
public:
    /// SDL knows the layout of no other type.
    explicit Pad(SDL_JoystickType type = SDL_JOYSTICK_TYPE_GAMECONTROLLER)
    {
        SDL_VirtualJoystickDesc description{.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION,
                                            .type = static_cast<Uint16>(type),
                                            .naxes = 2,
                                            .nbuttons = SDL_CONTROLLER_BUTTON_MAX,
                                            .nhats = 1,
                                            .userdata = this};
        description.Rumble = [](void* self, Uint16 strength, Uint16 /*high*/) {
            static_cast<Pad*>(self)->rumbles += strength > 0 ? 1 : 0;
            return 0;
        };
        m_joystick = SDL_JoystickOpen(SDL_JoystickAttachVirtualEx(&description));
        if (!QTest::qWaitFor([] { return SDL_HasEvent(SDL_JOYDEVICEADDED) == SDL_FALSE; })) {
            qFatal("The game did not notice the pad");
        }
    }

    ~Pad()
    {
        for (int device = 0; device < SDL_NumJoysticks(); ++device) {
            if (SDL_JoystickGetDeviceInstanceID(device) == id()) {
                SDL_JoystickDetachVirtual(device);
            }
        }
        SDL_JoystickClose(m_joystick);
    }

    void hold(int button, bool held = true) const
    {
        SDL_JoystickSetVirtualButton(m_joystick, button, held ? SDL_PRESSED : SDL_RELEASED);
        awaitPoll();
    }

    void tap(int button) const
    {
        hold(button);
        hold(button, false);
    }

    void tilt(double share) const
    {
        SDL_JoystickSetVirtualAxis(m_joystick, SDL_CONTROLLER_AXIS_LEFTX,
                                   static_cast<Sint16>(share * SDL_JOYSTICK_AXIS_MAX));
        awaitPoll();
    }

    void pushHat(Uint8 directions) const
    {
        SDL_JoystickSetVirtualHat(m_joystick, 0, directions);
        awaitPoll();
    }

    int rumbles = 0;

private:
    SDL_JoystickID id() const { return SDL_JoystickInstanceID(m_joystick); }

    static void awaitPoll()
    {
        SDL_JoystickUpdate();
        std::ignore = QTest::qWaitFor(
            [] { return SDL_HasEvents(SDL_JOYAXISMOTION, SDL_CONTROLLERBUTTONUP) == SDL_FALSE; });
        settle();
    }

    SDL_Joystick* m_joystick;
};

} // namespace

/// The desktop's side of org.freedesktop.ScreenSaver.
class ScreenSaver : public QObject {
    Q_OBJECT
    Q_CLASSINFO("D-Bus Interface", "org.freedesktop.ScreenSaver")

public:
    bool inhibited = false;

public slots:
    // NOLINTBEGIN(readability-identifier-naming): the interface names them.
    uint Inhibit(const QString& /*program*/, const QString& /*reason*/)
    {
        inhibited = true;
        return 7;
    }

    void UnInhibit(uint cookie) { inhibited = cookie != 7; }
    // NOLINTEND(readability-identifier-naming)
};

class GamepadTest : public QObject {
    Q_OBJECT

    std::optional<Home> m_home;

private slots:
    void init() { m_home.emplace(); }

    void aWholeVisitNeedsOnlyAPad()
    {
        Visit visit;
        const Pad pad;
        pad.tilt(1);
        pad.tilt(0);
        const std::initializer_list<std::pair<SDL_GameControllerButton, const char*>> steps{
            {a, "Setup"},
            {a, "Running"},
            {SDL_CONTROLLER_BUTTON_BACK, "ScoreOverlay"},
            {start, "Paused"},
            {start, "Countdown"},
            {start, "Paused"},
            {down, "Paused"},
            {down, "Paused"},
            {down, "Paused"},
            {a, "Title"},
            {SDL_CONTROLLER_BUTTON_DPAD_LEFT, "Title"},
            {a, "Running"}};
        for (const auto& [button, state] : steps) {
            pad.tap(button);
            QCOMPARE(visit.state(), state);
        }
        visit.waitTicks();
        QCOMPARE(visit.game()->request().setup.mode, ModeId::Classic);
        QVERIFY(!visit.everHeld(InputButton::Fire));
    }

    void theStickHasADeadZoneAndAFires()
    {
        Visit visit({.mode = ModeId::Classic, .seed = quietSeed});
        const Pad pad;
        for (const auto& [share, move] : {std::pair(0.2, 0), {0.625, 63}, {-1.0, -127}}) {
            pad.tilt(share);
            visit.waitTicks();
            QCOMPARE(visit.lastInput().moveX, move);
        }
        pad.tap(a);
        visit.waitTicks();
        QVERIFY(visit.everHeld(InputButton::Fire) && visit.everHeld(InputButton::Jump));
    }

    void twoPadsSteerTwoPlayersAndUnpluggingOnePauses()
    {
        Visit visit;
        const Pad first;
        std::optional<Pad> second(std::in_place);
        visit.settings().setSetup({.mode = ModeId::League, .players = 2});
        visit.click(visit.pointOf("League"));
        first.tap(a);
        first.tilt(1);
        second->hold(SDL_CONTROLLER_BUTTON_DPAD_LEFT);
        visit.waitTicks();
        QCOMPARE(visit.lastInput(0).moveX, 127);
        QCOMPARE(visit.lastInput(1).moveX, -127);
        second.reset();
        QTRY_COMPARE(visit.state(), "Paused");
    }

    void aJoystickThatSdlDoesNotKnowPlaysAndIsNamed()
    {
        Visit visit;
        const Pad stick(SDL_JOYSTICK_TYPE_ARCADE_STICK);
        stick.tap(0);
        QCOMPARE(visit.state(), "Running");
        QCOMPARE(visit.controls().names().name(ui::Control::Bomb), u"BUTTON 2"_s);
        stick.pushHat(SDL_HAT_UP);
        stick.tilt(-1);
        stick.hold(3);
        visit.waitTicks();
        QVERIFY(visit.lastInput().moveX < 0 && visit.lastInput().moveY < 0);
        QCOMPARE(visit.lastInput().buttons, static_cast<std::uint8_t>(InputButton::Special));
        stick.tap(9);
        QCOMPARE(visit.state(), "Paused");
    }

    void aPadRebindsItselfAndPromptsFollow()
    {
        Visit visit;
        const Pad pad;
        const BindingsPage page(visit);
        for (const int button : {down, SDL_CONTROLLER_BUTTON_DPAD_RIGHT, SDL_CONTROLLER_BUTTON_DPAD_RIGHT,
                                 down, SDL_CONTROLLER_BUTTON_DPAD_LEFT}) {
            pad.tap(button);
        }
        QCOMPARE(QApplication::focusWidget(), page.slot(u"Fire: A"_s));
        // The first wait is cancelled by a direction.
        for (const int button : {a, down, a, SDL_CONTROLLER_BUTTON_B}) {
            pad.tap(button);
        }
        QVERIFY(page.slot(u"Fire: B"_s) && page.slot(u"Bomb: A"_s) && page.slot(u"Jump: A"_s));
        pad.tap(SDL_CONTROLLER_BUTTON_B);
        QVERIFY(visit.texts().contains(u"Controls: STICK to move, B to shoot"));
        pad.tap(a);
        pad.hold(SDL_CONTROLLER_BUTTON_B);
        visit.waitTicks();
        QVERIFY(visit.lastInput().held(InputButton::Fire) && !visit.lastInput().held(InputButton::Bomb));
        QVERIFY(visit.texts().contains(u"Press START to pause"));
        visit.tap(Qt::Key_Left);
        visit.waitTicks();
        QVERIFY(visit.texts().contains(u"Press ESC to end"));
    }

    void noRebindingLeavesAControlWithoutAButtonOrWithARival()
    {
        QRandomGenerator random(1);
        ui::PadBindings pad;
        for (int round = 0; round < 3000; ++round) {
            const ui::PadSlot slot{static_cast<ui::Control>(random.bounded(ui::padControlCount)),
                                   static_cast<ui::PadColumn>(random.bounded(3))};
            const auto button = slot.column == ui::PadColumn::Joystick
                                    ? ui::numberedButton(random.bounded(1, 11))
                                    : static_cast<ui::PadButton>(random.bounded(11));
            if (pad.bind(slot, button)) {
                QVERIFY(pad.isBound(button, slot.control));
            }
            for (int index = 0; index < ui::padControlCount * ui::padColumnCount; ++index) {
                const ui::PadSlot any{static_cast<ui::Control>(index / 3),
                                      static_cast<ui::PadColumn>(index % 3)};
                QVERIFY(!pad.conflictOf(any, pad[any]));
                QVERIFY(any.column == ui::PadColumn::Second || pad[any] != ui::PadButton::None);
            }
        }
    }

    void aPageLearnsWhoPressedAndSeatsThem()
    {
        struct JoinPage : QWidget {
            using QWidget::QWidget;
            bool event(QEvent* event) override
            {
                if (auto* press = ui::DevicePressEvent::from(event)) {
                    joined.push_back(press->device());
                    press->accept();
                }
                return QWidget::event(event);
            }
            std::vector<ui::Device> joined;
        };
        Visit visit;
        const std::array<Pad, 2> pads;
        JoinPage page(visit.view());
        page.show();
        page.setFocus();
        pads[1].tap(start);
        visit.tap(Qt::Key_F);
        using Kind = ui::Device::Kind;
        QVERIFY(page.joined == (std::vector<ui::Device>{{Kind::Gamepad, 1}, {Kind::Keyboard, 1}}));

        app::Controls& controls = visit.controls();
        controls.setSeating(page.joined);
        QCOMPARE(controls.names().name(ui::Control::Boost, 0), u"X"_s);
        QCOMPARE(controls.names().name(ui::Control::Boost, 1), u"F"_s);
        pads[0].hold(down);
        pads[1].tilt(1);
        visit.hold(Qt::Key_Up);
        visit.hold(Qt::Key_A);
        const game::Inputs inputs = controls.take(2);
        QVERIFY(inputs[0].move() == (game::Vec2{1, 0}) && inputs[1].move() == (game::Vec2{-1, 0}));
    }

    void threeOrFourPlayersTakeTheKeyboardAndThenThePads()
    {
        using Kind = ui::Device::Kind;
        app::Seating seating;
        seating.setPlayerCount(4);
        QCOMPARE(seating.playerOf({Kind::Keyboard, 1}), 1);
        QCOMPARE(seating.playerOf({Kind::Gamepad, 0}), 2);
        QCOMPARE(seating.playerOf({Kind::Joystick, 1}), 3);
        QCOMPARE(seating.playerOf({Kind::Gamepad, 2}), 0);
    }

    void startingThePadsDoesNotWaitForSdl()
    {
        app::Gamepads pads;
        pads.start();
        QVERIFY(!pads.started());
        QTRY_VERIFY(pads.started());
    }

    void aHitRumblesAndTheEndScreenIgnoresTheButtonAtFirst()
    {
        m_home->leaveUnfinished(nearlyOver({.seed = 1}, false));
        Visit visit;
        Pad pad;
        visit.click(visit.pointOf("Continue"));
        connect(
            visit.flow().gameOver, &QState::entered, &visit, [&] { pad.tap(a); }, Qt::QueuedConnection);
        pad.tap(start);
        QTRY_COMPARE(pad.rumbles, 1);
        QTest::qWait(600);
        QCOMPARE(visit.state(), "FinalScore");
        pad.tap(a);
        QCOMPARE(visit.state(), "Title");
    }

    void aPadCanLeaveSettings()
    {
        Visit visit;
        const Pad pad;
        visit.click(visit.pointOf("Settings"));
        QCOMPARE(visit.state(), "Settings");
        pad.tap(SDL_CONTROLLER_BUTTON_B);
        QCOMPARE(visit.state(), "Title");
    }

    void theScreenSaverStaysOffDuringPlay()
    {
        ScreenSaver saver;
        QDBusConnection desktop = QDBusConnection::connectToBus(QDBusConnection::SessionBus, u"desktop"_s);
        QVERIFY(desktop.registerObject(u"/org/freedesktop/ScreenSaver"_s, &saver,
                                       QDBusConnection::ExportAllSlots));
        QVERIFY(desktop.registerService(u"org.freedesktop.ScreenSaver"_s));
        Visit visit;
        const Pad pad;
        pad.tap(a);
        QTRY_VERIFY(saver.inhibited);
        pad.tap(start);
        QTRY_VERIFY(!saver.inhibited);
    }
};

QTEST_MAIN(GamepadTest)
#include "gamepad_test.moc"

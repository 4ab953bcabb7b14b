#include "tests/app/visit.h"

#include <QDBusConnection>
#include <SDL.h>

using namespace Qt::StringLiterals;
using namespace visit;
using game::Button;
using game::ModeId;

namespace {

constexpr auto a = SDL_CONTROLLER_BUTTON_A;
constexpr auto start = SDL_CONTROLLER_BUTTON_START;
constexpr auto down = SDL_CONTROLLER_BUTTON_DPAD_DOWN;

/// One of SDL's virtual joysticks. Plug it in once the window has started SDL.
class Pad {
public:
    Pad()
    {
        SDL_VirtualJoystickDesc description{.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION,
                                            .type = SDL_JOYSTICK_TYPE_GAMECONTROLLER,
                                            .naxes = 2,
                                            .nbuttons = SDL_CONTROLLER_BUTTON_MAX,
                                            .userdata = this};
        description.Rumble = [](void* self, Uint16 strength, Uint16 /*high*/) {
            static_cast<Pad*>(self)->rumbles += strength > 0 ? 1 : 0;
            return 0;
        };
        m_joystick = SDL_JoystickOpen(SDL_JoystickAttachVirtualEx(&description));
        if (!QTest::qWaitFor([this] { return SDL_GameControllerFromInstanceID(id()) != nullptr; })) {
            qFatal("The game did not open the pad");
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

    void hold(SDL_GameControllerButton button, bool held = true) const
    {
        SDL_JoystickSetVirtualButton(m_joystick, button, held ? SDL_PRESSED : SDL_RELEASED);
        awaitPoll();
    }

    void tap(SDL_GameControllerButton button) const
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
            {start, "ScoreOverlay"},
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
        QVERIFY(!visit.everHeld(Button::Fire));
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
        QVERIFY(visit.everHeld(Button::Fire) && visit.everHeld(Button::Jump));
    }

    void twoPadsSteerTwoPlayersAndUnpluggingOnePauses()
    {
        Visit visit;
        const Pad first;
        std::optional<Pad> second(std::in_place);
        visit.parts().settings.setSetup({.mode = ModeId::League, .players = 2});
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

    void aHitRumblesAndTheEndScreenIgnoresTheButtonAtFirst()
    {
        m_home->leaveUnfinished(nearlyOver({.seed = 1}, false));
        Visit visit;
        Pad pad;
        visit.click(visit.pointOf("Continue"));
        connect(
            visit.parts().flow.gameOver, &QState::entered, &visit, [&] { pad.tap(a); }, Qt::QueuedConnection);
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

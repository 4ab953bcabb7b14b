#include "tests/app/bindings_page.h"

#include <QRandomGenerator>

using namespace Qt::StringLiterals;
using namespace visit;
using game::InputButton;
using game::ModeId;
using ui::Action;

namespace {

app::Options classic()
{
    return {.mode = ModeId::Classic, .seed = quietSeed};
}

/// What a key at a position does for the first player of so many.
game::Input inputOf(app::Keyboard& keyboard, ui::Key key, int players = 1)
{
    keyboard.setShared(players > 1);
    keyboard.releaseAll();
    keyboard.press(key);
    game::Input input;
    keyboard.addTo(input, 0);
    return input;
}

} // namespace

class KeyboardTest : public QObject {
    Q_OBJECT

    std::optional<Home> m_home;

private slots:
    void init() { m_home.emplace(); }

    void theLaterOfTwoOppositeKeysWins()
    {
        Visit visit(classic());
        for (const auto& [key, down, move] : {std::tuple(Qt::Key_Left, true, -127),
                                              {Qt::Key_Right, true, 127},
                                              {Qt::Key_Right, false, -127},
                                              {Qt::Key_Right, true, 127},
                                              {Qt::Key_Left, false, 127},
                                              {Qt::Key_Left, true, -127}}) {
            visit.hold(key, down);
            visit.waitTicks();
            QCOMPARE(visit.lastInput().moveX, move);
        }
    }

    void aLonePlayerHasMoreKeysUnlessTheyAreBound()
    {
        ui::KeyBindings keys;
        app::Keyboard keyboard(keys);
        // As AZERTY gives them.
        QCOMPARE(inputOf(keyboard, {Qt::Key_Q, 38}).moveX, -127);
        QCOMPARE(inputOf(keyboard, {Qt::Key_Z, 25}).moveY, -127);
        QVERIFY(inputOf(keyboard, {Qt::Key_W, 52}).held(InputButton::Fire));
        QVERIFY(inputOf(keyboard, {Qt::Key_X, 53}).held(InputButton::Bomb));
        QVERIFY(inputOf(keyboard, {Qt::Key_C, 54}).held(InputButton::Special));
        QCOMPARE(inputOf(keyboard, {Qt::Key_Q, 38}, 2), game::Input{});
        QCOMPARE(inputOf(keyboard, {Qt::Key_X, 53}, 2), game::Input{});

        keys[Action::Fire] = {Qt::Key_X, 53};
        keys[Action::Pause] = {Qt::Key_W, 52};
        keys[{Action::Bomb, true}] = {Qt::Key_Tab, 23};
        QVERIFY(!inputOf(keyboard, {Qt::Key_X, 53}).held(InputButton::Bomb));
        QCOMPARE(inputOf(keyboard, {Qt::Key_W, 52}), game::Input{});
        QVERIFY(inputOf(keyboard, {Qt::Key_Tab, 23}, 2).held(InputButton::Bomb));
    }

    void lettersOfAnotherScriptWorkByPosition()
    {
        Visit visit(classic());
        visit.stroke(QEvent::KeyPress, u'И', 56);
        visit.waitTicks();
        QVERIFY(visit.lastInput().held(InputButton::Bomb));
        visit.stroke(QEvent::KeyPress, u'Π', 33);
        QCOMPARE(visit.state(), "Paused");
    }

    /// tests/desktop/keys_test.py runs this again under other layouts.
    void keysThatGoByPositionAreNamedAsTheLayoutNamesThem()
    {
        const ui::KeyBindings keys = app::Settings(app::Settings::standardPath()).preferences().keys;
        QCOMPARE(keys.movementName(1) + u' ' + keys.loneKey(Action::Fire).name(),
                 qEnvironmentVariable("EXPECTED_NAMES", u"W A S D Z"_s));
    }

    void inPlayABoundKeyIsNoShortcut()
    {
        Visit visit(classic());
        visit.setPreference([](ui::Preferences& all) {
            all.keys[Action::Fire] = {Qt::Key_Control};
            all.keys[Action::Bomb] = {Qt::Key_F1};
        });
        for (const Qt::Key key : {Qt::Key_H, Qt::Key_Q, Qt::Key_End}) {
            visit.tap(key, Qt::ControlModifier);
        }
        visit.tap(Qt::Key_F1);
        QCOMPARE(visit.state(), "Running");
        visit.waitTicks();
        QVERIFY(visit.isVisible() && visit.everHeld(InputButton::Fire) && visit.everHeld(InputButton::Bomb));
        visit.tap(Qt::Key_P);
        visit.tap(Qt::Key_Q, Qt::ControlModifier);
        QVERIFY(!visit.isVisible());
    }

    void altEnterTogglesFullScreen()
    {
        Visit visit(classic());
        visit.tap(Qt::Key_Return, Qt::AltModifier);
        QVERIFY(visit.isFullScreen());
        QCOMPARE(visit.state(), "Running");
        visit.tap(Qt::Key_Enter, Qt::AltModifier);
        QVERIFY(!visit.isFullScreen());
    }

    void rebindingCancelsSwapsRefusesAndRemoves()
    {
        Visit visit;
        const BindingsPage page(visit);
        const auto rebind = [&](const QString& slot, Qt::Key key, Qt::KeyboardModifiers modifiers = {}) {
            QVERIFY2(page.slot(slot), qUtf8Printable(slot));
            page.slot(slot)->setFocus();
            visit.tap(Qt::Key_Return);
            visit.tap(key, modifiers);
        };
        const ui::KeyBindings& keys = visit.settings().preferences().keys;
        rebind(u"Bomb: B"_s, Qt::Key_Escape);
        rebind(u"Bomb, second: X when alone"_s, Qt::Key_M);
        QVERIFY(visit.texts().contains(u"Not changed: “Mute” has only M."));
        QVERIFY(keys == ui::KeyBindings() && !visit.settings().preferences().muted);
        rebind(u"Bomb: B"_s, Qt::Key_P);
        QVERIFY(visit.texts().contains(u"“Pause” is now on B."));
        QVERIFY(keys[Action::Bomb].symbol == Qt::Key_P && keys[Action::Pause].symbol == Qt::Key_B);
        rebind(u"Slow, second: —"_s, Qt::Key_Tab);
        rebind(u"Slow, second: TAB"_s, Qt::Key_Tab);
        QVERIFY(!(keys[{Action::Focus, true}]));
    }

    void aFingerStartsAndCancelsARebinding()
    {
        Visit visit;
        const ui::BindingButton* slot = BindingsPage(visit).slot(u"Down: ↓"_s);
        for (const bool waiting : {true, false}) {
            visit.touch(slot->mapTo(&visit, slot->rect().center()));
            QCOMPARE(visit.texts().contains(u"Press a key. ESC cancels."), waiting);
        }
    }

    void noRebindingLeavesAnActionWithoutAKeyOrAKeyWithTwo()
    {
        QRandomGenerator random(1);
        ui::KeyBindings keys;
        for (int round = 0; round < 1000; ++round) {
            const ui::KeySlot slot{static_cast<Action>(random.bounded(ui::actionCount)),
                                   random.bounded(2) == 1};
            const ui::Key key{Qt::Key_A + random.bounded(26)};
            if (keys.bind(slot, key)) {
                QVERIFY(keys.isBound(key, slot.action));
            }
            for (int index = 0; index < 2 * ui::actionCount; ++index) {
                const ui::KeySlot any{static_cast<Action>(index / 2), index % 2 == 1};
                QVERIFY((any.second || keys[any]) && !keys.slotOf(keys[any], any));
            }
        }
    }

    void aReboundKeyIsNamedAndReleasesWhateverShiftDoes()
    {
        Visit visit;
        visit.setPreference([](ui::Preferences& all) { all.keys[Action::Fire] = {Qt::Key_1, 10}; });
        QVERIFY(visit.texts().contains(u"Controls: ARROWS to move, 1 to shoot"));
        visit.tap(Qt::Key_Space);
        visit.stroke(QEvent::KeyPress, Qt::Key_1, 10);
        visit.waitTicks();
        QVERIFY(visit.lastInput().held(InputButton::Fire));
        visit.stroke(QEvent::KeyRelease, Qt::Key_Exclam, 10);
        visit.waitTicks();
        QCOMPARE(visit.lastInput(), game::Input{});
    }
};

QTEST_MAIN(KeyboardTest)
#include "keyboard_test.moc"

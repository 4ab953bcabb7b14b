#include "ui/pages/settings/bindings_editor.h"

#include "ui/pages/settings/binding_button.h"
#include "ui/widgets/label.h"
#include "ui/widgets/page_host.h"
#include "ui/widgets/panel.h"

namespace ui {
namespace {

using namespace Qt::StringLiterals;
using Kind = Device::Kind;

constexpr int sharedActions = keyboardPlaces * actionsPerPlayer;

} // namespace

BindingsEditor::BindingsEditor(Binding<KeyBindings> keys, Binding<PadBindings> pad, QWidget* parent)
    : Box(Qt::Vertical, parent), m_keys(std::move(keys)), m_pad(std::move(pad))
{
    addChoice([] { return tr("Device"); },
              [] {
                  return QStringList{tr("Keyboard, player 1"), tr("Keyboard, player 2"), tr("Gamepad"),
                                     tr("Other joystick")};
              },
              {[this] { return m_device; }, [this](int index) { showDevice(index); }},
              [] { return tr("A joystick is any pad whose buttons have only numbers."); });
    m_rows = &addScrolling().setGap(3);
    addLabel([this] { return m_message; }, {15, colour::yellow, true}).reserveLines(1);
    showDevice(0);
}

void BindingsEditor::showDevice(int index)
{
    m_device = index;
    m_message.clear();
    m_rows->clear();
    if (index < keyboardPlaces) {
        for (int action = 0; action < actionCount; ++action) {
            if (action / actionsPerPlayer == index || (index == 0 && action >= sharedActions)) {
                addKeyRow(static_cast<Action>(action));
            }
        }
    } else {
        for (int control = 0; control < padControlCount; ++control) {
            addPadRow(static_cast<Control>(control),
                      index == keyboardPlaces ? Kind::Gamepad : Kind::Joystick);
        }
    }
    m_rows->addStretch();
}

void BindingsEditor::addKeyRow(Action action)
{
    const auto caption = [action] { return nameOf(action); };
    Box& row = m_rows->addCaptioned(caption);
    for (const bool second : {false, true}) {
        const KeySlot slot{action, second};
        const auto bound = [this, slot] {
            const KeyBindings keys = m_keys.get();
            const Key lone =
                slot.second && !keys[slot] && slot.action < Action::Up2 ? keys.loneKey(slot.action) : Key();
            return lone ? tr("%1 when alone").arg(lone.name()) : keys[slot].name();
        };
        connect(&addSlot(row, Kind::Keyboard, second, caption, bound), &BindingButton::keyChosen, this,
                [this, slot](Key key) { bindKey(slot, key); });
    }
}

void BindingsEditor::addPadRow(Control control, Kind kind)
{
    const auto caption = [control] { return nameOf(control); };
    Box& row = m_rows->addCaptioned(caption);
    for (const PadColumn column : {PadColumn::First, PadColumn::Second, PadColumn::Joystick}) {
        if ((column == PadColumn::Joystick) == (kind == Kind::Joystick)) {
            const PadSlot slot{control, column};
            const auto bound = [this, slot] { return ui::nameOf(m_pad.get()[slot]); };
            connect(&addSlot(row, kind, column == PadColumn::Second, caption, bound),
                    &BindingButton::padButtonChosen, this,
                    [this, slot](PadButton button) { bindButton(slot, button); });
        }
    }
}

BindingButton& BindingsEditor::addSlot(Box& row, Kind kind, bool second, const Wording& caption,
                                       const Wording& bound)
{
    BindingButton& button = row.add(new BindingButton(kind, &row), 3);
    keepWorded(button, [&button, second, caption, bound] {
        button.setText(button.isChecked() ? u"…"_s : bound());
        button.setAccessibleName((second ? tr("%1, second: %2") : tr("%1: %2")).arg(caption(), bound()));
    });
    explain(button, [second] {
        return second ? tr("A second way to do the same. To remove it, bind it again.")
                      : tr("Choose it, then press the new one. One that is in use is swapped.");
    });
    connect(&button, &BindingButton::toggled, this, [this, kind](bool waiting) {
        if (!waiting) {
            say({});
        } else {
            say(kind == Kind::Keyboard ? tr("Press a key. ESC cancels.")
                                       : tr("Press a button. ESC or a direction cancels."));
        }
    });
    return button;
}

void BindingsEditor::bindKey(KeySlot slot, Key key)
{
    KeyBindings keys = m_keys.get();
    const auto conflict = keys.slotOf(key, slot);
    const bool bound = keys.bind(slot, slot.second && keys[slot].isSameKey(key) ? Key() : key);
    m_keys.set(keys);
    say({});
    if (conflict) {
        const QString name = nameOf(conflict->action);
        const int place = static_cast<int>(conflict->action) / actionsPerPlayer;
        reportConflict(
            bound, key.name(),
            place < keyboardPlaces && place != m_device ? tr("Player %1: %2").arg(place + 1).arg(name) : name,
            keys[keys[*conflict] ? *conflict : KeySlot{conflict->action}].name());
    }
}

void BindingsEditor::bindButton(PadSlot slot, PadButton button)
{
    PadBindings pad = m_pad.get();
    const auto conflict = pad.conflictOf(slot, button);
    const bool bound =
        pad.bind(slot, slot.column == PadColumn::Second && pad[slot] == button ? PadButton::None : button);
    m_pad.set(pad);
    say({});
    if (conflict) {
        reportConflict(
            bound, ui::nameOf(button), nameOf(conflict->control),
            ui::nameOf(pad[pad[*conflict] != PadButton::None ? *conflict : PadSlot{conflict->control}]));
    }
}

void BindingsEditor::reportConflict(bool bound, const QString& pressed, const QString& conflict,
                                    const QString& movedTo)
{
    say(bound ? tr("“%1” is now on %2.").arg(conflict, movedTo)
              : tr("Not changed: “%1” has only %2.").arg(conflict, pressed));
    if (!bound) {
        giveFeedback(*this, Feedback::Refusal);
    }
}

void BindingsEditor::say(const QString& message)
{
    m_message = message;
    // There may be no panel: a button that waits for a key also calls this as its page is destroyed.
    if (auto* panel = enclosing<Panel>(this)) {
        panel->reword();
    }
}

QString BindingsEditor::nameOf(Action action)
{
    const int index = static_cast<int>(action);
    if (index >= sharedActions) {
        return QStringList{tr("Score"), tr("End or pause"), tr("Pause"), tr("Mute")}.at(index -
                                                                                        sharedActions);
    }
    return QStringList{tr("Up, jump"),    tr("Down"), tr("Left"), tr("Right"),
                       tr("Fire, boost"), tr("Bomb"), tr("Slow"), tr("Special")}
        .at(index % actionsPerPlayer);
}

QString BindingsEditor::nameOf(Control control)
{
    return QStringList{tr("Fire"),  tr("Bomb"),    tr("Slow"),  tr("Jump"),
                       tr("Boost"), tr("Special"), tr("Score"), tr("Pause")}
        .at(static_cast<int>(control));
}

} // namespace ui

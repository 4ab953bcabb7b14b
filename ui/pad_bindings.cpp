#include "ui/pad_bindings.h"

#include "ui/text.h"

namespace ui {
namespace {

using namespace Qt::StringLiterals;

enum class UsedBy : std::uint8_t { Shooter, Kart, Both };

UsedBy usedBy(Control control)
{
    if (control <= Control::Focus) {
        return UsedBy::Shooter;
    }
    return control <= Control::Boost ? UsedBy::Kart : UsedBy::Both;
}

bool canShareButton(Control one, Control other)
{
    return usedBy(one) != usedBy(other) && usedBy(one) != UsedBy::Both && usedBy(other) != UsedBy::Both;
}

} // namespace

QString nameOf(PadButton button)
{
    // What is printed on the pad, which is the same in every language.
    static const QStringList printed =
        u"A B X Y BACK GUIDE START LS RS LB RB ↑ ↓ ← → SHARE P1 P2 P3 P4 TOUCHPAD LT RT —"_s.split(u' ');
    return button >= PadButton::Numbered ? Text::tr("BUTTON %1").arg(numberOf(button))
                                         : printed.at(static_cast<int>(button));
}

PadBindings::PadBindings()
{
    const auto set = [this](Control control, int onJoystick, PadButton first,
                            PadButton second = PadButton::None) {
        (*this)[{control, PadColumn::First}] = first;
        (*this)[{control, PadColumn::Second}] = second;
        (*this)[{control, PadColumn::Joystick}] = numberedButton(onJoystick);
    };
    set(Control::Fire, 1, PadButton::A);
    set(Control::Bomb, 2, PadButton::B);
    set(Control::Focus, 3, PadButton::LeftShoulder, PadButton::RightShoulder);
    set(Control::Jump, 1, PadButton::A);
    set(Control::Boost, 2, PadButton::X, PadButton::RightTrigger);
    set(Control::Special, 4, PadButton::Y);
    set(Control::Score, 9, PadButton::Back);
    set(Control::Pause, 10, PadButton::Start);
}

bool PadBindings::isBound(PadButton button, Control control) const
{
    const auto* first = &m_buttons[indexOf({control})];
    return std::find(first, first + padColumnCount, button) != first + padColumnCount;
}

std::optional<PadSlot> PadBindings::conflictOf(PadSlot slot, PadButton button) const
{
    for (int index = 0; button != PadButton::None && index < slotCount; ++index) {
        if (const PadSlot other = slotAt(index);
            other != slot && m_buttons[index] == button && !canShareButton(slot.control, other.control)) {
            return other;
        }
    }
    return std::nullopt;
}

bool PadBindings::bind(PadSlot slot, PadButton button)
{
    PadBindings bound = *this;
    const PadButton replaced = std::exchange(bound[slot], button);
    // A swap can bring a second clash: Pause that is given Fire's A must take it from Jump as well.
    std::vector<PadSlot> changed{slot};
    for (std::size_t next = 0; next < changed.size(); ++next) {
        const PadSlot moved = changed[next];
        for (auto conflict = bound.conflictOf(moved, bound[moved]);
             conflict && std::ranges::count(changed, *conflict) == 0;
             conflict = bound.conflictOf(moved, bound[moved])) {
            bound[*conflict] = bound[moved] == button ? replaced : button;
            changed.push_back(*conflict);
        }
    }
    for (const PadSlot moved : changed) {
        PadButton& first = bound[{moved.control, PadColumn::First}];
        if (first == PadButton::None) {
            std::swap(first, bound[{moved.control, PadColumn::Second}]);
        }
        if (first == PadButton::None) {
            return false;
        }
    }
    *this = bound;
    return true;
}

} // namespace ui

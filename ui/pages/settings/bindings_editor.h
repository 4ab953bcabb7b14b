#pragma once

#include "ui/device.h"
#include "ui/key_bindings.h"
#include "ui/widgets/box.h"

namespace ui {

class BindingButton;

/// The keys or buttons of one device at a time, and a line that says what a change did. It scrolls by itself.
class BindingsEditor : public Box {
    Q_OBJECT

public:
    BindingsEditor(Binding<KeyBindings> keys, Binding<PadBindings> pad, QWidget* parent);

private:
    void showDevice(int index);
    void addKeyRow(Action action);
    void addPadRow(Control control, Device::Kind kind);
    BindingButton& addSlot(Box& row, Device::Kind kind, bool second, const Wording& caption,
                           const Wording& bound);
    void bindKey(KeySlot slot, Key key);
    void bindButton(PadSlot slot, PadButton button);
    void reportConflict(bool bound, const QString& pressed, const QString& conflict, const QString& movedTo);
    void say(const QString& message);

    static QString nameOf(Action action);
    static QString nameOf(Control control);

    Binding<KeyBindings> m_keys;
    Binding<PadBindings> m_pad;
    int m_device = 0;
    Box* m_rows = nullptr;
    QString m_message;
};

} // namespace ui

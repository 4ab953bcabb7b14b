#pragma once

#include "ui/device.h"
#include "ui/key_bindings.h"
#include "ui/widgets/button.h"

namespace ui {

/// Shows a bound key or pad button. Once chosen it is checked, and takes the next that is pressed on its kind
/// of device. ESC, a direction on a pad, or a press on another kind of device cancels.
class BindingButton : public Button {
    Q_OBJECT

public:
    BindingButton(Device::Kind kind, QWidget* parent);

signals:
    void keyChosen(ui::Key key);
    void padButtonChosen(ui::PadButton button);

protected:
    bool event(QEvent* event) override;

private:
    Device::Kind m_kind;
};

} // namespace ui

#include "ui/device.h"

#include "ui/text.h"

#include <QCoreApplication>
#include <QWidget>

namespace ui {
namespace {

QEvent::Type devicePressType()
{
    static const auto type = static_cast<QEvent::Type>(QEvent::registerEventType());
    return type;
}

} // namespace

QString Device::name() const
{
    switch (kind) {
    case Kind::Keyboard:
        return Text::tr("Keyboard %1").arg(index + 1);
    case Kind::Mouse:
        return Text::tr("Mouse");
    case Kind::Touch:
        return Text::tr("Touch");
    default:
        return Text::tr("Pad %1").arg(index + 1);
    }
}

DevicePressEvent::DevicePressEvent(Device device, Meaning meaning, PadButton button)
    : QEvent(devicePressType()), m_device(device), m_meaning(meaning), m_button(button)
{
}

DevicePressEvent* DevicePressEvent::from(QEvent* event)
{
    return event->type() == devicePressType() ? static_cast<DevicePressEvent*>(event) : nullptr;
}

bool DevicePressEvent::offerTo(QWidget* focus)
{
    ignore();
    for (QWidget* widget = focus; widget; widget = widget->isWindow() ? nullptr : widget->parentWidget()) {
        QCoreApplication::sendEvent(widget, this);
        if (isAccepted()) {
            return true;
        }
    }
    return false;
}

} // namespace ui

#include "app/platform/key_positions.h"

#include "app/platform/linux/x11.h"

#include <QFile>

#include <wayland-client.h>
#include <xkbcommon/xkbcommon.h>

namespace app::platform {
namespace {

template <typename Thing>
using Owned = std::unique_ptr<Thing, void (*)(Thing*)>;

QList<KeyboardLayout> layoutsOfX11(xcb_connection_t* server)
{
    const QScopedPointer<xcb_get_keyboard_mapping_reply_t, QScopedPointerPodDeleter> reply(
        xcb_get_keyboard_mapping_reply(server,
                                       xcb_get_keyboard_mapping(server, firstTypingPosition,
                                                                lastTypingPosition - firstTypingPosition + 1),
                                       nullptr));
    // A key's first four symbols are those of the first two layouts, each without and with Shift.
    QList<KeyboardLayout> layouts;
    for (int column = 0; reply && column < std::min<int>(4, reply->keysyms_per_keycode); column += 2) {
        KeyboardLayout& layout = layouts.emplace_back();
        const xcb_keysym_t* symbols = xcb_get_keyboard_mapping_keysyms(reply.data());
        for (quint32 position = firstTypingPosition; position <= lastTypingPosition; ++position) {
            layout[position] = xkb_keysym_to_utf32(
                symbols[(position - firstTypingPosition) * reply->keysyms_per_keycode + column]);
        }
    }
    return layouts;
}

/// What the compositor has sent so far.
struct WaylandSeat {
    Owned<wl_seat> seat{nullptr, wl_seat_destroy};
    Owned<wl_keyboard> keyboard{nullptr, wl_keyboard_destroy};
    QByteArray keymap;
};

constexpr wl_keyboard_listener keyboardListener{.keymap = [](void* seat, wl_keyboard*,
                                                             std::uint32_t /*format*/,
                                                             std::int32_t descriptor, std::uint32_t size) {
    QFile file;
    if (file.open(descriptor, QIODevice::ReadOnly, QFile::AutoCloseHandle)) {
        if (const uchar* text = file.map(0, size)) {
            static_cast<WaylandSeat*>(seat)->keymap = QByteArray(reinterpret_cast<const char*>(text), size);
        }
    }
}};

constexpr wl_seat_listener seatListener{.capabilities = [](void* data, wl_seat* seat, std::uint32_t devices) {
    auto& keyboard = static_cast<WaylandSeat*>(data)->keyboard;
    if ((devices & WL_SEAT_CAPABILITY_KEYBOARD) != 0 && !keyboard) {
        keyboard.reset(wl_seat_get_keyboard(seat));
        wl_keyboard_add_listener(keyboard.get(), &keyboardListener, data);
    }
}};

constexpr wl_registry_listener registryListener{
    .global =
        [](void* data, wl_registry* registry, std::uint32_t name, const char* interface,
           std::uint32_t /*version*/) {
            auto& seat = static_cast<WaylandSeat*>(data)->seat;
            if (!seat && qstrcmp(interface, wl_seat_interface.name) == 0) {
                seat.reset(static_cast<wl_seat*>(wl_registry_bind(registry, name, &wl_seat_interface, 1)));
                wl_seat_add_listener(seat.get(), &seatListener, data);
            }
        },
    .global_remove = [](void*, wl_registry*, std::uint32_t) {}};

/// Qt keeps the keymap to itself, so this asks over a connection of its own. Having no window, that one is
/// sent no other keyboard event.
QByteArray waylandKeymap()
{
    const Owned<wl_display> display(wl_display_connect(nullptr), wl_display_disconnect);
    if (!display) {
        return {};
    }
    const Owned<wl_registry> registry(wl_display_get_registry(display.get()), wl_registry_destroy);
    WaylandSeat seat;
    wl_registry_add_listener(registry.get(), &registryListener, &seat);
    // One each for the seat, its keyboard and the keymap.
    for (int question = 0; question < 3; ++question) {
        wl_display_roundtrip(display.get());
    }
    return seat.keymap;
}

QList<KeyboardLayout> layoutsOfKeymap(const QByteArray& text)
{
    const Owned<xkb_context> context(xkb_context_new(XKB_CONTEXT_NO_DEFAULT_INCLUDES), xkb_context_unref);
    const Owned<xkb_keymap> keymap(
        text.isEmpty() ? nullptr
                       : xkb_keymap_new_from_string(context.get(), text.constData(),
                                                    XKB_KEYMAP_FORMAT_TEXT_V1, XKB_KEYMAP_COMPILE_NO_FLAGS),
        xkb_keymap_unref);
    QList<KeyboardLayout> layouts;
    for (xkb_layout_index_t index = 0; keymap && index < xkb_keymap_num_layouts(keymap.get()); ++index) {
        KeyboardLayout& layout = layouts.emplace_back();
        for (quint32 position = firstTypingPosition; position <= lastTypingPosition; ++position) {
            const xkb_keysym_t* symbols = nullptr;
            if (xkb_keymap_key_get_syms_by_level(keymap.get(), position, index, 0, &symbols) > 0) {
                layout[position] = xkb_keysym_to_utf32(*symbols);
            }
        }
    }
    return layouts;
}

} // namespace

quint32 positionOfScanCode(quint32 scanCode)
{
    return scanCode;
}

QList<KeyboardLayout> keyboardLayouts()
{
    if (xcb_connection_t* server = x11Connection()) {
        return layoutsOfX11(server);
    }
    return QGuiApplication::platformName().startsWith(u"wayland") ? layoutsOfKeymap(waylandKeymap())
                                                                  : QList<KeyboardLayout>();
}

} // namespace app::platform

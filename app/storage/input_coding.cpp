#include "app/storage/input_coding.h"

#include <bit>
#include <utility>

namespace app {
namespace {

using game::Input;

// A stretch opens with one number. From its lowest bit: two tilts, the buttons, the length less one.
constexpr int tiltBits = 2;

constexpr int buttonsShift = 2 * tiltBits;

/// Keys give only the first three, which then need no byte of their own.
enum Tilt : std::uint8_t { Centred, FullPositive, FullNegative, Partial };

constexpr std::uint64_t lowBits(std::uint64_t number, int count)
{
    return number & ((1U << count) - 1);
}

Tilt tiltOf(std::int8_t axis)
{
    if (std::abs(axis) >= Input::fullTilt) {
        return axis > 0 ? FullPositive : FullNegative;
    }
    return axis == 0 ? Centred : Partial;
}

/// Unsigned LEB128.
void appendNumber(QByteArray& bytes, std::uint64_t number)
{
    for (; number >= 0x80; number >>= 7) {
        bytes.append(static_cast<char>(number | 0x80));
    }
    bytes.append(static_cast<char>(number));
}

/// Zigzag: 0, -1, 1, -2 become 0, 1, 2, 3, so that a small step either way is one byte.
void appendStep(QByteArray& bytes, int step)
{
    appendNumber(bytes, step >= 0 ? 2 * step : -2 * step - 1);
}

/// After anything malformed, ok() is false for good and the values read mean nothing.
class StretchReader {
public:
    StretchReader(QByteArrayView& bytes, int buttonBits) : m_bytes(bytes), m_buttonBits(buttonBits) {}

    bool ok() const { return m_ok; }

    /// An input, and the ticks that it lasts.
    std::pair<Input, std::int64_t> next()
    {
        const std::uint64_t opening = number();
        Input input;
        input.moveX = axis(lowBits(opening, tiltBits));
        input.moveY = axis(lowBits(opening >> tiltBits, tiltBits));
        input.buttons = lowBits(opening >> buttonsShift, m_buttonBits);
        if (input.held(game::InputButton::Point)) {
            input.pointerX = m_pointerX = stepped(m_pointerX);
            input.pointerY = m_pointerY = stepped(m_pointerY);
        }
        return {input, (opening >> (buttonsShift + m_buttonBits)) + 1};
    }

private:
    std::uint8_t byte()
    {
        if (m_bytes.isEmpty()) {
            m_ok = false;
            return 0;
        }
        return std::exchange(m_bytes, m_bytes.sliced(1)).front();
    }

    std::uint64_t number()
    {
        constexpr int mostBytes = 5;
        std::uint64_t value = 0;
        for (int place = 0; place < mostBytes; ++place) {
            const std::uint8_t part = byte();
            value |= lowBits(part, 7) << 7 * place;
            if (part < 0x80) {
                return value;
            }
        }
        m_ok = false;
        return 0;
    }

    std::int8_t axis(std::uint64_t tilt)
    {
        constexpr std::array<std::int8_t, Partial> whole{0, Input::fullTilt, -Input::fullTilt};
        const auto value = tilt == Partial ? static_cast<std::int8_t>(byte()) : whole[tilt];
        m_ok = m_ok && value >= -Input::fullTilt;
        return value;
    }

    std::int16_t stepped(std::int16_t from)
    {
        const auto zigzag = static_cast<std::int64_t>(number());
        const std::int64_t to = from + (zigzag % 2 == 0 ? zigzag / 2 : -(zigzag + 1) / 2);
        m_ok = m_ok && std::in_range<std::int16_t>(to);
        return static_cast<std::int16_t>(to);
    }

    QByteArrayView& m_bytes;
    int m_buttonBits;
    std::int16_t m_pointerX = 0;
    std::int16_t m_pointerY = 0;
    bool m_ok = true;
};

} // namespace

int buttonBitsOf(const game::InputTrack& track)
{
    unsigned used = 0;
    for (const auto& stretch : track.stretches()) {
        used |= stretch.input.buttons;
    }
    return static_cast<int>(std::bit_width(used));
}

void appendTrack(QByteArray& bytes, const game::InputTrack& track, int buttonBits)
{
    int startTick = 0;
    Input pointed;
    for (const auto& [input, endTick] : track.stretches()) {
        const std::uint64_t length = endTick - std::exchange(startTick, endTick);
        appendNumber(bytes, (length - 1) << (buttonsShift + buttonBits) |
                                lowBits(input.buttons, buttonBits) << buttonsShift |
                                tiltOf(input.moveY) << tiltBits | tiltOf(input.moveX));
        for (const std::int8_t axis : {input.moveX, input.moveY}) {
            if (tiltOf(axis) == Partial) {
                bytes.append(axis);
            }
        }
        if (input.held(game::InputButton::Point)) {
            appendStep(bytes, input.pointerX - pointed.pointerX);
            appendStep(bytes, input.pointerY - pointed.pointerY);
            pointed = input;
        }
    }
}

bool takeTrack(QByteArrayView& bytes, int ticks, int buttonBits, game::InputTrack* track)
{
    StretchReader reader(bytes, buttonBits);
    while (ticks > 0) {
        const auto [input, length] = reader.next();
        if (!reader.ok() || length > ticks) {
            return false;
        }
        if (track) {
            track->append(input, static_cast<int>(length));
        }
        ticks -= static_cast<int>(length);
    }
    return true;
}

} // namespace app

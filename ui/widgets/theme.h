#pragma once

#include <QRgb>
#include <Qt>

#include <array>

namespace ui {

namespace colour {
inline constexpr QRgb white = 0xFFFFFFFF;
inline constexpr QRgb pale = 0xFFC9D4F5;
inline constexpr QRgb faint = 0xFF8F98C4; ///< For what is disabled or absent.
inline constexpr QRgb yellow = 0xFFFFE433;
inline constexpr QRgb red = 0xFFFF4A4A;
inline constexpr QRgb green = 0xFF6FF09A;
inline constexpr QRgb cyan = 0xFF6FE3FF;
inline constexpr QRgb ink = 0xFF070918;
inline constexpr QRgb panel = 0xE60E1330;
inline constexpr QRgb seeThrough = 0xB80A0E24; ///< For a panel over a game that goes on.
inline constexpr QRgb veil = 0x99070918;       ///< Over whatever lies behind a page.
inline constexpr QRgb bar = 0xFF14163F;        ///< Along an edge of the window.
inline constexpr QRgb groove = 0xFF2A3260;
inline constexpr QRgb edge = 0xFF5565B5;
/// Yellow text reaches 4.5:1 on this, and not on pure red.
inline constexpr QRgb gameOver = 0xFFC00000;
/// League's bird and pig.
inline constexpr std::array<QRgb, 2> sides{0xFFFF6A5C, 0xFF7FB0FF};
} // namespace colour

struct TextStyle {
    int height = 14; ///< In field units. Nothing is smaller than this default.
    QRgb colour = colour::white;
    bool bold = false;
    Qt::AlignmentFlag align = Qt::AlignHCenter;

    friend bool operator==(const TextStyle&, const TextStyle&) = default;
};

inline constexpr TextStyle headingStyle{30, colour::yellow, true};
inline constexpr TextStyle buttonStyle{16, colour::white, true};
inline constexpr TextStyle sectionStyle{17, colour::cyan, true, Qt::AlignLeft};
inline constexpr TextStyle captionStyle{16, colour::white, true, Qt::AlignLeft};
inline constexpr TextStyle bodyStyle{15, colour::white, false, Qt::AlignLeft};
inline constexpr TextStyle noteStyle{15, colour::pale, false, Qt::AlignLeft};

} // namespace ui

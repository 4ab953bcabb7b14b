#include "ui/view/change_finder.h"

#include <bit>

namespace ui {
namespace {

/// Multiplying by it makes the order of what is hashed count.
constexpr std::uint64_t hashMultiplier = 0x9E37'79B9'7F4A'7C15;

std::uint64_t hashOf(const Stamp& stamp)
{
    std::uint64_t hash = 0;
    const auto add = [&hash](std::uint64_t word) { hash = std::rotl((hash ^ word) * hashMultiplier, 29); };
    add(stamp.picture ? stamp.picture->cacheKey() : stamp.colour);
    add(static_cast<std::uint64_t>(stamp.kind));
    std::ranges::for_each(std::bit_cast<std::array<std::uint64_t, 2>>(stamp.area), add);
    std::ranges::for_each(std::bit_cast<std::array<std::uint64_t, 10>>(stamp.fragment), add);
    return hash;
}

} // namespace

QRegion ChangeFinder::advance(const Stamps& stamps, QSize view)
{
    const QSize cell(view.width() / cellsPerSide + 1, view.height() / cellsPerSide + 1);
    Hashes hashes{};
    for (const Stamp& stamp : stamps) {
        const std::uint64_t hash = hashOf(stamp);
        const QRect cells(QPoint(stamp.area.left() / cell.width(), stamp.area.top() / cell.height()),
                          QPoint(stamp.area.right() / cell.width(), stamp.area.bottom() / cell.height()));
        for (int row = cells.top(); row <= cells.bottom(); ++row) {
            for (int column = cells.left(); column <= cells.right(); ++column) {
                hashes[row][column] = hashes[row][column] * hashMultiplier + hash;
            }
        }
    }

    QRegion changed;
    for (int row = 0; row < cellsPerSide; ++row) {
        // One rectangle for each row, since every rectangle costs a request to the display.
        const Row& now = hashes[row];
        const Row& before = m_hashes[row];
        const int first = std::ranges::mismatch(now, before).in1 - now.begin();
        const int end = now.rend() - std::mismatch(now.rbegin(), now.rend(), before.rbegin()).first;
        if (first < end) {
            changed +=
                QRect(first * cell.width(), row * cell.height(), (end - first) * cell.width(), cell.height());
        }
    }
    m_hashes = hashes;
    return changed & QRect({}, view);
}

} // namespace ui

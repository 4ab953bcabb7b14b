#include "ui/view/change_finder.h"

#include "ui/view/word_hash.h"

namespace ui {
namespace {

std::uint64_t hashOf(const Stamp& stamp)
{
    return hashOfWords(stamp.picture ? stamp.picture->cacheKey() : stamp.colour,
                       static_cast<std::uint64_t>(stamp.kind), stamp.area, stamp.fragment);
}

} // namespace

QRegion ChangeFinder::advance(const Stamps& stamps, QSize view, const QRect& field)
{
    const QSize cell(field.width() / fieldColumns + 1, view.height() / rows + 1);
    const auto columnAt = [&](int x) {
        if (x > field.right()) {
            return columns - 1;
        }
        return x < field.left() ? 0 : 1 + (x - field.left()) / cell.width();
    };
    const auto leftOf = [&](int column) {
        if (column == columns) {
            return view.width();
        }
        return column == 0 ? 0 : field.left() + std::min(field.width(), (column - 1) * cell.width());
    };

    Hashes hashes{};
    for (const Stamp& stamp : stamps) {
        const std::uint64_t hash = hashOf(stamp);
        const QRect cells(QPoint(columnAt(stamp.area.left()), stamp.area.top() / cell.height()),
                          QPoint(columnAt(stamp.area.right()), stamp.area.bottom() / cell.height()));
        for (int row = cells.top(); row <= cells.bottom(); ++row) {
            for (int column = cells.left(); column <= cells.right(); ++column) {
                hashes[row][column] = hashOfWords(hashes[row][column], hash);
            }
        }
    }

    QRegion changed;
    for (int row = 0; row < rows; ++row) {
        // One rectangle for each row. Painting waits for memory at the start of each row of pixels, so two
        // short spans cost as much as a long one.
        const Row& now = hashes[row];
        const Row& before = m_hashes[row];
        const int first = std::ranges::mismatch(now, before).in1 - now.begin();
        const int end = now.rend() - std::mismatch(now.rbegin(), now.rend(), before.rbegin()).first;
        if (first < end) {
            changed += QRect(leftOf(first), row * cell.height(), leftOf(end) - leftOf(first), cell.height()) &
                       QRect({}, view);
        }
    }
    m_hashes = hashes;
    return changed;
}

} // namespace ui

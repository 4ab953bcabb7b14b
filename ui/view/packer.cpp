#include "ui/view/packer.h"

#include <algorithm>
#include <limits>

namespace ui {
namespace {

constexpr int columnWidth = 4;

int columnsFor(int width)
{
    return width / columnWidth + 1;
}

} // namespace

Packer::Packer(int width) : m_depths(columnsFor(width)) {}

QRect Packer::place(QSize size)
{
    const int columns = columnsFor(size.width());
    int left = 0;
    int top = std::numeric_limits<int>::max();
    for (int first = 0; first + columns <= std::ssize(m_depths); ++first) {
        if (first > 0 && m_depths[first] == m_depths[first - 1]) {
            continue;
        }
        const auto start = m_depths.begin() + first;
        if (const int depth = *std::max_element(start, start + columns); depth < top) {
            left = first;
            top = depth;
        }
    }
    std::fill_n(m_depths.begin() + left, columns, top + size.height() + 1);
    return {QPoint(left * columnWidth, top), size};
}

QSize Packer::size() const
{
    return {static_cast<int>(m_depths.size()) * columnWidth, std::ranges::max(m_depths)};
}

} // namespace ui

#pragma once

#include "ui/view/stamp.h"

#include <array>

namespace ui {

/// Tells where a frame differs from the one before. The view is cut into cells, and each keeps a hash of the
/// stamps that touch it.
class ChangeFinder {
public:
    /// In pixels. The room on each side of the field changes less often, and is a column of its own.
    QRegion advance(const Stamps& stamps, QSize view, const QRect& field);

private:
    static constexpr int rows = 16;
    static constexpr int fieldColumns = 16;
    static constexpr int columns = fieldColumns + 2;
    using Row = std::array<std::uint64_t, columns>;
    using Hashes = std::array<Row, rows>;

    Hashes m_hashes{};
};

} // namespace ui

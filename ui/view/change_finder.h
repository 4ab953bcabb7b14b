#pragma once

#include "ui/view/stamp.h"

#include <array>

namespace ui {

/// Tells where a frame differs from the one before. The view is cut into cells, and each keeps a hash of the
/// stamps that touch it.
class ChangeFinder {
public:
    /// In pixels.
    QRegion advance(const Stamps& stamps, QSize view);

private:
    static constexpr int cellsPerSide = 16;
    using Row = std::array<std::uint64_t, cellsPerSide>;
    using Hashes = std::array<Row, cellsPerSide>;

    Hashes m_hashes{};
};

} // namespace ui

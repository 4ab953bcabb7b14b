#pragma once

#include "app/storage/run_header.h"

#include <QtEndian>

#include <array>
#include <bit>
#include <optional>

namespace app {

// What the two formats of a header have in common, for the files that read them.

using Digest = std::array<char, RunHeader::digestSize>;

inline QByteArrayView viewOf(const Digest& digest)
{
    return {digest.data(), RunHeader::digestSize};
}

/// A header's part of fixed size, which ends with a digest of the rest of itself.
template <typename Layout>
OrRefusal<Layout> checkedLayout(QByteArrayView start, qint64 fileSize)
{
    static_assert(std::has_unique_object_representations_v<Layout>);
    if (start.size() < qsizetype{sizeof(Layout)}) {
        return Refusal::Truncated;
    }
    std::array<char, sizeof(Layout)> bytes{};
    std::copy_n(start.begin(), bytes.size(), bytes.begin());
    const auto layout = std::bit_cast<Layout>(bytes);
    if (digestOf(start.first(sizeof(Layout) - RunHeader::digestSize)) != viewOf(layout.ownDigest) ||
        fileSize > layout.fileSize()) {
        return Refusal::Altered;
    }
    if (fileSize < layout.fileSize()) {
        return Refusal::Truncated;
    }
    return layout;
}

/// Reads the header that 1.0.0 wrote. decodeHeader() checks the values.
OrRefusal<RunHeader> decodeFirstFormat(QByteArrayView start, qint64 fileSize);

} // namespace app

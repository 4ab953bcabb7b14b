#pragma once

#include <QString>

#include <variant>

namespace app {

inline constexpr int maxFileMebibytes = 32;

/// Why a file was not taken as a run.
enum class Refusal : std::uint8_t {
    Missing,
    NotAFile, ///< A folder, a pipe or a device.
    Unreadable,
    Empty,
    Foreign,
    Truncated,
    Altered,
    NewerFormat,
    NewerRules,
    TooLarge,
    TooLong,
    Impossible, ///< Whole, but with a value that the game never writes.
};

struct RefusedFile {
    QString path;
    Refusal cause = Refusal::Foreign;

    friend bool operator==(const RefusedFile&, const RefusedFile&) = default;
};

template <typename Value>
using OrRefusal = std::variant<Value, Refusal>;

/// The cause alone, as a sentence.
QString refusalText(Refusal cause);
/// The file's name and the cause. Show it as plain text.
QString refusalText(const RefusedFile& file);

} // namespace app

#pragma once

#include "app/storage/run_header.h"

#include <optional>

namespace app {

// The named fields of a header. A new one needs a line in a visitFields(), and no new format.

QCborMap fieldsOf(RunHeader header);
/// Nothing if a field has the wrong type, or a number that its type cannot hold.
std::optional<RunHeader> headerFrom(QCborMap fields);

QCborMap fieldsOf(game::Setup setup);
/// The caller still has to ask game::isValid().
std::optional<game::Setup> setupFrom(const QCborMap& fields);

} // namespace app

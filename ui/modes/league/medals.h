#pragma once

#include "ui/modes/medal_face.h"

namespace ui::league {

MedalFaces medalFaces();

} // namespace ui::league

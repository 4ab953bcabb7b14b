#pragma once

#include "ui/modes/medal_face.h"

namespace ui::campaign {

MedalFaces medalFaces();

} // namespace ui::campaign

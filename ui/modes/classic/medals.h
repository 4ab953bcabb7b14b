#pragma once

#include "ui/modes/medal_face.h"

namespace ui::classic {

MedalFaces medalFaces();

} // namespace ui::classic

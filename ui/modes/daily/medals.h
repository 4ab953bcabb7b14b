#pragma once

#include "ui/modes/medal_face.h"

namespace ui::daily {

MedalFaces medalFaces();

} // namespace ui::daily

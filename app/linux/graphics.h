#pragma once

#include "ui/view/renderer.h"

namespace app {

/// The surface for a choice of renderer. Auto takes OpenGL only on a real GPU, as an emulated one costs
/// many times more than the plain widget. Without any OpenGL, every choice gives the plain widget.
ui::Surface surfaceFor(ui::Renderer renderer);

} // namespace app

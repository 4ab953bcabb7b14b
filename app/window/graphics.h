#pragma once

#include "ui/view/renderer.h"

#include <QString>

namespace app {

/// Whether OpenGL's name for its renderer is that of a program, and not of a GPU.
bool isEmulator(const QString& rendererName);

/// The renderer that was asked for, or Software if trying it would be useless or would end the program,
/// as Qt does on meeting a broken driver. To be called before the application exists.
ui::Renderer safeRenderer(ui::Renderer wanted, int argc, char** argv);

/// The surface for a choice of renderer. Auto takes OpenGL only on a real GPU, as an emulated one costs
/// many times more than the plain widget. Without any OpenGL, every choice gives the plain widget.
ui::Surface surfaceFor(ui::Renderer renderer);

} // namespace app

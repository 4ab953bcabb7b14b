#include "app/linux/graphics.h"

#include <QDir>
#include <QOffscreenSurface>
#include <QOpenGLContext>
#include <QOpenGLFunctions>
#include <QRegularExpression>

namespace app {
namespace {

using namespace Qt::StringLiterals;

/// Asking OpenGL itself loads a driver, which costs 50 ms and 50 MB even where there is no GPU.
bool hasGpuDevice()
{
    return !QDir(u"/dev/dri"_s).entryList({u"renderD*"_s}, QDir::System).isEmpty() ||
           QFile::exists(u"/dev/nvidiactl"_s);
}

ui::Surface probeOpenGl()
{
    QOffscreenSurface surface;
    surface.create();
    QOpenGLContext context;
    if (!context.create() || !context.makeCurrent(&surface) || context.format().majorVersion() < 2) {
        return ui::Surface::PlainWidget;
    }
    const QString name =
        QString::fromLatin1(reinterpret_cast<const char*>(context.functions()->glGetString(GL_RENDERER)));
    static const QRegularExpression emulators(u"llvmpipe|softpipe|swrast|SWR|SwiftShader|Software"_s);
    return name.contains(emulators) ? ui::Surface::EmulatedOpenGl : ui::Surface::OpenGl;
}

} // namespace

ui::Surface surfaceFor(ui::Renderer renderer)
{
    if (renderer == ui::Renderer::OpenGl) {
        return probeOpenGl();
    }
    const bool accelerated =
        renderer == ui::Renderer::Auto && hasGpuDevice() && probeOpenGl() == ui::Surface::OpenGl;
    return accelerated ? ui::Surface::OpenGl : ui::Surface::PlainWidget;
}

} // namespace app

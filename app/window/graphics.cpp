#include "app/window/graphics.h"

#include "app/platform/platform.h"

#include <QGuiApplication>
#include <QOffscreenSurface>
#include <QOpenGLContext>
#include <QOpenGLFunctions>
#include <QRegularExpression>

namespace app {
namespace {

using namespace Qt::StringLiterals;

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
    return isEmulator(name) ? ui::Surface::EmulatedOpenGl : ui::Surface::OpenGl;
}

/// Asking OpenGL itself loads a driver, which costs 50 ms and 50 MB even where there is no GPU.
bool isWorthProbing(ui::Renderer renderer)
{
    return renderer == ui::Renderer::OpenGl || (renderer == ui::Renderer::Auto && platform::mayHaveGpu());
}

} // namespace

bool isEmulator(const QString& rendererName)
{
    static const QRegularExpression emulators(
        u"llvmpipe|softpipe|swrast|SWR|SwiftShader|Software|Basic Render"_s,
        QRegularExpression::CaseInsensitiveOption);
    return rendererName.contains(emulators);
}

ui::Renderer safeRenderer(ui::Renderer wanted, int argc, char** argv)
{
    const auto givesOpenGl = [&] {
        const QGuiApplication application(argc, argv);
        return surfaceFor(wanted) != ui::Surface::PlainWidget;
    };
    return isWorthProbing(wanted) && platform::passesDriverTest(givesOpenGl) ? wanted
                                                                             : ui::Renderer::Software;
}

ui::Surface surfaceFor(ui::Renderer renderer)
{
    const ui::Surface found = isWorthProbing(renderer) ? probeOpenGl() : ui::Surface::PlainWidget;
    return renderer == ui::Renderer::Auto && found != ui::Surface::OpenGl ? ui::Surface::PlainWidget : found;
}

} // namespace app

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

/// None if OpenGL cannot be used.
std::optional<QString> openGlRendererName()
{
    QOffscreenSurface surface;
    surface.create();
    QOpenGLContext context;
    if (!context.create() || !context.makeCurrent(&surface) || context.format().majorVersion() < 2) {
        return std::nullopt;
    }
    return QString::fromLatin1(reinterpret_cast<const char*>(context.functions()->glGetString(GL_RENDERER)));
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
    const auto name = isWorthProbing(renderer) ? openGlRendererName() : std::nullopt;
    const bool isWanted = name && (renderer == ui::Renderer::OpenGl || !isEmulator(*name));
    return isWanted ? ui::Surface::OpenGl : ui::Surface::PlainWidget;
}

} // namespace app

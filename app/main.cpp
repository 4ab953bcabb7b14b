#include "app/audio/music_tap.h"
#include "app/platform/platform.h"
#include "app/verify_replay.h"
#include "app/window/graphics.h"
#include "app/window/main_window.h"
#include "ui/pages/title_page.h"
#include "ui/run_text.h"
#include "ui/widgets/desktop_style.h"
#include "ui/widgets/typeface.h"

#include <QApplication>

namespace {

using namespace Qt::StringLiterals;

int print(const app::Reply& reply)
{
    QTextStream(reply.failed ? stderr : stdout)
        << (reply.failed ? "space-birds: " : "") << reply.text << Qt::endl;
    return reply.failed ? EXIT_FAILURE : EXIT_SUCCESS;
}

struct Launch {
    app::Options options;
    ui::Renderer renderer;
    QString noDisplayMessage;
};

/// Does all that needs no display. Returns an exit status if that is all there is to do.
std::variant<Launch, int> readCommandLine(int argc, char** argv)
{
    const QCoreApplication console(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    const app::Settings settings(app::Settings::standardPath(), app::CommandLine::language(arguments));
    const app::Translations translations(settings.language());

    const auto parsed = app::CommandLine::parse(arguments);
    if (const auto* reply = std::get_if<app::Reply>(&parsed)) {
        return print(*reply);
    }
    const auto& options = *std::get_if<app::Options>(&parsed);
    if (options.replayToVerify) {
        app::omitGroupSeparators(); // Scripts read the figures.
        QTextStream out(stdout);
        QTextStream err(stderr);
        return app::verifyReplayFile(*options.replayToVerify, out, err);
    }
    if (options.replay) {
        if (const auto read = app::readSummary(*options.replay);
            const auto* cause = std::get_if<app::Refusal>(&read)) {
            return print({app::refusalText({*options.replay, *cause}), true});
        }
    }
    return Launch{
        options, options.renderer.value_or(settings.preferences().renderer),
        app::CommandLine::tr(
            "Cannot open a display. Start the game from a desktop, or set DISPLAY or WAYLAND_DISPLAY.")};
}

/// Qt aborts with a page of text when it finds no display. This ends with one line instead.
std::unique_ptr<QApplication> connectToDisplay(int& argc, char** argv, const QString& failureMessage)
{
    static QString message;
    message = failureMessage;
    qInstallMessageHandler(
        [](QtMsgType type, const QMessageLogContext& /*context*/, const QString& /*text*/) {
            if (type == QtFatalMsg) {
                std::_Exit(print({message, true}));
            }
        });
    auto application = std::make_unique<QApplication>(argc, argv);
    qInstallMessageHandler(nullptr);
    return application;
}

int play(const app::Options& options)
{
    app::MainWindow window(options);
    window.show();
    return QApplication::exec();
}

} // namespace

int main(int argc, char** argv)
{
    app::platform::prepareProcess();
    app::chooseMediaBackend();
    QCoreApplication::setApplicationName(u"space-birds"_s);
    QCoreApplication::setApplicationVersion(QStringLiteral(SPACE_BIRDS_VERSION));
    const auto request = readCommandLine(argc, argv);
    const auto* launch = std::get_if<Launch>(&request);
    if (!launch) {
        return *std::get_if<int>(&request);
    }

    app::Options options = launch->options;
    options.renderer = app::safeRenderer(launch->renderer, argc, argv);
    const auto application = connectToDisplay(argc, argv, launch->noDisplayMessage);
    QApplication::setDesktopFileName(u"space-birds"_s);
    app::platform::exitOnShutdownRequest();
    // These take as long as making the window, and a second core has nothing else to do.
    QThreadPool::globalInstance()->start([] {
        ui::fontFor({}, 1);
        ui::TitlePage::readArtAhead();
    });
    ui::applyDesktopStyle();
    const int status = play(options);
    if (app::aWorkerIsStuck) {
        std::_Exit(status); // All has been saved.
    }
    return status;
}

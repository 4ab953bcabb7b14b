#include "tests/app/visit.h"

#include "app/platform/key_positions.h"
#include "game/run/mode_description.h"
#include "ui/pages/title_page.h"
#include "ui/widgets/panel.h"

#include <QAction>
#include <QLabel>
#include <QScrollArea>
#include <QVariantAnimation>
#include <QWindow>

namespace visit {

using namespace Qt::StringLiterals;

Home::Home()
{
    for (const char* name : {"APPDATA", "HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME"}) {
        qputenv(name, QFile::encodeName(folder.path()));
    }
    qputenv("PULSE_SERVER", "unix:" + QFile::encodeName(folder.filePath(u"no-server"_s)));
}

void Home::leaveUnfinished(const game::Replay& replay, game::Assists assists) const
{
    app::RunStore store(folder.filePath(u"space-birds"_s));
    store.begin();
    store.keep({.date = QDateTime::currentDateTimeUtc(), .assists = assists, .replay = replay});
}

game::RunSummaries Home::runs(const char* subfolder) const
{
    game::RunSummaries found;
    const QDir directory(folder.filePath(u"space-birds/"_s + QLatin1StringView(subfolder)));
    for (const QFileInfo& file : directory.entryInfoList({u"*.sbreplay"_s})) {
        found.push_back(std::get<game::RunSummary>(app::readSummary(file.filePath())));
    }
    std::ranges::sort(found, {}, &game::RunSummary::date);
    return found;
}

Visit::Visit(const app::Options& options) : MainWindow(options)
{
    show();
    activateWindow();
    if (!QTest::qWaitForWindowActive(this) ||
        !QTest::qWaitFor([this] { return runs().listed() && controls().padsStarted(); })) {
        qFatal("The window did not open");
    }
    settle();
}

QByteArray Visit::state() const
{
    settle();
    return flow().shown()->objectName().toLatin1();
}

QStringList Visit::texts() const
{
    settle();
    QStringList all;
    const ui::Frame& frame = gameScreen().frame();
    for (const ui::Drawing* drawing : {&frame.hud, &frame.scene[ui::Layer::Prompts]}) {
        for (const ui::Caption& caption : drawing->captions) {
            if (caption.opacity > 0) {
                all << caption.text;
            }
        }
    }
    for (const QWidget* widget : view()->findChildren<QWidget*>()) {
        if (widget->isVisible() && widget->property("text").isValid()) {
            all << widget->property("text").toString();
        }
    }
    return all;
}

QAction* Visit::action(const char* text) const
{
    for (QAction* candidate : findChildren<QAction*>()) {
        if (candidate->text().remove(u'&').section(u'\t', 0, 0) == QString::fromUtf8(text)) {
            return candidate;
        }
    }
    qFatal("No menu has the entry %s", text);
}

bool Visit::everHeld(game::InputButton button) const
{
    return std::ranges::any_of(game()->replay().tracks[0].stretches(),
                               [button](const auto& stretch) { return stretch.input.held(button); });
}

QPoint Visit::pointOf(game::Vec2 place) const
{
    return view()->mapTo(this, gameScreen().geometry().toView(place).toPoint());
}

QPoint Visit::pointOf(const char* buttonText) const
{
    settle();

    for (QAbstractButton* button : view()->findChildren<QAbstractButton*>()) {
        if (button->isVisible() && button->text() == QString::fromUtf8(buttonText)) {
            if (auto* area = ui::enclosing<QScrollArea>(button)) {
                area->ensureWidgetVisible(button);
            }
            return button->mapTo(this, button->rect().center());
        }
    }
    qFatal("There is no button %s in %s", buttonText, state().constData());
}

void Visit::tap(Qt::Key key, Qt::KeyboardModifiers modifiers)
{
    QTest::keyClick(windowHandle(), key, modifiers);
    settle();
}

void Visit::hold(Qt::Key key, bool down)
{
    QTest::keyEvent(down ? QTest::Press : QTest::Release, windowHandle(), key);
    settle();
}

void Visit::stroke(QEvent::Type type, int key, quint32 position, bool repeated)
{
    quint32 scanCode = 0;
    while (app::platform::positionOfScanCode(scanCode) != position) {
        ++scanCode;
    }
    QKeyEvent event(type, key, {}, scanCode, 0, 0, {}, repeated);
    QApplication::sendEvent(QApplication::focusWidget(), &event);
    settle();
}

void Visit::click(QPoint point, Qt::MouseButton button)
{
    QTest::mouseClick(windowHandle(), button, {}, point);
    settle();
}

QPointingDevice* Visit::touchScreen()
{
    static QPointingDevice* const device = QTest::createTouchDevice();
    return device;
}

void Visit::touch(QPoint point)
{
    QTest::touchEvent(windowHandle(), touchScreen()).press(0, point);
    QTest::touchEvent(windowHandle(), touchScreen()).release(0, point);
    settle();
}

void Visit::waitTicks(int count) const
{
    if (!QTest::qWaitFor([this, due = ticks() + count] { return ticks() >= due; }, 30'000)) {
        qFatal("The game stands still in %s", state().constData());
    }
}

void Visit::awaitDisk()
{
    settle();
    runs().flush();
    while (!runs().listed() || replays().isLoading()) {
        QTest::qWait(1);
    }
    settle();
}

void Visit::continueRun()
{
    click(pointOf(ui::TitlePage::tr("Continue").toUtf8().constData()));
    flow().post(app::Trigger::Resume);
    settle();
}

void Visit::setPreference(const std::function<void(ui::Preferences&)>& change)
{
    ui::Preferences preferences = settings().preferences();
    change(preferences);
    settings().setPreferences(preferences);
}

game::Replay playedOut(const game::Setup& setup, bool played)
{
    game::Session session(setup);
    game::Pilot pilot = game::pilotFor({setup.mode, game::Difficulty::Hard}, 0);
    game::Events unheard;
    while (session.replay().ticks() < game::maxRunTicks && !session.replay().result.over()) {
        session.step({played ? pilot(session.mode()) : game::Input{}}, unheard);
    }
    return session.replay();
}

game::Replay nearlyOver(const game::Setup& setup, bool played)
{
    const game::Replay whole = playedOut(setup, played);
    return game::Session::takeOver(whole, whole.ticks() - 3).replay();
}

void settle()
{
    for (int round = 0; round < 3; ++round) {
        QApplication::processEvents();
        QApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }
    // A page slides in, and its buttons must not move away from under a click.
    for (const QWidget* window : QApplication::topLevelWidgets()) {
        for (QVariantAnimation* slide : window->findChildren<QVariantAnimation*>()) {
            slide->setCurrentTime(slide->duration());
        }
    }
}

} // namespace visit

#include "tests/app/explorer.h"

#include "ui/pages/popup.h"
#include "ui/widgets/chooser.h"

#include <QTabBar>

namespace visit {

using namespace Qt::StringLiterals;

Explorer::Explorer(Visit& visit, Hand hand, Inspect inspect)
    : m_visit(visit), m_hand(hand), m_inspect(std::move(inspect))
{
}

void Explorer::explore()
{
    follow({});
    noteIfNew();
    QList<Route> routes(1);
    while (!routes.isEmpty()) {
        const Route route = routes.takeFirst();
        follow(route);
        const QString name = nameOfFront();
        const auto* bar = front().findChild<QTabBar*>();
        const int tabs = bar ? bar->count() : 1;
        const qsizetype buttons = front().findChildren<QAbstractButton*>().size();
        for (int index = 0; index < tabs * buttons; ++index) {
            if (nameOfFront() != name) {
                follow(route);
            }
            // A popup's buttons only close it, or delete what the other pages show.
            const Step step{static_cast<int>(index / buttons), static_cast<int>(index % buttons)};
            if (take(step) && noteIfNew() && !qobject_cast<ui::Popup*>(&front())) {
                routes << route + Route{step};
            }
        }
    }
}

void Explorer::lookAt(const std::function<void()>& lead)
{
    follow({});
    lead();
    noteIfNew();
}

void Explorer::tap(Qt::Key key)
{
    if (m_hand == Hand::Pad) {
        m_visit.stroke(QEvent::KeyPress, key, 0);
        m_visit.stroke(QEvent::KeyRelease, key, 0);
    } else {
        m_visit.tap(key);
    }
}

ui::Page& Explorer::front() const
{
    QList<ui::Page*> pages = m_visit.view()->findChildren<ui::Page*>();
    pages.removeIf([](const ui::Page* page) { return !page->isVisible(); });
    if (pages.isEmpty()) {
        qFatal("No page shows in %s", m_visit.state().constData());
    }
    return *pages.back();
}

QString Explorer::nameOfFront() const
{
    QStringList parts{QString::fromLatin1(m_visit.state()),
                      QString::fromLatin1(front().metaObject()->className())};
    if (m_visit.game() && !m_visit.flow().sidePage->active()) {
        parts << QString::number(static_cast<int>(m_visit.game()->request().setup.mode));
    }
    if (qobject_cast<ui::Popup*>(&front())) {
        parts << u"with %1 widgets"_s.arg(front().findChildren<QWidget*>().size());
    }
    return parts.join(u' ');
}

bool Explorer::noteIfNew()
{
    const QString name = nameOfFront();
    if (m_found.contains(name)) {
        return false;
    }
    m_found << name;
    const auto* bar = front().findChild<QTabBar*>();
    for (int tab = 0; tab < (bar ? bar->count() : 1); ++tab) {
        turnTo(tab);
        m_inspect(bar ? u"%1, tab %2"_s.arg(name).arg(bar->currentIndex()) : name, front());
    }
    return true;
}

void Explorer::follow(const Route& route)
{
    m_visit.flow().post(app::Trigger::MainMenu);
    settle();
    while (auto* popup = qobject_cast<ui::Popup*>(&front())) {
        popup->dismiss();
    }
    for (const Step step : route) {
        take(step);
    }
}

void Explorer::turnTo(int tab)
{
    auto* bar = front().findChild<QTabBar*>();
    if (!bar || !bar->isTabVisible(tab) || bar->currentIndex() == tab) {
        return;
    }
    const QPoint point = bar->mapTo(&m_visit, bar->tabRect(tab).center());
    if (m_hand == Hand::Touch || m_hand == Hand::Mouse) {
        m_hand == Hand::Touch ? m_visit.touch(point) : m_visit.click(point);
    }
    for (int turn = 0; m_hand <= Hand::Keyboard && turn < bar->count() && bar->currentIndex() != tab;
         ++turn) {
        tap(Qt::Key_PageDown);
    }
    QCOMPARE(bar->currentIndex(), tab);
}

bool Explorer::take(Step step)
{
    turnTo(step.tab);
    QAbstractButton* button = front().findChildren<QAbstractButton*>().value(step.button);
    const bool holdsAValue =
        qobject_cast<ui::Chooser*>(button) || (button && button->isCheckable() && !button->group());
    if (!button || !button->isVisible() || !button->isEnabled() || holdsAValue ||
        button->focusPolicy() == Qt::NoFocus) {
        return false;
    }
    press(*button);

    // The desktop's file dialogs are not ours to explore.
    if (QWidget* dialog = QApplication::activeModalWidget()) {
        dialog->close();
        m_visit.activateWindow();
        std::ignore = QTest::qWaitForWindowActive(&m_visit);
    }
    m_visit.awaitDisk();
    if (m_visit.flow().inGame()) {
        m_visit.flow().post(app::Trigger::Pause);
    }
    settle();
    return true;
}

void Explorer::press(QAbstractButton& button)
{
    // That arrows can bring the focus here is checked apart. It also scrolls the button into sight.
    button.setFocus();
    settle();
    const QPoint point = button.mapTo(&m_visit, button.rect().center());
    if (m_hand == Hand::Touch) {
        m_visit.touch(point);
    } else if (m_hand == Hand::Mouse) {
        m_visit.click(point);
    } else {
        tap(Qt::Key_Return);
    }
}

} // namespace visit

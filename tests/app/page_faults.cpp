#include "tests/app/page_faults.h"

#include "tests/ui/luminance.h"
#include "ui/widgets/chooser.h"
#include "ui/widgets/focus.h"
#include "ui/widgets/focus_ring.h"
#include "ui/widgets/label.h"
#include "ui/widgets/scroll_area.h"
#include "ui/widgets/switch.h"
#include "ui/widgets/typeface.h"

#include <QAccessible>
#include <QSlider>
#include <QStyle>
#include <QTabBar>

namespace visit {
namespace {

using namespace Qt::StringLiterals;

QString nameOf(QWidget& widget)
{
    return QAccessible::queryAccessibleInterface(&widget)->text(QAccessible::Name);
}

QString fault(const char* kind, QWidget& widget)
{
    return u"%1: %2 “%3”"_s.arg(QLatin1StringView(kind), QLatin1StringView(widget.metaObject()->className()),
                                nameOf(widget));
}

class PaintBlocker : public QObject {
    bool eventFilter(QObject* /*watched*/, QEvent* event) override { return event->type() == QEvent::Paint; }
};

QImage behindTheLabels(QWidget& window)
{
    PaintBlocker blocker;
    for (QWidget* widget : window.findChildren<QWidget*>()) {
        if (qobject_cast<ui::Label*>(widget) || qobject_cast<ui::FocusRing*>(widget)) {
            widget->installEventFilter(&blocker);
        }
    }
    return window.grab().toImage();
}

bool isCutShort(QWidget& widget)
{
    const auto* label = qobject_cast<ui::Label*>(&widget);
    const QSize needed = label ? label->textSize(widget.width()) : widget.minimumSizeHint();
    bool outOfSight = false;
    for (QWidget* inner = &widget;
         inner->parentWidget() && !qobject_cast<ui::ScrollArea*>(inner->parentWidget()->parentWidget());
         inner = inner->parentWidget()) {
        outOfSight |= !inner->parentWidget()->rect().contains(inner->geometry());
    }
    return outOfSight || needed.width() > widget.width() + 1 || needed.height() > widget.height() + 1;
}

bool isFaint(const ui::Label& label, const QImage& behind)
{
    const QSize size = label.textSize(label.width());
    const QRect text =
        QStyle::alignedRect(Qt::LeftToRight, label.textStyle().align | Qt::AlignVCenter, size, label.rect());
    const QRect seen = text & label.visibleRegion().boundingRect();
    // A heading lies on its own dark outline.
    return !seen.isEmpty() && !qobject_cast<const ui::Heading*>(&label) &&
           contrastOf(
               luminanceOf(label.textStyle().colour),
               percentile(luminancesOf(behind.copy(seen.translated(label.mapTo(label.window(), QPoint())))),
                          99)) < 4.5;
}

/// Those that change their value on these keys are not asked to.
bool keepsSidewaysKeys(const QWidget* control)
{
    return qobject_cast<const ui::Chooser*>(control) || qobject_cast<const ui::Switch*>(control) ||
           qobject_cast<const QSlider*>(control) || qobject_cast<const QTabBar*>(control);
}

/// A list or a text takes a key until it is at its end.
QWidget* focusAfter(Qt::Key key, QWidget& from, Explorer& explorer)
{
    from.setFocus();
    const int presses = qobject_cast<QAbstractButton*>(&from) ? 1 : 40;
    for (int press = 0; press < presses && from.hasFocus(); ++press) {
        explorer.tap(key);
    }
    return QApplication::focusWidget();
}

} // namespace

QStringList legibilityFaults(ui::Page& page)
{
    settle();
    QStringList faults;
    const QImage behind = behindTheLabels(*page.window());
    for (QWidget* widget : page.findChildren<QWidget*>()) {
        const auto* label = qobject_cast<ui::Label*>(widget);
        const bool hasText = !widget->property("text").toString().isEmpty() || qobject_cast<QTabBar*>(widget);
        if (!widget->isVisible() || !hasText) {
            continue;
        }
        if (isCutShort(*widget)) {
            faults << fault("cut short", *widget);
        }
        if (label && label->textStyle().height < 14) {
            faults << fault("small", *widget);
        }
        if (label && isFaint(*label, behind)) {
            faults << fault("faint", *widget);
        }
    }
    return faults;
}

QStringList focusFaults(ui::Page& page, Explorer& explorer)
{
    const QList<QWidget*> controls = ui::controlsIn(page);
    if (controls.isEmpty()) {
        return {};
    }
    QList<QWidget*> reached{QApplication::focusWidget()};
    for (int next = 0; next < reached.size() && reached.size() < controls.size(); ++next) {
        for (const Qt::Key key : {Qt::Key_Down, Qt::Key_Up, Qt::Key_Right, Qt::Key_Left}) {
            if (ui::directionOf(key).y() == 0 && keepsSidewaysKeys(reached[next])) {
                continue;
            }
            if (QWidget* focus = focusAfter(key, *reached[next], explorer); !reached.contains(focus)) {
                reached << focus;
            }
        }
    }
    QStringList faults;
    for (QWidget* control : controls) {
        if (!reached.contains(control)) {
            faults << fault("no arrow leads to", *control);
        }
    }
    return faults;
}

QStringList reachFaults(ui::Page& page)
{
    QStringList faults;
    for (QWidget* control : ui::controlsIn(page)) {
        control->setFocus();
        settle();
        QWidget* hit = page.window()->childAt(control->mapTo(page.window(), control->rect().center()));
        if (!control->isAncestorOf(hit) ||
            std::min(control->width(), control->height()) < ui::scaled(page, 28)) {
            faults << fault("no finger can hit", *control);
        }
        if (nameOf(*control).isEmpty() && !qobject_cast<ui::ScrollArea*>(control)) {
            faults << fault("nameless", *control);
        }
    }
    return faults;
}

} // namespace visit

#include "ui/widgets/page_host.h"

#include <QWidget>

namespace ui {

PageHost::PageHost(QWidget* view) : QObject(view) {}

PageHost* PageHost::of(const QWidget& widget)
{
    for (const QWidget* above = &widget; above; above = above->parentWidget()) {
        if (auto* host = above->findChild<PageHost*>({}, Qt::FindDirectChildrenOnly)) {
            return host;
        }
    }
    return nullptr;
}

void giveFeedback(const QWidget& widget, Feedback feedback)
{
    if (PageHost* host = PageHost::of(widget)) {
        emit host->feedbackGiven(feedback);
    }
}

bool mayMove(const QWidget& widget)
{
    const PageHost* host = PageHost::of(widget);
    return host && host->animated();
}

} // namespace ui

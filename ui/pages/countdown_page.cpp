#include "ui/pages/countdown_page.h"

#include "ui/widgets/page_host.h"

namespace ui {

using namespace std::chrono_literals;

CountdownPage::CountdownPage(QWidget* view) : Panel(view)
{
    setAttribute(Qt::WA_TransparentForMouseEvents);
    // High up, where it hides the least of what the player is about to face.
    Box& column = fillWith(Qt::Vertical).setPadding(0, 56);
    column.addHeading([this] { return numberText(m_beatsLeft); }, {84, colour::yellow, true});
    column.addStretch();
    m_timer.callOnTimeout(this, &CountdownPage::beat);
    m_timer.start(400ms);
    show();
}

void CountdownPage::beat()
{
    if (m_beatsLeft == 1) {
        m_timer.stop();
        emit finished();
        return;
    }
    --m_beatsLeft;
    reword();
    giveFeedback(*this, Feedback::Focus);
}

} // namespace ui

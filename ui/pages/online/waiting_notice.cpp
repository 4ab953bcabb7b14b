#include "ui/pages/online/waiting_notice.h"

namespace ui {

WaitingNotice::WaitingNotice(QWidget* view) : Panel(view)
{
    setAttribute(Qt::WA_TransparentForMouseEvents);
    Box& column = fillWith(Qt::Vertical).setPadding(0, 8);
    Box& pane = column.addRow().addColumn().setFace(Box::Face::Glass).setWidth(480).setGap(0);
    pane.addLabel([] { return tr("Waiting for your friend…"); }, {20, colour::yellow, true});
    pane.addLabel([this] { return tr("Play goes on if the link returns within %1 s.").arg(m_secondsLeft); },
                  {15});
    column.addStretch();
}

void WaitingNotice::count(int secondsLeft)
{
    m_secondsLeft = secondsLeft;
    reword();
    raise();
    show();
}

} // namespace ui

#include "ui/widgets/tabs.h"

#include "ui/widgets/page_host.h"
#include "ui/widgets/plate.h"
#include "ui/widgets/typeface.h"

#include <QPainter>
#include <QStackedWidget>
#include <QTabBar>

namespace ui {
namespace {

class TabBar : public QTabBar {
public:
    explicit TabBar(QWidget* parent) : QTabBar(parent)
    {
        setUsesScrollButtons(false);
        setFocusPolicy(Qt::StrongFocus);
        setCursor(Qt::PointingHandCursor);
    }

protected:
    QSize tabSizeHint(int index) const override
    {
        return {fontMetrics().horizontalAdvance(tabText(index)) + scaled(*this, 18), scaled(*this, 36)};
    }

    QSize minimumTabSizeHint(int index) const override { return tabSizeHint(index); }

    void paintEvent(QPaintEvent* /*event*/) override
    {
        const qreal unit = unitOf(*this);
        QPainter painter(this);
        drawWell(painter, rect(), unit);
        for (int index = 0; index < count(); ++index) {
            QRectF area = tabRect(index);
            painter.setPen(colour::pale);
            if (index == currentIndex()) {
                area = drawKey(painter, area - QMarginsF(2, 2, 2, 2) * unit, unit,
                               hasFocus() ? KeyState::Lit : KeyState::Hovered);
            }
            painter.drawText(area, Qt::AlignCenter, isTabVisible(index) ? tabText(index) : QString());
        }
    }
};

} // namespace

Tabs::Tabs(QWidget* parent) : Box(Qt::Vertical, parent), m_bar(&add(new TabBar(this)))
{
    Box& pane = addColumn(1).setFace(Face::Glass);
    m_stack = &pane.add(new QStackedWidget(&pane));
    connect(m_bar, &QTabBar::currentChanged, this, [this](int index) {
        m_stack->setCurrentIndex(index);
        if (isVisible()) {
            giveFeedback(*this, Feedback::Focus);
        }
        emit currentChanged(index);
    });
}

Box& Tabs::addTab(Wording title)
{
    auto* column = new Box(Qt::Vertical, m_stack);
    m_stack->addWidget(column);
    keepWorded(*column, [this, index = m_bar->addTab({}), title = std::move(title)] {
        m_bar->setTabText(index, title());
    });
    return *column;
}

void Tabs::setTabVisible(int index, bool visible)
{
    m_bar->setTabVisible(index, visible);
}

int Tabs::current() const
{
    return m_bar->currentIndex();
}

void Tabs::setCurrent(int index)
{
    m_bar->setCurrentIndex(index);
}

void Tabs::step(int direction)
{
    m_bar->setFocus();
    int next = current();
    do {
        next = (next + direction + m_bar->count()) % m_bar->count();
    } while (!m_bar->isTabVisible(next));
    setCurrent(next);
}

} // namespace ui

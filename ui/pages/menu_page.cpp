#include "ui/pages/menu_page.h"

#include "ui/widgets/button.h"
#include "ui/widgets/label.h"

namespace ui {

MenuPage::MenuPage(Wording heading, QWidget* view) : Page(view), m_header(&content().addRow())
{
    setVeil(colour::veil);
    content().setGap(4);
    m_header->addHeading(std::move(heading), {32, colour::yellow, true, Qt::AlignLeft});
    m_header->addStretch();

    Box& middle = content().addRow(1).setGap(12);
    m_aside = &middle.addColumn().setWidth(200);
    m_body = &middle.addColumn(1);

    m_explanation = &addExplanation(content(), 2);

    m_footer = &content().addRow();
    m_footer->addButton([] { return tr("Back"); }, [this] { emit cancelled(); }).setSize({100, 36});
    m_footer->addStretch();
}

Box& MenuPage::aside()
{
    m_hasAside = true;
    return *m_aside;
}

void MenuPage::dropExplanation()
{
    m_explanation->hide();
}

void MenuPage::fitToView()
{
    Page::fitToView();
    m_aside->setVisible(m_hasAside && isWide());
}

} // namespace ui

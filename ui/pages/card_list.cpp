#include "ui/pages/card_list.h"

namespace ui {

CardList::CardList(Box& parent) : m_column(parent.addScrolling().setPadding(6, 4).setGap(5)) {}

void CardList::addSection(Wording title)
{
    m_column.addRow().setPadding(0, 3).addLabel(std::move(title), sectionStyle);
    m_halfRow = nullptr;
}

CardList::Card CardList::addCard(Wording name, Wording text)
{
    Box& row = m_halfRow ? *m_halfRow : m_column.addRow().setGap(5);
    m_halfRow = m_halfRow ? nullptr : &row;

    Box& card = row.addRow(1).setFace(Box::Face::Strip).setPadding(8, 5).setGap(10);
    card.setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    Box& picture = card.addRow();
    Box& words = card.addColumn(1).setGap(0);
    words.addStretch();
    Label& nameLabel = words.addLabel(std::move(name), {15, colour::yellow, true, Qt::AlignLeft});
    words.addLabel(std::move(text), {14, colour::white, false, Qt::AlignLeft});
    words.addStretch();
    return {picture, nameLabel};
}

} // namespace ui

#pragma once

#include "ui/widgets/box.h"

namespace ui {

/// Fills a scrolling column with titled sections of cards, two to a row.
class CardList {
public:
    struct Card {
        Box& picture; ///< Empty, for the caller to fill.
        Label& name;
    };

    explicit CardList(Box& parent);

    Box& column() { return m_column; }
    void addSection(Wording title);
    Card addCard(Wording name, Wording text);

private:
    Box& m_column;
    Box* m_halfRow = nullptr; ///< The last row, while it has room for another card.
};

} // namespace ui

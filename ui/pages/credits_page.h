#pragma once

#include "ui/pages/menu_page.h"

namespace ui {

/// What the game is made with, and what inspired it. ENTER, ESC or a click raises cancelled().
class CreditsPage : public MenuPage {
    Q_OBJECT

public:
    explicit CreditsPage(QWidget* view);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* /*event*/) override { emit cancelled(); }
};

} // namespace ui

#pragma once

#include "ui/pages/page.h"

namespace ui {

/// What the game is made with, and what inspired it. ENTER, ESC or a click raises cancelled().
class CreditsPage : public Page {
    Q_OBJECT

public:
    explicit CreditsPage(QWidget* view);

protected:
    void confirm() override { emit cancelled(); }
    void mousePressEvent(QMouseEvent* /*event*/) override { emit cancelled(); }
};

} // namespace ui

#pragma once

#include "ui/pages/menu_page.h"

namespace ui {

/// Host or join. Nothing has touched the network yet.
class OnlinePage : public MenuPage {
    Q_OBJECT

public:
    OnlinePage(Binding<QString> name, QWidget* view);

signals:
    void hostRequested();
    void joinRequested();
};

} // namespace ui

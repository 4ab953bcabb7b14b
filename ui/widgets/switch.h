#pragma once

#include "ui/widgets/button.h"

namespace ui {

/// On or off. The right key turns it on and the left key off.
class Switch : public Button {
    Q_OBJECT

public:
    explicit Switch(QWidget* parent);

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
};

} // namespace ui

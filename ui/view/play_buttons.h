#pragma once

#include "ui/widgets/field_panel.h"

namespace ui {

/// The score and pause buttons in the corner of a game, for a mouse or a finger.
class PlayButtons : public FieldPanel {
    Q_OBJECT

public:
    explicit PlayButtons(QWidget* view);

signals:
    void scoreRequested();
    void pauseRequested();
};

} // namespace ui

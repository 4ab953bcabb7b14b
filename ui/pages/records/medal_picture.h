#pragma once

#include "ui/modes/medal_face.h"
#include "ui/view/artwork.h"
#include "ui/widgets/button.h"

namespace ui {

/// A medal's emblem on its rosette, or their shadow while it is not earned. Its text is its tool tip, and
/// what a screen reader says.
class MedalPicture : public Button {
    Q_OBJECT

public:
    /// `size` is in field units.
    MedalPicture(const MedalFace& face, QSizeF size, QWidget* parent);

    void setEarned(bool earned);

protected:
    QRect artArea() const override;
    void resizeEvent(QResizeEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    QRect emblemArea() const;

    Artwork m_emblem;
    QSizeF m_emblemShape;
    bool m_earned = true;
};

} // namespace ui

#pragma once

#include "ui/view/artwork.h"
#include "ui/widgets/plate.h"

#include <QAbstractButton>

namespace ui {

/// A button in the game's style. It leaves keys to its page, which decides what confirms.
class Button : public QAbstractButton {
    Q_OBJECT

public:
    static constexpr float iconSide = 30; ///< In field units.

    explicit Button(QWidget* parent);

    /// Shows a drawing in place of the text, which stays as the accessible name and the tool tip.
    void setArt(Art name);
    /// The room that it asks for in field units, where that is not to follow from its text.
    Button& setSize(QSizeF size);
    bool showsText() const { return m_art.name().empty(); }
    float iconOpacity() const { return underMouse() ? 1 : 0.8F; }

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

protected:
    /// Pixels to a field unit.
    qreal unit() const;
    /// Draws the key for the present focus and press, sets the pen for text, and returns the key's top.
    QRectF drawFace(QPainter& painter) const;
    virtual QRect artArea() const { return rect(); }
    QImage art() { return m_art.image(*this, artArea().size()); }

    bool event(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;

private:
    KeyState keyState() const;

    Artwork m_art;
    QSizeF m_size{0, 36};
};

} // namespace ui

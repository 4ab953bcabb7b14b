#pragma once

#include "ui/view/artwork.h"

#include <QAbstractButton>

namespace ui {

/// A rounded, outlined plate that just fills `area`. `unit` is the pixels to a field unit.
void drawPlate(QPainter& painter, const QRectF& area, qreal unit, QRgb fill, QRgb edge);

/// A button in the game's style. It leaves keys to its page, which decides what confirms.
class Button : public QAbstractButton {
    Q_OBJECT

public:
    explicit Button(QWidget* parent);

    /// Shows a drawing in place of the text, which stays as the accessible name and the tool tip.
    void setArt(std::string_view name);

protected:
    /// Pixels to a field unit.
    qreal unit() const;
    /// Draws the plate for the present focus and press, and sets the pen for text on it.
    void drawFace(QPainter& painter) const;
    virtual QRect artArea() const { return rect(); }
    QImage art() { return m_art.image(*this, artArea().size()); }

    bool event(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;

private:
    Artwork m_art;
};

} // namespace ui

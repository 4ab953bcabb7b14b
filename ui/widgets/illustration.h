#pragma once

#include "ui/view/artwork.h"

#include <QWidget>

namespace ui {

/// One drawing, as large as fits its widget.
class Illustration : public QWidget {
    Q_OBJECT

public:
    /// `size` is what it asks a layout for, in field units.
    Illustration(Art name, QWidget* parent, QSizeF size = {});

    void setArt(Art name);
    /// Gives a drawing that fills its rectangle round corners and an outline.
    Illustration& setFramed();

    QSize sizeHint() const override;

protected:
    void resizeEvent(QResizeEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    Artwork m_art;
    QSizeF m_size;
    bool m_framed = false;
};

} // namespace ui

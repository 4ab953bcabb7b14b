#pragma once

#include "ui/view/artwork.h"

#include <QWidget>

namespace ui {

/// One drawing, as large as fits its widget.
class Illustration : public QWidget {
    Q_OBJECT

public:
    /// `size` is what it asks a layout for, in field units. The name must outlive it.
    Illustration(std::string_view name, QWidget* parent, QSizeF size = {});

    void setArt(std::string_view name);

    QSize sizeHint() const override;

protected:
    void resizeEvent(QResizeEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    Artwork m_art;
    QSizeF m_size;
};

} // namespace ui

#pragma once

#include "ui/view/artwork.h"

#include <QPainter>
#include <QWidget>

namespace ui {

/// One drawing, filling its widget.
class Illustration : public QWidget {
public:
    Illustration(std::string_view name, QWidget* parent) : QWidget(parent), m_art(name)
    {
        setObjectName(QLatin1StringView(name.data(), std::ssize(name)));
    }

protected:
    void resizeEvent(QResizeEvent* /*event*/) override { m_art.prepare(*this, size()); }
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter(this).drawImage(0, 0, m_art.image(*this, size()));
    }

private:
    Artwork m_art;
};

} // namespace ui

#pragma once

#include "ui/painting/art.h"

#include <QPainter>
#include <QSvgRenderer>
#include <QWidget>

namespace ui {

/// One drawing, filling its widget.
class Illustration : public QWidget {
public:
    Illustration(std::string_view name, QWidget* parent) : QWidget(parent), m_drawing(artPath(name))
    {
        setObjectName(QLatin1StringView(name.data(), std::ssize(name)));
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter painter(this);
        m_drawing.render(&painter);
    }

private:
    QSvgRenderer m_drawing;
};

} // namespace ui

#pragma once

#include "game/scene.h"

#include <QImage>
#include <QThreadPool>

class QPainter;

namespace ui {

/// Fills a view with a scene's backdrop. The next stage's, and a resized one, are rasterised on
/// another thread, so neither costs a frame.
class BackdropPainter : public QObject {
    Q_OBJECT

public:
    void draw(QPainter& painter, QSize pixels, const game::Scene& scene);

signals:
    /// A backdrop that was drawn stretched is now ready at its true size.
    void sharpened();

private:
    struct Picture {
        std::string_view name;
        QImage image;
    };

    void prepare(std::string_view name, QSize pixels);

    Picture m_shown;
    Picture m_next;
    bool m_preparing = false;
    QThreadPool m_worker;
};

} // namespace ui

#pragma once

#include "ui/view/field_geometry.h"
#include "ui/view/scene.h"

#include <QCache>
#include <QImage>
#include <QSvgRenderer>

#include <unordered_map>

class QPainter;

namespace ui {

/// Draws figures from images that it rasterises once, at the size at which they appear.
class SpritePainter {
public:
    void draw(QPainter& painter, const FieldGeometry& geometry, const Figure& figure);

private:
    struct Look {
        const Sprite* sprite;
        int scaleSteps;
        int turnSteps;
        bool mirrored;

        friend bool operator==(const Look&, const Look&) = default;
        friend size_t qHash(const Look& look, size_t seed)
        {
            return qHashMulti(seed, look.sprite, look.scaleSteps, look.turnSteps, look.mirrored);
        }
    };

    const QImage& image(const Look& look);
    QImage rasterise(const Look& look);

    qreal m_scale = 0;
    QCache<Look, QImage> m_images;
    std::unordered_map<std::string_view, QSvgRenderer> m_drawings;
};

} // namespace ui

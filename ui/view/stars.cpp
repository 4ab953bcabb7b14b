#include "ui/view/stars.h"

#include "game/core/random.h"

#include <QPainter>

#include <array>

namespace ui {
namespace {

struct Layer {
    int count;
    double speed; ///< As a share of the nearest layer's.
    double size;  ///< In field units.
    QRgb colour;
};

// All are dimmer and smaller than any shot.
constexpr std::array layers{Layer{28, 0.3, 1.0, 0xFF5A6496}, Layer{16, 0.6, 1.4, 0xFF7F8BC0},
                            Layer{8, 1.0, 1.9, 0xFFA9B5E3}};

} // namespace

void drawStars(QPainter& painter, const FieldGeometry& geometry, double travel)
{
    game::Random places(1);
    for (const Layer& layer : layers) {
        const int side = std::max(1, qRound(layer.size * geometry.scale()));
        for (int star = 0; star < layer.count; ++star) {
            const float x = places.between(0, game::fieldSize.x);
            const double y =
                std::fmod(places.between(0, game::fieldSize.y) + travel * layer.speed, game::fieldSize.y);
            painter.fillRect(QRect(geometry.toView({x, static_cast<float>(y)}).toPoint(), QSize(side, side)),
                             QColor(layer.colour));
        }
    }
}

} // namespace ui

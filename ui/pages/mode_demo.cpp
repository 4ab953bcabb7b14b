#include "ui/pages/mode_demo.h"

#include "game/run/mode_description.h"
#include "ui/modes/mode_description.h"
#include "ui/view/field_geometry.h"

#include <QPainter>
#include <QRandomGenerator>

namespace ui {
namespace {

/// Past a stage's title or a match's countdown.
constexpr int skippedTicks = game::ticksIn(6);

/// A card is small, so it shows only the part of the field around the players.
constexpr qreal zoom = 2;
constexpr float followRate = 4;

game::Vec2 middleOfAction(const Scene& scene)
{
    game::Vec2 sum;
    float count = 0;
    for (const SceneItem& item :
         scene[scene[Layer::Heroes].items.empty() ? Layer::Actors : Layer::Heroes].items) {
        if (const auto* figure = std::get_if<Figure>(&item)) {
            sum += figure->at;
            ++count;
        }
    }
    return count > 0 ? sum / count : scene.field / 2;
}

game::Setup demoSetup(game::ModeId mode)
{
    return {.mode = mode,
            .difficulty = game::describe(mode).demoDifficulty(),
            .seed = QRandomGenerator::global()->generate()};
}

} // namespace

ModeDemo::ModeDemo(game::ModeId mode)
    : m_session(demoSetup(mode), game::Session::Pilots::InAllSeats),
      m_picture(presentationOf(mode).makePicture(m_session.replay().setup))
{
    for (int tick = 0; tick < skippedTicks; ++tick) {
        step();
    }
}

void ModeDemo::advance(float seconds)
{
    m_secondsUnseen += seconds;
    for (m_ticksDue += seconds * game::ticksIn(1); m_ticksDue >= 1; --m_ticksDue) {
        step();
    }
}

QImage ModeDemo::image(QSize pixels)
{
    Frame frame;
    m_picture->draw(frame, m_session.mode(), {.tickFraction = m_ticksDue, .prompts = false});
    frame.hud = {};
    frame.scene[Layer::Prompts] = {};
    frame.flash = 0;

    const game::Vec2 size = frame.scene.field;
    const QSize field =
        (QSizeF(size.x, size.y).scaled(pixels, Qt::KeepAspectRatioByExpanding) * zoom).toSize();
    const game::Vec2 wanted = middleOfAction(frame.scene);
    m_focus = m_focus ? *m_focus + (wanted - *m_focus) *
                                       std::min(1.F, followRate * std::exchange(m_secondsUnseen, 0))
                      : wanted;
    const QPoint focus = FieldGeometry(field, size).toView(*m_focus).toPoint();

    QImage image(pixels, QImage::Format_RGB32);
    QPainter painter(&image);
    painter.translate(-std::clamp(focus.x() - pixels.width() / 2, 0, field.width() - pixels.width()),
                      -std::clamp(focus.y() - pixels.height() * 2 / 3, 0, field.height() - pixels.height()));
    m_painter.paint(painter, field, frame);
    return image;
}

void ModeDemo::step()
{
    game::Events events;
    m_session.step({}, events);
    m_picture->follow(m_session.mode(), events);
}

} // namespace ui

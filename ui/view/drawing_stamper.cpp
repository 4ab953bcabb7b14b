#include "ui/view/drawing_stamper.h"

namespace ui {

void DrawingStamper::add(const Drawing& drawing, const QRect& clip, const Camera& camera)
{
    m_clip = clip;
    m_scale = m_geometry.scale() * camera.zoom;
    m_origin = m_geometry.toView(camera.focus * (1 - camera.zoom) + camera.shake);
    for (const SceneItem& item : drawing.items) {
        std::visit([this](const auto& each) { add(each); }, item);
    }
    m_stamps.insert(m_stamps.end(), m_lights.begin(), m_lights.end());
    m_lights.clear();
    for (const Caption& caption : drawing.captions) {
        m_lettering.stamp(m_stamps, caption, toView(caption.at), camera.zoom, clip);
    }
}

void DrawingStamper::add(const Figure& figure)
{
    Fragment fragment = m_atlas.place(figure, toView(figure.at), m_scale);
    if (figure.light) {
        addStamp(m_lights, Stamp::Kind::Light, m_atlas.pixmap(), fragment, m_clip);
    } else {
        addStamp(m_stamps, Stamp::Kind::Sprite, m_atlas.pixmap(), fragment, m_clip);
    }
    fragment.opacity *= figure.brighten;
    addStamp(m_lights, Stamp::Kind::Light, m_atlas.pixmap(), fragment, m_clip);
}

void DrawingStamper::add(const Plate& plate)
{
    const QRect area = pixelsAround(toView(plate.at), QSizeF(plate.size.x, plate.size.y) * m_scale);
    addFill(m_stamps, area & m_clip, plate.colour);
}

} // namespace ui

#include "ui/view/software/sampler.h"

#include <QtMath>

namespace ui::software {

Sampler::Sampler(const Fragment& fragment, const Bitmap& picture)
    : m_source(picture.from(QPointF(fragment.sourceLeft, fragment.sourceTop).toPoint())),
      m_isAligned(keepsItsPixels(fragment))
{
    // Smoothing mixes each pixel with the next, so it reaches only from the first one's middle to the last's.
    const qreal margin = m_isAligned ? 0 : 1;
    const auto axis = [&](QPointF step, qreal length) {
        const auto fixed = [](qreal pixels) { return qRound64(pixels * 65'536); };
        const qreal fromCentre = QPointF::dotProduct(step, {0.5 - fragment.x, 0.5 - fragment.y});
        return Axis{fixed(fromCentre + (length - margin) / 2), fixed(step.x()), fixed(step.y()),
                    fixed(length - margin) - 1};
    };
    const qreal sine = std::sin(qDegreesToRadians(fragment.rotation));
    const qreal cosine = std::cos(qDegreesToRadians(fragment.rotation));
    m_across = axis(QPointF(cosine, sine) / fragment.scaleX, fragment.width);
    m_down = axis(QPointF(-sine, cosine) / fragment.scaleY, fragment.height);

    // A slanting row of the view crosses many of the picture, in an order that the processor cannot foresee.
    constexpr qreal mostPixelsToPrefetch = 20'000;
    for (int y = 0; y < fragment.height && fragment.width * fragment.height < mostPixelsToPrefetch; ++y) {
        prefetch(m_source.at(0, y), static_cast<std::size_t>(fragment.width) * sizeof(QRgb));
    }
}

} // namespace ui::software

#include "ui/view/software/sampler.h"

#include <QtMath>

namespace ui::software {

Sampler::Sampler(const Fragment& fragment, const Bitmap& source) : m_source(source)
{
    // Smoothing mixes each pixel with the next, so it reaches only from the first one's middle to the last's.
    const auto axis = [&](QPointF step, qreal length) {
        const auto fixed = [](qreal pixels) { return qRound64(pixels * 65'536); };
        const qreal fromCentre = QPointF::dotProduct(step, {0.5 - fragment.x, 0.5 - fragment.y});
        return Axis{fixed(fromCentre + (length - 1) / 2), fixed(step.x()), fixed(step.y()),
                    fixed(length - 1) - 1};
    };
    const qreal sine = std::sin(qDegreesToRadians(fragment.rotation));
    const qreal cosine = std::cos(qDegreesToRadians(fragment.rotation));
    m_across = axis(QPointF(cosine, sine) / fragment.scaleX, fragment.width);
    m_down = axis(QPointF(-sine, cosine) / fragment.scaleY, fragment.height);
}

void Sampler::prefetch() const
{
    constexpr qint64 mostPixels = 20'000;
    constexpr int pixelsPerCacheLine = 16;
    const qint64 width = (m_across.last >> 16) + 1;
    const qint64 height = (m_down.last >> 16) + 1;
    for (qint64 y = 0; y < height && width * height < mostPixels; ++y) {
        for (qint64 x = 0; x < width; x += pixelsPerCacheLine) {
            __builtin_prefetch(m_source.at(x, y));
        }
    }
}

} // namespace ui::software

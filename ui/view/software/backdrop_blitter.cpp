#include "ui/view/software/backdrop_blitter.h"

#include <optional>
#include <span>

namespace ui::software {
namespace {

int nearestSource(int pixel, qreal scale, qreal length)
{
    return static_cast<int>(std::min((pixel + 0.5) / scale, length - 1));
}

/// Makes rows of the view out of rows of a picture that has another width.
class RowStretcher {
public:
    /// For `count` columns of the stretched picture, from `left`.
    RowStretcher(const Fragment& fragment, int left, int count)
        : m_columns((count / chunkWidth + 1) * chunkWidth), m_row(m_columns.size()),
          m_lastChunk(static_cast<int>(fragment.width) - chunkWidth),
          m_enlarges(fragment.scaleX >= 1 && m_lastChunk >= 0)
    {
        for (std::uint32_t& column : m_columns) {
            column = nearestSource(left++, fragment.scaleX, fragment.width);
        }
    }

    const QRgb* stretched(const QRgb* source)
    {
        if (std::exchange(m_source, source) == source) {
            return m_row.data();
        }
        if (!m_enlarges) {
            std::ranges::transform(m_columns, m_row.begin(), [source](std::uint32_t x) { return source[x]; });
            return m_row.data();
        }
        // All of a chunk then comes from one chunk of the source.
        runVectorised([source, columns = std::span(m_columns), row = m_row.data(), last = m_lastChunk] {
            for (std::size_t x = 0; x < columns.size(); x += chunkWidth) {
                const auto first = std::min<std::uint32_t>(columns[x], last);
                store(row + x, shuffled(load<Chunk>(source + first), load<Chunk>(&columns[x]) - first));
            }
        });
        return m_row.data();
    }

private:
    std::vector<std::uint32_t> m_columns;
    std::vector<QRgb> m_row;
    const QRgb* m_source = nullptr;
    int m_lastChunk;
    bool m_enlarges;
};

void fadeIn(QRgb* target, const QRgb* source, int count, std::uint32_t opacity)
{
    const int whole = count / chunkWidth * chunkWidth;
    runVectorised([=] {
        for (int x = 0; x < whole; x += chunkWidth) {
            store(target + x, mixed(load<Chunk>(target + x), load<Chunk>(source + x), Chunk{} + opacity));
        }
        for (int x = whole; x < count; ++x) {
            target[x] = mixed(Chunk{target[x]}, Chunk{source[x]}, Chunk{opacity})[0];
        }
    });
}

} // namespace

void blitBackdrop(const Patch& patch, const Fragment& fragment, const Bitmap& picture)
{
    const QPoint corner = patch.area.topLeft() - coveredArea(fragment).topLeft();
    const int width = patch.area.width();
    const std::uint32_t opacity = opacityOf(fragment.opacity);
    std::optional<RowStretcher> stretcher;
    if (fragment.scaleX != 1) {
        stretcher.emplace(fragment, corner.x(), width);
    }
    for (int row = 0; row < patch.area.height(); ++row) {
        const QRgb* source = picture.at(0, nearestSource(corner.y() + row, fragment.scaleY, fragment.height));
        source = stretcher ? stretcher->stretched(source) : source + corner.x();
        QRgb* target = patch.target.at(patch.area.left(), patch.area.top() + row);
        if (opacity == fullOpacity) {
            std::copy_n(source, width, target);
        } else {
            fadeIn(target, source, width, opacity);
        }
    }
}

} // namespace ui::software

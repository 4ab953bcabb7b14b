#pragma once

#include "ui/view/fragment.h"

#include <QPixmap>

#include <mutex>
#include <unordered_map>

namespace ui {

/// A sprite as it looks when scaled and turned.
struct PosedSprite {
    QPixmap picture;
    QPointF centre; ///< Of the sprite in the picture, which may be between pixels.
};

/// Keeps the poses that last or come again. In software a copy costs a fifth as much as posing one anew.
class PoseCache {
public:
    /// Each time that new poses add up to half the view, it forgets those not used since the last time.
    void beginFrame(QSize view);
    /// Null until the pose has been asked for a few times. Several threads may ask at once.
    const PosedSprite* find(const Fragment& fragment, const QPixmap& sheet);

private:
    /// The sheet; the left, top and width in it; and the width, height and arc, to the nearest pixel.
    using Key = std::pair<qint64, std::array<int, 6>>;
    struct Hash {
        std::size_t operator()(const Key& key) const
        {
            return qHashRange(key.second.begin(), key.second.end(), key.first);
        }
    };
    struct Entry {
        PosedSprite pose;
        std::pair<qint64, QPointF> lastUse; ///< The frame and the place.
        int usesToWait = 0;
        bool used = true;
    };

    std::mutex m_mutex;
    std::unordered_map<Key, Entry, Hash> m_entries;
    qint64 m_frame = 0;
    qint64 m_pixelsSinceSweep = 0;
};

} // namespace ui

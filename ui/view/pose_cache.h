#pragma once

#include "ui/view/cache_sweep.h"
#include "ui/view/fragment.h"

#include <QPixmap>

#include <mutex>

namespace ui {

/// Keeps sprites as they look when scaled and turned, for as long as they stay in that pose. In software a
/// copy costs a fifth as much as posing one again.
class PoseCache {
public:
    /// Forgets the poses that the last frame did not use.
    void beginFrame() { keepOnlyUsed(m_poses); }
    /// The fragment's picture, to be centred on its place. Null until the pose has proved to be a lasting
    /// one. Several threads may ask at once.
    const QPixmap* find(const Fragment& fragment, const QPixmap& sheet);

private:
    /// The sheet; the left, top and width in it; and the width, height and arc, to the nearest pixel.
    using Key = std::tuple<qint64, std::array<int, 3>, std::array<int, 3>>;
    struct Pose {
        QPixmap picture;
        QPointF lastPlace;
        int uses = 0;
        bool used = false;
    };

    std::mutex m_mutex;
    std::map<Key, Pose> m_poses;
};

} // namespace ui

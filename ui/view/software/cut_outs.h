#pragma once

#include "ui/view/software/bitmap.h"
#include "ui/view/stamp.h"

#include <QHash>

namespace ui::software {

/// Copies of the small sprites that are being scaled or turned. In the atlas each row of a sprite lies on
/// another page of memory, which makes it slow to read at an angle.
class CutOuts {
public:
    /// Now and then it forgets those that have not been used since the last time.
    void beginFrame();
    /// The pixels of a stamp's fragment, from its top left. They last until the next frame.
    Bitmap of(const Stamp& stamp);

private:
    struct Key {
        qint64 picture = 0;
        QRect area;

        friend bool operator==(const Key&, const Key&) = default;
        friend std::size_t qHash(const Key& key, std::size_t seed)
        {
            return qHashMulti(seed, key.picture, key.area.x(), key.area.y());
        }
    };
    struct Entry {
        QImage image;
        bool used = false;
    };

    QHash<Key, Entry> m_entries;
    qint64 m_pixelsSinceSweep = 0;
};

} // namespace ui::software

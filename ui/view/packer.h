#pragma once

#include <QRect>

#include <vector>

namespace ui {

/// Finds room for rectangles in a strip of fixed width, each as high up as it fits.
class Packer {
public:
    explicit Packer(int width);

    /// No two places touch, so a smoothly scaled picture takes no colour from its neighbour.
    /// `size` must be narrower than the strip.
    QRect place(QSize size);
    /// What holds all places so far.
    QSize size() const;

private:
    std::vector<int> m_depths; ///< How far down each column is taken.
};

} // namespace ui

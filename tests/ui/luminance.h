#pragma once

#include <QImage>
#include <array>
#include <cmath>

// As WCAG 2 defines them.

inline double luminanceOf(QRgb colour)
{
    static const std::array<double, 256> linear = [] {
        std::array<double, 256> table{};
        for (int level = 0; level < 256; ++level) {
            const double share = level / 255.0;
            table[level] = share <= 0.04045 ? share / 12.92 : std::pow((share + 0.055) / 1.055, 2.4);
        }
        return table;
    }();
    return 0.2126 * linear[qRed(colour)] + 0.7152 * linear[qGreen(colour)] + 0.0722 * linear[qBlue(colour)];
}

inline double contrastOf(double first, double second)
{
    return (std::max(first, second) + 0.05) / (std::min(first, second) + 0.05);
}

/// Of each pixel that is at least `leastAlpha` opaque, the darkest first.
inline std::vector<double> luminancesOf(const QImage& image, int leastAlpha = 0)
{
    std::vector<double> all;
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x) {
            if (const QRgb pixel = image.pixel(x, y); qAlpha(pixel) >= leastAlpha) {
                all.push_back(luminanceOf(pixel));
            }
        }
    }
    std::ranges::sort(all);
    return all;
}

inline double percentile(const std::vector<double>& sorted, double percent)
{
    return sorted[static_cast<std::size_t>((sorted.size() - 1) * percent / 100)];
}

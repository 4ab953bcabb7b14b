#pragma once

#include "game/core/ticks.h"
#include "tests/ui/film.h"
#include "tests/ui/luminance.h"

/// Follows the mean luminance of each ninth of the picture. A ninth is about the 10 degrees of view over
/// which WCAG 2.3.1 judges a flash.
struct FlashMeter {
    static constexpr int ninths = 9;
    static constexpr QSize view{120, 90};

    void watch(const ui::Frame& frame)
    {
        const QImage image = studio.render(frame, view);
        double* means = frames.emplace_back().data();
        const auto* pixel = reinterpret_cast<const QRgb*>(image.constBits());
        constexpr int width = view.width();
        constexpr int height = view.height();
        for (int y = 0; y < height; ++y) {
            for (int x = 0; x < width; ++x) {
                means[y * 3 / height * 3 + x * 3 / width] +=
                    luminanceOf(*pixel++) * ninths / (width * height);
            }
        }
    }

    /// The most by which any ninth's luminance changes within a sixth of a second.
    double widestSwing() const
    {
        double widest = 0;
        for (std::size_t now = 0; now < frames.size(); ++now) {
            for (std::size_t then = now - std::min<std::size_t>(now, 10); then < now; ++then) {
                for (int part = 0; part < ninths; ++part) {
                    widest = std::max(widest, std::abs(frames[now][part] - frames[then][part]));
                }
            }
        }
        return widest;
    }

    /// The most flashes, each a rise and a fall of 10%, that any ninth shows within one second.
    int mostFlashesASecond() const
    {
        int most = 0;
        for (int part = 0; part < ninths; ++part) {
            QList<std::size_t> turns;
            double extreme = frames.front()[part];
            double way = 1;
            for (std::size_t now = 0; now < frames.size(); ++now) {
                const double change = (frames[now][part] - extreme) * way;
                if (change >= 0.1) {
                    turns << now;
                    way = -way;
                }
                extreme = change >= 0.1 || change < 0 ? frames[now][part] : extreme;
                turns.removeIf([now](std::size_t then) { return now - then >= game::ticksPerSecond; });
                most = std::max(most, static_cast<int>(turns.size() + 1) / 2);
            }
        }
        return most;
    }

    Studio studio;
    std::vector<std::array<double, ninths>> frames;
};

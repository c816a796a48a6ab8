#include "ui/change/money/metal.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace reckoner::ui {
namespace {

using Shades = std::array<QRgb, 256>;

/// A square of heights from 0 to 1.
class Relief {
public:
    explicit Relief(const QImage& heights) : side_(heights.width()) {
        values_.reserve(static_cast<std::size_t>(side_) * side_);
        for (int y = 0; y < side_; ++y) {
            const uchar* row = heights.constScanLine(y);
            std::transform(row, row + side_, std::back_inserter(values_), [](uchar grey) { return grey / 255.0F; });
        }
    }

    float at(int x, int y) const { return values_[std::clamp(y, 0, side_ - 1) * side_ + std::clamp(x, 0, side_ - 1)]; }

    /// Averaged over a square that reaches `radius` pixels each way.
    Relief blurred(int radius) const { return smearedAndTurned(radius).smearedAndTurned(radius); }

private:
    Relief smearedAndTurned(int radius) const {
        Relief result = *this;
        for (int y = 0; y < side_; ++y) {
            float sum = 0;
            for (int x = -radius; x < radius; ++x) {
                sum += at(x, y);
            }
            for (int x = 0; x < side_; ++x) {
                sum += at(x + radius, y);
                result.values_[x * side_ + y] = sum / static_cast<float>(2 * radius + 1);
                sum -= at(x - radius, y);
            }
        }
        return result;
    }

    int side_;
    std::vector<float> values_;
};

Shades shadesOf(change::Metal metal) {
    Shades shades{};
    for (std::size_t level = 0; level < shades.size(); ++level) {
        shades.at(level) = metalColor(metal, static_cast<qreal>(level) / 255).rgb();
    }
    return shades;
}

/// The light on a flat face: it falls off to the lower right, and a struck field throws two broad spokes of lustre.
float lustre(float u, float v) {
    const float squared = u * u + v * v;
    const float spokes = (2 * u * v * 0.94F + (v * v - u * u) * 0.34F) / (squared + 0.06F);
    return 0.46F - 0.085F * (u + v) + 0.14F * spokes;
}

} // namespace

QColor metalColor(change::Metal metal, qreal light) {
    // From shadow to glare, in the order of change::Metal.
    constexpr std::array<std::array<QRgb, 5>, 4> kRamps{{
        {0x2E1208, 0x7A3A1C, 0xBD7042, 0xE9A878, 0xFFE9D2},
        {0x23272E, 0x666D77, 0xA9B0B8, 0xDCE0E5, 0xFFFFFF},
        {0x382405, 0x8A6416, 0xCBA23C, 0xEFD478, 0xFFFADB},
        {0x3C4149, 0x858C96, 0xC0C6CE, 0xE4E8ED, 0xFFFFFF},
    }};
    const auto& ramp = kRamps.at(static_cast<std::size_t>(metal));
    const qreal position = std::clamp(light, 0.0, 0.9999) * (ramp.size() - 1);
    const auto index = static_cast<std::size_t>(position);
    const auto mix = [&](int (*channel)(QRgb)) {
        return qRound(
            std::lerp(channel(ramp.at(index)), channel(ramp.at(index + 1)), position - static_cast<qreal>(index)));
    };
    return {mix(qRed), mix(qGreen), mix(qBlue)};
}

QImage strikeMetal(const QImage& heights, const change::Piece& piece, qreal coreRadius) {
    const int side = heights.width();
    const int bevel = std::max(side / 170, 1);
    const Relief sharp(heights);
    const Relief soft = sharp.blurred(bevel);
    const Relief around = soft.blurred(std::max(side / 55, 1));
    const int shadowReach = std::max(side / 90, 1);
    const Shades ring = shadesOf(piece.metal);
    const Shades core = shadesOf(piece.core.value_or(piece.metal));

    QImage image(side, side, QImage::Format_ARGB32_Premultiplied);
    const float half = static_cast<float>(side) / 2;
    for (int y = 0; y < side; ++y) {
        auto* row = reinterpret_cast<QRgb*>(image.scanLine(y));
        for (int x = 0; x < side; ++x) {
            const float u = (static_cast<float>(x) + 0.5F) / half - 1;
            const float v = (static_cast<float>(y) + 0.5F) / half - 1;
            const float height = sharp.at(x, y);
            const float facing = (soft.at(x + bevel, y) - soft.at(x - bevel, y)) * 0.6F +
                                 (soft.at(x, y + bevel) - soft.at(x, y - bevel)) * 0.8F;
            const float shadow = std::max(around.at(x - shadowReach, y - shadowReach) - height, 0.0F);
            const float tarnish = std::max(around.at(x, y) - height, 0.0F);
            const float light = lustre(u, v) + 0.32F * height + 0.42F * facing - 0.36F * shadow - 0.36F * tarnish;
            const Shades& shades = u * u + v * v < coreRadius * coreRadius ? core : ring;
            row[x] = shades[static_cast<std::size_t>(std::clamp(light, 0.0F, 1.0F) * 255)];
        }
    }
    return image;
}

} // namespace reckoner::ui

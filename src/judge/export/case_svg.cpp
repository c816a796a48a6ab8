#include "judge/export/case_svg.h"

#include "engines/chess/diagram/diagram.h"
#include "engines/common/text.h"
#include "engines/vectors/reading/exercise.h"
#include "judge/exercises/change_exercise.h"
#include "judge/exercises/chess/board_picture.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

namespace reckoner::judge {
namespace {

constexpr int kPictureWidth = 360;

std::string svgOf(int height, std::string_view body) {
    return fmt::format(R"(<svg xmlns="http://www.w3.org/2000/svg" width="{0}" height="{1}" viewBox="0 0 {0} {1}" )"
                       R"(font-size="13" fill="currentColor">{2}</svg>)",
                       kPictureWidth, height, body);
}

std::string boardSvg(const Failure& failure, bool withWaysOut) {
    const auto picture = boardPicture(failure.input, withWaysOut);
    if (!picture) {
        return {};
    }
    const std::string svg = chess::toSvg(
        picture->setup, {.arrows = picture->arrows, .highlighted = picture->inCheck, .size = kPictureWidth});
    return svg.substr(svg.find("<svg"));
}

/// One coin of each kind at its true relative size, with how many there are under it.
std::string handfulSvg(std::string_view title, const change::Pieces& pieces, int top) {
    constexpr std::array<std::pair<change::Money, int>, 4> kRadii{{{25, 29}, {10, 21}, {5, 25}, {1, 23}}};
    std::string svg = fmt::format(R"(<text x="0" y="{}" font-weight="bold">{}</text>)", top + 36, title);
    int x = 110;
    for (const auto& [value, radius] : kRadii) {
        const std::int64_t count = pieces.contains(value) ? pieces.at(value) : 0;
        svg += fmt::format(R"(<g text-anchor="middle" opacity="{0}"><circle cx="{1}" cy="{2}" r="{3}" fill="{4}" )"
                           R"(stroke="#6b7078" stroke-width="2"/><text x="{1}" y="{5}" fill="#222">{6}¢</text>)"
                           R"(<text x="{1}" y="{7}">× {8}</text></g>)",
                           count == 0 ? 0.35 : 1.0, x, top + 32, radius, value == 1 ? "#dba177" : "#d9dce1", top + 37,
                           value, top + 80, grouped(count));
        x += 70;
    }
    return svg;
}

std::string coinsSvg(const Mismatch& mismatch) {
    constexpr int kRowHeight = 96;
    const auto fewest = coinsPrinted(mismatch.expected);
    const auto printed = coinsPrinted(mismatch.actual);
    if (!fewest || !printed || printed == fewest) {
        return fewest ? svgOf(kRowHeight, handfulSvg("Expected", *fewest, 0)) : "";
    }
    return svgOf(2 * kRowHeight, handfulSvg("Expected", *fewest, 0) + handfulSvg("Actual", *printed, kRowHeight));
}

/// The products as bars about a line, which balance when the vectors are perpendicular.
std::string productsSvg(const Failure& failure) {
    constexpr std::size_t kMostBars = 8;
    constexpr double kAxis = 100;
    const auto read = vectors::readExercise(failure.input);
    if (!read || read->first.size() == 0 || read->first.size() > kMostBars) {
        return {};
    }
    const auto& [a, b] = *read;
    double largest = 1;
    for (std::size_t index = 0; index < a.size(); ++index) {
        largest = std::max(largest, std::abs(a[index].approximate() * b[index].approximate()));
    }
    std::string svg = fmt::format(R"(<path d="M0 {}H{}" stroke="#888"/>)", kAxis, kPictureWidth);
    const double step = kPictureWidth / static_cast<double>(a.size());
    for (std::size_t index = 0; index < a.size(); ++index) {
        const double product = a[index].approximate() * b[index].approximate();
        const double height = 80 * std::abs(product) / largest;
        const double middle = (static_cast<double>(index) + 0.5) * step;
        svg +=
            fmt::format(R"(<rect x="{:.1f}" y="{:.1f}" width="30" height="{:.1f}" fill="{}"/>)"
                        R"(<text x="{:.1f}" y="{}" text-anchor="middle" font-size="11">{:.0f} × {:.0f}</text>)",
                        middle - 15, product > 0 ? kAxis - height : kAxis, height, product > 0 ? "#3b78d8" : "#e08a2e",
                        middle, kAxis + (product > 0 ? 16 : -8), a[index].approximate(), b[index].approximate());
    }
    return svgOf(200, svg);
}

} // namespace

std::string caseSvg(Picture picture, const Failure& failure) {
    switch (picture) {
    case Picture::CheckBoard:
    case Picture::MateBoard:
        return boardSvg(failure, picture == Picture::MateBoard);
    case Picture::Coins:
        return coinsSvg(failure.mismatch);
    case Picture::Vectors:
        return productsSvg(failure);
    default:
        return {};
    }
}

} // namespace reckoner::judge

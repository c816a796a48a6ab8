#include "engines/chess/diagram/diagram.h"

#include "engines/chess/diagram/palette.h"
#include "engines/chess/notation/fen.h"
#include "engines/common/text.h"

#include <fmt/core.h>

#include <cmath>

namespace reckoner::chess {
namespace {

// The side of a square, and of the drawing of a piece.
constexpr int kCell = 100;

// White's, then Black's, in the order of PieceType.
constexpr std::array<std::string_view, 12> kPieceDrawings{
#include "embedded/pieces/wP.svg.inc"
    ,
#include "embedded/pieces/wN.svg.inc"
    ,
#include "embedded/pieces/wB.svg.inc"
    ,
#include "embedded/pieces/wR.svg.inc"
    ,
#include "embedded/pieces/wQ.svg.inc"
    ,
#include "embedded/pieces/wK.svg.inc"
    ,
#include "embedded/pieces/bP.svg.inc"
    ,
#include "embedded/pieces/bN.svg.inc"
    ,
#include "embedded/pieces/bB.svg.inc"
    ,
#include "embedded/pieces/bR.svg.inc"
    ,
#include "embedded/pieces/bQ.svg.inc"
    ,
#include "embedded/pieces/bK.svg.inc"
};

/// What is inside the drawing's <svg> element.
std::string_view drawingOf(Piece piece) {
    const std::string_view file = kPieceDrawings[6 * indexOf(piece.color) + indexOf(piece.type)];
    const std::size_t start = file.find('>', file.find("<svg")) + 1;
    return file.substr(start, file.rfind("</svg>") - start);
}

/// Without shading and gloss, and with each colour made black or white. A halo is all white and wider.
std::string inkDrawingOf(Piece piece, bool isHalo) {
    std::string ink;
    const std::string_view drawing = drawingOf(piece);
    for (const std::string_view element : split(drawing.substr(drawing.find("<g ")), '\n')) {
        ink += element.find("opacity") == std::string_view::npos ? element : "";
    }
    for (const std::string_view paint : {"fill=\"", "stroke=\""}) {
        for (std::size_t at = ink.find(paint); at != std::string::npos; at = ink.find(paint, at)) {
            at += paint.size();
            const bool isLight = ink[at] == 'u' ? piece.color == Color::White : ink[at + 1] >= '8';
            if (ink[at] != 'n') {
                ink.replace(at, ink.find('"', at) - at, isLight || isHalo ? "#fff" : "#000");
            }
        }
    }
    return isHalo ? replaceAll(ink, "stroke-width=\"2.5\"", "stroke-width=\"13\"")
                  : replaceAll(replaceAll(ink, "width=\"2.5\"", "width=\"3.4\""), "width=\"1.8\"", "width=\"2.6\"");
}

class DiagramWriter {
public:
    DiagramWriter(const Setup& setup, const DiagramOptions& options) : setup_(setup), options_(options) {}

    std::string svg() && {
        svg_ = fmt::format(R"(<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" )"
                           R"(version="1.2" baseProfile="tiny" width="{0}" height="{0}" viewBox="{1}">)"
                           "\n<title>{2}</title>\n",
                           options_.size, options_.monochrome ? "-50 -14 900 900" : "0 0 800 800", toFen(setup_));
        options_.monochrome ? addHatching() : addSquares();
        if (options_.coordinates && !options_.monochrome) {
            addCoordinates();
        }
        addPieces();
        if (options_.monochrome) {
            addFrame();
        }
        for (const Arrow& arrow : options_.arrows) {
            addArrow(arrow);
        }
        return svg_ + "</svg>\n";
    }

private:
    int left(Square square) const { return kCell * (options_.flipped ? 7 - fileOf(square) : fileOf(square)); }
    int top(Square square) const { return kCell * (options_.flipped ? rankOf(square) : 7 - rankOf(square)); }

    void fillSquares(Bitboard squares, std::uint32_t color, double opacity) {
        if (squares == 0) {
            return;
        }
        svg_ += fmt::format(R"(<path fill="#{:06x}" fill-opacity="{}" d=")", color, opacity);
        for (const Square square : SquaresOf(squares)) {
            svg_ += fmt::format("M{0} {1}h{2}v{2}h-{2}z", left(square), top(square), kCell);
        }
        svg_ += "\"/>\n";
    }

    void addSquares() {
        svg_ += fmt::format("<rect width=\"{0}\" height=\"{0}\" fill=\"#{1:06x}\"/>\n", 8 * kCell, kLightSquareColor);
        fillSquares(~kLightSquares, kDarkSquareColor, 1);
        fillSquares(options_.highlighted, kHighlightColor, 0.6);
    }

    void addHatching() {
        constexpr int kStep = 20;
        svg_ +=
            R"(<rect x="-50" y="-14" width="900" height="900" fill="#fff"/><path stroke="#000" stroke-width="2" d=")";
        for (const Square square : SquaresOf(~kLightSquares)) {
            for (int reach = kStep / 2; reach < 2 * kCell; reach += kStep) {
                const int beyond = std::max(reach - kCell, 0);
                svg_ += fmt::format("M{0} {1}l{2} -{2}", left(square) + beyond, top(square) + reach - beyond,
                                    reach - 2 * beyond);
            }
        }
        svg_ += "\"/>\n";
    }

    /// With the coordinates outside, clear of the hatching, and the pieces counted as problemists do: White's first.
    void addFrame() {
        svg_ += R"(<rect x="-3" y="-3" width="806" height="806" fill="none" stroke="#000" stroke-width="7"/>)"
                R"(<g font-family="sans-serif" font-size="34" text-anchor="middle" fill="#000">)"
                "\n";
        for (int i = 0; i < 8 && options_.coordinates; ++i) {
            svg_ += fmt::format("<text x=\"{}\" y=\"840\">{}</text><text x=\"-28\" y=\"{}\">{}</text>\n",
                                left(i) + kCell / 2, static_cast<char>('a' + i), top(8 * i) + 62, i + 1);
        }
        svg_ += fmt::format("<text x=\"804\" y=\"880\" text-anchor=\"end\">({} + {})</text></g>\n",
                            countSquares(setup_.board.pieces(Color::White)),
                            countSquares(setup_.board.pieces(Color::Black)));
    }

    void addCoordinates() {
        const auto label = [&](Square square, int x, int y, char text) {
            svg_ += fmt::format("<text x=\"{}\" y=\"{}\">{}</text>\n", left(square) + x, top(square) + y, text);
        };
        svg_ += R"(<g font-family="sans-serif" font-size="17" font-weight="bold" text-anchor="middle" fill="#3d2a18">)"
                "\n";
        const int edge = options_.flipped ? 7 : 0;
        for (int i = 0; i < 8; ++i) {
            label(makeSquare(i, edge), 91, 95, static_cast<char>('a' + i));
            label(makeSquare(edge, i), 9, 18, static_cast<char>('1' + i));
        }
        svg_ += "</g>\n";
    }

    void addPieces() {
        for (const Color color : kColors) {
            for (const PieceType type : kPieceTypes) {
                const Bitboard squares = setup_.board.pieces(color, type);
                const std::string id = fmt::format("{}-{}", colorName(color), typeName(type));
                if (squares != 0) {
                    const Piece piece{color, type};
                    svg_ += fmt::format("<defs><g id=\"{}\">{}</g></defs>\n", id,
                                        options_.monochrome ? inkDrawingOf(piece, true) + inkDrawingOf(piece, false)
                                                            : std::string(drawingOf(piece)));
                }
                for (const Square square : SquaresOf(squares)) {
                    svg_ += fmt::format("<use xlink:href=\"#{}\" x=\"{}\" y=\"{}\"/>\n", id, left(square), top(square));
                }
            }
        }
    }

    // Drawn pointing right from the centre of its square, then turned. It keeps clear of the pieces at both ends.
    void addArrow(const Arrow& arrow) {
        constexpr double kTail = 26;
        constexpr double kGap = 20;
        constexpr double kHead = 34;
        if (arrow.from == arrow.to) {
            return;
        }
        const double dx = left(arrow.to) - left(arrow.from);
        const double dy = top(arrow.to) - top(arrow.from);
        const double length = std::hypot(dx, dy);
        svg_ += fmt::format(
            R"svg(<path transform="matrix({0:.4f} {1:.4f} {2:.4f} {0:.4f} {3} {4})" )svg"
            R"(d="M{5} -7H{6:.1f}V-20L{7:.1f} 0L{6:.1f} 20V7H{5}z" fill="#{8:06x}" fill-opacity="0.85"/>)"
            "\n",
            dx / length, dy / length, -dy / length, left(arrow.from) + kCell / 2, top(arrow.from) + kCell / 2, kTail,
            length - kGap - kHead, length - kGap, options_.monochrome ? 0 : arrowColor(arrow.kind));
    }

    const Setup& setup_;
    const DiagramOptions& options_;
    std::string svg_;
};

} // namespace

std::string toSvg(const Setup& setup, const DiagramOptions& options) {
    return DiagramWriter(setup, options).svg();
}

} // namespace reckoner::chess

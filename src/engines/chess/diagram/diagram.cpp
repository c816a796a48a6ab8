#include "engines/chess/diagram/diagram.h"

#include "engines/chess/diagram/palette.h"
#include "engines/chess/notation/fen.h"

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

class DiagramWriter {
public:
    DiagramWriter(const Setup& setup, const DiagramOptions& options) : setup_(setup), options_(options) {}

    std::string svg() && {
        svg_ = fmt::format(R"(<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" )"
                           R"(version="1.2" baseProfile="tiny" width="{0}" height="{0}" viewBox="0 0 {1} {1}">)"
                           "\n<title>{2}</title>\n",
                           options_.size, 8 * kCell, toFen(setup_));
        addSquares();
        if (options_.coordinates) {
            addCoordinates();
        }
        addPieces();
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
                    svg_ += fmt::format("<defs><g id=\"{}\">{}</g></defs>\n", id, drawingOf({color, type}));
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
            length - kGap - kHead, length - kGap, arrowColor(arrow.kind));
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

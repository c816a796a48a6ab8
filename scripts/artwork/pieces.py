"""The Staunton set. Pieces are drawn about x = 0, stand on y = 91 and are lit from the left."""

from dataclasses import dataclass

from svg import at, box, circle, document, element, gradient, group, line, patch, shape, symmetric


@dataclass(frozen=True)
class Finish:
    tones: tuple[str, str, str, str]  # left edge, highlight, middle, right edge
    outline: str
    carving: str
    gleam: float
    halo: float  # opacity of the pale rim that lifts a piece off a dark panel


@dataclass(frozen=True)
class Piece:
    parts: tuple[str, ...]  # back to front
    gleams: str
    shadows: str
    carving: str = ""
    inlay: str = ""


FINISHES = {
    "w": Finish(("#f6eedd", "#fffefa", "#f5ecd9", "#cdb992"), "#2b2622", "#2b2622", 0.95, 0),
    "b": Finish(("#464a53", "#636873", "#3b3e46", "#24262c"), "#0d0e11", "#d5d9e0", 0.4, 0.36),
}


def base(half_width: float) -> tuple[str, str]:
    cushion = f"M0 75.5L{half_width - 10} 75.5C{half_width - 5} 75.5 {half_width - 2.5} 79 {half_width - 2.5} 84"
    return symmetric(cushion), box(-half_width, 83.5, half_width, 91, 2.8)


def collar(top: float, half_width: float) -> str:
    return box(-half_width, top, half_width, top + 6.6, 3.3)


def stem(top: float, neck: float, foot: float) -> str:
    return symmetric(f"M0 {top}L{neck} {top}C{neck} {top + (77 - top) * 0.55:g} {neck + 3} 72 {foot} 77")


def under(top: float, half_width: float) -> str:
    """The shadow that an overhang casts on the part below it."""
    return f"M{-half_width} {top}H{half_width}v5.5Q0 {top + 3} {-half_width} {top + 3}Z"


PAWN = Piece(
    parts=(stem(48, 7.5, 17), circle(0, 31, 13), collar(42, 15.5), *base(25)),
    gleams="M-8.2 30Q-7.6 23.6 -1.6 22.6",
    shadows=under(49, 7.5),
)

ROOK = Piece(
    parts=(
        symmetric("M0 39L15 39C15 52 16 64 19 73"),
        symmetric("M0 33L23 33L16 41.5"),
        symmetric("M0 16L6 16L6.5 24.5L13 24.5L13.5 16L24 16L23 34"),
        collar(70, 21.5),
        *base(30),
    ),
    gleams="M-19.6 20.5L-19.2 29.5M-10.6 49Q-11 58 -12.6 65.5",
    shadows=under(42, 15),
)

BISHOP = Piece(
    parts=(
        stem(59, 8, 18),
        "M0 16C3 18 6 20.4 8.4 23L-0.6 38L4.2 40.6L12.6 28C20 38.5 20.5 48 11 55.5L-11 55.5C-25 44.5 -16.5 27.5 0 16Z",
        circle(0, 12.6, 4.8),
        collar(54, 17),
        *base(28),
    ),
    gleams="M-13 43Q-13 33.5 -5.5 26",
    shadows=under(61, 8),
)

QUEEN = Piece(
    parts=(
        stem(59, 10, 21),
        symmetric("M0 13Q2.5 28 7 35Q12.5 28 15.5 16.5Q16.5 29 16.5 38Q23.5 33 29.5 25Q22 42 13.5 52"),
        *(circle(x, y, 4.2) for x, y in ((-30, 23), (-16, 14.5), (0, 11), (16, 14.5), (30, 23))),
        collar(49.5, 16),
        collar(55.5, 19.5),
        *base(31),
    ),
    gleams="M-17 42L-13 46.5",
    shadows=under(62.5, 10.2),
    carving="M-10 44.6Q0 41.8 10 44.6",
)

KING = Piece(
    parts=(
        stem(59, 11, 22),
        symmetric("M0 4.5L4.2 4.5L3.2 11.2L10.4 10.2L10.4 18.4L3.2 17.4L4 26"),
        symmetric("M0 23.5C7 23.5 11 26 13 31"),
        symmetric("M0 28.5C9 28.5 18 29 23 31Q26 32.5 24.2 35.5C20.5 41 16 45 14.5 52"),
        collar(49.5, 17),
        collar(55.5, 20.5),
        *base(32),
    ),
    gleams="M-19 34.5Q-14.5 40 -12 45.5",
    shadows=under(62.5, 11.2),
    inlay=symmetric("M0 33.6L4.2 39.4L0 45.2"),
)

KNIGHT = Piece(
    parts=(
        "M-3 16C20 10 33 30 31.5 51C31 62 27 70 23 77L5 77Z",
        "M-13 21Q-16.5 15 -15.5 8.5Q-8.5 11 -5 18Z",
        "M-20 77C-21 66 -13 60 -7 54Q-4 51 -3.5 47.5C-7 50.5 -12 51 -16 51.5C-19.5 53 -21 58 -25.5 60"
        "Q-28.5 61 -30 58.2C-35 58.5 -39 54 -37.4 49C-35.5 44.5 -30 39 -26.5 32C-23.5 25.5 -18 20.5 -9.5 18.5"
        "Q-8.5 12 -3.5 8Q1 13 1 19.5C16 22 24.5 37 23 53C22.3 62 18.5 69 18.5 77Z",
        *base(30),
    ),
    gleams="M-30.2 44.2Q-26 39 -23.4 33.6M-15 70.5Q-13.5 65.5 -9 61.5",
    shadows="M-4 48C1 45 3.5 40 2.5 34C9 43 4 55 -10.5 58Q-4.5 53 -4 48Z",
    carving="M-3.5 47.5C0.5 44.5 2.5 40.5 2 36M-29.6 57.4L-25 52.4"
    "M10.5 20.4L13 18.6M18.6 27.4L21.4 25.8M23.6 36.8L26.6 35.8M25.6 47L28.8 46.8M25 57.2L28 57.8M22.4 66.8L24.6 67.6",
    inlay="M-19.6 33.6Q-17.6 27.6 -11 28.8Q-12 34.8 -19.6 33.6Z" + circle(-32, 50, 1.7),
)

PIECES = {"K": KING, "Q": QUEEN, "R": ROOK, "B": BISHOP, "N": KNIGHT, "P": PAWN}


def draw(name: str, piece: Piece, finish: Finish) -> str:
    # Exported diagrams inline several pieces in one document, so the id carries the piece's name.
    paint = f"{name}-body"
    layers = []
    if finish.halo:
        layers.append(line("".join(piece.parts), "#fff", 4.8, stroke_opacity=finish.halo))
    parts = (shape(part, f"url(#{paint})") for part in piece.parts)
    layers.append(group(*parts, stroke=finish.outline, stroke_width=2.5))
    layers.append(patch(piece.shadows, finish.outline, fill_opacity=0.22))
    layers.append(line(piece.gleams + "M-17 87.2H-4", "#fff", 1.9, stroke_opacity=finish.gleam))
    if piece.carving:
        layers.append(line(piece.carving, finish.carving, 1.8))
    if piece.inlay:
        layers.append(patch(piece.inlay, finish.carving))
    return document(
        100,
        100,
        element("defs", gradient(paint, list(zip((0, 0.25, 0.6, 1), finish.tones)), (1, 0))),
        group(*layers, transform=at(50, 0.5), stroke_linejoin="round", stroke_linecap="round"),
    )


def files() -> dict[str, str]:
    return {
        f"pieces/{colour}{letter}.svg": draw(colour + letter, piece, finish)
        for colour, finish in FINISHES.items()
        for letter, piece in PIECES.items()
    }

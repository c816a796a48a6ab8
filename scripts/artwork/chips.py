"""Casino chips seen from above, in the customary colours."""

from dataclasses import dataclass

from glyphs import SUIT_SIGNS, lettering
from palette import BLUE, CREAM, GOLD, PAPER, RED
from svg import at, coordinates, disc, document, element, gradient, group, patch, polar

RADIUS = 48.5


@dataclass(frozen=True)
class Clay:
    body: str
    spots: str
    stripe: str
    numerals: str


CLAYS = {
    1: Clay("#eeeae0", BLUE, PAPER, "#1b3f7a"),
    5: Clay(RED, PAPER, RED, "#a11622"),
    25: Clay("#1c9150", PAPER, "#0e5a30", "#0e5a30"),
    100: Clay("#24262d", PAPER, "#d19a26", "#191b22"),
    500: Clay("#6b3aa6", CREAM, GOLD, "#4d2580"),
}


def edge_spot(half_angle: float) -> str:
    x, y = polar(RADIUS, half_angle)
    return f"M{coordinates([(-x, y)])}A{RADIUS} {RADIUS} 0 0 1 {coordinates([(x, y)])}V-37H{-x:.2f}Z"


def draw(value: int, clay: Clay) -> str:
    spot = patch(edge_spot(9.5), clay.spots) + patch(edge_spot(2.6), clay.stripe)
    signs = (
        patch(SUIT_SIGNS["SHCD"[n % 4]], clay.spots, transform=at(*polar(41.6, n * 45 + 22.5), 0.075, n * 45 + 22.5))
        for n in range(8)
    )
    size = {1: 0.68, 2: 0.58, 3: 0.46}[len(str(value))]
    sheen = gradient("inlay", [(0, "#ffffff"), (1, "#ebe3cf")], (0.4, 1))
    return document(
        100,
        100,
        element("defs", sheen),
        group(
            disc(0, 0, RADIUS, clay.body),
            *(group(spot, transform=at(0, 0, 1, turn)) for turn in range(0, 360, 45)),
            *signs,
            disc(0, 0, RADIUS, "none", stroke="#000", stroke_opacity=0.45, stroke_width=1.2),
            disc(0, 0, RADIUS - 1.5, "none", stroke="#fff", stroke_opacity=0.22, stroke_width=1),
            disc(0, 0, 33.6, "none", stroke=clay.spots, stroke_width=1.1),
            disc(0, 0, 30.8, "#000", fill_opacity=0.3),
            disc(0, 0, 29.8, "url(#inlay)"),
            disc(0, 0, 27.6, "none", stroke=GOLD, stroke_width=0.9),
            lettering(str(value), clay.numerals, 7.4, at(0, 0, size)),
            transform=at(50, 50),
        ),
    )


def files() -> dict[str, str]:
    return {f"chips/{value}.svg": draw(value, clay) for value, clay in CLAYS.items()}

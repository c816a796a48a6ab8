"""The 52 cards and their back, 250 by 350."""

import courts
import ornaments
from glyphs import SUIT_SIGNS, lettering
from palette import BLACK, PAPER, RED
from svg import Point, at, box, document, element, group, shape, use

COLOURS = {"S": BLACK, "H": RED, "D": RED, "C": BLACK}
BLANK = shape(box(0.75, 0.75, 249.25, 349.25, 15), PAPER, stroke="#b4b0a6", stroke_width=1.5)


def sides(*rows: float) -> list[Point]:
    return [(column, row) for row in rows for column in (-1, 1)]


def middle(*rows: float) -> list[Point]:
    return [(0, row) for row in rows]


# Columns and rows run from -1 to 1.
PIP_LAYOUTS = {
    "2": middle(-1, 1),
    "3": middle(-1, 0, 1),
    "4": sides(-1, 1),
    "5": sides(-1, 1) + middle(0),
    "6": sides(-1, 0, 1),
    "7": sides(-1, 0, 1) + middle(-1 / 2),
    "8": sides(-1, 0, 1) + middle(-1 / 2, 1 / 2),
    "9": sides(-1, -1 / 3, 1 / 3, 1) + middle(0),
    "T": sides(-1, -1 / 3, 1 / 3, 1) + middle(-2 / 3, 2 / 3),
}


def indices(rank: str, colour: str) -> str:
    """Both lie within a fifth of the card's width, so they show in a tight fan."""
    index = lettering(rank, colour, 7, at(26, 39, 0.94)) + use("sign", at(26, 84, 0.33), fill=colour)
    return group(index) + group(index, transform=at(250, 350, turn=180))


def centre(rank: str, suit: str) -> str:
    colour = COLOURS[suit]
    if rank in PIP_LAYOUTS:
        pips = (at(125 + 44 * x, 175 + 110 * y, 0.5, 180 if y > 0 else 0) for x, y in PIP_LAYOUTS[rank])
        return group(*(use("sign", place) for place in pips), fill=colour)
    if rank != "A":
        return courts.draw(rank, suit, colour)
    return ornaments.ace_of_spades() if suit == "S" else use("sign", at(125, 175, 1.1), fill=colour)


def draw(rank: str, suit: str) -> str:
    sign = element("defs", element("path", id="sign", d=SUIT_SIGNS[suit]))
    return document(250, 350, sign, BLANK, centre(rank, suit), indices(rank, COLOURS[suit]))


def files() -> dict[str, str]:
    fronts = {f"cards/{rank}{suit}.svg": draw(rank, suit) for suit in COLOURS for rank in "A23456789TJQK"}
    return fronts | {"cards/back.svg": document(250, 350, BLANK, ornaments.back())}

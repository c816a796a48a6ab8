"""Clothes for the court cards, centred on x = 0 and cut off along the slanting seam through y = 175."""

import math
from dataclasses import dataclass

from faces import Tint
from headwear import jewel, pearl_string
from palette import CREAM, GOLD, INK, OLD_GOLD, PAPER
from svg import along, at, disc, group, line, mirrored, number, paired, patch, shape, symmetric, use

HALF_WIDTH = 77


@dataclass(frozen=True)
class Cloth:
    outer: str
    inner: str
    trim: str


def seam(x: float) -> float:
    return 175 - 0.2 * x


def on_seam(x: float) -> str:
    return f"{number(x)} {number(seam(x))}"


def band(curve: str, width: float, colour: str, edge: str = GOLD) -> str:
    strokes = (
        line(curve, INK, width + 5.2),
        line(curve, edge, width + 3.2),
        line(curve, INK, width + 0.4),
        line(curve, colour, width - 0.6),
    )
    x, y, heading = along(curve, 1000)[0]
    hem = line(f"M0 {number(-width / 2 - 2)}v{number(width + 4)}", INK, 1.1, transform=at(x, y, 1, heading))
    return group(*strokes, stroke_linecap="butt") + hem


def embroidery(name: str, curve: str, count: int, size: float, colour: str) -> str:
    motifs = (use(name, at(x, y, size)) for x, y, _ in along(curve, count) if y < seam(x) - 3)
    return group(*motifs, fill=colour, stroke="none")


def shoulder_line(x: float) -> float:
    return 113 + 29 * math.pow(abs(x) / HALF_WIDTH, 2.4)


def shoulders(colour: str) -> str:
    """The outer garment, brocaded with the suit's motif."""
    outline = f"M{on_seam(-77)}L-77 141C-68 123 -44 115 -16 111H16C44 115 68 123 77 141L{on_seam(77)}Z"
    grid = ((x + (row % 2) * 5.5, 121 + row * 7) for row in range(10) for x in range(-71, 70, 11))
    motifs = (
        use("motif", at(x, y, 2.7)) for x, y in grid if 36 < abs(x) < 74 and shoulder_line(x) + 7 < y < seam(x) - 3
    )
    return shape(outline, colour) + group(*motifs, fill=GOLD, stroke="none")


def front(colour: str, half_top: float, half_bottom: float) -> str:
    top = number(shoulder_line(half_top))
    return shape(
        f"M{-half_top} {top}L-16 111H16L{half_top} {top}L{on_seam(half_bottom)}L{on_seam(-half_bottom)}Z", colour
    )


def lapels(top: float, bulge: float, bottom: float) -> list[str]:
    return [
        f"M{side * top} {number(shoulder_line(top) - 2.5)}Q{side * bulge} 140 {on_seam(side * bottom)}"
        for side in (-1, 1)
    ]


def ermine_mantle(cloth: Cloth) -> str:
    fur = (band(curve, 13, PAPER) + embroidery("ermine", curve, 5, 1, INK) for curve in lapels(25, 36, 27))
    chain = "M-26 133Q0 172 26 133"
    links = (
        disc(x, y, 2.9, GOLD, stroke_width=0.8) + disc(x, y, 1.1, cloth.trim, stroke="none")
        for x, y, _ in along(chain, 10)
    )
    stripes = line("".join(f"M{x} 118L{on_seam(x)}" for x in range(-21, 22, 7)), OLD_GOLD, 0.8)
    return "".join((shoulders(cloth.outer), front(cloth.inner, 30, 30), stripes, *links, *fur))


def ermine_cape(cloth: Cloth) -> str:
    cape = "M-42 119Q0 168 42 119"
    orphreys = (
        band(curve, 8, cloth.trim) + embroidery("sign", curve, 4, 0.055, CREAM)
        for curve in (f"M-27 136L{on_seam(-23)}", f"M27 130L{on_seam(23)}")
    )
    return "".join(
        (
            shoulders(cloth.outer),
            front(cloth.inner, 30, 22),
            embroidery("motif", "M-18 160L18 160", 4, 3.2, GOLD),
            *orphreys,
            shape("M-18 110L-52 120C-46 142 -22 153 0 153C22 153 46 142 52 120L18 110Z", GOLD),
            shape("M-18 110L-48 119C-42 139 -21 149 0 149C21 149 42 139 48 119L18 110Z", PAPER, stroke_width=0.8),
            embroidery("ermine", cape, 9, 1, INK),
            embroidery("ermine", "M-30 114Q0 146 30 114", 6, 0.85, INK),
        )
    )


def standing_collar() -> str:
    """The lace fan behind a queen's neck."""
    lace = symmetric("M0 100L33 88Q42 84 43 92Q51 92 48 100Q55 103 49 109Q52 117 42 119L20 130")
    return shape(lace, PAPER) + line(paired("M20 118L41 93M22 120L46 101M24 122L47 110"), OLD_GOLD, 0.8)


def gown(cloth: Cloth, skin: Tint, square_neck: bool) -> str:
    neckline = "M-27 114C-25 152 25 152 27 114" if square_neck else "M-28 114Q0 166 28 114"
    stoles = (
        band(curve, 8, cloth.trim) + embroidery("sign", curve, 6, 0.055, CREAM)
        for curve in lapels(33, 31, 20 if square_neck else 30)
    )
    lacing = (
        "M-14 148L14 160L-12 172M14 148L-14 160L12 170"
        if square_neck
        else "M-26 146L0 158L26 146M-26 154L0 166L26 154M-26 162L0 174L26 162"
    )
    return "".join(
        (
            shoulders(cloth.outer),
            front(cloth.inner, 34, 28),
            line(lacing, GOLD, 1.4),
            patch(neckline + "L16 110.4H-16Z", skin.base),
            band(neckline, 3, PAPER),
            *stoles,
        )
    )


def necklace(stone: str) -> str:
    return pearl_string("M-11 115Q2 133 15 115", 8, 1.75) + jewel(2, 130, 1.15, stone)


def doublet(cloth: Cloth, baldric: bool) -> str:
    layers = [shoulders(cloth.outer), front(cloth.inner, 36, 32)]
    panes = "".join(f"M{x} 118L{on_seam(x * 0.9)}" for x in (-27, -19, -11, 11, 19, 27))
    layers += [line(panes, GOLD, 1.2), band("M0 118L0 175", 5, cloth.trim), pearl_string("M0 130L0 166", 5, 1.6)]
    for curve in lapels(39, 33, 36):
        layers += [band(curve, 8, CREAM), embroidery("sign", curve, 6, 0.06, cloth.outer)]
    if baldric:
        strap = "M-25 112.5Q-22 148 26 169"
        layers += [band(strap, 8, cloth.trim), embroidery("motif", strap, 7, 3, CREAM)]
    return "".join(layers)


def gorget(trim: str) -> str:
    collar = "M-12 111Q2 129 18 111"
    return band(collar, 4, trim) + pearl_string(collar, 6, 1.2)


def ruff() -> str:
    pleats = (
        shape("M-3.3 -6Q0 -8 3.3 -6L4.2 5Q0 9.5 -4.2 5Z", PAPER, transform=at(x, y, 1, turn * 0.8), stroke_width=0.8)
        for x, y, turn in along("M-24 110Q2 132 28 110", 9)
    )
    return "".join(pleats)


def falling_collar(trim: str) -> str:
    wing = "M0 121L14 108L27 115Q24 128 12 134Z"
    stitches = line(paired("M12.6 130Q21 125 23.4 116.6"), trim, 1.2)
    return group(shape(wing + mirrored(wing), PAPER), stitches, disc(0, 122, 3, GOLD), transform=at(2, 0))


def sash(cloth: Cloth) -> str:
    """Covers the seam between the two halves."""

    def strip(half_height: float, colour: str) -> str:
        corners = ((-77, -1), (77, -1), (77, 1), (-77, 1))
        outline = "L".join(f"{x} {number(seam(x) + side * half_height)}" for x, side in corners)
        return shape(f"M{outline}Z", colour, stroke_width=0.9)

    studs = (use("motif", at(x, seam(x), 3, -11)) for step in range(21, 75, 10) for x in (-step, step))
    return "".join(
        (
            strip(7, GOLD),
            strip(4.4, cloth.trim),
            group(*studs, fill=CREAM, stroke="none"),
            disc(0, 175, 13, GOLD),
            disc(0, 175, 9.6, cloth.outer, stroke_width=0.8),
            *(patch("M0 0Q-3 -4 0 -8.4Q3 -4 0 0Z", CREAM, transform=at(0, 175, 1, turn)) for turn in range(0, 360, 45)),
            disc(0, 175, 2.4, GOLD, stroke_width=0.7),
        )
    )

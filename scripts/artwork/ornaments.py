"""The ace of spades and the back of the cards, both drawn about the centre of the card."""

from glyphs import SPARKLE, SUIT_SIGNS
from palette import BLACK, CREAM, GOLD, OLD_GOLD, PAPER, RED, WINE
from svg import at, box, disc, element, group, line, paired, patch, polar, polyline, shape, symmetric, use

LEAF = symmetric("M0 -14C4.5 -9 5 -4 0 0")


def ace_of_spades() -> str:
    scrolls = paired(
        "M0 22C4 2 20 -8 35 -2C50 4 51 27 37 32C26 36 18 24 25 17C30 12 38 17 34 22"
        "M0 -2C2 -18 8 -28 17 -26C25 -24 24 -13 17 -14"
    )
    sprig = "".join(
        patch(LEAF, PAPER, transform=at(x, y, size, turn))
        for x, y, size, turn in ((24, -5, 0.95, 40), (38, -2, 0.7, 75), (12, 6, 0.9, 130), (5, -23, 0.85, 12))
    )
    wreath = "".join(
        patch(LEAF, OLD_GOLD, transform=at(14 + n * 9.5, 104 - n * n * 0.75, 0.95 - n * 0.05, 88 - n * 9 + side * 34))
        for n in range(6)
        for side in (-1, 1)
    )
    flourish = sprig + wreath + line("M0 105Q42 106 70 77", OLD_GOLD, 1.1)
    crown = symmetric("M0 -13L5.5 -2L12 -9L14 0L21 -5L16 9")
    return group(
        line(SUIT_SIGNS["S"], OLD_GOLD, 5.4, transform=at(0, 0, 1.66)),
        shape(SUIT_SIGNS["S"], BLACK, stroke=PAPER, stroke_width=3.4, transform=at(0, 0, 1.66)),
        line(symmetric("M0 -69C18 -42 63 -19 63 18C63 38 50 47 37 47C20 47 10 36 0 24"), GOLD, 1.3),
        line(scrolls, PAPER, 1.9),
        group(flourish),
        group(flourish, transform=at(0, 0, flip=True)),
        patch(symmetric("M0 -54C7 -45 6 -37 0 -30"), GOLD),
        patch(SPARKLE, GOLD, transform=at(0, 6, 11)),
        patch(SPARKLE, GOLD, transform=at(0, 71, 7)),
        disc(0, 105, 3.2, OLD_GOLD),
        group(
            patch(crown + box(-16, 11, 16, 14.5, 1.5), OLD_GOLD),
            *(disc(x, y, 2, OLD_GOLD) for x, y in ((-22, -7), (-12.4, -11.5), (0, -15.5), (12.4, -11.5), (22, -7))),
            transform=at(0, -113),
        ),
        transform=at(125, 175),
        stroke_linejoin="round",
        stroke_linecap="round",
    )


def rosette(radius: float, swing: float, lobes: int, strands: int) -> str:
    """Engine-turned waves round a circle."""
    step = 360 / lobes
    reach = 2 * swing
    wave = "M{:.1f} {:.1f}".format(*polar(radius, 0))
    for n in range(2 * lobes):
        control, end = polar(radius + reach * (-1) ** n, (n + 0.5) * step / 2), polar(radius, (n + 1) * step / 2)
        wave += "Q{:.1f} {:.1f} {:.1f} {:.1f}".format(*control, *end)
    return "".join(line(wave, CREAM, 0.7, transform=at(0, 0, 1, step * n / strands)) for n in range(strands))


def trellis() -> str:
    """A field of 7 by 11 interlaced rings."""
    cell = element(
        "g",
        line("M0 -13A13 13 0 0 0 13 0A13 13 0 0 0 0 13A13 13 0 0 0 -13 0A13 13 0 0 0 0 -13Z", CREAM, 0.7),
        disc(0, 0, 13, "none", stroke=CREAM, stroke_width=0.7),
        patch(SPARKLE, GOLD, transform=at(0, 0, 4.6)),
        id="cell",
    )
    row = group(*(use("cell", at(26 * n, 0)) for n in range(-3, 4)), id="row")
    return element("defs", cell, row) + group(*(use("row", at(0, 26 * n)) for n in range(-5, 6)), stroke_opacity=0.75)


def back() -> str:
    beads = [(x, side * 152) for x in range(-90, 91, 10) for side in (-1, 1)]
    beads += [(side * 102, y) for y in range(-140, 141, 10) for side in (-1, 1)]
    chain = "".join(f"M{x} {y - 3}l3 3l-3 3l-3 -3Z" for x, y in beads)
    star = polyline([polar(13 if n % 2 else 30, n * 22.5) for n in range(16)]) + "Z"
    facets = "".join(polyline([(0, 0), polar(30, n * 45), polar(13, n * 45 + 22.5)]) + "Z" for n in range(8))
    cartouche = symmetric("M0 -122C10 -96 36 -92 48 -70C58 -52 74 -36 74 0C74 36 58 52 48 70C36 92 10 96 0 122")
    palmette = "".join(
        patch(LEAF, GOLD if n % 2 else CREAM, transform=at(0, -67, 2.3 - abs(n) * 0.32, n * 27))
        for n in (-2, 2, -1, 1, 0)
    )
    return group(
        patch(box(-114, -164, 114, 164, 8), WINE),
        line(box(-109, -159, 109, 159, 5) + box(-95, -145, 95, 145, 1), GOLD, 1.3),
        patch(chain, CREAM),
        *(disc(x, y, 3.4, GOLD) for x in (-102, 102) for y in (-152, 152)),
        patch(box(-93, -143, 93, 143, 1), RED, fill_opacity=0.55),
        trellis(),
        line(cartouche, WINE, 9),
        shape(cartouche, WINE, stroke=GOLD, stroke_width=2.2),
        line(cartouche, CREAM, 0.7, transform=at(0, 0, 0.94)),
        group(palmette),
        group(palmette, transform=at(0, 0, 1, 180)),
        rosette(49, 10, 12, 5),
        disc(0, 0, 62, "none", stroke=GOLD, stroke_width=1.4),
        disc(0, 0, 35, RED, stroke=GOLD, stroke_width=2),
        patch(star, CREAM),
        patch(facets, GOLD),
        disc(0, 0, 4.5, WINE, stroke=CREAM, stroke_width=1),
        transform=at(125, 175),
        stroke_linejoin="round",
    )

"""Crowns and caps, drawn in the coordinates of a head."""

from collections.abc import Sequence

from palette import BLUE, CREAM, GOLD, OLD_GOLD, PAPER, RED, TEAL
from svg import Point, along, at, disc, group, line, paired, patch, shape, symmetric

CROSS = symmetric("M0 -6L2.8 -6L1.4 -1.4L6 -2.8L6 2.8L1.4 1.4L2.8 6")
FLEUR = symmetric("M0 -9Q5 -4 2 0.5C5 -4 10 -1 7.5 3.5Q5 1.5 2.4 4L3.4 8")


def jewel(x: float, y: float, size: float, colour: str) -> str:
    stone = shape("M0 -4L3 0L0 4L-3 0Z", colour, stroke_width=0.7 / size)
    return group(stone, patch("M0 -3L0 0L-2.2 0Z", PAPER, fill_opacity=0.5), transform=at(x, y, size))


def pearls(places: Sequence[Point], radius: float) -> str:
    return group(*(disc(x, y, radius, PAPER) for x, y in places), stroke_width=0.7)


def pearl_string(curve: str, count: int, radius: float) -> str:
    return pearls([(x, y) for x, y, _ in along(curve, count)], radius)


def circlet(stone: str, *upper: str) -> str:
    band = shape(symmetric("M0 -28Q14 -28 25.5 -25.5L24.5 -17Q14 -19.5 0 -19.5"), GOLD)
    stones = (jewel(x, y, 0.85, stone) for x, y in ((-15, -22.9), (0, -23.7), (15, -22.9)))
    beads = pearls([(-21.4, -21.9), (-7.5, -23.5), (7.5, -23.5), (21.4, -21.9)], 1.5)
    return group(*upper, band, *stones, beads, transform=at(2, 0))


def tiara(stone: str, *upper: str) -> str:
    band = shape(symmetric("M0 -26Q13 -26 23.5 -23L23 -18Q13 -21 0 -21"), stone)
    return group(*upper, band, pearl_string("M-23 -20.5Q0 -26.5 23 -20.5", 9, 1.5), transform=at(2, 0))


def cap(colour: str, outline: str, folds: str, *trimmings: str) -> str:
    brim = "M-24 -25Q0 -31 28 -24L29 -15Q2 -22.5 -23.5 -17Z"
    zigzag = "M-21 -19.5l3 -5l3 4l3 -5l3 4.4l3 -5l3 4.6l3 -4.8l3 5l3 -4.6l3 5l3 -4.2l3 5.2l3 -4l3 5.2l3 -3.8l2.4 5"
    return "".join(
        (shape(outline, colour), line(folds, GOLD, 1.3), shape(brim, GOLD), line(zigzag, colour, 1), *trimmings)
    )


def plume(colour: str, transform: str) -> str:
    vane = "M0 0C-5 -14 2 -28 17 -28C26 -28 31 -21 29 -14Q26 -18 23 -17L24 -13Q19 -15 16 -13L16 -9Q11 -10 9 -7Z"
    barbs = "M0 0C2 -14 10 -25 24 -22M3 -10L0.6 -16M6.6 -16L5.6 -22M12 -20.6V-25.4M6 -14L11 -12M11 -19L17 -17"
    return group(
        shape(vane, colour),
        line(barbs, OLD_GOLD, 0.8),
        disc(0, 0, 3.6, GOLD),
        jewel(0, 0, 0.55, RED),
        transform=transform,
    )


ARCHED_CROWN = circlet(
    RED,
    shape(symmetric("M0 -43C10 -50 31 -48 29 -36L24 -25"), RED),
    shape(paired("M2 -45C12 -52 35 -50 32 -35L25.5 -25L21 -26C31 -40 24 -48 2 -40Z"), GOLD),
    shape(symmetric("M0 -45L3.6 -45L5 -31Q9 -27 11 -31L14 -36L17 -30L22 -26"), GOLD),
    pearl_string("M0 -43L0 -29", 3, 1.6),
    shape(CROSS, GOLD, transform=at(0, -49.5, 0.85)),
)

FLEURY_CROWN = circlet(
    BLUE,
    shape(symmetric("M0 -45C14 -45 23 -38 24 -25"), BLUE),
    shape(symmetric("M0 -38L3 -38Q7 -28 13 -36Q18 -27 24 -37L29 -35L25 -25"), GOLD),
    *(shape(FLEUR, GOLD, transform=at(x, y, 1, x * 0.7)) for x, y in ((-28.5, -41), (0, -45), (28.5, -41))),
    pearls([(-13, -38), (13, -38)], 2.2),
)

RAYED_CROWN = circlet(
    TEAL,
    shape(symmetric("M0 -43C14 -43 23 -38 24 -25"), RED),
    shape(symmetric("M0 -51L7.5 -34L16 -49L19.5 -33L32 -46L25 -25"), GOLD),
    patch(
        "M0 -49V-28H6L7 -33.6ZM15.8 -47L13 -27.6H18L19 -33ZM-16 -47L-13 -27.6H-8L-8 -33.6Z", OLD_GOLD, fill_opacity=0.55
    ),
    pearls([(-32, -47), (-16, -50), (0, -52), (16, -50), (32, -47)], 2.4),
)

TREFOIL_CROWN = circlet(
    RED,
    shape(symmetric("M0 -47L3 -47C4 -35 13 -35 15 -45L19 -44C18 -35 25 -34 29 -42L32 -40L25 -25"), GOLD),
    *(
        group(
            disc(-2.8, 1, 2.6, GOLD),
            disc(2.8, 1, 2.6, GOLD),
            disc(0, -3, 2.6, GOLD),
            disc(0, 0, 1.7, TEAL),
            transform=at(x, y, 1, x),
            stroke_width=0.8,
        )
        for x, y in ((-31, -43), (-17.5, -47), (0, -49), (17.5, -47), (31, -43))
    ),
    *(jewel(x, y, 0.8, TEAL) for x, y in ((-15, -33), (0, -35), (15, -33))),
)

POINTED_TIARA = tiara(
    BLUE,
    shape(symmetric("M0 -51Q3 -38 9 -33Q14 -37 16 -45Q17 -35 20 -31Q26 -33 30 -39L23.5 -22"), GOLD),
    pearls([(-30, -40), (-16, -46), (0, -52), (16, -46), (30, -40)], 2.2),
    jewel(0, -33.5, 1.2, RED),
)

HEART_TIARA = tiara(
    RED,
    shape(symmetric("M0 -37C5 -51 21 -49 19 -36C27 -44 34 -34 23.5 -22"), GOLD),
    shape(symmetric("M0 -32C6 -46 18 -44 14 -34Q11 -28 5 -25"), RED, stroke_width=0.7),
    shape(FLEUR, GOLD, transform=at(0, -45, 0.9)),
    pearls([(-23, -32), (23, -32)], 2.2),
)

FAN_TIARA = tiara(
    TEAL,
    shape(symmetric("M0 -50C14 -46 31 -39 28 -28L23.5 -22"), GOLD),
    shape(symmetric("M0 -45C11 -42 26 -36 23.5 -29L20 -23"), RED, stroke_width=0.7),
    *(jewel(x, y, size, CREAM) for x, y, size in ((-14, -32, 0.95), (0, -35, 1.5), (14, -32, 0.95))),
    pearl_string("M2 -51.5C14 -48 33 -41 30.5 -27", 7, 1.8),
    pearl_string("M-2 -51.5C-14 -48 -33 -41 -30.5 -27", 7, 1.8),
)

CROSS_TIARA = tiara(
    RED,
    shape(symmetric("M0 -40L2 -40C4 -29 12 -29 13 -38C15 -28 22 -28 24 -36L27 -35L23.5 -22"), GOLD),
    *(
        shape(CROSS, GOLD, transform=at(x, y, size, x * 0.7))
        for x, y, size in ((-27, -39, 0.8), (0, -45, 1.1), (27, -39, 0.8))
    ),
    pearls([(-13, -40), (0, -45), (13, -40)], 2),
    jewel(0, -31, 0.8, BLUE),
)

TALL_CAP = cap(
    RED,
    "M-23 -24L-29 -45Q-20 -50 -14 -45Q-7 -53 1 -47Q9 -53 16 -45Q24 -49 32 -43L27 -23Z",
    "M-14 -43L-11 -28M1 -45V-29M16 -43L14 -28",
    pearls([(-19.5, -37), (-6, -39), (8, -39), (22, -36)], 1.8),
)

BERET = cap(
    RED,
    "M-23 -23C-42 -27 -34 -45 -8 -47C16 -49 40 -38 35 -27Q33 -22 27 -22Z",
    "M-18 -28Q-27 -34 -22 -40M-7 -30Q-13 -37 -8 -44M4 -30Q2 -38 5 -44",
    plume(PAPER, at(-6, -24, 1, 8)),
)

PEAKED_CAP = cap(
    BLUE,
    "M-23 -24C-22 -39 -8 -51 10 -51C24 -51 34 -44 37 -32Q31 -35 27 -35L28 -23Z",
    "M-13 -29Q-7 -43 9 -47M0 -30Q5 -41 19 -45M14 -29Q16 -37 25 -40",
    disc(37, -29, 3.2, GOLD),
)

PLUMED_HAT = cap(
    TEAL,
    "M-23 -24C-27 -38 -16 -45 2 -45C20 -45 31 -37 27 -23Z",
    "M-13 -28Q-15 -37 -9 -42M2 -29V-42M17 -28Q19 -36 13 -42",
    plume(CREAM, at(9, -24, 0.95, -6)),
)

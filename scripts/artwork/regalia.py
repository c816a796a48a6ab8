"""What the court figures hold. Each thing stands upright on x = 0, with the grip at the origin."""

from faces import Tint
from headwear import CROSS, FLEUR, jewel, pearl_string
from palette import BLUE, CREAM, DARK_STEEL, GOLD, LEAF, OLD_GOLD, PAPER, RED, STEEL, WINE, WOOD
from svg import at, box, disc, group, line, paired, patch, shape, symmetric


def staff(top: float, colour: str) -> str:
    return shape(box(-2.4, top, 2.4, 20, 2), colour)


def knops(*heights: float) -> str:
    return "".join(shape(box(-4.4, y - 2, 4.4, y + 2, 2), GOLD) for y in heights)


def leaf(transform: str) -> str:
    return group(shape(symmetric("M0 -20C6 -13 7 -5 0 0"), LEAF), line("M0 -2V-15", CREAM, 0.6), transform=transform)


def stalk(top: float) -> str:
    leaves = leaf(at(0, -24, 1, -38)) + leaf(at(0, -36, 0.95, 38)) + leaf(at(0, -50, 0.8, -40))
    return leaves + shape(box(-1.4, top, 1.4, 18, 1.4), LEAF, stroke_width=0.9)


def petals(outline: str, colour: str, count: int, turn: float = 0) -> str:
    return "".join(shape(outline, colour, transform=at(0, 0, 1, turn + 360 * n / count)) for n in range(count))


def hand(skin: Tint, sleeve: str) -> str:
    fingers = (shape(box(-7.5 + abs(n - 1) * 0.6, -8.4 + n * 4.3, 5, -4.1 + n * 4.3, 2.1), skin.base) for n in range(4))
    return group(
        shape("M9 13L19 -1Q37 8 45 28L15 34Q14 22 9 13Z", sleeve),
        line("M21 6Q33 14 38 29M18 11Q27 19 30 30M15 16Q21 23 22 32", GOLD, 1.1),
        shape("M2 -8C8 -10 12 -5 16 1L9 12Q5 9 1 8.5Z", skin.base),
        shape("M6 14L17.5 -2.5L22.5 2L11 18.5Z", PAPER),
        pearl_string("M13 20L24.5 3.5", 5, 1.7),
        *fingers,
        shape("M9 -6.6C6 -12 0 -13 -3.4 -11Q-4.6 -8 -1 -7.6Q3 -7.4 5 -4", skin.base),
        stroke_width=0.9,
    )


SWORD = "".join(
    (
        shape(symmetric("M0 -122L5.6 -109L5.6 -16"), STEEL),
        patch("M0 -120L5 -109V-17H0Z", DARK_STEEL),
        staff(-16, WINE),
        shape(symmetric("M0 -21C5 -18 10 -18 13 -23Q17 -22 15.5 -18C12 -12 5 -13 0 -12"), GOLD),
        jewel(0, -16.5, 0.8, RED),
        disc(0, 18, 4.4, GOLD),
    )
)

AXE = "".join(
    (
        staff(-108, WOOD),
        shape("M-2 -99Q-8 -100 -11 -109C-18 -99 -18 -81 -11 -71Q-8 -82 -2 -84Z", STEEL),
        line("M-11.2 -102Q-15 -90 -11.2 -78", DARK_STEEL, 1.6),
        shape("M2 -97Q9 -96 15 -89Q8 -89 2 -86Z", STEEL),
        shape(box(-3.6, -102, 3.6, -81, 1.5), GOLD),
        shape(symmetric("M0 -121L4 -111L0 -105"), GOLD),
        jewel(0, -91.5, 0.75, RED),
        knops(-60, -38),
    )
)

ORB_SCEPTRE = "".join(
    (
        staff(-90, GOLD),
        knops(-84, -58, -30),
        shape(CROSS, GOLD, transform=at(0, -113, 1.1)),
        disc(0, -97, 11, BLUE),
        shape("M-11 -99Q-6 -97 -2 -97V-108H2V-97Q6 -97 11 -99V-95Q0 -91 -11 -95Z", GOLD, stroke_width=0.8),
    )
)

FLEUR_SCEPTRE = "".join(
    (
        staff(-92, GOLD),
        line("".join(f"M-1.8 {y}l3.6 -3" for y in range(-78, -14, 6)), RED, 1.3),
        shape(FLEUR, GOLD, transform=at(0, -104, 1.8), stroke_width=0.65),
        knops(-89, -84),
        jewel(0, -106, 0.9, RED),
    )
)

ROSE = stalk(-80) + group(
    petals(symmetric("M0 -17L4 -10L0 0"), LEAF, 5, 36),
    petals(symmetric("M0 -13.5C7 -18 13 -9 0 0"), RED, 5),
    petals(symmetric("M0 -7.5C4 -10.5 8 -5 0 0"), PAPER, 5, 36),
    disc(0, 0, 3, GOLD),
    transform=at(0, -86),
    stroke_width=0.8,
)

TULIP = stalk(-76) + group(
    shape(symmetric("M0 -29C9 -21 9 -8 0 0"), GOLD),
    shape(paired("M0 0C-2 -12 3 -22 12 -27C10 -18 17 -3 0 0Z"), RED),
    line(paired("M3.4 -4Q4 -13 8 -19"), GOLD, 0.9),
    transform=at(0, -74),
)

DAISY = stalk(-80) + group(
    petals(symmetric("M0 -16C4.5 -14 4 -6 0 0"), PAPER, 12),
    disc(0, 0, 5.4, GOLD),
    disc(0, 0, 2.4, OLD_GOLD, stroke="none"),
    transform=at(0, -86),
    stroke_width=0.7,
)

LILY = stalk(-72) + group(
    shape(symmetric("M0 -34C9 -25 7 -10 0 0"), PAPER),
    shape(paired("M0 2C0 -12 3 -24 11 -23Q18 -21 15 -11C11 -19 6 -10 0 2Z"), BLUE),
    line("M0 -8V-24", GOLD, 1.6),
    knops(0),
    transform=at(0, -72),
    stroke_width=0.9,
)

HALBERD = "".join(
    (
        staff(-96, WOOD),
        shape(paired("M2 -84Q10 -83 15 -96Q9 -90 2 -93Z"), STEEL),
        shape(symmetric("M0 -123C2 -114 9 -104 3 -94L3 -82"), STEEL),
        patch("M0 -120C2 -112 8 -104 2.4 -94V-83H0Z", DARK_STEEL),
        shape(symmetric("M0 -80L3 -80L7 -64Q3 -62 0 -63"), RED),
        line("M0 -76V-65M-2 -76L-3.6 -65M2 -76L3.6 -65", GOLD, 0.7),
        knops(-80),
    )
)

ARROW = "".join(
    (
        shape(paired("M1 -26L9 -19L9 -40L1 -49Z"), RED),
        line(paired("M2 -42L8 -36M2 -36L8 -30M2 -30L8 -24"), CREAM, 0.8),
        shape(box(-1.6, -100, 1.6, 20, 1.6), GOLD),
        shape(symmetric("M0 -120Q4 -105 10 -93L0 -98"), STEEL),
        patch("M0 -117Q3.6 -105 8.4 -94.6L0 -98.6Z", DARK_STEEL),
    )
)

PENNANT = "".join(
    (
        shape("M0 -104C7 -108 15 -100 25 -103L18 -94L25 -85C15 -82 7 -90 0 -86Z", RED),
        line("M4 -96C8 -96 11 -94 15 -94", GOLD, 3),
        staff(-108, CREAM),
        line("".join(f"M-1.4 {y}l2.8 -4" for y in range(-98, -12, 9)), BLUE, 1.8),
        shape(symmetric("M0 -123L4.6 -111L0 -105"), STEEL),
    )
)

LAUREL = "".join(
    (
        *(leaf(at(0, -30 - 15 * n, 1 - n * 0.04, side * 40)) for n in range(5) for side in (-1, 1)),
        leaf(at(0, -98)),
        shape(box(-1.3, -100, 1.3, 18, 1.3), WOOD, stroke_width=0.9),
        *(disc((-1) ** n * 3, -41 - 15 * n, 2.2, RED, stroke_width=0.7) for n in range(4)),
    )
)

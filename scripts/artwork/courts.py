"""The twelve court figures: who wears and holds what, and how the two halves are put together."""

from dataclasses import dataclass

import costumes
import faces
import headwear
import regalia
from costumes import HALF_WIDTH, Cloth
from faces import Head
from glyphs import QUATREFOIL, SPARKLE
from palette import BLUE, GOLD, INK, LEAF, NAVY, RED, TEAL, WINE, WOOD
from svg import at, box, circle, element, group, line, patch, symmetric, use


@dataclass(frozen=True)
class Figure:
    head: Head
    headwear: str
    held: str
    cloth: Cloth
    looks_right: bool = False


FIGURES = {
    "KS": Figure(
        Head(faces.FAIR, faces.SILVER, BLUE, faces.MANE, (faces.FORKED_BEARD, faces.MOUSTACHE)),
        headwear.ARCHED_CROWN,
        regalia.SWORD,
        Cloth(NAVY, RED, RED),
        looks_right=True,
    ),
    "KH": Figure(
        Head(faces.FAIR, faces.AUBURN, TEAL, faces.MANE, (faces.ROUND_BEARD, faces.MOUSTACHE)),
        headwear.FLEURY_CROWN,
        regalia.FLEUR_SCEPTRE,
        Cloth(RED, NAVY, BLUE),
    ),
    "KD": Figure(
        Head(faces.OLIVE, faces.BLOND, WOOD, faces.MANE, (faces.PROFILE_BEARD, faces.PROFILE_MOUSTACHE), profile=True),
        headwear.RAYED_CROWN,
        regalia.AXE,
        Cloth(RED, TEAL, NAVY),
    ),
    "KC": Figure(
        Head(faces.BRONZE, faces.RAVEN, WOOD, faces.MANE, (faces.POINTED_BEARD, faces.MOUSTACHE)),
        headwear.TREFOIL_CROWN,
        regalia.ORB_SCEPTRE,
        Cloth(TEAL, NAVY, RED),
    ),
    "QS": Figure(
        Head(faces.FAIR, faces.RAVEN, BLUE, faces.TRESSES, lady=True),
        headwear.POINTED_TIARA,
        regalia.LILY,
        Cloth(NAVY, BLUE, RED),
        looks_right=True,
    ),
    "QH": Figure(
        Head(faces.FAIR, faces.BLOND, BLUE, faces.TRESSES, lady=True),
        headwear.HEART_TIARA,
        regalia.ROSE,
        Cloth(RED, WINE, BLUE),
    ),
    "QD": Figure(
        Head(faces.BRONZE, faces.RAVEN, WOOD, faces.COILS, lady=True),
        headwear.FAN_TIARA,
        regalia.TULIP,
        Cloth(RED, TEAL, NAVY),
    ),
    "QC": Figure(
        Head(faces.FAIR, faces.AUBURN, LEAF, faces.COILS, lady=True),
        headwear.CROSS_TIARA,
        regalia.DAISY,
        Cloth(TEAL, NAVY, RED),
        looks_right=True,
    ),
    "JS": Figure(
        Head(faces.OLIVE, faces.CHESTNUT, WOOD, faces.BOB, (faces.PROFILE_MOUSTACHE,), profile=True),
        headwear.TALL_CAP,
        regalia.HALBERD,
        Cloth(NAVY, BLUE, RED),
        looks_right=True,
    ),
    "JH": Figure(
        Head(faces.FAIR, faces.BLOND, BLUE, faces.BOB, profile=True),
        headwear.BERET,
        regalia.LAUREL,
        Cloth(RED, NAVY, BLUE),
    ),
    "JD": Figure(
        Head(faces.FAIR, faces.AUBURN, TEAL, faces.BOB),
        headwear.PEAKED_CAP,
        regalia.PENNANT,
        Cloth(RED, TEAL, NAVY),
    ),
    "JC": Figure(
        Head(faces.OLIVE, faces.CHESTNUT, WOOD, faces.BOB, (faces.THIN_MOUSTACHE,)),
        headwear.PLUMED_HAT,
        regalia.ARROW,
        Cloth(TEAL, WINE, NAVY),
        looks_right=True,
    ),
}

BACKDROPS = {"S": "#e6edf6", "H": "#fcebe3", "D": "#fcf2d8", "C": "#e4f1ea"}
MOTIFS = {
    "S": SPARKLE,
    "H": QUATREFOIL,
    "D": "M0 -1L0.75 0L0 1L-0.75 0Z",
    "C": circle(0, -0.5, 0.45) + circle(-0.5, 0.4, 0.45) + circle(0.5, 0.4, 0.45),
}
ERMINE = (
    symmetric("M0 -2Q0.6 1.6 2.4 3.6L0.8 3.2L0 4.6")
    + circle(0, -3.6, 0.8)
    + circle(-1.6, -2, 0.7)
    + circle(1.6, -2, 0.7)
)


def outfit(rank: str, suit: str, figure: Figure) -> tuple[str, str, str]:
    """What goes behind the hair, on the body, and round the neck."""
    cloth, first_cut = figure.cloth, suit in "SD"
    if rank == "K":
        return (
            "",
            costumes.ermine_mantle(cloth) if first_cut else costumes.ermine_cape(cloth),
            costumes.gorget(cloth.trim),
        )
    if rank == "Q":
        gown = costumes.gown(cloth, figure.head.skin, square_neck=first_cut)
        return costumes.standing_collar(), gown, costumes.necklace(cloth.trim)
    collar = costumes.falling_collar(cloth.outer) if first_cut else costumes.ruff()
    return "", costumes.doublet(cloth, baldric=first_cut), collar


def half(rank: str, suit: str, colour: str) -> str:
    figure = FIGURES[rank + suit]
    behind, body, collar = outfit(rank, suit, figure)
    pose = at(6 if figure.looks_right else -2, 81, 1.04, flip=figure.looks_right)
    return group(
        behind,
        group(faces.back_hair(figure.head), transform=pose),
        body,
        group(faces.neck(figure.head), transform=pose),
        collar,
        group(faces.face(figure.head), figure.headwear, transform=pose),
        group(figure.held, regalia.hand(figure.head.skin, figure.cloth.inner), transform=at(-56, 149)),
        use("sign", at(59, 41, 0.24), fill=colour, stroke="none"),
        id="half",
    )


def draw(rank: str, suit: str, colour: str) -> str:
    """The framed picture. The card around it defines the suit's `sign`."""
    frame = box(-HALF_WIDTH, 20, HALF_WIDTH, 330, 5)
    return group(
        element(
            "defs",
            element("path", id="motif", d=MOTIFS[suit]),
            element("path", id="ermine", d=ERMINE),
            half(rank, suit, colour),
        ),
        patch(frame, BACKDROPS[suit]),
        line(box(-HALF_WIDTH + 3, 23, HALF_WIDTH - 3, 327, 3), GOLD, 0.9),
        use("half", at(0, 0)),
        use("half", at(0, 350, turn=180)),
        costumes.sash(FIGURES[rank + suit].cloth),
        line(frame, INK, 1.4),
        transform=at(125, 0),
        stroke=INK,
        stroke_width=1.1,
        stroke_linejoin="round",
        stroke_linecap="round",
    )

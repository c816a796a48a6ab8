"""The application icon: the knight standing on an equals sign."""

from palette import CREAM, DEEP_TEAL, GOLD, TEAL
from pieces import KNIGHT
from svg import at, box, document, element, gradient, group, line, patch, shape


def draw() -> str:
    mane, far_ear, horse = KNIGHT.parts[:3]
    knight = group(
        patch(mane, "#a9dcd2"),
        patch(far_ear, "#a9dcd2"),
        shape(horse, "url(#ivory)"),
        patch(KNIGHT.shadows, DEEP_TEAL, fill_opacity=0.22),
        line(KNIGHT.carving, TEAL, 1.8, stroke_linecap="round"),
        patch(KNIGHT.inlay, DEEP_TEAL),
        transform=at(66, 3, 1.05),
    )
    return document(
        128,
        128,
        element(
            "defs",
            gradient("tile", [(0, "#17948a"), (0.5, TEAL), (1, "#0b5953")], (0, 1)),
            gradient("ivory", [(0, "#ffffff"), (1, CREAM)], (1, 1)),
        ),
        patch(box(4, 4, 124, 124, 27), "url(#tile)"),
        line(box(5, 5, 123, 123, 26), "#fff", 1.5, stroke_opacity=0.14),
        knight,
        # The bars fall on whole pixels at 16 px.
        patch(box(32, 88, 96, 96, 3) + box(32, 104, 96, 112, 3), GOLD),
    )


def files() -> dict[str, str]:
    return {"icons/reckoner.svg": draw()}

"""Heads for the court cards. The origin is between the eyes and every head looks to the left."""

from dataclasses import dataclass

from palette import INK, PAPER, RED
from svg import at, disc, group, line, patch, shape


@dataclass(frozen=True)
class Tint:
    base: str
    shade: str


@dataclass(frozen=True)
class Locks:
    """A mass of hair and the strands combed into it."""

    outline: str
    strands: str


@dataclass(frozen=True)
class Head:
    skin: Tint
    hair: Tint
    eyes: str
    style: tuple[Locks, Locks]  # behind the face, in front of it
    whiskers: tuple[Locks, ...] = ()
    lady: bool = False
    profile: bool = False


FAIR = Tint("#fde3c8", "#f0c19c")
OLIVE = Tint("#f3cda2", "#dfa978")
BRONZE = Tint("#d9a06f", "#bd7f50")

SILVER = Tint("#f1f1f0", "#8d97aa")
BLOND = Tint("#f3cd6b", "#b07c1e")
AUBURN = Tint("#c9662d", "#7c3213")
CHESTNUT = Tint("#87532f", "#452513")
RAVEN = Tint("#33344a", "#8085a6")

MANE = (
    Locks(
        "M-20 -22C-29 -14 -25 -2 -28 8C-31 15 -35 21 -31 27C-27 33 -17 31 -14 26L18 30C24 37 37 35 38 26"
        "C39 18 32 14 31 4C30 -6 32 -15 24 -23Z",
        "M-23 -10C-23 2 -24 10 -28 19C-30 26 -22 28 -22 23",
    ),
    Locks(
        "M12 -21C18 -15 16 -6 18 2C19 10 16 16 17 24C18 35 35 38 38 27C39.5 18 32 14 31 4C30 -6 32 -15 24 -23Z",
        "M18 -17C23 -9 20 0 22.5 8C24 15 20 20 22 26C24 32 33 32 33 26C33 22 27.5 22 28 26"
        "M23.5 -17C28 -9 25 0 27 8Q28 14 32 18.5",
    ),
)

BOB = (
    Locks(
        "M-20 -22C-28 -14 -26 0 -27 9C-33 13 -30 24 -22 23L20 24L24 -23Z",
        "M-23.5 -8V9C-28 14 -26 20 -22 19",
    ),
    Locks(
        "M-21 -21C-22 -16 -21 -13 -20 -11Q-15 -13 -12 -16.5Q-10 -13.5 -6 -12.5Q-1 -14 2 -17Q8 -11.5 15 -11"
        "C18 -3 17 7 16 14C14 28 36 31 36 18C36 12 31 10 30.5 3C30 -7 31 -15 24 -23Z",
        "M19 -15C23 -5 21.5 6 20.5 14C19.5 23.5 31.5 25 31.5 18C31.5 14 25.5 14 26 18M24 -15C27 -7 25.5 2 27 9",
    ),
)

TRESSES = (
    Locks(
        "M-19 -22C-31 -12 -25 0 -28 11C-30 19 -35 24 -32 34C-30 42 -22 45 -14 42L22 44L26 -22Z",
        "M-23 0C-22 12 -30 22 -28 32Q-27 38 -22 40M-20 17C-25 26 -24 33 -18 37",
    ),
    Locks(
        "M-5 -17C-9 -11 -15 -10 -20.5 -5C-25 -12 -23 -19 -19 -23L23 -24C33 -14 29 -2 32 9C34 18 40 23 38 34"
        "C37 42 31 45 33 54C24 53 17 46 18 36C19 28 15 23 17 14C18.5 7 18.5 1 16 -5C9 -9 0 -10 -5 -17Z",
        "M1 -18C9 -12 19 -13 21 -3C23.5 8 20 14 21.5 22C24 31 20 40 27 48M14 -18C27 -15 24.5 -2 27 9"
        "C28 19 34 24 33 33Q32.5 38 29.5 42M25.5 19Q29 27 27.5 35M-10 -18Q-14 -14 -19.5 -12",
    ),
)

COILS = (
    Locks(
        "M-19 -22C-29 -16 -27 -8 -26 -4C-33 2 -31 17 -19 18L20 18L26 -22Z",
        "M-23 -1C-29 4 -27 13 -21 14",
    ),
    Locks(
        "M-5 -17C-9 -11 -15 -10 -20.5 -5C-25 -12 -23 -19 -19 -23L23 -24C30 -18 31 -11 30 -6C39 0 37 18 26 18"
        "C17 18 15 8 17.5 1Q17.5 -2 16 -5C9 -9 0 -10 -5 -17Z",
        "M1 -18C8 -13 16 -14 21 -6M14 -19Q23 -16 26 -8M-10 -18Q-14 -14 -19.5 -12"
        "M21 -2C30 -6 35 4 31.5 11C28 17 20 13 21 6C22 0 29 1 28.5 6.5Q27.5 10 25 7.5",
    ),
)

# Seen from the side, the hair comes forward over the ear.
TEMPLE = Locks(
    "M2 -21C9 -12 5 -3 7 6C8 12 5 16 7 22C9 28 17 29 22 25L22 -21Z",
    "M8 -15C12 -7 9.5 0 11 8C12 14 8.5 19 12 23Q14 25 17 24M13 -14Q15 -4 14.5 6",
)

FORKED_BEARD = Locks(
    "M-20.5 7C-18 15 -15 18 -12 19Q-12 26 -4.5 26Q4 26 6 19C12 18 16 12 18 4C23 16 21 29 14 38C11 43 9 48 10 54"
    "C3 53 -2 49 -4 43C-6 49 -11 53 -18 53C-15 46 -18 40 -20 33C-23 24 -23 15 -20.5 7Z",
    "M-18 22C-18 32 -10 38 -13 48M-11 29Q-7 36 -8.5 43M-4 30V38M3 29Q0 38 4.5 48M10 24Q9 32 6 38M16.5 17Q17 26 12.5 33",
)
ROUND_BEARD = Locks(
    "M-20.5 7C-18 15 -15 18 -12 19Q-12 26 -4.5 26Q4 26 6 19C12 18 16 12 18 4C22 12 23 20 19.5 25Q21 34 13 36"
    "Q11 44 3 42.5Q-3 48 -9 42.5Q-17 43 -17.5 35Q-24 31 -21.5 23Q-24 15 -20.5 7Z",
    "M-18 22Q-19 29 -14 30M-13 33Q-13 39 -8 38M-5 31Q-7 39 -2 41M2 30Q1 37 6 38M9 25Q8 31 13 31.5M15 18Q13 24 17 25",
)
POINTED_BEARD = Locks(
    "M-20 11C-18 17 -15 19 -12 20Q-12 26 -4.5 26Q4 26 6 20C12 19 16 13 18 4C22 16 19 27 11 35C5 41 -2 45 -8 53"
    "C-10 45 -16 39 -18.5 31Q-21.5 21 -20 11Z",
    "M-16 25Q-14 35 -9.5 41M-8 30Q-6 37 -7 45M-1 30Q0 36 -3 42M7 26Q6 32 2.5 37M15 18Q14 25 10 30",
)
PROFILE_BEARD = Locks(
    "M-19.5 24C-14 26.5 -9 25 -7 20C3 20 12 14 15 3L19 4C22 18 17 29 8 36C0 42 -10 48 -23 48C-19 43 -24 32 -19.5 24Z",
    "M-17 30Q-15 38 -18 44M-10 29Q-8 36 -12 42M-3 26Q-1 33 -5 39M5 23Q6 29 2 35M13 17Q13 24 9.5 29",
)
MOUSTACHE = Locks(
    "M-5.5 15.4C-10 13 -14 18.5 -21 17C-18 23.5 -9 22 -5.3 18.6C0 22.5 10 24 14 16.5C7 19 0 12.6 -5.5 15.4Z", ""
)
THIN_MOUSTACHE = Locks(
    "M-5.5 16.4C-10 15 -13 19.5 -18 15.5C-16 21.5 -9 20 -5.3 18C-1 20.5 7 21.5 9.5 15C4 19.5 0 14.6 -5.5 16.4Z", ""
)
PROFILE_MOUSTACHE = Locks("M-20.5 14.6C-14 12.5 -9 19.5 -1 15.5C-3 23 -14 21 -22.5 18.6Z", "")


def eye(colour: str, lady: bool, transform: str) -> str:
    """The inner corner is on the left."""
    lid = "M-5.6 0.9C-3 -3 2.6 -3.2 6 0.4"
    return group(
        patch(lid + "C3 3 -2 3 -5.6 0.9Z", PAPER),
        disc(-0.8, 0, 2.5, colour, stroke="none"),
        disc(-0.8, 0, 1.45, INK, stroke="none"),
        disc(-1.5, -0.5, 0.5, PAPER, stroke="none"),
        line(lid + ("Q7.2 0.2 8 -1" if lady else ""), INK, 1.5),
        line("M6 0.4C3 3 -2 3 -5.6 0.9M-4.4 -3.2Q0.5 -6 5.4 -2.8", INK, 0.5),
        transform=transform,
    )


def blush(x: float, y: float, radius: float, lady: bool) -> str:
    strength = 0.07 if lady else 0.04
    return "".join(disc(x, y, radius * share, RED, fill_opacity=strength, stroke="none") for share in (1, 0.8, 0.55))


def turned_face(head: Head) -> str:
    if head.lady:
        jaw = "C-21.5 7 -18.5 15 -14.5 21.5C-11.5 26.5 -8.5 30.5 -4 30.5C5 30.5 17 21 20 10"
        brows = "M-1 -6.6Q6 -10.6 13.6 -6.4Q6 -9 -1 -5.6ZM-9 -6.2Q-14 -9.6 -18.6 -6.8Q-14 -8.4 -9 -5.2Z"
        nose = "M-7 -3C-6.4 2 -8 7 -9.2 10.6Q-9 13 -6 13.2M-3.8 12.8Q-2.4 12 -1.2 12.4"
        lips = "M-10.2 19.8Q-8 17 -6.4 17.4L-5.2 18.1L-3.8 17.3Q-1 17.4 1.8 19.6C-1 24.6 -8 24.6 -10.2 19.8Z"
    else:
        jaw = "C-22 7 -19.5 16 -16 23C-13.5 28 -11 32 -4.5 32C5 32 18 24 20 12"
        brows = "M-2 -7.6Q6 -11.4 14.4 -6.2Q6 -8.2 -2 -5ZM-8 -7.2Q-14 -10.4 -19.4 -6.4Q-14 -7.6 -8 -4.8Z"
        nose = "M-7.4 -5C-6 0 -9 7 -10.6 11Q-10 14 -6 14.2M-4 13.6Q-1.6 12.4 -0.4 13.6Q1 12 -0.6 10"
        lips = "M-10.2 20Q-7 18.4 -5.2 19.2Q-2 18.2 1.8 19.8C-1 24.2 -8 24.2 -10.2 20Z"
    outline = f"M-19 -23C-21 -13 -21 -6 -20 -1{jaw}L22 -23Z"
    shadows = "M14 -20C17 0 15 17 1 29.6C10 27 18 19 20 10L22 -20ZM-4.6 -3Q-4.6 5 -1 10.6L-4.4 11.4Q-6 4 -4.6 -3Z"
    return "".join(
        (
            patch(outline, head.skin.base),
            patch(shadows, head.skin.shade),
            shape(outline, "none"),
            blush(8, 11, 6.4, head.lady),
            blush(-15, 10.5, 3.8, head.lady),
            eye(head.eyes, head.lady, at(6, 0)),
            eye(head.eyes, head.lady, at(-13.2, 0) + " scale(-0.72 0.96)"),
            patch(brows, INK),
            line(nose, INK, 0.95),
            patch(lips, RED if head.lady else "#cd6f62"),
            line("M-11 19Q-8 20.7 -5.2 20.6Q-1 21 3 18.5", INK, 0.85),
        )
    )


def side_face(head: Head) -> str:
    outline = (
        "M-17 -23Q-20 -13 -20.4 -6Q-20.4 -3.5 -19.4 -1.5C-21 3 -24 7 -26 10.4Q-26 13 -20.6 14L-21.6 18L-19.6 20"
        "L-20.6 22.2Q-18.4 24 -19 26.5C-20.5 32 -15 33.5 -10 32C3 29.5 16 24 20 12L22 -23Z"
    )
    return "".join(
        (
            patch(outline, head.skin.base),
            patch("M11 -20C14 0 11 20 -6 30.6C6 28 17 22 20 12L22 -20Z", head.skin.shade),
            patch("M-21.4 17.8L-13.6 20.2L-20.4 22.6L-19.6 20Z", "#cd6f62"),
            shape(outline, "none"),
            blush(-4, 11, 7, head.lady),
            eye(head.eyes, head.lady, at(-10, 0) + " scale(0.86 1)"),
            patch("M-18 -7.4Q-10 -11.2 -1.4 -5.8Q-10 -8 -18 -4.8Z", INK),
            line("M-21.6 11.6Q-19 10.6 -17.6 12Q-15.6 10.6 -17.4 8.2M-19.6 20Q-15 20.8 -12.4 19.2", INK, 0.9),
        )
    )


def combed(locks: Locks, hair: Tint) -> str:
    return shape(locks.outline, hair.base) + (line(locks.strands, hair.shade, 1) if locks.strands else "")


def back_hair(head: Head) -> str:
    """Hidden in profile, where the face itself is the outline."""
    return "" if head.profile else combed(head.style[0], head.hair)


def neck(head: Head) -> str:
    """Open at the foot, where it runs into bare shoulders or under a collar."""
    sides = "M-7.5 20V30Q-7.5 33 -12 34M13 14V27Q13.5 32 19 33.5"
    return "".join(
        (
            patch("M-7.5 20V30Q-7.5 33 -12 34Q3 46 19 33.5Q13.5 32 13 27V14Z", head.skin.base),
            patch("M-7.5 24V32Q3 36 13 25V16Z", head.skin.shade),
            shape(sides, "none"),
        )
    )


def face(head: Head) -> str:
    features = side_face(head) if head.profile else turned_face(head)
    locks = (*head.whiskers, *([TEMPLE] if head.profile else []), head.style[1])
    return features + "".join(combed(each, head.hair) for each in locks)

"""Suit signs and lettering, drawn as paths so that nothing depends on a font."""

from svg import at, circle, group, shape, symmetric

# Each sign is about 100 high and centred on the origin.
SUIT_SIGNS = {
    "S": symmetric("M0 -52C10 -32 44 -15 44 11C44 26 33 34 22 34C14 34 7.5 30 3.6 23C4.5 36 9 45 18 51"),
    "H": symmetric("M0 -25C4 -39 13 -46 24 -46C37 -46 47 -36 47 -21C47 5 14 23 0 50"),
    "D": symmetric("M0 -53Q17 -24 41 0Q17 24 0 53"),
    "C": symmetric(
        "M0 -50C13 -50 22.5 -40 22.5 -28C22.5 -20 18 -13 12.5 -8.5C17 -11 21 -12 26 -12C39 -12 48 -2 48 10.5"
        "C48 23 38.5 33 26 33C16 33 8 27 3.6 18C4 34 9 45 18 51"
    ),
}

# Centre lines of letters 40 high, centred on the origin, to be stroked.
LETTERS = {
    "0": "M0 -20C8 -20 11.5 -12 11.5 0C11.5 12 8 20 0 20C-8 20 -11.5 12 -11.5 0C-11.5 -12 -8 -20 0 -20Z",
    "1": "M-7 -14.5L1 -20V20",
    "2": "M-11 -10.5C-11 -23 11.5 -24 11.5 -9.5C11.5 1 -9 7 -11.5 20H12",
    "3": "M-10 -20H10.5L-2 -4C16 -5.5 16.5 20.3 -0.5 20.3Q-8.5 20.3 -12 14",
    "4": "M6.5 20V-20L-13.5 9.5H14",
    "5": "M10 -20H-8L-10 -1C-1 -8.5 12 -4 12 8C12 22 -6 24 -11.5 14.5",
    "6": "M7.5 -19.6C-6 -22 -12 -9 -12 5C-12 15 -7 20.3 0 20.3C7.5 20.3 12 15 12 8C12 -8 -10 -8.5 -12 6",
    "7": "M-12 -14V-20H12Q-1 -2 -3 20",
    "8": "M0 -2C-13.5 -2 -13.5 -20.3 0 -20.3C13.5 -20.3 13.5 -2 0 -2C-16 -2 -16 20.3 0 20.3C16 20.3 16 -2 0 -2Z",
    "9": "M-7.5 19.6C6 22 12 9 12 -5C12 -15 7 -20.3 0 -20.3C-7.5 -20.3 -12 -15 -12 -8C-12 8 10 8.5 12 -6",
    "T": "M-17 -16.5L-12.5 -20V20M7.5 -20C14 -20 16.5 -12 16.5 0C16.5 12 14 20 7.5 20C1 20 -1.5 12 -1.5 0"
    "C-1.5 -12 1 -20 7.5 -20Z",
    "J": "M-1 -20H9V8.5C9 24 -11 24 -11 10",
    "Q": "M0 -20.3C9 -20.3 13 -12 13 -0.5C13 11 9 19 0 19C-9 19 -13 11 -13 -0.5C-13 -12 -9 -20.3 0 -20.3Z"
    "M0.5 7.5C6 10 7 21 15 22",
    "K": "M-11 -20V20M11 -20L-10.5 6M-2 -3.5L12.5 20",
    "A": "M-13.5 20L-0.8 -20H0.8L13.5 20M-9 8.5H9",
}

SPARKLE = symmetric("M0 -1Q0.18 -0.18 1 0Q0.18 0.18 0 1")
QUATREFOIL = "".join(circle(x, y, 0.45) for x, y in ((0, -0.55), (0.55, 0), (0, 0.55), (-0.55, 0)))


def lettering(text: str, colour: str, weight: float, transform: str) -> str:
    """Text centred on the origin of the transform."""
    widths = [22 if letter == "1" else 33 for letter in text]
    left = -sum(widths) / 2
    letters = []
    for letter, width in zip(text, widths):
        letters.append(shape(LETTERS[letter], "none", transform=at(left + width / 2, 0)))
        left += width
    return group(
        *letters,
        transform=transform,
        stroke=colour,
        stroke_width=weight,
        stroke_linecap="round",
        stroke_linejoin="round",
    )

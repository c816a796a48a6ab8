#!/usr/bin/env python3
"""Redraws the pieces, cards, chips and icon under resources/."""

from pathlib import Path

import cards
import chips
import icon
import pieces

RESOURCES = Path(__file__).resolve().parents[2] / "resources"


def main() -> None:
    for name, drawing in (pieces.files() | cards.files() | chips.files() | icon.files()).items():
        path = RESOURCES / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(drawing, encoding="utf-8")


if __name__ == "__main__":
    main()

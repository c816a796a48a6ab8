#!/usr/bin/env python3
"""Exits with 42 when standard input is exactly in the exercise's format."""

import re
import sys

INTEGER = "(?:0|-?[1-9][0-9]*)"


def is_amount(text: str) -> bool:
    return bool(re.fullmatch(INTEGER + "\n", text)) and 0 <= int(text) < 2**31


def is_vectors(text: str) -> bool:
    if not re.fullmatch(f"{INTEGER}\n(?:{INTEGER}(?: {INTEGER})*\n){{2}}", text):
        return False
    (count,), a, b = ([int(word) for word in line.split()] for line in text.splitlines())
    return count == len(a) == len(b) <= 10000 and all(-(2**31) <= entry < 2**31 for entry in a + b)


def is_board(text: str) -> bool:
    row = "[-KQRBNPkqrbnp]{8}"
    if not re.fullmatch(f"(?:{row}\n){{7}}{row}", text) or text.count("K") != 1 or text.count("k") != 1:
        return False
    white, black = divmod(text.index("K"), 9), divmod(text.index("k"), 9)
    return max(abs(white[0] - black[0]), abs(white[1] - black[1])) > 1


FORMATS = {"change": is_amount, "vectors": is_vectors, "check": is_board, "mate": is_board}
sys.exit(42 if FORMATS["EXERCISE_NAME"](sys.stdin.buffer.read().decode("latin-1")) else 43)

#!/usr/bin/env python3
"""Exits with 42 when standard input is one of the tests that Reckoner made from the exercise, byte for byte."""

import sys

DIGESTS = "KNOWN_DIGESTS".split()


def fnv1a(data: bytes) -> str:
    value = 0xCBF29CE484222325
    for byte in data:
        value = (value ^ byte) * 0x100000001B3 % 2**64
    return f"{value:016x}"


sys.exit(42 if fnv1a(sys.stdin.buffer.read()) in DIGESTS else 43)

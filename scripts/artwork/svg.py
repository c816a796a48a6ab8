"""Builders for the part of SVG that QtSvg draws: no clip paths, masks, filters, CSS or text."""

import math
import re
from collections.abc import Sequence

Point = tuple[float, float]
Value = str | float

NUMBER = re.compile(r"-?\d*\.?\d+")


def number(value: float) -> str:
    return f"{round(value, 2) + 0.0:g}"


def element(name: str, *children: str, **attributes: Value) -> str:
    """An underscore in an attribute's name stands for a hyphen."""
    written = "".join(
        f' {key.replace("_", "-")}="{value if isinstance(value, str) else number(value)}"'
        for key, value in attributes.items()
    )
    if not children:
        return f"<{name}{written}/>\n"
    return f"<{name}{written}>\n{''.join(children)}</{name}>\n"


def document(width: int, height: int, *children: str) -> str:
    namespaces = {"xmlns": "http://www.w3.org/2000/svg"}
    if any("xlink:" in child for child in children):
        namespaces["xmlns:xlink"] = "http://www.w3.org/1999/xlink"
    return element("svg", *children, **namespaces, viewBox=f"0 0 {width} {height}")


def group(*children: str, **attributes: Value) -> str:
    return element("g", *children, **attributes)


def shape(path: str, fill: str, **attributes: Value) -> str:
    """A filled path with the outline of its group."""
    return element("path", d=path, fill=fill, **attributes)


def patch(path: str, fill: str, **attributes: Value) -> str:
    """A filled path with no outline."""
    return shape(path, fill, stroke="none", **attributes)


def line(path: str, colour: str, width: float, **attributes: Value) -> str:
    return shape(path, "none", stroke=colour, stroke_width=width, **attributes)


def disc(x: float, y: float, radius: float, fill: str, **attributes: Value) -> str:
    return element("circle", cx=x, cy=y, r=radius, fill=fill, **attributes)


def use(name: str, transform: str, **attributes: Value) -> str:
    return element("use", **{"xlink:href": f"#{name}"}, transform=transform, **attributes)


def at(x: float, y: float, scale: float = 1, turn: float = 0, flip: bool = False) -> str:
    transform = f"translate({number(x)} {number(y)})"
    if turn:
        transform += f" rotate({number(turn)})"
    if scale != 1 or flip:
        transform += f" scale({-scale if flip else scale:.4g} {scale:.4g})"
    return transform


def gradient(name: str, stops: Sequence[tuple[float, str]], towards: Point) -> str:
    """A linear gradient from the top left corner of the shape's box."""
    written = (element("stop", offset=offset, stop_color=colour) for offset, colour in stops)
    return element("linearGradient", *written, id=name, x1=0, y1=0, x2=towards[0], y2=towards[1])


def coordinates(points: Sequence[Point]) -> str:
    return " ".join(f"{number(x)} {number(y)}" for x, y in points)


def polyline(points: Sequence[Point]) -> str:
    return f"M{coordinates(points[:1])}L{coordinates(points[1:])}"


def polar(radius: float, degrees: float) -> Point:
    """Angles run clockwise from twelve o'clock."""
    return radius * math.sin(math.radians(degrees)), -radius * math.cos(math.radians(degrees))


def circle(x: float, y: float, radius: float) -> str:
    arc = f"a{number(radius)} {number(radius)} 0 1 0 "
    return f"M{number(x - radius)} {number(y)}{arc}{number(2 * radius)} 0{arc}{number(-2 * radius)} 0Z"


def box(left: float, top: float, right: float, bottom: float, radius: float) -> str:
    arc = f"A{number(radius)} {number(radius)} 0 0 1 "
    corners = [
        ((right - radius, top), (right, top + radius)),
        ((right, bottom - radius), (right - radius, bottom)),
        ((left + radius, bottom), (left, bottom - radius)),
        ((left, top + radius), (left + radius, top)),
    ]
    sides = "".join(f"L{coordinates([start])}{arc}{coordinates([end])}" for start, end in corners)
    return f"M{sides[1:]}Z"


def segments(path: str) -> list[tuple[str, list[Point]]]:
    """Splits a path of absolute M, L, Q and C commands, each with its own letter."""
    parsed = []
    for command, arguments in re.findall(r"([MLQC])([^MLQC]*)", path):
        values = [float(value) for value in NUMBER.findall(arguments)]
        parsed.append((command, list(zip(values[::2], values[1::2], strict=True))))
    return parsed


def mirrored(path: str) -> str:
    """The path reflected in x = 0."""
    reflected = "".join(command + coordinates([(-x, y) for x, y in points]) for command, points in segments(path))
    return reflected + ("Z" if path.endswith("Z") else "")


def paired(path: str) -> str:
    return path + mirrored(path)


def symmetric(half: str) -> str:
    """Closes the right half of an outline with its reflection in x = 0."""
    parts = segments(half)
    last_x, last_y = parts[-1][1][-1]
    outline = half + (f"L{coordinates([(-last_x, last_y)])}" if last_x else "")
    for index in range(len(parts) - 1, 0, -1):
        command, points = parts[index]
        backwards = [*reversed(points[:-1]), parts[index - 1][1][-1]]
        outline += command + coordinates([(-x, y) for x, y in backwards])
    return outline + "Z"


def along(curve: str, count: int) -> list[tuple[float, float, float]]:
    """Places (x, y, heading in degrees) spread over one line or Bezier curve."""
    controls = [complex(x, y) for _, points in segments(curve) for x, y in points]
    places = []
    for index in range(count):
        share = (index + 0.5) / count
        level = controls
        while len(level) > 2:
            level = [a + (b - a) * share for a, b in zip(level, level[1:])]
        step = level[1] - level[0]
        point = level[0] + step * share
        places.append((point.real, point.imag, math.degrees(math.atan2(step.imag, step.real))))
    return places

"""Foreground plants, as SVG."""

import math
from collections.abc import Callable

from numpy.random import Generator

from ..brush import outline

# Draws what grows at a point of a twig.
Foliage = Callable[[Generator, float, float], str]


def _leaf(x: float, y: float, angle: float, length: float) -> str:
    return (
        f'<path transform="translate({x} {y}) rotate({angle}) scale({length / 100})"'
        ' d="M0 0C18-11 52-10 100 4 56 5 22 11 0 0z"/>'
    )


def bamboo(random: Generator, x: float, lean: float, girth: float, ink: str) -> str:
    body, y, angle = "", 1100 + random.uniform(0, 90), lean
    while y > -60:
        length, half = girth * random.uniform(7, 8.5), girth / 2
        body += (
            f'<path transform="translate({x} {y}) rotate({angle})" d="M{-half - 2} 0'
            f"q3-10 3 {-length / 2}t-3 {3 - length / 2}q{half + 2} 4 {girth + 4} 0"
            f'q-3 10-3 {length / 2}t3 {length / 2 - 3}q{-half - 2} 3 {-girth - 4} 0z"/>'
        )
        x += length * math.sin(math.radians(angle))
        y -= length * math.cos(math.radians(angle))
        angle, girth = angle + lean * 0.2, girth * 0.96
        if random.uniform(150, 900) < y:
            continue
        side = 1 if random.uniform() < 0.5 + lean / 25 else -1
        reach = side * girth * random.uniform(5, 10)
        twig = f"{x},{y},3.5 {x + reach / 2},{y - 38},2.4 {x + reach},{y - 44},1"
        body += f'<path d="{outline(twig, 1)}"/>'
        for dx, dy in ((reach / 2, -38), (reach, -44)):
            for spread in (0, 32, 66, 105)[: random.integers(3, 5)]:
                turn = 90 - side * (90 - spread + random.uniform(-14, 14))
                body += _leaf(x + dx, y + dy, turn, girth * random.uniform(4, 7))
    return f'<g fill="{ink}">{body}</g>'


def blossom(random: Generator, x: float, y: float) -> str:
    colour = ("#8c455e", "#9c586c", "#74344f")[random.integers(3)]
    if random.uniform() < 0.4:
        return f'<circle cx="{x + 4}" cy="{y - 4}" r="4" fill="{colour}"/>'
    petals = "".join(
        f'<circle cy="7" r="5.4" transform="rotate({turn})"/>'
        for turn in range(0, 360, 72)
    )
    return (
        f'<g fill="{colour}" transform="translate({x} {y})'
        f" rotate({random.uniform(0, 360)})"
        f' scale({random.uniform(0.7, 1.1)} {random.uniform(0.8, 1.15)})">{petals}'
        '<circle r="4.4" fill="#6b2440"/><circle r="2" fill="#b08343"/></g>'
    )


def maple(random: Generator, x: float, y: float) -> str:
    leaves = ""
    for _ in range(2):
        colour = ("#802a1a", "#93401e", "#611e16", "#703016")[random.integers(4)]
        lobes = "".join(
            f'<path d="M0-2Q-7 9 0 {22 - abs(turn) / 10} 7 9 0-2z"'
            f' transform="rotate({turn})"/>'
            for turn in range(-120, 121, 40)
        )
        leaves += (
            f'<g fill="{colour}" transform="translate({x + random.normal(0, 13)}'
            f" {y + random.normal(8, 11)}) rotate({random.normal(0, 40)})"
            f' scale({random.uniform(0.6, 1.1)})">{lobes}</g>'
        )
    return leaves


def needles(random: Generator, x: float, y: float) -> str:
    """A tuft of pine, with snow lying on it."""
    reach = random.uniform(24, 34)
    rays = "".join(
        f"M0 0l{reach * 1.25 * math.cos(turn)} {reach * 0.6 * math.sin(turn)}"
        for turn in (math.radians(degrees) for degrees in range(-20, 201, 13))
    )
    return (
        f'<g transform="translate({x} {y}) rotate({random.normal(0, 8)})">'
        f'<path d="{rays}" stroke="#0b1219" stroke-width="2"/>'
        f'<path transform="scale({reach / 30})" fill="#556477" d="M-28-2Q-22-12-11-11'
        ' 0-20 12-11 24-11 29-1 18 2 10-1 0 4-10 0-20 2-28-2z"/></g>'
    )


def bough(
    random: Generator,
    start: tuple[float, float],
    heading: float,
    length: float,
    ink: str,
    foliage: Foliage,
) -> str:
    """A crooked branch that forks into twigs; the heading is in degrees."""
    wood: list[str] = []
    growth: list[str] = []

    def grow(x: float, y: float, heading: float, length: float, girth: float) -> None:
        joints = max(2, int(length / 65))
        stroke, side = f"{x},{y},{girth}", 1 if random.uniform() < 0.5 else -1
        for joint in range(1, joints + 1):
            side, left = -side, 1 - joint / joints
            angle = math.radians(heading + side * random.uniform(6, 26))
            step = length / joints * random.uniform(0.7, 1.3)
            dx, dy = step * math.cos(angle), step * math.sin(angle)
            width = 1.5 + (girth - 1.5) * left
            bow, waist = side * random.uniform(0.05, 0.14), width + girth / joints / 5
            stroke += f" {x + dx / 2 - dy * bow},{y + dy / 2 + dx * bow},{waist}"
            if width < 5 and random.uniform() < 0.5:
                growth.append(foliage(random, x + dx * 0.6, y + dy * 0.6))
            x, y = x + dx, y + dy
            stroke += f" {x},{y},{width * 1.15}!"
            if width < 7:
                growth.append(foliage(random, x, y))
            if length > 90 and joint < joints:
                fork = heading + side * random.uniform(20, 44)
                grow(x, y, fork, length * (0.2 + 0.28 * left), 2 + width * 0.55)
        wood.append(f'<path d="{outline(stroke.rstrip("!"), 1)}"/>')

    grow(*start, heading, length, length / 24)
    return f'<g fill="{ink}">{"".join(wood)}</g>{"".join(growth)}'


def reeds(
    random: Generator, x: float, height: float, count: int, ink: str, plume: str
) -> str:
    """A clump that grows from the bottom of the picture, and leans to its middle."""
    body = ""
    for _ in range(count):
        foot, tall = random.normal(x, 70), height * random.uniform(0.45, 1)
        lean = tall * (random.normal(0, 0.13) + (960 - x) / 5500)
        tip_x, tip_y = foot + lean, 1090 - tall
        stem = f"{foot},1090,4.5 {foot + lean * 0.3},{1090 - tall * 0.55},3 {tip_x},{tip_y},1.2"
        body += f'<path d="{outline(stem, 1)}"/>'
        for side in (-1, 1):
            reach, y = (
                side * tall * random.uniform(0.15, 0.3),
                1090 - tall * random.uniform(0.2, 0.5),
            )
            root = foot + lean * 0.15
            blade = f"{root},{y},2 {root + reach * 0.45},{y - abs(reach) * 0.6},5.5 {root + reach},{y - abs(reach) * 0.55},.5"
            body += f'<path d="{outline(blade, 1)}"/>'
        way = math.copysign(1, lean)
        wisps = "".join(
            f"M{tip_x - lean / tall * 1.5 * drop} {tip_y + drop}q{way * 8} -20 {way * random.uniform(16, 36)} {random.uniform(-20, -4)}"
            for drop in range(0, 36, 3)
        )
        body += f'<path d="{wisps}" fill="none" stroke="{plume}" stroke-width="1.7" stroke-linecap="round" opacity=".8"/>'
    return f'<g fill="{ink}">{body}</g>'


def rime(random: Generator, x: float, y: float) -> str:
    """Withies of a willow, hanging white with frost."""
    body = ""
    for _ in range(3):
        length, sway = random.uniform(70, 330), random.normal(6, 20)
        data = f"M{x} {y}c{sway} -6 {sway * 1.2} {length * 0.3} {sway * 1.2 + length / 22} {length}"
        body += (
            f'<g fill="none" stroke="#8fb8d4" stroke-linecap="round" opacity="{random.uniform(0.2, 0.5)}">'
            f'<path d="{data}" stroke-width="1.2"/>'
            f'<path d="{data}" stroke-width="3" stroke-dasharray="2 {random.uniform(8, 14)}"/></g>'
        )
    return body


def pine(random: Generator, x: float, y: float) -> str:
    """A flat crown of needles, in silhouette."""
    rays = ""
    for _ in range(3):
        cx, cy, reach = (
            random.normal(x, 17),
            random.normal(y, 4),
            random.uniform(18, 27),
        )
        for turn in (math.radians(degrees) for degrees in range(-8, 189, 11)):
            rays += f"M{cx} {cy}l{reach * 1.3 * math.cos(turn)} {-reach * 0.75 * math.sin(turn)}"
    return f'<path d="{rays}" stroke="#04050d" stroke-width="1.7"/>'

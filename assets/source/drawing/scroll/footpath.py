"""The path from stop to stop, and what carries it over water, as SVG."""

import numpy as np
from numpy.random import Generator

from ..backdrops.wash import Field
from .silk import INK, polyline

VERMILION = "#cf4528"


def _sideways(line: Field) -> Field:
    ahead = np.gradient(line, axis=0)
    return np.asarray(ahead[:, ::-1] * (1, -1) / np.hypot(*ahead.T)[:, None])


def trodden(random: Generator, line: Field) -> str:
    """Pale earth with a broken ink edge, paved here and there."""
    side = _sideways(line)
    steps = np.arange(len(line))
    edges = [
        line + way * side * (13 + np.interp(steps, steps[::9], random.normal(0, 1, len(steps[::9]))))[:, None]
        for way in (1, -1)
    ]  # fmt: skip
    slabs = "".join(
        f'<rect x="-6" y="-7" width="{random.uniform(10, 14)}" height="{random.uniform(12, 16)}" rx="4"'
        f' transform="translate({x} {y}) rotate({np.degrees(np.arctan2(dx, -dy)) + random.normal(0, 7)})"/>'
        for (x, y), (dx, dy) in zip(line[4::9], side[4::9], strict=True)
    )
    return (
        f'<path d="{polyline(line)}" fill="none" stroke="#8a5f2c" stroke-width="35" opacity=".2"/>'
        f'<path d="{polyline(np.concatenate([edges[0], edges[1][::-1]]))}" fill="#f9ecc8"/>'
        f'<g fill="#e6cb96" stroke="#9c7846" stroke-width=".9">{slabs}</g>'
        f'<g fill="none" stroke="#54402a" stroke-linecap="round" opacity=".85"><path d="{polyline(edges[0])}" stroke-width="1.3" stroke-dasharray="70 5 31 8"/>'
        f'<path d="{polyline(edges[1])}" stroke-width="2" stroke-dasharray="48 6 96 4"/></g>'
    )


def stepping_stones(random: Generator, line: Field) -> str:
    return "".join(
        f'<g transform="translate({x} {y + random.normal(0, 2)}) scale({random.uniform(0.9, 1.1)})" stroke="{INK}" stroke-width="1.3">'
        '<ellipse cy="6" rx="16" ry="8" fill="none" stroke="#fff" opacity=".7"/>'
        '<path d="M-11-1v6Q0 14 11 5v-6z" fill="#9b8560"/><path d="M-11-1Q-10-9 1-8T11-1Q8 6-1 6T-11-1z" fill="#f3e5c2"/></g>'
        for x, y in line[5::12]
    )


def _rail(edge: Field) -> str:
    posts = "".join(f"M{x} {y}v-17" for x, y in edge[:: max(1, (len(edge) - 1) // (len(edge) // 9 + 1))])  # fmt: skip
    bars = posts + polyline(edge - (0, 12))
    return (
        f'<g fill="none" stroke-linecap="round"><path d="{bars}" stroke="#5c1d14" stroke-width="4.4"/>'
        f'<path d="{bars}" stroke="{VERMILION}" stroke-width="2.6"/></g>'
    )


def footbridge(_: Generator, line: Field, on_piles: bool = True) -> str:
    """Humped planks between red rails."""
    hump = np.sin(np.linspace(0, np.pi, len(line))) * min(13, len(line) / 4)
    deck = line - np.outer(hump, (0, 1))
    far, near = deck + 12 * _sideways(line), deck - 12 * _sideways(line)
    piles = "".join(
        f"M{x} {y}v{15 + rise}"
        for (x, y), rise in zip(near[7:-5:11], hump[7:-5:11], strict=True)
        if on_piles
    )
    planks = "".join(
        polyline(np.array(ends)) for ends in zip(far[::3], near[::3], strict=True)
    )
    return (
        f'<g stroke="#4a3423" fill="none"><path d="{piles}" stroke-width="4" stroke-linecap="round"/>'
        f'<path d="{polyline(near + (0, 3))}" stroke-width="6"/>'
        f'<path d="{polyline(np.concatenate([far, near[::-1]]))}z" fill="#ecd19b"/>'
        f'<path d="{planks}" opacity=".55"/></g>{_rail(far)}{_rail(near)}'
    )

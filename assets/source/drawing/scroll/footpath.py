"""The path from stop to stop, and what carries it over water, as SVG."""

import numpy as np
from numpy.random import Generator

from ..backdrops.wash import Field
from .kit.ink import INK, RED
from .silk import polyline


def _sideways(line: Field) -> Field:
    ahead = np.gradient(line, axis=0)
    return np.asarray(ahead[:, ::-1] * (1, -1) / np.hypot(*ahead.T)[:, None])


def trodden(random: Generator, line: Field) -> str:
    """Pale earth with a broken ink edge, and a few pebbles."""
    side = _sideways(line)
    steps = np.arange(len(line))
    edges = [
        line + way * side * (8 + np.interp(steps, steps[::9], random.normal(0, 1, len(steps[::9]))))[:, None]
        for way in (1, -1)
    ]  # fmt: skip
    pebbles = "".join(
        f'<ellipse cx="{x}" cy="{y + random.normal(0, 2.5)}" rx="{random.uniform(1.5, 4)}" ry="1.4"/>'
        for x, y in line[random.uniform(size=len(line)) < 0.09]
    )
    return (
        f'<path d="{polyline(line)}" fill="none" stroke="#8a5f2c" stroke-width="26" opacity=".16"/>'
        f'<path d="{polyline(np.concatenate([edges[0], edges[1][::-1]]))}" fill="#ecd8a8"/>'
        f'<g fill="#c4a266">{pebbles}</g>'
        f'<g fill="none" stroke="#54402a" stroke-linecap="round" opacity=".6"><path d="{polyline(edges[0])}" stroke-width="1.3" stroke-dasharray="70 5 31 8"/>'
        f'<path d="{polyline(edges[1])}" stroke-width="2" stroke-dasharray="48 6 96 4"/></g>'
    )


def stepping_stones(random: Generator, line: Field) -> str:
    return "".join(
        f'<g transform="translate({x} {y + random.normal(0, 2)}) scale({random.uniform(0.9, 1.1)})" stroke="{INK}" stroke-width="1.3">'
        '<ellipse cy="6" rx="16" ry="8" fill="none" stroke="#fff" opacity=".7"/>'
        '<path d="M-11-1v6Q0 14 11 5v-6z" fill="#9b8560"/><path d="M-11-1Q-10-9 1-8T11-1Q8 6-1 6T-11-1z" fill="#cfc7ac"/></g>'
        for x, y in line[5::12]
    )


def _rail(edge: Field) -> str:
    posts = "".join(f"M{x} {y}v-17" for x, y in edge[:: max(1, (len(edge) - 1) // (len(edge) // 9 + 1))])  # fmt: skip
    bars = posts + polyline(edge - (0, 12))
    return (
        f'<g fill="none" stroke-linecap="round"><path d="{bars}" stroke="#5c1d14" stroke-width="4.4"/>'
        f'<path d="{bars}" stroke="{RED}" stroke-width="2.6"/></g>'
    )


def footbridge(_: Generator, line: Field, on_piles: bool = True) -> str:
    """Humped planks between red rails."""
    hump = np.sin(np.linspace(0, np.pi, len(line))) * min(13, len(line) / 4)
    deck = line - np.outer(hump, (0, 1))
    far, near = deck + 9 * _sideways(line), deck - 9 * _sideways(line)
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

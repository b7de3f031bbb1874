"""Fifty-four slow bars in seven sections, none of which comes twice.

A line is written as `degree:beats`, or a bare degree for one beat, with `|` between bars.
Degree 0 is G4, then A, B, D and E; 5 is the next G. `-` is a rest, and a string marked
`^` is pressed up from below.
"""

from typing import NamedTuple

CHORDS = {
    "G": (-10, -7, -5, -3),
    "e": (-11, -8, -6, -5),
    "A": (-9, -6, -4, -2),
    "D": (-12, -7, -4, -2),
}

# For each note, its beat in the bar and its string of the chord.
Figure = tuple[tuple[float, int], ...]
WALKING: tuple[Figure, ...] = (
    ((0, 0), (0.5, 1), (1, 2), (2.5, 3)),
    ((0, 0), (1, 1), (1.5, 2), (3, 3), (3.5, 2)),
)
ROCKING: tuple[Figure, ...] = (
    ((0, 0), (1.5, 2), (2, 1), (3, 3)),
    ((0, 0), (1, 3), (2, 1), (2.5, 2)),
)
RIPPLING: tuple[Figure, ...] = (
    ((0, 0), (0.5, 2), (1, 3), (2, 1), (2.5, 2), (3.5, 3)),
    ((0, 0), (1, 1), (1.5, 3), (2.5, 2), (3, 1)),
)
STRUMMED: tuple[Figure, ...] = (((0, 0), (0.1, 1), (0.2, 3), (2, 2), (3, 1)),)


class Section(NamedTuple):
    chords: str
    """One for each bar."""
    figures: tuple[Figure, ...]
    """The bars take them in turn."""
    zither: str = ""
    flute: str = ""
    chimes: str = ""


SECTIONS = [
    # Setting out: the guzheng calls and the flute answers.
    Section(
        "GeADeGAD",
        WALKING,
        zither="2:1.5 3:.5 4^ 3:.5 2:.5 | 1:.5 2:.5 0 -1:2 | 1^:1.5 2:.5 3 2:.5 0:.5 | 1^:1.5 -1:.5 -2:2"
        " | -:4 | -:2.5 3:.5 2:.5 0:.5 | -:4 | -:2.5 0:.5 1:.5 2:.5",
        flute="-:15 2:.5 3:.5 | 4:2 5 4:.5 3:.5 | 2:3 -:.5 3:.5 | 4:1.5 6:.5 5 4 | 3:3 -",
    ),
    # The valley: a low flute, alone.
    Section(
        "GDeeAGDG",
        ROCKING,
        flute="0:2 1:.5 2:.5 3 | 1:3 - | -1 0:.5 2:.5 1 0 | -1:3 -"
        " | 1:1.5 3:.5 4:2 | 3 2:.5 1:.5 2:1.5 -:.5 | 1 -1 -2 -1:.5 1:.5 | 0:3 -",
        chimes="-:7 8 | -:7 9 | -:14 7 8",
    ),
    # The stream: quicker, and an octave up.
    Section(
        "eAGDeDAD",
        RIPPLING,
        zither="4:.5 5:.5 7 6:.5 5:.5 4 | 6^:1.5 4:.5 3:.5 4:.5 6 | 5:.5 7:.5 8 7:.5 6:.5 5 | 6:.5 4:.5 3:3"
        " | 7 9^ 8:.5 7:.5 5 | 6:.5 8:.5 6:.5 4:.5 3:2 | 4 3:.5 1:.5 4^ 6 | 3:2 4:.5 3:.5 2:.5 1:.5",
    ),
    # Night: low strings in the minor, under bells.
    Section(
        "eeAeGADe",
        STRUMMED,
        zither="-1:2 -3 -2 | -1^:3 0 | -1 -2 -4^:2 | -3:3 - | -2:1.5 -1:.5 0:2 | 1^:2 -1:2 | -2 -4 -3 -2 | -1:4",
        chimes="-:5 9 7:2 | -:5 7:.5 8:.5 9:2 | -:3 10 | -:3 9 | -:5 7 5 4",
    ),
    # Snow: the bells have the tune, and the flute holds long notes.
    Section(
        "GAeDGeAD",
        ROCKING[::-1],
        chimes="7 8 10:1.5 9:.5 | 8 6 9:2 | 7:.5 9:.5 10 9 7 | 8:1.5 6:.5 8:2"
        " | 10 11:.5 10:.5 8:2 | 9 7:.5 5:.5 7:2 | 6:.5 7:.5 8 9 11 | 8:4",
        flute="-:8 | 2:4 | 1:3 - | -:4 | -1:2 0:2 | 1:3 - | -:2 1 3",
    ),
    # The summit: both together, at their highest.
    Section(
        "GDeGAeDG",
        RIPPLING[::-1],
        flute="5:2 7 6:.5 5:.5 | 6:3 -:.5 4:.5 | 5 7:1.5 8:.5 7 | 5:3 - | 6:1.5 7:.5 6 4 | 5 4:.5 2:.5 4:1.5 -:.5 | 3 4 6:2 | 5:3 -",
        zither="-:4 | -:2 3:.5 1:.5 3 | -:4 | - 2:.5 3:.5 4^ 2 | -:4 | -:2 0 2 | 1:4 | - 3:.5 2:.5 0 2",
    ),
    # Homeward, ending on the chord that leads back to the start.
    Section(
        "eADGeD",
        WALKING[::-1],
        zither="5:1.5 4:.5 2 3 | 4^:1.5 3:.5 1:2 | - -2 -1 1 | 0:4 | -:2 -1:.5 0:.5 2 | 1^:3 0:.5 1:.5",
        flute="-:7 4 | 3:1.5 2:.5 1:1.5 2:.5 | 0:3 -",
        chimes="-:14 10:.5 8:1.5",
    ),
]

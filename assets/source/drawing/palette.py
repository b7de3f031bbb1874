"""The colours that all of the art shares."""

IVORY = "#f6edd8"
INK = "#14202b"
VERMILION = "#d9482b"
GOLD = "#e8b84a"

# Symbols on ivory need more depth than the accents that sit on a dark backdrop.
RED = "#c9301c"
GREEN = "#0f6e48"
BLUE = "#173f8c"

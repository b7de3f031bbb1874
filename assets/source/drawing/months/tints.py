"""The mineral and plant colours of the months."""

from .strokes import Tint

CARMINE = Tint("#8e0f24", "#cf2a3e", "#f2707a", "#7c1424")
SCARLET = Tint("#a81812", "#e8401f", "#ff8a52", "#8e1a12")
ROSE = Tint("#b81e54", "#ec7ba0", "#ffe6ea", "#b04468")
BLUSH = Tint("#e8708e", "#fbc6cf", "#fffaf4", "#bc7482")
WHITE = Tint("#c2cc94", "#f4f2dc", "#fffffa", "#9a9a80")
PURPLE = Tint("#4e1450", "#a04498", "#eab8e0", "#5e2460")
YELLOW = Tint("#c9700e", "#f5bb30", "#fff0a0", "#a86a18")
AMBER = Tint("#a8360e", "#ee8424", "#ffcf6a", "#96420e")
LOTUS = Tint("#fbf8dc", "#fcd9dc", "#e8527e", "#c4587c")

MALACHITE = Tint("#17453a", "#2f7558", "#62a070", "#15382e")
SAP = Tint("#47783c", "#7ea650", "#bcc870", "#3c5e30")
AZURITE = Tint("#16464e", "#2f7c78", "#6cb09a", "#163e42")
SAGE = Tint("#5c8c74", "#8cb894", "#c4dcb0", "#446e58")
RUSSET = Tint("#6c8438", "#a89844", "#c86a3c", "#6a5228")
GREENS = (MALACHITE, MALACHITE, AZURITE, SAP)

BARK = Tint("#2c201c", "#54402f", "#8c7354", "#241a16")
BAMBOO = Tint("#8a6a30", "#c4a45c", "#e6d090", "#5e4620")
POLLEN = "#f7cf48"
SNOW = "#fcfcf8"

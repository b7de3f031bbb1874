"""The Teahouse tile set: things of a tea house, a scholar's studio and a festival."""

from ..figures import save_set
from . import fair, studio, tea

# A place in this list is a kind, and the number of its spoken name.
KINDS = (
    tea.teapot,
    studio.book,
    tea.mandarin,
    tea.tea_leaves,
    studio.brush,
    fair.lucky_sign,
    tea.teacup,
    fair.gong,
    fair.gown,
    studio.paper_crane,
    tea.straw_hat,
    fair.pinwheel,
    tea.chilli,
    tea.tea_tin,
    tea.egg_tart,
    fair.fireworks,
    studio.scroll,
    studio.candle,
    studio.spectacles,
    studio.bonsai,
    fair.gift,
    tea.wine_jar,
    fair.shuttlecock,
    studio.go_board,
    studio.scissors,
    fair.junk,
    tea.bubble_tea,
    studio.incense,
    tea.chair,
    fair.horn,
    tea.birdcage,
    fair.spinning_top,
    studio.abacus,
    fair.rattle_drum,
    tea.hot_pot,
    studio.seal,
)


def build() -> None:
    save_set(KINDS, "teahouse")

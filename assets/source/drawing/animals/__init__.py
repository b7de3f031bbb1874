"""The Animals tile set, which starts with the zodiac in its order."""

from ..figures import save_set
from . import beasts, birds, crawlers, swimmers, zodiac_tame, zodiac_wild

# A place in this list is a kind, and the number of its spoken name.
KINDS = (
    zodiac_wild.rat,
    zodiac_tame.ox,
    zodiac_wild.tiger,
    zodiac_wild.rabbit,
    zodiac_wild.dragon,
    zodiac_wild.snake,
    zodiac_tame.horse,
    zodiac_tame.sheep,
    zodiac_wild.monkey,
    zodiac_tame.rooster,
    zodiac_tame.dog,
    zodiac_tame.pig,
    birds.peacock,
    crawlers.ladybird,
    swimmers.dolphin,
    beasts.giraffe,
    swimmers.jellyfish,
    beasts.hedgehog,
    crawlers.bee,
    birds.flamingo,
    swimmers.crocodile,
    beasts.koala,
    birds.swallow,
    swimmers.starfish,
    crawlers.snail,
    beasts.lion,
    birds.swan,
    swimmers.seahorse,
    swimmers.lobster,
    beasts.zebra,
    crawlers.chameleon,
    birds.toucan,
    beasts.camel,
    beasts.hippo,
    crawlers.dragonfly,
    beasts.squirrel,
)


def build() -> None:
    save_set(KINDS, "animals")

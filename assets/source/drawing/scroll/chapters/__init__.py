"""Each chapter's landscape and its twelve subjects, in the order of the journey."""

from . import (
    bamboo_valley,
    ember_autumn,
    frozen_lake,
    jade_river,
    lantern_night,
    misty_peaks,
    plum_dusk,
    port_of_sails,
    quiet_snow,
    vermilion_gate,
)

CHAPTERS = (
    lantern_night.CHAPTER,
    bamboo_valley.CHAPTER,
    plum_dusk.CHAPTER,
    jade_river.CHAPTER,
    ember_autumn.CHAPTER,
    quiet_snow.CHAPTER,
    frozen_lake.CHAPTER,
    port_of_sails.CHAPTER,
    vermilion_gate.CHAPTER,
    misty_peaks.CHAPTER,
)

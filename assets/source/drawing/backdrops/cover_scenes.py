"""The landscapes of the chapters that bring in ice, crates, locks and face-down tiles."""

import numpy as np

from .buildings import (
    Materials,
    bridge,
    crates,
    derrick,
    hall,
    pier,
    rampart,
    shut_door,
    warehouse,
)
from .figures import angler, boat, fireflies, geese, junk, pagoda, red_lantern, specks
from .hills import Ridge, Rock, distant, paint
from .plants import bough, pine, reeds, rime
from .wash import Painting, X, Y, ramp


def frozen_lake() -> Painting:
    p = Painting(
        31,
        {0: "#0a1f38", 300: "#17436a", 540: "#3f6288", 690: "#75657f", 1080: "#1d4468"},
    )
    rock = Rock("#0c2440", "#5c89ae", 1100, bluntness=1.8, trees=0.5, snow=1)
    p.glow(1100, 660, 400, "#85697c", 0.4)
    p.moon(1130, 130, 30, "#8fa8ba")
    p.mist(190, 60, "#255680", 0.5)
    p.mist(470, 34, "#5a6a92", 0.6)
    paint(p, rock, distant(p, 730, 0.8, 170))
    paint(p, rock, Ridge(760, 0.5, [(480, 480, 170), (1450, 450, 170)]))
    p.mist(690, 30, "#5b7398", 0.55)
    paint(p, rock, Ridge(800, 0.22, [(110, 400, 220), (1800, 300, 230)]))
    p.draw(pagoda(1450, 466, 0.7, "#22405f"))
    p.mist(725, 20, "#587ca0", 0.6)
    p.draw_weathered(bridge(930, 742, 1.05, "#132c49", "#7fa5c4"), 0.22)
    p.ice(738, "#0d3558", "#6a9cc0")
    p.mist(738, 14, "#587ca0", 0.5)
    p.draw(angler(1010, 960, 1.25, "#071626"))
    p.draw(reeds(p.random, 70, 330, 16, "#071626", "#6f97b5"))
    p.draw(reeds(p.random, 1820, 400, 20, "#071626", "#6f97b5"))
    p.draw(bough(p.random, (-30, 90), 2, 500, "#06121f", rime))
    p.draw(specks(p.random, 240, 1080, 2.2, "#b4d0e4"))
    # Snow would otherwise be too pale a ground for ivory text.
    p.pixels *= 0.82
    return p


def amber_port() -> Painting:
    p = Painting(
        42,
        {0: "#101e24", 280: "#2b3432", 500: "#544a30", 700: "#78562a", 1080: "#222826"},
    )
    rock = Rock("#0b1315", "#3f422f", light_x=860, bluntness=2.2)
    timber = Materials("#0f0d08", "#352616", "#242823", "#94642a")
    cargo = timber._replace(tiles="#5a3f1a")
    p.glow(860, 600, 470, "#94682e", 0.45)
    p.moon(830, 150, 44, "#a8925e")
    p.mist(175, 30, "#2e3835", 0.8)
    p.mist(380, 55, "#5c5034", 0.5)
    paint(p, rock, distant(p, 740, 0.85, 240))
    paint(
        p, rock, Ridge(800, 0.58, [(330, 340, 140), (1380, 480, 110), (1750, 370, 140)])
    )
    p.draw(pagoda(1380, 484, 0.7, "#3a3522"))
    p.mist(700, 40, "#7a5b30", 0.6)
    for y, scale, haze, reach in ((722, 0.42, 0.66, 640), (752, 0.55, 0.45, 560)):
        town = pier(p.random, 0, reach + 60, y, scale, timber.ink)
        town += pier(p.random, 1860 - reach, 1920, y, scale, timber.ink)
        for x in range(reach, -60, -int(190 * scale)):
            for side in (x, 1920 - x):
                half, storeys = (
                    p.random.uniform(50, 85),
                    int(p.random.integers(1, 3 + (x < 350))),
                )
                town += hall(
                    side + p.random.normal(0, 9), y, scale, half, storeys, timber
                )
        p.draw_weathered(town, haze)
        p.mist(y + 14, 16, "#72562e", 0.6)
    p.water(772, "#0c191c", "#94733c")
    p.draw_weathered(junk(800, 800, 0.3, timber.ink, "#4a2412"), 0.55)
    p.draw_weathered(junk(1040, 940, 0.8, timber.ink, "#552812"), 0.15)
    p.draw_weathered(junk(1630, 1000, 1.95, "#0b0906", "#552511"), 0)
    p.draw_weathered(
        warehouse(110, 940, 1.9, timber)
        + derrick(470, 940, 1.9, cargo)
        + crates(370, 940, 1.7, 3, cargo)
        + crates(540, 940, 1.5, 2, cargo)
        + pier(p.random, -60, 620, 940, 2.2, timber.ink),
        0,
    )
    p.mist(1045, 34, "#2e332b", 0.6)
    p.draw(boat(790, 1010, 0.8, "#0b0906") + geese(960, 250, "#171d1c"))
    return p


def crimson_gate() -> Painting:
    p = Painting(53, {0: "#170a10", 340: "#36121b", 700: "#662327", 1080: "#2a0f15"})
    rock = Rock("#14070c", "#4c1b22", light_x=960, bluntness=2)
    palace = Materials("#12060a", "#471418", "#402718", "#8f5626")
    p.glow(960, 640, 520, "#853430", 0.5)
    p.moon(1100, 140, 40, "#a87c62")
    p.mist(170, 30, "#3d161d", 0.8)
    p.mist(400, 60, "#54202a", 0.5)
    paint(p, rock, distant(p, 790, 0.84, 280))
    paint(p, rock, Ridge(860, 0.6, [(470, 430, 150), (1500, 390, 150)]))
    p.draw(pagoda(1500, 396, 0.75, "#260d13"))
    p.mist(740, 45, "#6e2a2c", 0.6)
    far = ((330, 800, 110), (640, 790, 80), (1290, 790, 80), (1600, 800, 110))
    p.draw_weathered(
        "".join(hall(x, y, 0.7, half, 2, palace) for x, y, half in far), 0.62
    )
    p.mist(800, 26, "#6a292b", 0.8)
    p.draw_weathered(
        hall(510, 872, 0.9, 105, 1, palace) + hall(1410, 872, 0.9, 105, 1, palace), 0.38
    )
    p.draw_weathered(rampart(-20, 1940, 872, 980, palace), 0.2)
    p.draw_weathered(
        hall(960, 822, 1.1, 150, 2, palace._replace(window="#70391f"))
        + rampart(739, 1181, 830, 980, palace)
        + shut_door(960, 980, 1.15, palace)
        + shut_door(815, 980, 0.7, palace)
        + shut_door(1105, 980, 0.7, palace),
        0.2,
    )
    towers = "".join(
        hall(x, 752, 1.45, 78, 3, palace) + rampart(x - 158, x + 159, 760, 980, palace)
        for x in (130, 1790)
    )
    p.draw_weathered(towers, 0.03)
    p.water(978, "#0d0509", "#8a4236")
    p.draw_weathered(f'<path d="M0 975H1920v9H0z" fill="{palace.ink}"/>', 0.1)
    p.mist(965, 30, "#5e2729", 0.55)
    p.mist(800, 34, "#6a292b", 0.35)
    lanterns = ((90, 230, 1.15), (235, 120, 0.85), (1830, 190, 1.15), (1690, 100, 0.8))
    p.draw("".join(red_lantern(x, y, scale, "#0e0508") for x, y, scale in lanterns))
    p.draw(geese(760, 270, "#1f0a10"))
    return p


def firefly_peaks() -> Painting:
    p = Painting(64, {0: "#08081a", 380: "#181838", 720: "#35335e", 1080: "#15182c"})
    rock = Rock("#05050f", "#2b2b52", light_x=820, bluntness=3.6, trees=1.3)
    p.draw(specks(p.random, 260, 520, 1.6, "#b9b8e0"))
    p.glow(820, 140, 340, "#38386a", 0.55)
    lit = ramp(41, 39, np.hypot(X - 820, Y - 140))
    p.wash("#a3a2ae", lit * ramp(34, 39, np.hypot(X - 835, Y - 130)))
    p.mist(250, 50, "#29284f", 0.6)
    paint(p, rock, distant(p, 720, 0.86, 300))
    p.mist(620, 45, "#434070", 0.6)
    paint(p, rock, Ridge(830, 0.58, [(590, 330, 70), (1340, 290, 75)]))
    p.mist(560, 26, "#3a3865", 0.7)
    p.mist(750, 50, "#484676", 0.7)
    paint(p, rock, Ridge(980, 0.3, [(310, 210, 95), (1620, 330, 100), (1080, 730, 75)]))
    p.draw(pagoda(1080, 735, 0.9, "#0f0f22", storeys=1))
    p.mist(660, 24, "#3c3a68", 0.5)
    p.mist(890, 55, "#3c3d66", 0.75)
    p.air *= 0.6
    paint(
        p, rock, Ridge(1260, 0.05, [(40, 560, 150), (660, 930, 150), (1860, 640, 160)])
    )
    p.mist(1040, 55, "#23304a", 0.6)
    for x, y in ((280, 900), (1640, 900), (920, 1010)):
        p.glow(x, y, 210, "#3d5a3c", 0.3)
    p.draw(bough(p.random, (1950, 150), 176, 500, "#04050d", pine))
    p.draw(reeds(p.random, 260, 250, 14, "#04050d", "#1f2a34"))
    p.draw(reeds(p.random, 1560, 220, 12, "#04050d", "#1f2a34"))
    swarms = ((250, 840, 170, 60), (1670, 820, 170, 60), (930, 980, 170, 34))
    p.draw("".join(fireflies(p.random, *swarm) for swarm in swarms))
    return p


SCENES = (frozen_lake, amber_port, crimson_gate, firefly_peaks)

"""The first six landscapes. Phones see only x 704 to 1216, so each has a subject there."""

from .figures import boat, geese, pagoda
from .hills import Ridge, Rock, distant, paint
from .plants import bamboo, blossom, bough, maple, needles
from .wash import Painting, Y, ramp


def indigo_night() -> Painting:
    p = Painting(3, {0: "#0d1730", 380: "#1a2c52", 720: "#34507c", 1080: "#1b2c4c"})
    rock = Rock("#060c1b", "#2b4470", light_x=1110)
    p.glow(1110, 200, 430, "#4a6496", 0.6)
    p.moon(1110, 200, 66, "#92918a")
    p.mist(262, 34, "#2f466f", 0.85)
    p.mist(120, 60, "#2a3c68", 0.4)
    paint(p, rock, distant(p, 760, 0.84, 330))
    paint(p, rock, Ridge(820, 0.62, [(600, 390, 90), (1330, 400, 85), (1010, 560, 70)]))
    p.mist(720, 50, "#48648f", 0.55)
    paint(p, rock, Ridge(880, 0.36, [(370, 300, 115), (1560, 330, 120)]))
    paint(p, rock, Ridge(880, 0.3, [(800, 590, 80)]))
    p.draw(pagoda(800, 594, 0.8, "#121e3a"))
    p.mist(810, 40, "#425d88", 0.6)
    p.water(862, "#0b152b", "#647ca6")
    p.air *= 0.5
    paint(p, rock, Ridge(1240, 0.04, [(70, 400, 170), (1850, 530, 170)]))
    p.mist(1000, 70, "#263c63", 0.4)
    p.draw(boat(1090, 950, 0.9, "#070d1c"))
    return p


def jade_valley() -> Painting:
    p = Painting(11, {0: "#0c2226", 420: "#21473f", 700: "#335e50", 1080: "#12302e"})
    rock = Rock("#041214", "#275846", light_x=960, bluntness=3.2)
    p.glow(900, 210, 480, "#62835c", 0.55)
    p.moon(900, 210, 48, "#87936c")
    p.mist(250, 50, "#3d614e", 0.7)
    paint(p, rock, distant(p, 720, 0.85, 380))
    paint(p, rock, Ridge(800, 0.62, [(690, 300, 85), (1170, 270, 90)]))
    p.mist(640, 60, "#4a765e", 0.6)
    paint(p, rock, Ridge(940, 0.4, [(440, 190, 125), (1470, 220, 125)]))
    paint(p, rock, Ridge(980, 0.36, [(1090, 640, 95)]))
    p.draw(pagoda(1090, 644, 0.95, "#142f24", storeys=2))
    p.mist(850, 60, "#427058", 0.6)
    p.air *= 0.62
    paint(p, rock, Ridge(1260, 0.12, [(640, 830, 190), (1450, 860, 220)]))
    p.mist(1040, 60, "#28503f", 0.5)
    far = ((215, 4, 13), (330, 5, 11), (1690, -4, 13), (1600, -5, 10))
    near = ((30, 2, 23), (125, 4, 18), (1885, -2, 24), (1790, -3.5, 17))
    for canes, ink in ((far, "#0f2925"), (near, "#051211")):
        p.draw(
            "".join(bamboo(p.random, x, lean, girth, ink) for x, lean, girth in canes)
        )
    p.draw(geese(950, 380, "#16332a"))
    return p


def plum_dusk() -> Painting:
    p = Painting(5, {0: "#17132a", 330: "#33223f", 620: "#66384b", 1080: "#261b34"})
    rock = Rock("#130a1d", "#4f2b52", light_x=870, bluntness=2.1)
    p.glow(870, 520, 470, "#9a5258", 0.6)
    p.moon(870, 500, 84, "#b87462")
    p.mist(470, 26, "#78405a", 0.8)
    p.mist(280, 60, "#50304e", 0.6)
    paint(p, rock, distant(p, 760, 0.8, 250))
    paint(
        p, rock, Ridge(850, 0.6, [(1420, 380, 130), (230, 480, 130), (560, 570, 100)])
    )
    p.mist(750, 45, "#7c4660", 0.6)
    paint(p, rock, Ridge(1000, 0.32, [(1730, 300, 170), (1130, 600, 120)]))
    p.draw(pagoda(1130, 604, 0.95, "#2b152c", storeys=7))
    p.mist(890, 55, "#563650", 0.6)
    p.air *= 0.65
    paint(
        p, rock, Ridge(1250, 0.08, [(260, 730, 230), (800, 900, 180), (1620, 850, 220)])
    )
    p.mist(1050, 60, "#3e2444", 0.5)
    p.draw(bough(p.random, (-30, 200), 10, 600, "#110818", blossom))
    p.draw(geese(930, 370, "#2e1732"))
    return p


def teal_river() -> Painting:
    p = Painting(8, {0: "#0a222e", 330: "#154451", 640: "#2f6870", 1080: "#143c46"})
    rock = Rock("#04141b", "#1f5a62", light_x=820, bluntness=2.9)
    p.glow(820, 250, 420, "#41797e", 0.55)
    p.moon(820, 230, 52, "#728f88")
    p.mist(150, 60, "#24555f", 0.55)
    p.mist(300, 30, "#34686f", 0.7)
    paint(p, rock, distant(p, 700, 0.82, 290))
    paint(p, rock, Ridge(720, 0.58, [(1090, 360, 70), (600, 420, 75), (1750, 300, 90)]))
    p.mist(650, 35, "#3f767a", 0.5)
    paint(p, rock, Ridge(770, 0.3, [(1370, 230, 105), (330, 330, 100)]))
    paint(
        p, rock, Ridge(820, 0.1, [(1640, 420, 110), (70, 230, 125), (1900, 360, 100)])
    )
    p.mist(700, 22, "#3b7076", 0.55)
    p.water(712, "#08202a", "#5c9092")
    p.draw(boat(990, 900, 1.25, "#04121a") + boat(600, 790, 0.5, "#0e2f39"))
    p.draw(geese(980, 250, "#0d2d37"))
    return p


def ember_autumn() -> Painting:
    p = Painting(21, {0: "#17111a", 300: "#351d1f", 600: "#663522", 1080: "#241619"})
    rock = Rock("#0f090e", "#56291e", light_x=1080, bluntness=2.4)
    p.glow(1080, 400, 450, "#97522a", 0.6)
    p.moon(1080, 390, 100, "#c95a32")
    p.mist(440, 26, "#6e3620", 0.85)
    p.mist(220, 60, "#4e2820", 0.6)
    paint(p, rock, distant(p, 770, 0.8, 290))
    paint(
        p, rock, Ridge(860, 0.58, [(770, 410, 100), (1500, 530, 120), (1800, 470, 110)])
    )
    p.mist(740, 45, "#74422c", 0.6)
    paint(p, rock, Ridge(980, 0.32, [(470, 290, 135), (1230, 700, 120)]))
    p.draw(pagoda(470, 294, 0.85, "#27120f", storeys=3))
    p.mist(880, 55, "#553025", 0.6)
    p.air *= 0.6
    paint(
        p, rock, Ridge(1260, 0.06, [(110, 360, 190), (860, 880, 170), (1700, 820, 230)])
    )
    p.mist(1040, 60, "#33201e", 0.5)
    p.draw(bough(p.random, (1950, 170), 170, 540, "#130807", maple))
    p.draw(geese(900, 300, "#2a130f"))
    return p


def slate_snow() -> Painting:
    p = Painting(14, {0: "#131b26", 400: "#263342", 740: "#435263", 1080: "#273341"})
    rock = Rock("#0d141d", "#647388", 780, bluntness=1.5, trees=0.45, snow=1)
    p.glow(780, 170, 380, "#4d5c70", 0.55)
    p.moon(780, 170, 42, "#879099")
    p.mist(210, 45, "#39475a", 0.7)
    paint(p, rock, distant(p, 760, 0.8, 300))
    paint(p, rock, Ridge(840, 0.4, [(1120, 250, 230), (420, 380, 190)]))
    p.mist(690, 55, "#4f5e70", 0.65)
    paint(
        p, rock, Ridge(930, 0.22, [(1680, 400, 230), (130, 500, 200), (760, 650, 130)])
    )
    p.draw(pagoda(760, 664, 0.8, "#18212c", storeys=3))
    p.mist(850, 35, "#4b5a6b", 0.6)
    p.water(890, "#121a24", "#6c7b8c")
    p.draw(boat(1080, 970, 0.85, "#0b1219"))
    p.draw(bough(p.random, (1950, 210), 178, 470, "#0b1219", needles))
    p.wash("#121a24", 0.3 * ramp(800, 1080, Y))
    flakes = p.random.uniform((0, 0, 0.8, 0.1), (1920, 1080, 2.4, 0.45), (420, 4))
    p.draw(
        "".join(
            f'<circle cx="{x}" cy="{y}" r="{r}" fill="#aab6c4" opacity="{opacity}"/>'
            for x, y, r, opacity in flakes
        )
    )
    return p


SCENES = (indigo_night, jade_valley, plum_dusk, teal_river, ember_autumn, slate_snow)

"""Visits every screen of the game and takes its picture: tour.py FOLDER [LANGUAGE-SHAPE[+]]...

A plus asks for larger text.
"""

import json
import re
import shutil
import sys
import time
from pathlib import Path

from stage import ROOT, Game, Stage, deal

LANGUAGES = ("en", "zh-Hans", "zh-Hant")
SHAPES = {"wide": (1280, 720), "tall": (360, 640), "low": (640, 360)}

# Taking the top left pair spoils it, and the other two pairs then leave it stuck.
TRAP = ["00#22", "01###", "10#33"]
LEVELS = {
    "trap": f'(name: "Trap", around_edge: false, layout: {TRAP})'.replace("'", '"'),
    "hurry": '(name: "Hurry", rows: 6, columns: 8, seconds: 3)',
    "typo": "(\n    rows: 6,\n    colums: 8,\n)",
}


class Tour:
    def __init__(self, stage: Stage, folder: Path, language: str, shape: str) -> None:
        self.stage, self.language, self.shape = stage, language, shape.rstrip("+")
        self.has_large_text = shape.endswith("+")
        self.name = f"{language}-{shape}"
        self.folder = folder / self.name
        self.folder.mkdir(parents=True, exist_ok=True)
        self.levels = stage.folder / self.name / "levels"
        self.levels.mkdir(parents=True)
        for stem, text in LEVELS.items():
            (self.levels / f"{stem}.ron").write_text(text)

    def start(self, *arguments: str) -> Game:
        self.game = Game(self.stage, self.name, "--lang", self.language, *arguments)
        self.game.wait("frame at rest")
        self.game.resize(*SHAPES[self.shape])
        return self.game

    def shoot(self, screen: str) -> None:
        self.game.shoot(self.folder / f"{screen}.png")

    def visit(self, screen: str, *buttons: str) -> None:
        self.game.press(*buttons)
        self.shoot(screen)

    def win(self, level: str, seed: int) -> None:
        board, solution = deal(level, seed)
        for step in solution:
            self.game.match(board, step)
        self.game.wait("menu (result|occasion)")
        # The next stage's gravity is acted out for a while.
        time.sleep(2.8)

    def first_time(self) -> None:
        game = self.start()
        if self.has_large_text:
            game.press("settings", "large-text")
            game.keys("Escape")
        self.shoot("title")
        self.visit("lesson", "pace-timed")
        game.close()
        game = self.start("5-three-turns")
        board, _ = deal("5-three-turns", 0)
        cells = [
            (r, c)
            for r, row in enumerate(board)
            for c, it in enumerate(row)
            if it == "0"
        ]
        game.click(board, *cells[0], *cells[1])
        game.wait("refused")
        time.sleep(0.5)
        self.shoot("refused")
        game.close()

    def rounds(self) -> None:
        game = self.start("classic", "--seed", "7")
        board, solution = deal("classic", 7)
        for step in solution[:12]:
            game.click(board, *step)
        game.click(board, *solution[12][:2])
        time.sleep(1.5)
        self.shoot("play")
        game.keys("h")
        self.shoot("hint")
        self.visit("pause", "pause")
        game.close()

        game = self.start("01-paper-fan")
        self.shoot("campaign-level")
        self.win("01-paper-fan", *game.latest(r"dealt seed=(\d+)"))
        self.shoot("won")
        self.visit("more", "more")
        self.visit("top-ten", "top-ten")
        game.close()

        game = self.start("trap")
        game.click(TRAP, 0, 0, 0, 1)
        game.keys("h")
        self.shoot("spoiled")
        game.press("play-on")
        game.click(TRAP, 0, 3, 0, 4, 2, 3, 2, 4)
        game.wait("menu stuck")
        game.wait("frame at rest")
        self.shoot("stuck")
        self.visit("rewound", "rewind")
        (self.levels / "trap.ron").write_text(
            LEVELS["trap"].replace("layout", "layuot")
        )
        game.wait("levels read again")
        game.wait("frame at rest")
        self.shoot("reload-error")
        game.close()

        # Its clock pulses from the start, so the game first rests on the result.
        game = self.start("hurry")
        self.shoot("out-of-time")
        self.visit("relaxed", "finish-without-clock")
        game.close()

    def journey(self) -> None:
        chapter = (ROOT / "levels" / "campaign" / "01.chapter").read_text()
        *earlier, finale = re.findall(r'^ +"(.+)",$', chapter, re.MULTILINE)
        file = self.levels.parent / "profile.json"
        profile = json.loads(file.read_text())
        stars = {stem: 3 - place % 3 // 2 for place, stem in enumerate(earlier)}
        profile["data"]["records"]["level_stars"] = stars
        days = [f"2026-12-{day:02}" for day in range(1, 32)]
        profile["data"]["records"]["keepsakes"]["later_wins"] = days
        file.write_text(json.dumps(profile))
        game = self.clear(finale)
        self.shoot("occasion")
        game.press("continue")
        self.shoot("won-later")
        self.visit("briefing-later", "next")
        self.visit("rule", "play")
        game.close()
        game = self.start()
        self.shoot("title-later")
        self.visit("map-later", "campaign")
        self.visit("road", "road")
        game.close()
        for level in ("36-snowy-owl", "42-ice-palace", "86-dragon-gate"):
            self.start(level)
            self.shoot(level)
            self.game.close()

    def runs(self) -> None:
        game = self.start("run-easy")
        self.shoot("run")
        self.win(
            str(ROOT / "levels/run-easy/01-off.ron"), *game.latest(r"dealt seed=(\d+)")
        )
        self.shoot("stage-cleared")
        game.keys("Escape")
        self.shoot("arcade")
        game.close()

    def clear(self, level: str) -> Game:
        game = self.start(level)
        self.win(level, *game.latest(r"dealt seed=(\d+)"))
        return game

    def menus(self) -> None:
        game = self.start()
        self.visit("daily", "daily")
        self.visit("daily-earlier", "earlier-month")
        game.keys("Escape")
        self.visit("help", "help")
        game.keys("Escape")
        self.visit("treasures", "collection")
        self.visit("achievements", "achievements-tab")
        self.visit("records", "records")
        game.keys("Escape")
        self.visit("settings", "settings")
        for screen in ("language", "tile-set", "more-settings"):
            self.visit(screen, screen)
            game.keys("Escape")
        game.keys("Escape")
        self.visit("free-play", "free-play")
        self.visit("free-play-larger", "larger", "larger")
        game.reach("custom-board")
        self.shoot("custom")
        game.keys("Escape")
        game.reach("my-levels")
        self.shoot("my-levels")
        game.reach("play typo.ron")
        self.shoot("broken")
        game.keys("Escape")
        game.reach("start-from")
        self.shoot("templates")
        self.visit("editor", "digits")
        game.reach("brush-symbol")
        self.shoot("editor-palette")
        width, height = SHAPES[self.shape]
        game.does("mousemove", width * 2 // 5, height // 4, "click", 1)
        self.shoot("editor-error")
        game.keys("Escape")
        self.shoot("confirm")
        game.close()

    def races(self) -> None:
        game = self.start()
        self.visit("race", "race")
        for _ in range(4):
            game.reach("rivals +")
        game.reach("start-race")
        self.shoot("race-count")
        game.wait("board x=")
        board, solution = deal("small", *game.latest(r"dealt seed=(\d+)"))
        for number, step in enumerate(solution):
            if number == 11:
                time.sleep(3)
                self.shoot("racing")
            game.click(board, *step)
            time.sleep(0.2)
        game.wait("race over place=1")
        game.wait("menu result")
        game.wait("frame at rest")
        self.shoot("podium")
        self.visit("challenge", "more", "challenge")
        game.close()

        game = self.start("01-paper-fan")
        board, solution = deal("01-paper-fan", *game.latest(r"dealt seed=(\d+)"))
        for number, step in enumerate(solution):
            time.sleep(1.5 if number % 5 == 3 else 0.2)
            game.click(board, *step)
        game.wait("menu result")
        game.wait("frame at rest")
        game.press("more", "replay")
        game.reach("search 0")
        self.shoot("replay")
        game.close()

    def packs(self) -> None:
        gift = self.levels / "gift"
        gift.mkdir()
        for number, stem in enumerate(
            ("01-paper-fan", "03-goldfish", "37-", "06-pagoda")
        ):
            source = next((ROOT / "levels" / "campaign").glob(f"{stem}*.ron"))
            shutil.copy(source, gift / f"{number}.ron")
        (gift / "pack.ron").write_text('(name: "A gift", author: "Me", backdrop: Plum)')
        (self.levels / "ones.ron").write_text('(kinds: 4, layout: ["0110", "1111"])')
        shutil.copytree(
            ROOT / "assets" / "months", self.levels.parent / "tiles" / "views"
        )
        game = self.start()
        game.press("settings", "tile-set")
        game.reach("own-pictures +")
        self.shoot("own-pictures")
        game.keys("Escape", "Escape")
        game.press("free-play")
        game.reach("my-levels")
        self.shoot("packs")
        game.reach("pack gift")
        self.shoot("pack")
        self.visit("edit-pack", "edit")
        game.reach("add-levels")
        self.shoot("add-levels")
        game.close()
        for screen, level in (("own-tiles", "small"), ("warning", "ones")):
            self.start(level)
            self.shoot(screen)
            self.game.close()


def main() -> None:
    usual = [
        f"{language}-{shape}" for language in LANGUAGES for shape in ("wide", "tall")
    ]
    with Stage() as stage:
        for name in sys.argv[2:] or usual:
            print(f"Touring {name}", flush=True)
            language, shape = name.rsplit("-", 1)
            tour = Tour(stage, Path(sys.argv[1]), language, shape)
            tour.first_time()
            tour.rounds()
            tour.journey()
            tour.runs()
            tour.races()
            tour.menus()
            tour.packs()


if __name__ == "__main__":
    main()

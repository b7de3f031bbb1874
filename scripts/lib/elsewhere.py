"""Plays whole games where the other tests do not reach: elsewhere.py [PLACE]..."""

import sys
import time
from collections.abc import Callable
from pathlib import Path

from blind_player import BlindPlayer
from stage import BINARIES, ROOT, Game, Program, Stage, deal

LEVEL, SEED = "digits", 7
WIDTH, HEIGHT = 800, 600

FIREFOX_PREFERENCES = {
    "webgl.force-enabled": "true",
    "devtools.console.stdout.content": "true",
    "browser.aboutwelcome.enabled": "false",
    "datareporting.policy.dataSubmissionEnabled": "false",
}


def win(program: Program) -> None:
    """The game has to fill the display, since its log places the board within its own window."""
    board, solution = deal(LEVEL, SEED)
    assert program.wait(r"dealt seed=\d+ board=([\w/]+)", 180)[1].split("/") == board
    program.wait("board x=")
    program.wait("frame at rest")
    for step in solution:
        program.click(board, *step)
        program.wait("matched")
    program.wait("won score=")
    program.wait("menu result")


def serve(stage: Stage) -> str:
    """Gives the address of the board."""
    server = str(BINARIES / "lianliankan-server")
    command = [server, "--bind", "127.0.0.1:0", "--site", str(ROOT / "dist")]
    address = Program(stage, "server", command).wait(r"127\.0\.0\.1:\d+")[0]
    return f"http://{address}/?level={LEVEL}&seed={SEED}&log=trace"


def wayland(stage: Stage) -> None:
    """Weston shows in a window of the stage, and so gets its pointer. The game has no X display."""
    stage.env["XDG_RUNTIME_DIR"] = str(stage.folder)
    weston = ["weston", "--backend=x11-backend.so", "--shell=kiosk-shell.so"]
    size = [f"--width={WIDTH}", f"--height={HEIGHT}"]
    stage.start([*weston, *size, "--use-pixman", "--socket=weston"])
    while not (stage.folder / "weston").exists():
        time.sleep(0.1)
    game = [str(BINARIES / "lianliankan"), LEVEL, f"--seed={SEED}", "--data-dir=data"]
    win(Program(stage, "game", game, WAYLAND_DISPLAY="weston", DISPLAY=""))


def firefox(stage: Stage) -> None:
    lines = (f'user_pref("{key}", {it});\n' for key, it in FIREFOX_PREFERENCES.items())
    (stage.folder / "user.js").write_text("".join(lines))
    command = ["firefox-esr", "--kiosk", "--profile", str(stage.folder), serve(stage)]
    win(Program(stage, "firefox", command))


def webkit(stage: Stage) -> None:
    browser = str(next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")))
    flags = ["--full-screen", "--enable-write-console-messages-to-stdout=true"]
    command = ["stdbuf", "-oL", browser, *flags, serve(stage)]
    win(Program(stage, "webkit", command, HOME=str(stage.folder)))


def reader(stage: Stage) -> None:
    """The tutorial, and then an untimed board."""
    player = BlindPlayer(stage)
    game = Game(stage, "data", "--lang=en")
    player.choose("With a clock")
    for _ in range(4):
        player.clear_board()
        player.hears("A board of")
    player.clear_board()
    player.hears("That is all there is to it!")
    game.close()

    (stage.folder / "plain.ron").write_text("(rows: 4, columns: 4, kinds: 8)")
    Game(stage, "data", "--lang=en", "plain.ron", f"--seed={SEED}")
    player.clear_board()
    player.hears("Board cleared!")


PLACES: list[Callable[[Stage], None]] = [wayland, reader, firefox, webkit]


def main() -> None:
    places = {it.__name__: it for it in PLACES}
    for name in sys.argv[1:] or places:
        with Stage(WIDTH, HEIGHT) as stage:
            places[name](stage)
        print(f"{name}: won", flush=True)


if __name__ == "__main__":
    main()

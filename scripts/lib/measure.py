"""Launches the game and KShisen in turn on one display, and compares what they cost."""

import os
import statistics
import time
from dataclasses import dataclass
from pathlib import Path

from PIL import Image, ImageGrab
from stage import BINARIES, ROOT, Game, Program, Stage

LAUNCHES = 7
REST_SECONDS = 20
BOARD = ["shisen-18x8", "--seed", "1"]
MIDDLE = (540, 300, 740, 420)


@dataclass
class Rest:
    core_percent: float
    resident_mb: float


def processor_seconds(pid: int) -> float:
    fields = Path(f"/proc/{pid}/stat").read_text().rsplit(")", 1)[1].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def watch(pid: int) -> Rest:
    before = processor_seconds(pid)
    time.sleep(REST_SECONDS)
    used = processor_seconds(pid) - before
    status = Path(f"/proc/{pid}/status").read_text()
    return Rest(
        100 * used / REST_SECONDS, int(status.split("VmRSS:")[1].split()[0]) / 1024
    )


def wait_for_board(stage: Stage) -> None:
    """Until the screen shows tiles: the middle of a board is mostly light, and has many colours."""
    deadline = time.monotonic() + 60
    while time.monotonic() < deadline:
        patch = ImageGrab.grab(MIDDLE, xdisplay=stage.env["DISPLAY"])
        light = sum(patch.convert("L").histogram()[170:]) / (patch.width * patch.height)
        if light > 0.3 and patch.getcolors(200) is None:
            return
        time.sleep(0.01)
    raise SystemExit("no board was painted")


def launch(stage: Stage, command: list[str], **env: str) -> tuple[Program, float]:
    """With the seconds until its board is painted."""
    time.sleep(0.5)
    start = time.monotonic()
    program = Program(stage, "launch", command, **env)
    wait_for_board(stage)
    return program, time.monotonic() - start


def launch_kshisen(stage: Stage) -> tuple[Program, float]:
    """Its default board is 18×8."""
    command = ["/usr/games/kshisen", "--qwindowgeometry", "1280x720"]
    return launch(stage, command, XDG_CONFIG_HOME=str(stage.folder))


def watch_game(game: Game, state: str) -> Rest:
    time.sleep(3)
    before = game.log.read_text().count(": frame ")
    rest = watch(game.process.pid)
    frames = game.log.read_text().count(": frame ") - before
    print(
        f"{state}: {rest.core_percent:.2f}% of a core, {frames} frames in {REST_SECONDS} s"
    )
    return rest


def measure_photos(stage: Stage) -> None:
    """The same board with built-in tiles, and with 36 photos of 12 megapixels."""
    photos = stage.folder / "photos" / "tiles" / "photos"
    photos.mkdir(parents=True)
    grain = Image.effect_noise((4000, 3000), 40).convert("RGB")
    for number in range(36):
        view = Image.open(ROOT / "assets" / "map" / f"{number % 10}.jpg").rotate(
            number * 10
        )
        photo = Image.blend(view.resize(grain.size), grain, 0.2)
        photo.save(photos / f"{number}.jpg", quality=90)
    resident = []
    for field in ("", 'pictures: "photos"'):
        (stage.folder / "board.ron").write_text(f"(rows: 8, columns: 18, {field})")
        start = time.monotonic()
        game = Game(stage, "photos", "board.ron")
        game.wait("board x=")
        seconds = time.monotonic() - start
        # The game gives back what loading has left behind only after a while.
        time.sleep(4)
        game.keys("Escape")
        resident.append(watch(game.process.pid).resident_mb)
        game.close()
    print(
        f"photos: ready in {seconds:.1f} s, {resident[1] - resident[0]:.0f} MB more (target 30)"
    )


def main() -> None:
    with Stage(1280, 720) as stage:
        bus = f"unix:path={stage.folder}/bus"
        stage.start(["dbus-daemon", "--session", "--nofork", f"--address={bus}"])
        stage.env["DBUS_SESSION_BUS_ADDRESS"] = bus
        ours: list[float] = []
        theirs: list[float] = []
        for _ in range(LAUNCHES):
            data = ["--data-dir", f"data-{len(ours)}"]
            program, seconds = launch(
                stage, [str(BINARIES / "lianliankan"), *data, *BOARD]
            )
            program.close()
            ours.append(seconds)
            program, seconds = launch_kshisen(stage)
            program.close()
            theirs.append(seconds)
        own, other = statistics.median(ours), statistics.median(theirs)
        print(
            f"launch to a painted board: {own:.2f} s, KShisen {other:.2f} s, {own / other:.2f}× (target 1.5)"
        )

        game = Game(stage, "data", *BOARD)
        game.wait("board x=")
        running = watch_game(game, "clock running")
        game.keys("Escape")
        paused = watch_game(game, "paused (target 0.5%)")
        game.close()
        program, _ = launch_kshisen(stage)
        time.sleep(3)
        rest = watch(program.process.pid)
        program.close()
        print(f"KShisen at rest: {rest.core_percent:.2f}% of a core")
        own, other = max(running.resident_mb, paused.resident_mb), rest.resident_mb
        print(
            f"memory: {own:.0f} MB, KShisen {other:.0f} MB, {own / other:.2f}× (target 2)"
        )
        measure_photos(stage)


if __name__ == "__main__":
    main()

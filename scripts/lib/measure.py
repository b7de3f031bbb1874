"""Launches the game and KShisen in turn on one display, and compares what they cost."""

import os
import statistics
import time
from dataclasses import dataclass
from pathlib import Path

from PIL import Image
from stage import ROOT, Game, Stage

LAUNCHES = 7
REST_SECONDS = 20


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


def launch_game(stage: Stage) -> tuple[Game, float]:
    start = time.monotonic()
    game = Game(stage, "data", "shisen-18x8", "--seed", "1")
    game.wait("board x=")
    return game, time.monotonic() - start


def launch_kshisen(stage: Stage, rests: bool) -> tuple[float, Rest | None]:
    """Its default board is 18×8."""
    start = time.monotonic()
    process = stage.start(["/usr/games/kshisen"], XDG_CONFIG_HOME=str(stage.folder))
    while not stage.xdotool("search", "--onlyvisible", "--pid", process.pid):
        if process.poll() is not None:
            raise SystemExit("KShisen did not start")
        time.sleep(0.01)
    seconds = time.monotonic() - start
    time.sleep(3 if rests else 0)
    rest = watch(process.pid) if rests else None
    process.terminate()
    process.wait()
    return seconds, rest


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
            game, seconds = launch_game(stage)
            game.close()
            ours.append(seconds)
            theirs.append(launch_kshisen(stage, rests=False)[0])
        own, other = statistics.median(ours), statistics.median(theirs)
        print(
            f"launch: {own:.2f} s, KShisen {other:.2f} s, {own / other:.2f}× (target 1.5)"
        )

        game, _ = launch_game(stage)
        running = watch_game(game, "clock running")
        game.keys("Escape")
        paused = watch_game(game, "paused (target 0.5%)")
        game.close()
        _, rest = launch_kshisen(stage, rests=True)
        assert rest is not None
        print(f"KShisen at rest: {rest.core_percent:.2f}% of a core")
        own, other = max(running.resident_mb, paused.resident_mb), rest.resident_mb
        print(
            f"memory: {own:.0f} MB, KShisen {other:.0f} MB, {own / other:.2f}× (target 2)"
        )
        measure_photos(stage)


if __name__ == "__main__":
    main()

"""A virtual X display on which a script starts programs, clicks them and takes pictures."""

import json
import os
import re
import subprocess
import tempfile
import time
from collections.abc import Sequence
from pathlib import Path
from types import TracebackType
from typing import Self

ROOT = Path(__file__).resolve().parents[2]
BINARIES = Path(os.environ.get("CARGO_TARGET_DIR", ROOT / "target")) / "release"

# openbox's default mouse bindings grab the pointer and scramble quick clicks.
OPENBOX = """<openbox_config xmlns="http://openbox.org/3.4/rc">
<mouse><context name="Root"><mousebind button="Middle" action="Press"/></context></mouse>
<applications><application class="*"><decor>no</decor>
<position force="yes"><x>0</x><y>0</y></position></application></applications>
</openbox_config>"""


class Stage:
    """Ends all that it started when its `with` block does."""

    def __init__(self, width: int = 1920, height: int = 1280) -> None:
        self._scratch = tempfile.TemporaryDirectory()
        self.folder = Path(self._scratch.name)
        server = subprocess.Popen(
            ["Xvfb", "-displayfd", "1", "-screen", "0", f"{width}x{height}x24"],
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            text=True,
        )
        self._processes: list[subprocess.Popen[str]] = [server]
        assert server.stdout is not None
        self.env = {**os.environ, "DISPLAY": f":{server.stdout.readline().strip()}"}
        self.env.pop("WAYLAND_DISPLAY", None)
        (self.folder / "openbox.xml").write_text(OPENBOX)
        self.start(["openbox", "--config-file", str(self.folder / "openbox.xml")])
        time.sleep(0.5)

    def __enter__(self) -> Self:
        return self

    def __exit__(
        self,
        kind: type[BaseException] | None,
        error: BaseException | None,
        trace: TracebackType | None,
    ) -> None:
        for process in reversed(self._processes):
            process.terminate()
            process.wait()
        self._scratch.cleanup()

    def start(
        self, command: list[str], log: Path | None = None, **env: str
    ) -> subprocess.Popen[str]:
        with open(log or os.devnull, "w") as output:
            process = subprocess.Popen(
                command,
                cwd=self.folder,
                env=self.env | env,
                stdout=output,
                stderr=output,
                text=True,
            )
        self._processes.append(process)
        return process

    def xdotool(self, *arguments: object) -> str:
        command = ["xdotool", *map(str, arguments)]
        done = subprocess.run(
            command, env=self.env, capture_output=True, text=True, check=False
        )
        return done.stdout.strip()


class Program:
    """The game or a browser that shows it, running on a stage and read through its log."""

    def __init__(self, stage: Stage, name: str, command: list[str], **env: str) -> None:
        self.stage = stage
        self.log = stage.folder / f"{name}-{time.monotonic_ns()}.log"
        self._read = 0
        env = {"RUST_LOG": "lianliankan=trace"} | env
        self.process = stage.start(command, self.log, **env)

    def close(self) -> None:
        self.process.terminate()
        self.process.wait()

    def wait(self, pattern: str, seconds: float = 60) -> re.Match[str]:
        """Waits for the next line of the log that matches."""
        deadline = time.monotonic() + seconds
        while not (
            found := re.compile(pattern).search(self.log.read_text(), self._read)
        ):
            if time.monotonic() > deadline or self.process.poll() is not None:
                raise TimeoutError(f"no {pattern!r} in\n{self.log.read_text()[-3000:]}")
            time.sleep(0.005)
        self._read = found.end()
        return found

    def latest(self, pattern: str) -> list[int]:
        """The numbers in the last line of the log that matches."""
        *_, last = re.finditer(pattern, self.log.read_text())
        return [int(it) for it in last.groups()]

    def click(self, shape: list[str], *cells: int, button: int = 1) -> None:
        """Clicks the cells given as row, column, row, column… and does not wait."""
        x, y, width, height = self.latest(
            r"board x=(-?\d+) y=(-?\d+) width=(\d+) height=(\d+)"
        )
        rows, columns = len(shape), len(shape[0])
        is_turned = (width > height) != (columns > rows)
        pitch = width / (rows if is_turned else columns)
        command: list[object] = []
        for row, column in zip(cells[::2], cells[1::2]):
            across, down = (rows - 1 - row, column) if is_turned else (column, row)
            point = round(x + (across + 0.5) * pitch), round(y + (down + 0.5) * pitch)
            command += ["mousemove", *point, "click", "--delay", 0, button]
        self.stage.xdotool(*command)

    def match(self, shape: list[str], pair: list[int]) -> None:
        """Clicks a pair, and waits until it is gone."""
        self.click(shape, *pair)
        self.wait("matched")


class Game(Program):
    """The release build, in a window of its own."""

    def __init__(
        self,
        stage: Stage,
        data: str,
        *arguments: str,
        program: Sequence[str] = (str(BINARIES / "lianliankan"),),
        **env: str,
    ) -> None:
        super().__init__(stage, data, [*program, "--data-dir", data, *arguments], **env)
        self.wait("menu title")
        self.window = stage.xdotool("search", "--pid", self.process.pid).split()[-1]

    def does(self, *arguments: object) -> None:
        """Runs xdotool, and waits until the game has come to rest again."""
        self._read = len(self.log.read_text())
        self.stage.xdotool(*arguments)
        self.wait("frame moving")
        self.wait("frame at rest")

    def resize(self, width: int, height: int) -> None:
        size = self.stage.xdotool("getwindowgeometry", self.window)
        if not size.endswith(f" {width}x{height}"):
            self.stage.xdotool("windowsize", "--sync", self.window, width, height)
            self.wait("frame moving")
            time.sleep(0.3)
            self.wait("frame at rest")

    def press(self, *names: str) -> None:
        for name in names:
            x, y = self.latest(rf"control (-?\d+),(-?\d+) {re.escape(name)}\n")
            self.does("mousemove", x, y, "click", 1)

    def reach(self, name: str) -> None:
        """Presses a control that may be scrolled out of sight."""
        for _ in range(80):
            if re.findall(r"focus (.+)\n", self.log.read_text())[-1:] == [name]:
                return self.keys("Return")
            self.keys("Tab")
        raise LookupError(f"Tab never comes to {name}")

    def keys(self, *keys: str) -> None:
        for key in keys:
            self.does("key", key)

    def shoot(self, path: Path) -> None:
        command = ["import", "-silent", "-window", self.window, str(path)]
        subprocess.run(command, env=self.stage.env, check=True)


def deal(level: str, seed: int) -> tuple[list[str], list[list[int]]]:
    """The board and its solution, from the level tool."""
    tool = str(BINARIES / "lianliankan-levels")
    command = [tool, "deal", level, "--seed", str(seed), "--json"]
    dealt = json.loads(subprocess.check_output(command))
    return dealt["board"], dealt["solution"]

"""Tries a Windows package under Wine, in all that differs from Linux: windows.py ZIP [CHECK]..."""

import json
import re
import subprocess
import sys
import tempfile
import time
import zipfile
from collections.abc import Callable
from pathlib import Path

from stage import Game, Program, Stage

DATA = "我的 存档"
# What every Windows 10 has. The C++ runtime is not among it.
SYSTEM_LIBRARY = re.compile(
    r"api-ms-win-.*|advapi32|bcrypt(primitives)?|combase|comctl32|crypt32|dwmapi|dxgi|gdi32|imm32"
    r"|iphlpapi|kernel32|mmdevapi|msvcrt|ntdll|ole32|oleaut32|opengl32|propsys|setupapi|shell32"
    r"|shlwapi|uiautomationcore|user32|userenv|uxtheme|ws2_32|dwrite|ncrypt|rpcrt4|secur32"
)


class Windows:
    def __init__(self, stage: Stage, programs: Path) -> None:
        self.stage, self.programs = stage, programs
        self.levels = stage.folder / DATA / "levels"
        self.levels.mkdir(parents=True)

    def command(self, program: str) -> list[str]:
        return ["wine", str(self.programs / f"{program}.exe")]

    def game(self, *arguments: str, data: str = DATA) -> Game:
        """With Vulkan named, no way of drawing fails first, and the game stays one process."""
        program = self.command("lianliankan")
        game = Game(
            self.stage, data, *arguments, program=program, WGPU_BACKEND="vulkan"
        )
        game.wait("frame at rest")
        # Wine leaves room for a title bar, and clicks are placed from the display's corner.
        self.stage.xdotool("windowmove", game.window, 0, 0)
        return game

    def tool(self, *arguments: str) -> subprocess.CompletedProcess[str]:
        return subprocess.run(
            [*self.command("lianliankan-levels"), *arguments],
            cwd=self.stage.folder,
            env=self.stage.env,
            capture_output=True,
            encoding="utf-8",
            check=False,
        )

    def deal(self, level: str, seed: int) -> tuple[list[str], list[list[int]]]:
        dealt = json.loads(self.tool("deal", level, f"--seed={seed}", "--json").stdout)
        return dealt["board"], dealt["solution"]

    def play(
        self, game: Program, level: str, seed: int, steps: slice = slice(None)
    ) -> None:
        board, solution = self.deal(level, seed)
        for step in solution[steps]:
            game.match(board, step)


def libraries(windows: Windows) -> None:
    programs = list(windows.programs.glob("*.exe"))
    assert len(programs) == 3
    for program in programs:
        headers = subprocess.check_output(
            ["x86_64-w64-mingw32-objdump", "-p", program], text=True
        )
        needed = set(re.findall(r"dll name: (\S+)\.dll", headers.lower()))
        assert "kernel32" in needed
        assert not (
            others := [it for it in needed if not SYSTEM_LIBRARY.fullmatch(it)]
        ), others


def tool(windows: Windows) -> None:
    (windows.levels / "灯 笼.ron").write_text('(name: "灯笼", rows: 2, colums: 2)')
    broken = windows.tool("check", f"{DATA}\\levels\\灯 笼.ron")
    assert broken.returncode == 1 and "灯 笼.ron:1:" in broken.stdout + broken.stderr, (
        broken
    )
    assert windows.tool("check", "classic").returncode == 0


def drawing(windows: Windows) -> None:
    """Wine's DirectX 12 opens, and then compiles no shader."""
    command = [*windows.command("lianliankan"), "digits", "--seed=7", "--data-dir=data"]
    game = Program(windows.stage, "game", command)
    game.wait("drawing with dx12")
    game.wait("drawing with (?!dx12)")
    game.wait("board x=")
    game.wait("frame at rest")
    windows.play(game, "digits", 7)
    game.wait("menu result")


def continuing(windows: Windows) -> None:
    game = windows.game("digits", "--seed=7")
    windows.play(game, "digits", 7, slice(3))
    time.sleep(1)
    game.process.kill()
    game = windows.game("digits", "--seed=7")
    assert game.log.read_text().split("board=")[1].split()[0].count(".") == 6
    windows.play(game, "digits", 7, slice(3, None))
    game.wait("won score=")


def two_copies(windows: Windows) -> None:
    """Each wins a level while both are open, and a third finds both."""
    for name in ("甲", "乙"):
        (windows.levels / f"{name}.ron").write_text(
            f'(name: "{name}", rows: 2, columns: 4, kinds: {ord(name) % 2 + 2})'
        )
    first, second = (windows.game(name, "--seed=1") for name in ("甲", "乙"))
    for game, name in ((second, "乙"), (first, "甲")):
        windows.play(game, f"{DATA}\\levels\\{name}.ron", 1)
        game.wait("menu result")
        time.sleep(1)
        game.close()
    profile = json.loads((windows.levels.parent / "profile.json").read_text())
    assert profile["data"]["records"]["statistics"]["won"] == 2


def reloading(windows: Windows) -> None:
    level = windows.levels / "灯 笼.ron"
    level.write_text('(layout: ["AA"])')
    game = windows.game(f"{DATA}\\levels\\灯 笼.ron")
    level.write_bytes('\ufeff(\r\n    layout: ["BBCC"],\r\n)\r\n'.encode())
    game.wait("board=BBCC")


def packs(windows: Windows) -> None:
    """A zip from another system, through the system's file dialog."""
    with zipfile.ZipFile(windows.stage.folder / "gift.zip", "w") as pack:
        for columns, name in enumerate(("con", "what?", "一: 二"), 1):
            pack.writestr(f"{name}.ron", f"(rows: 2, columns: {columns})")
    game = windows.game()
    game.press("pace-timed")
    game.close()
    game = windows.game()
    game.press("free-play")
    game.reach("my-levels")
    game.press("open-file")
    time.sleep(5)
    windows.stage.xdotool(
        "type", f"Z:{windows.stage.folder}/gift.zip".replace("/", "\\")
    )
    windows.stage.xdotool("key", "Return")
    game.wait("menu pack")
    game.wait("frame at rest")

    def order() -> list[str]:
        files = sorted(windows.levels.glob("gift/*.ron"))
        assert not any(re.search(r'^con\.|[<>:"|?*]', it.name) for it in files), files
        return re.findall(r"columns: (\d)", "".join(it.read_text() for it in files))

    assert order() == ["1", "2", "3"], order()
    game.press("edit", "move-down 0")
    time.sleep(1)
    assert order() == ["2", "1", "3"], order()


def room(windows: Windows) -> None:
    command = [*windows.command("lianliankan-server"), "--party", "--bind=127.0.0.1:0"]
    server = Program(windows.stage, "server", command)
    port, code = server.wait(r":(\d+)/\?room=(\w+)").groups()
    link = f"--join=http://127.0.0.1:{port}/?room={code}"
    host, guest = (windows.game(link, data=name) for name in ("host", "guest"))
    for game in (guest, host):
        windows.stage.xdotool("windowactivate", "--sync", game.window)
        game.press("ready")
        # The rule is acted out first. The race may then begin at once, so no rest is waited for.
        point = game.latest(r"control (\d+),(\d+) got-it")
        windows.stage.xdotool("mousemove", *point, "click", 1, "sleep", 1)
    for place, game in enumerate((host, guest), 1):
        windows.stage.xdotool("windowactivate", "--sync", game.window)
        game.wait("race started")
        windows.play(game, "small", game.latest(r"dealt seed=(\d+)")[0])
        game.wait(f"race over place={place}")


CHECKS: list[Callable[[Windows], None]] = [
    libraries,
    tool,
    drawing,
    continuing,
    two_copies,
    reloading,
    packs,
    room,
]


def main() -> None:
    checks = {it.__name__: it for it in CHECKS}
    with tempfile.TemporaryDirectory() as folder:
        zipfile.ZipFile(sys.argv[1]).extractall(folder)
        for name in sys.argv[2:] or checks:
            with Stage(1280, 720) as stage:
                try:
                    checks[name](Windows(stage, next(Path(folder).iterdir())))
                finally:
                    # Wine keeps hold of the display, which ends with the stage.
                    subprocess.run(["wineserver", "--kill"], check=False)
            print(f"{name}: passed", flush=True)


if __name__ == "__main__":
    main()

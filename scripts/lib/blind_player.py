"""A player who has only the keyboard, and the events that AT-SPI sends to a screen reader."""

import subprocess
import time
from collections.abc import Callable
from typing import Any

import pyatspi  # type: ignore[import-not-found]
from gi.repository import GLib  # type: ignore[import-not-found]
from stage import Stage

PATIENCE_SECONDS = 60


class BlindPlayer:
    def __init__(self, stage: Stage) -> None:
        self.stage = stage
        self.focus, self.role = "", ""
        self.said: list[str] = []
        self.events = 0
        # This is how a screen reader makes itself known.
        bus = ["dbus-send", "--print-reply", "--dest=org.a11y.Bus", "/org/a11y/bus"]
        setting = ["string:org.a11y.Status", "string:ScreenReaderEnabled"]
        command = [*bus, "org.freedesktop.DBus.Properties.Set", *setting]
        subprocess.run(
            [*command, "variant:boolean:true"], check=True, capture_output=True
        )
        kinds = ["object:state-changed:focused", "object:announcement"]
        pyatspi.Registry.registerEventListener(self._hear, *kinds)

    def _hear(self, event: Any) -> None:
        if event.type == "object:announcement":
            self.said.append(event.any_data)
        elif event.detail1:
            self.focus, self.role = event.source.name, event.source.getRoleName()
        else:
            return
        self.events += 1

    def _listen_until(self, is_so: Callable[[], bool]) -> None:
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not is_so():
            if time.monotonic() > deadline:
                raise TimeoutError(f"on {self.focus!r}, after {self.said[-3:]}")
            time.sleep(0.1)
            while GLib.MainContext.default().iteration(False):
                pass

    def press(self, key: str) -> None:
        """Every key has to be answered."""
        before = self.events
        self.stage.xdotool("key", key)
        self._listen_until(lambda: self.events > before)

    def hears(self, words: str) -> None:
        self._listen_until(lambda: any(words in it for it in self.said))
        self.said.clear()

    def choose(self, name: str) -> None:
        self._listen_until(lambda: "button" in self.role)
        for _ in range(30):
            if name in self.focus:
                return self.press("Return")
            self.press("Tab")
        raise LookupError(f"Tab never comes to {name}")

    def clear_board(self) -> None:
        """Tries each tile with its twin, and wanders on."""
        self._listen_until(lambda: ", row " in self.focus)
        for turn in range(200):
            if self.focus.startswith(("empty", "wall")):
                self.press("Right")
            for key in ("Return", "t", "Return"):
                self.press(key)
            if any(" 0 pairs are left" in it for it in self.said):
                return
            self.press("Down" if turn % 3 == 2 else "Right")
        raise LookupError("the board was never cleared")

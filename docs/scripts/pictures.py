#!/usr/bin/env python3
"""Remakes the README's animation and screenshots from the real game.

Usage: docs/scripts/pictures.py [BINARY]    (default: target/release/polder-age)
Needs Xvfb, xdotool and ImageMagick.
"""

import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

DOCS = Path(__file__).resolve().parent.parent
BINARY = sys.argv[1] if len(sys.argv) > 1 else str(DOCS.parent / "target/release/polder-age")
GAME = ["--rivals", "3", "--years", "15"]
GROWN = ["--seed", "5", "--turns", "49"]
# The player's dikes break at every watch of this great flood.
EVE_OF_A_FLOOD = ["--seed", "1", "--turns", "39"]
FRAMES_A_SECOND = 8
BATTLE = DOCS.parent / "tests/fixtures/format-3-battle.polder"
# Puts off an event's card, and keeps tooltips off the map.
ASIDE = "mousemove 750 24 sleep 0.3 click 1 sleep 0.3"
FIRST_ORDER = "mousemove 95 275 sleep 0.4 click 1 sleep 0.4"
SECOND_ORDER = "mousemove 75 233 sleep 0.4 click 1 sleep 0.4"


@dataclass
class Window:
    """The game on an X server of its own, whose screen is a file."""

    environment: dict[str, str]
    screen: Path

    def do(self, words: str) -> None:
        subprocess.run(["xdotool", *words.split()], env=self.environment, check=True)

    def shoot(self, name: str) -> None:
        time.sleep(2)
        convert(f"xwd:{self.screen}", "-quality", "84", DOCS / name)


def convert(*arguments: str | Path) -> None:
    subprocess.run(["convert", *arguments], check=True)


@contextmanager
def running(command: list[str], environment: dict[str, str] | None = None) -> Iterator[subprocess.Popen[str]]:
    with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield process
        finally:
            process.terminate()


@contextmanager
def window(folder: Path, *arguments: str) -> Iterator[Window]:
    with running(["Xvfb", "-displayfd", "1", "-screen", "0", "1280x800x24", "-fbdir", str(folder)]) as server:
        assert server.stdout is not None
        display = ":" + server.stdout.readline().strip()
        environment = {**os.environ, "DISPLAY": display, "POLDER_AGE_DATA": str(folder)}
        with running([BINARY, *arguments], environment):
            time.sleep(3)
            yield Window(environment, folder / "Xvfb_screen0")


def saved_game(folder: Path, choices: list[str]) -> str:
    save = str(folder / "game.polder")
    subprocess.run([BINARY, "autoplay", *GAME, *choices, "--save", save], check=True)
    return save


def film(game: Window, folder: Path, words: str) -> None:
    """Films for as long as xdotool takes over its words."""
    frames: list[Path] = []
    with subprocess.Popen(["xdotool", *words.split()], env=game.environment) as player:
        while player.poll() is None:
            frames.append(folder / f"frame{len(frames)}.xwd")
            shutil.copy(game.screen, frames[-1])
            time.sleep(1 / FRAMES_A_SECOND)
    options = ["-resize", "720x", "+dither", "-colors", "128", "-fuzz", "4%", "-layers", "Optimize"]
    convert("-delay", str(100 // FRAMES_A_SECOND), *frames, *options, DOCS / "flood.gif")


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        with window(folder) as game:
            game.shoot("title.jpg")
        with window(folder, "edit", "flood-of-1953") as game:
            game.do("mousemove 65 257 sleep 0.4 click 1 sleep 0.4 mousemove 400 180 sleep 0.4 click 1")
            game.shoot("editor.jpg")
        with window(folder, "play", "--load", str(BATTLE)) as game:
            game.do(ASIDE)
            game.shoot("battle.jpg")
        with window(folder, "play", "--load", saved_game(folder, GROWN)) as game:
            game.do(f"{ASIDE} keydown d sleep 0.4 keyup d")
            game.shoot("game.jpg")
            game.do("key --delay 300 minus minus minus minus")
            game.shoot("chart.jpg")
        with window(folder, "play", "--load", saved_game(folder, EVE_OF_A_FLOOD)) as game:
            game.do(f"{ASIDE} key minus key f sleep 4")
            game.shoot("forecast.jpg")
            game.do("key f key equal sleep 1 key Return sleep 6 key Return sleep 4")
            film(
                game,
                folder,
                f"{FIRST_ORDER} {ASIDE} key Return sleep 2.5 {SECOND_ORDER} {ASIDE} key Return sleep 3",
            )


if __name__ == "__main__":
    main()

#!/usr/bin/env python3
"""Remakes the README's animation and screenshots from the real game.

Usage: docs/scripts/pictures.py [BINARY]    (default: target/release/polder-age)
Needs Xvfb, xdotool and ImageMagick.
"""

import json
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
SEEDS = range(5, 20)
FIRST_SUMMER = 41
YEARS = 12
FLOOD_SECONDS = 6.5
FRAMES_A_SECOND = 10
# Clicks beside an event's card, and near the middle of the minimap.
PUT_OFF_EVENT = "mousemove 900 24 sleep 1 click 1 sleep 1"
CENTRE_MAP = "mousemove 84 680 sleep 0.5 click 1 sleep 0.5 mousemove 900 24"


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


def autoplay(*arguments: str | Path) -> dict[str, int]:
    result: dict[str, int] = json.loads(subprocess.check_output([BINARY, "autoplay", "--json", *arguments]))
    return result


def games_before_a_breach(folder: Path) -> tuple[Path, Path]:
    """A grown game in summer, and in the autumn after, when a sea flood is about to break a dike."""
    summer, autumn, winter = (folder / f"{season}.polder" for season in ["summer", "autumn", "winter"])
    for seed in SEEDS:
        autoplay("--seed", str(seed), "--turns", str(FIRST_SUMMER), "--save", summer)
        for _ in range(YEARS):
            before = autoplay("--load", summer, "--turns", "1", "--save", autumn)
            after = autoplay("--load", autumn, "--turns", "1", "--save", winter)
            if after["sea_floods"] > before["sea_floods"] and after["breaches"] > before["breaches"]:
                return summer, autumn
            autoplay("--load", winter, "--turns", "2", "--save", summer)
    sys.exit("no dike breaks on these seeds; choose others")


def film(game: Window, folder: Path) -> None:
    frames = [folder / f"frame{number}.xwd" for number in range(int(FLOOD_SECONDS * FRAMES_A_SECOND))]
    for frame in frames:
        shutil.copy(game.screen, frame)
        time.sleep(1 / FRAMES_A_SECOND)
    delay = str(100 // FRAMES_A_SECOND)
    options = ["-resize", "720x", "+dither", "-colors", "128", "-fuzz", "5%", "-layers", "Optimize"]
    convert("-delay", delay, *frames, *options, DOCS / "flood.gif")


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        with window(folder) as game:
            game.shoot("title.jpg")
        summer, autumn = games_before_a_breach(folder)
        with window(folder, "play", "--load", str(summer)) as game:
            game.do(f"{PUT_OFF_EVENT} {CENTRE_MAP}")
            game.shoot("game.jpg")
        with window(folder, "play", "--load", str(autumn)) as game:
            game.do(f"{PUT_OFF_EVENT} {CENTRE_MAP} key minus sleep 1")
            game.do("key f sleep 2")
            game.shoot("forecast.jpg")
            game.do("key f key equal sleep 1 key Return")
            film(game, folder)


if __name__ == "__main__":
    main()

"""Measure the game's balance and speed with `polder-age autoplay`, and check each against its aim.

Prints Markdown tables, and exits non-zero if an aim is missed. docs/balance.md explains the rows.
"""

import argparse
import json
import os
import subprocess
import sys
import time
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from statistics import median
from typing import TypedDict

OTHER_TYPES = ["drylands", "lakes", "pangea", "archipelago", "waterworld"]
NATIONS = ["holland", "zeeland", "frisia", "utrecht", "guelders", "flanders", "brabant"]
NATIONS += ["groningen", "drenthe", "overijssel", "limburg", "zutphen", "hainaut", "namur"]
NATIONS += ["artois", "east-frisia"]
FULL_GAME = 120
SEATS = 4
USUAL_GAME = f"--rivals {SEATS - 1} --years 15"


class Standing(TypedDict):
    """One nation at the end of a game."""

    name: str
    score: int
    victory: str | None
    picked: list[str]
    passed_over: list[str]


class Game(TypedDict):
    """The keys of `autoplay --json` that are used here."""

    turn: int
    outcome: str
    slowest_turn_s: float
    forecast_s: float
    start_population: int
    population: int
    reclaimed_tiles: int
    drowned: int
    drowned_by_rivers: int
    first_reclaimed_turn: int | None
    breaches: int
    trades: int
    battles: int
    wars: int
    wars_fought: int
    sieges: int
    sea_fights: int
    leagues: int
    water_claims: int
    board_dikes: int
    great_floods: int
    great_floods_at_risk: int
    quiet_turns: int
    longest_quiet: int
    charters_met: int
    inventions: list[str]
    short_turns: dict[str, int]
    goods: dict[str, int]
    first_forecast_s: float
    improvements: dict[str, int]
    nations: list[Standing]


@dataclass(frozen=True)
class Row:
    """One figure, with its aim if it has one."""

    figure: str
    measured: str
    aim: str = ""
    met: bool = True


@dataclass(frozen=True)
class Runner:
    """Plays games on consecutive seeds."""

    binary: Path
    seed: int
    games: int

    def command(self, options: str, seed: int) -> list[str]:
        fixed = f"autoplay --json --solver cpu --seed {seed}"
        return [str(self.binary), *fixed.split(), *options.split()]

    def play_each(self, options: list[str], skip: int = 0) -> list[Game]:
        """One game with each set of options, on all cores."""

        def play_one(number: int) -> Game:
            command = self.command(options[number], self.seed + skip + number)
            game: Game = json.loads(subprocess.check_output(command))
            return game

        with ThreadPoolExecutor(os.cpu_count()) as pool:
            return list(pool.map(play_one, range(len(options))))

    def play(self, options: str, games: int | None = None, skip: int = 0) -> list[Game]:
        return self.play_each([options] * (games or self.games), skip)

    def timed(self, options: str) -> tuple[Game, float, float]:
        """One game, with its seconds and its peak megabytes."""
        start = time.perf_counter()
        command = self.command(options, self.seed)
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
            assert process.stdout is not None
            line = process.stdout.read()
            peak = os.wait4(process.pid, 0)[2].ru_maxrss
        megabytes = peak / (1e6 if sys.platform == "darwin" else 1e3)
        return json.loads(line), time.perf_counter() - start, megabytes


def share(figure: str, facts: Iterable[bool], least: int = 0, most: int = 100) -> Row:
    """How often something is so, against bounds in per cent."""
    counted = list(facts)
    percent = 100 * sum(counted) / len(counted)
    aim = f"{least} to {most}%" if most < 100 else f"≥ {least}%" if least else ""
    return Row(figure, f"{sum(counted)} of {len(counted)}", aim, least <= percent <= most)


def spread(figure: str, hits: Counter[str], tries: Counter[str], least: int, most: int) -> Row:
    """How often something is so for each of many, against bounds in per cent."""
    percents = sorted((100 * hits[name] / count, name) for name, count in tries.items())
    measured = ", ".join(f"{name} {percent:.0f}" for percent, name in percents)
    is_met = least <= percents[0][0] and percents[-1][0] <= most
    return Row(f"{figure}, %", measured, f"{least} to {most}%", is_met)


def at_least(figure: str, value: float, least: float) -> Row:
    return Row(figure, f"{value:.4g}", f"≥ {least:g}", value >= least)


def at_most(figure: str, value: float, most: float) -> Row:
    return Row(figure, f"{value:.3g}", f"≤ {most:g}", value <= most)


def survives(game: Game) -> bool:
    return game["outcome"] != "wiped_out"


def leader(game: Game) -> int:
    """The seat of the winner, or else of the highest score."""
    ranks = [(nation["victory"] is not None, nation["score"]) for nation in game["nations"]]
    return ranks.index(max(ranks))


def tally(names: Iterable[str]) -> str:
    return ", ".join(f"{name} {count}" for name, count in Counter(names).most_common())


def victories(games: list[Game]) -> str:
    return tally((game["nations"][leader(game)]["victory"] or "none").lower() for game in games)


def idle(runner: Runner) -> Iterator[Row]:
    games = runner.play("--policy idle")
    yield share("`idle` is wiped out", (not survives(game) for game in games), 70)
    yield at_least("The earliest end, turn", min(game["turn"] for game in games), 12)


def policies(runner: Runner) -> Iterator[Row]:
    reckless, builder = (runner.play(f"--policy {it}") for it in ["reckless", "builder"])
    people = median(game["population"] for game in builder)
    careless = median(game["population"] for game in reckless)
    yield Row(
        "`reckless`: median people", f"{careless:g}", f"< {people / 2:g}", careless < people / 2
    )
    yield Row("`builder`: median people", f"{people:g}")
    yield share("`builder` survives", map(survives, builder), 90)
    times = median(game["population"] / game["start_population"] for game in builder)
    yield at_least("`builder`: median growth, times", round(times, 1), 5)
    tiles = median(game["reclaimed_tiles"] for game in builder)
    yield at_least("`builder`: median tiles reclaimed", tiles, 10)
    yield share("`builder` loses people to water", (game["drowned"] > 0 for game in builder), 51)
    yield share("... and some to a river", (game["drowned_by_rivers"] > 0 for game in builder))
    first = median(game["first_reclaimed_turn"] or FULL_GAME for game in builder)
    yield Row("`builder`: median turn of its first dry polder", f"{first:g}")
    yield share("`builder` plays all 120 turns", (it["turn"] == FULL_GAME for it in builder), 51)
    yield Row("`builder`: victories", victories(builder))
    for name in builder[0]["improvements"]:
        counts = [game["improvements"][name] for game in builder]
        measured = f"{median(counts):g} ({min(counts)} to {max(counts)})"
        figure = f"`builder` ends with {name.replace('_', ' ')}: median (range)"
        yield Row(figure, measured, "some, in some game", max(counts) > 0)


def growth(runner: Runner) -> Iterator[Row]:
    games = runner.play(USUAL_GAME)
    yield share("`builder` survives", map(survives, games), 90)
    quiet = (n < it["quiet_turns"] for it in games for n in range(it["turn"]))
    yield share("Its quiet turns", quiet, 0, 15)
    yield at_most("The most in a row", max(game["longest_quiet"] for game in games), 3)
    yield at_least("Its median tiles reclaimed", median(it["reclaimed_tiles"] for it in games), 18)
    known, met = (
        median(len(it["inventions"]) for it in games),
        [it["charters_met"] for it in games],
    )
    yield Row("Its median inventions, and charters met", f"{known:g} and {median(met):g}")
    for good in games[0]["goods"]:
        short = median(game["short_turns"][good] for game in games)
        store = median(game["goods"][good] for game in games)
        figure = f"Its {good}: median turns short, and last store"
        yield Row(figure, f"{short:g} and {store:g}", "short at times", short > 0)
    floods = (n < it["great_floods_at_risk"] for it in games for n in range(it["great_floods"]))
    yield share("Great floods in which it has a dike at risk", floods, 60)
    orderless = runner.play(f"{USUAL_GAME} --no-storm-orders")
    drowned, without = (sum(game["drowned"] for game in it) for it in (games, orderless))
    figure = "Its drowned in all games, with storm orders and without"
    yield Row(figure, f"{drowned} and {without}", "at most half", 2 * drowned <= without)
    townsman = runner.play(f"{USUAL_GAME} --policy townsman")
    yield share("`townsman` wins", (game["outcome"] == "won" for game in townsman), 0, 10)


def maps(runner: Runner) -> Iterator[Row]:
    for kind in OTHER_TYPES:
        games = runner.play(f"--type {kind}", max(runner.games // 6, 1))
        people = median(game["population"] for game in games)
        yield share(
            f"`builder` survives {kind} (median {people:g} people)", map(survives, games), 80
        )


def skill(runner: Runner) -> Iterator[Row]:
    half = max(runner.games // 2, 1)
    first = runner.play("--rivals 1 --skill hard --difficulty easy", half)
    second = runner.play("--rivals 1 --skill easy --difficulty hard", half, skip=half)
    wins = [leader(game) == 0 for game in first] + [leader(game) == 1 for game in second]
    yield share("Hard beats easy, from either seat", wins, 75)
    yield Row("Victories", victories(first + second))


def rivals(runner: Runner) -> Iterator[Row]:
    leads = (NATIONS[number * 7 % len(NATIONS)] for number in range(runner.games))
    games = runner.play_each([f"{USUAL_GAME} --nation {nation}" for nation in leads])
    seats = Counter(map(leader, games))
    wins = ", ".join(str(seats[seat]) for seat in range(SEATS))
    yield Row("Wins by seat", wins, "none over half", max(seats.values()) <= len(games) / 2)
    played = Counter(nation["name"] for game in games for nation in game["nations"])
    won = Counter(game["nations"][leader(game)]["name"] for game in games)
    yield spread("Each nation's wins", won, played, 15, 35)
    picked = Counter(it for game in games for nation in game["nations"] for it in nation["picked"])
    others = (it for game in games for nation in game["nations"] for it in nation["passed_over"])
    yield spread("Each invention is picked", picked, picked + Counter(others), 10, 70)
    yield Row("Victories", victories(games))
    yield share("Games with trade", (game["trades"] > 0 for game in games), 100)
    yield from wars(games)


def wars(games: list[Game]) -> Iterator[Row]:
    yield share("Games with a battle", (game["battles"] > 0 for game in games), 40, 85)
    fought = (n < game["wars_fought"] for game in games for n in range(game["wars"]))
    yield share("Wars that see a battle, siege or blockade", fought, 70)
    yield share("Games with a siege", (game["sieges"] > 0 for game in games))
    yield share("... a fight at sea", (game["sea_fights"] > 0 for game in games))
    yield share("... a league", (game["leagues"] > 0 for game in games))
    yield share("... a claim for water", (game["water_claims"] > 0 for game in games))
    yield share("... a water board's dike", (game["board_dikes"] > 0 for game in games))


def warlord(runner: Runner) -> Iterator[Row]:
    games = runner.play(f"{USUAL_GAME} --policy warlord")
    yield share("`warlord` wins", (game["outcome"] == "won" for game in games), 10, 35)
    yield Row("Its victories", victories([game for game in games if game["outcome"] == "won"]))
    yield share("Games with a league", (game["leagues"] > 0 for game in games))


def speed(runner: Runner) -> Iterator[Row]:
    _, seconds, _ = runner.timed("--years endless")
    yield at_most("120 turns on Normal, s", seconds, 15)
    alone, _, _ = runner.timed("--size massive --turns 40")
    yield at_most("The slowest turn on Massive alone, a storm, s", alone["slowest_turn_s"], 1)
    crowded, _, megabytes = runner.timed("--size massive --rivals 15 --years endless --forecast")
    figure = f"The slowest of {crowded['turn']} turns on Massive with fifteen rivals, s"
    yield at_most(figure, crowded["slowest_turn_s"], 1.5)
    yield at_most("A forecast's first answer at its end, s", crowded["first_forecast_s"], 0.5)
    yield at_most("The whole forecast, s", crowded["forecast_s"], 3)
    yield at_most("Its peak memory, MB", megabytes, 300)


PARTS: dict[str, Callable[[Runner], Iterator[Row]]] = {
    part.__name__: part for part in [growth, idle, policies, maps, skill, rivals, warlord, speed]
}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", help=f"any of {', '.join(PARTS)}; all by default")
    parser.add_argument("--binary", type=Path, default=Path("target/release/polder-age"))
    parser.add_argument("--seed", type=int, default=1001, help="the first seed")
    parser.add_argument("--games", type=int, default=30)
    arguments = parser.parse_args()
    if unknown := set(arguments.parts) - set(PARTS):
        parser.error(f"there is no part {min(unknown)}; choose from {', '.join(PARTS)}")
    if arguments.games < 1 or arguments.seed < 0:
        parser.error("--games must be 1 or more, and --seed 0 or more")
    if not arguments.binary.is_file():
        parser.error(
            f"{arguments.binary} is missing; run `cargo build --release`, or give --binary"
        )
    runner = Runner(arguments.binary.resolve(), arguments.seed, arguments.games)
    all_met = True
    for name in arguments.parts or PARTS:
        print(f"\n| {name.capitalize()} | Measured | Aim |\n|---|---|---|")
        for row in PARTS[name](runner):
            verdict = "" if row.met else " **missed**"
            print(f"| {row.figure} | {row.measured} | {row.aim}{verdict} |", flush=True)
            all_met &= row.met
    return 0 if all_met else 1


if __name__ == "__main__":
    sys.exit(main())

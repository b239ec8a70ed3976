"""Race the `cpu` solver against Landlab and itzi on the `wet` scene of `polder-age bench`.

All three start from rest and run to the same simulated moment, each with its own default time
step. Setting up is not timed. docs/speed.md says how to install the peers.
"""

import argparse
import json
import subprocess
import sys
import time
from collections.abc import Callable
from dataclasses import asdict, dataclass
from datetime import timedelta
from importlib.metadata import version
from pathlib import Path

import numpy as np
from itzi_core.data_containers import SurfaceFlowParameters
from itzi_core.rasterdomain import RasterDomain
from itzi_core.surfaceflow import SurfaceFlowSimulation
from landlab import RasterModelGrid
from landlab.components import OverlandFlow
from numpy.typing import NDArray

CELL_M = 10.0
MANNING = 0.03
MOUND_SPACING = 1024
# Runs that end further apart than this at the mound's centre did not solve the same problem.
AGREEMENT_M = 0.005
# Less than this is left of a run only through rounding.
INSTANT_S = 1e-4

Array = NDArray[np.float64]


@dataclass(frozen=True)
class Run:
    """One program's run of the scene."""

    name: str
    passes: int
    solve_s: float
    centre_level_m: float


def scene(cells: int) -> tuple[Array, Array]:
    """Return the bed and the depth, as src/cli/bench.rs makes them."""
    at = np.arange(cells, dtype=np.float64)
    spacing = min(cells, MOUND_SPACING)
    bell = np.exp(-8 * (at % spacing / spacing - 0.5) ** 2)
    bed = 0.2 * np.outer(np.cos(at * CELL_M / 90), np.sin(at * CELL_M / 70))
    return bed, 1 + 0.3 * np.outer(bell, bell) - bed


def step_until(until_s: float, step: Callable[[float], float]) -> tuple[int, float]:
    """Call `step` with the time that is left until none is; return the steps and the seconds."""
    passes, left_s, start = 0, until_s, time.perf_counter()
    while left_s > INSTANT_S:
        left_s -= step(left_s)
        passes += 1
    return passes, time.perf_counter() - start


def run_landlab(cells: int, until_s: int) -> Run:
    """Run OverlandFlow, inside a ring of closed nodes."""
    bed, depth = (np.pad(values, 1, mode="edge") for values in scene(cells))
    grid = RasterModelGrid(bed.shape, xy_spacing=CELL_M)
    grid.add_field("topographic__elevation", bed.ravel(), at="node")
    grid.add_field("surface_water__depth", depth.ravel(), at="node")
    grid.set_closed_boundaries_at_grid_edges(True, True, True, True)
    flow = OverlandFlow(grid, mannings_n=MANNING)

    def step(left_s: float) -> float:
        dt_s = min(float(flow.calc_time_step()), left_s)
        flow.overland_flow(dt=dt_s)
        return dt_s

    passes, solve_s = step_until(until_s, step)
    level = bed + grid.at_node["surface_water__depth"].reshape(bed.shape)
    centre = float(level[cells // 2 + 1, cells // 2 + 1])
    return Run(f"Landlab {version('landlab')}", passes, solve_s, centre)


def run_itzi(cells: int, until_s: int) -> Run:
    """Run itzi's surface flow in single precision, without its optional outputs."""
    bed, depth = scene(cells)
    domain = RasterDomain(np.float32, np.zeros(bed.shape, dtype=bool), (CELL_M, CELL_M))
    domain.get_array("ground_elevation")[:] = bed
    domain.get_array("water_depth")[:] = depth
    domain.get_array("friction")[:] = MANNING
    flow = SurfaceFlowSimulation(domain, SurfaceFlowParameters())

    def step(left_s: float) -> float:
        flow.solve_dt()
        flow.dt = min(flow.dt, timedelta(seconds=left_s))
        flow.step(compute_vdir=False, compute_froude=False)
        return float(flow.dt.total_seconds())

    passes, solve_s = step_until(until_s, step)
    centre = float((bed + domain.get_array("water_depth"))[cells // 2, cells // 2])
    return Run(f"itzi-core {version('itzi-core')}", passes, solve_s, centre)


def run_polder_age(binary: Path, cells: int, until_s: int) -> Run:
    """Run the `cpu` solver."""
    options = f"bench --json --solver cpu --scene wet --cells {cells} --until {until_s}".split()
    done = subprocess.run([binary, *options], check=True, stdout=subprocess.PIPE)
    case = json.loads(done.stdout)
    return Run("Polder Age, cpu", case["passes"], case["solve_s"], case["centre_level_m"])


def print_table(runs: list[Run], cells: int) -> None:
    """Print the runs, with how many times faster the first is than each."""
    ours = runs[0]
    print(f"{'':18} passes  seconds  M updates/s  centre, m  our lead: in rate  in time")
    for run in runs:
        rate = cells**2 * run.passes / run.solve_s / 1e6
        in_time = run.solve_s / ours.solve_s
        in_rate = in_time * ours.passes / run.passes
        print(
            f"{run.name:18} {run.passes:6} {run.solve_s:8.3f} {rate:12.1f}"
            f" {run.centre_level_m:10.4f} {in_rate:17.1f}x {in_time:7.1f}x"
        )


def main() -> None:
    """Run the race."""
    built = Path(__file__).parent.parent / "target" / "release" / "polder-age"
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--binary", type=Path, default=built, help="the polder-age to time")
    parser.add_argument("--cells", type=int, default=1024, help="cells along a side")
    parser.add_argument("--until", type=int, default=300, help="simulated seconds")
    parser.add_argument("--rounds", type=int, default=3, help="each program's best round counts")
    parser.add_argument("--json", action="store_true", help="print one line for each program")
    options = parser.parse_args()
    if options.rounds < 1:
        parser.error("--rounds must be 1 or more")

    size = (options.cells, options.until)
    try:
        rounds = [
            (run_polder_age(options.binary, *size), run_landlab(*size), run_itzi(*size))
            for _ in range(options.rounds)
        ]
    except FileNotFoundError:
        sys.exit(f"{options.binary} is missing: run `cargo build --release`, or pass --binary")
    except subprocess.CalledProcessError as failure:
        sys.exit(failure.returncode)
    runs = [min(tries, key=lambda run: run.solve_s) for tries in zip(*rounds, strict=True)]
    if options.json:
        print("\n".join(json.dumps(asdict(run)) for run in runs))
    else:
        print_table(runs, options.cells)
    if np.ptp([run.centre_level_m for run in runs]) > AGREEMENT_M:
        sys.exit("the programs disagree about the level at the centre")


if __name__ == "__main__":
    main()

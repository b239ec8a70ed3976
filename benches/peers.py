"""Race the `cpu` solver against Landlab, itzi and ANUGA on the `wet` scene of `polder-age bench`.

All start from rest and run to the same simulated moment, each with its own default time step.
Setting up is not timed. docs/speed.md says how to install the peers.
"""

import argparse
import json
import os
import subprocess
import sys
import time
from collections.abc import Callable
from contextlib import redirect_stdout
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

# It greets on standard output, where the results go.
with redirect_stdout(sys.stderr):
    import anuga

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
    updates_per_s: float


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
    return Run(
        f"Landlab {version('landlab')}", passes, solve_s, centre, cells**2 * passes / solve_s
    )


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
    return Run(
        f"itzi-core {version('itzi-core')}", passes, solve_s, centre, cells**2 * passes / solve_s
    )


def run_anuga(cells: int, until_s: int) -> Run:
    """Run ANUGA on every core, with a triangle for each cell: four to each square of four."""
    side_m, spacing = cells * CELL_M, min(cells, MOUND_SPACING)
    domain = anuga.rectangular_cross_domain(cells // 2, cells // 2, len1=side_m, len2=side_m)
    domain.set_store(False)
    domain.set_omp_num_threads(os.cpu_count(), verbose=False)
    x, y = domain.centroid_coordinates.T / CELL_M - 0.5
    off_centre = (x % spacing / spacing - 0.5) ** 2 + (y % spacing / spacing - 0.5) ** 2
    for name, values in {
        "elevation": 0.2 * np.cos(y * CELL_M / 90) * np.sin(x * CELL_M / 70),
        "stage": 1 + 0.3 * np.exp(-8 * off_centre),
        "friction": MANNING,
    }.items():
        domain.set_quantity(name, values, location="centroids")
    wall = anuga.Reflective_boundary(domain)
    domain.set_boundary(dict.fromkeys(["left", "right", "top", "bottom"], wall))

    moments = domain.evolve(yieldstep=until_s, finaltime=until_s)
    next(moments)
    start = time.perf_counter()
    next(moments)
    passes, solve_s = domain.number_of_steps, time.perf_counter() - start
    middle = np.argmin(np.hypot(x - cells // 2, y - cells // 2))
    centre = float(domain.quantities["stage"].centroid_values[middle])
    return Run("ANUGA", passes, solve_s, centre, len(x) * passes / solve_s)


def run_polder_age(binary: Path, scheme: str, cells: int, until_s: int) -> Run:
    """Run the `cpu` solver."""
    options = f"bench --json --solver cpu --scheme {scheme} --scene wet --cells {cells}"
    command: list[Path | str] = [binary, *options.split(), "--until", str(until_s)]
    case = json.loads(subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout)
    name = "Polder Age, cpu" if scheme == "inertial" else f"Polder Age, {scheme}"
    return Run(name, case["passes"], case["solve_s"], case["centre_level_m"], case["updates_per_s"])


def print_table(runs: list[Run]) -> None:
    """Print the runs, with how many times faster each of the first two is: in rate, and in time."""
    print(f"{'':18} passes  seconds  M updates/s  centre, m   inertial's lead       full's lead")
    for run in runs:
        leads = "".join(
            f" {ours.updates_per_s / run.updates_per_s:8.1f}x {run.solve_s / ours.solve_s:6.1f}x"
            for ours in runs[:2]
        )
        print(
            f"{run.name:18} {run.passes:6} {run.solve_s:8.3f} {run.updates_per_s / 1e6:12.1f}"
            f" {run.centre_level_m:10.4f}{leads}"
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
            (
                *(run_polder_age(options.binary, scheme, *size) for scheme in ("inertial", "full")),
                *(run(*size) for run in (run_landlab, run_itzi, run_anuga)),
            )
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
        print_table(runs)
    if np.ptp([run.centre_level_m for run in runs]) > AGREEMENT_M:
        sys.exit("the programs disagree about the level at the centre")


if __name__ == "__main__":
    main()

//! `polder-age bench`: times the water solvers.

mod floods;

use std::io::{Write, stdout};
use std::time::Instant;

use clap::{Args, ValueEnum};
use serde::Serialize;

use super::{Outcome, tell};
use crate::game::Detail;
use crate::grid::{Grid, Pos};
use crate::mapgen::MapSize;
use crate::water::{
    Field, Forcing, MAX_SIDE, METRE, Physics, Recording, Scheme, Simulation, Solver, SolverChoice,
    SolverError,
};

const CELL_M: f64 = 10.0;
const MANNING: f64 = 0.03;
/// The top of a mound over the lowest ground.
const DEEPEST_M: f64 = 1.5;
/// Larger grids repeat the mound at this spacing, so that all their water moves too.
const MOUND_SPACING: i32 = 1024;
const DEFAULT_SIZES: [i32; 3] = [256, 1024, 4096];
/// Unless a size is asked for, the reference stops here.
const LARGEST_FOR_REFERENCE: i32 = 1024;
/// A case runs for about this long, in batches of about a fifth of it.
const SECONDS_A_CASE: f64 = 1.5;
/// Batches are a multiple of this many passes, up to eight times as many.
const SHORTEST_BATCH: u32 = 6;

/// Time the water solvers on grids of several sizes, and on the game's floods.
#[derive(Args)]
pub struct BenchArguments {
    /// Time only these solvers [default: cpu,gpu,reference]
    #[arg(long, value_enum, ignore_case = true, value_delimiter = ',')]
    solver: Vec<SolverChoice>,
    /// Cells along a side [default: 256,1024,4096]
    #[arg(long, value_delimiter = ',', value_parser = clap::value_parser!(i32).range(16..=i64::from(MAX_SIDE)))]
    cells: Vec<i32>,
    /// Time only these scenes [default: wet,pond]
    #[arg(long, value_enum, ignore_case = true, value_delimiter = ',')]
    scene: Vec<Scene>,
    /// Which equations they solve
    #[arg(long, ignore_case = true, default_value = "inertial")]
    scheme: Scheme,
    /// Run each case from rest to this moment, instead of for a fixed wall time
    #[arg(long, value_name = "SECONDS", value_parser = clap::value_parser!(u32).range(1..=86_400))]
    until: Option<u32>,
    /// Time only the game's flood turns, which otherwise come last unless grids, a scheme or JSON are asked for
    #[arg(long, conflicts_with_all = ["cells", "scene", "scheme", "until"])]
    floods: bool,
    /// Only on these maps [default: large,massive]
    #[arg(long, value_enum, ignore_case = true, value_delimiter = ',', requires = "floods")]
    size: Vec<MapSize>,
    /// Only at these details [default: 6,12,24]
    #[arg(long, value_enum, value_delimiter = ',', value_name = "CELLS", requires = "floods")]
    water_detail: Vec<Detail>,
    /// Print one line of JSON for each case
    #[arg(long)]
    json: bool,
}

#[derive(Clone, Copy, PartialEq, ValueEnum, Serialize)]
#[serde(rename_all = "lowercase")]
enum Scene {
    /// A mound collapses in water that covers the whole grid
    Wet,
    /// The same in a pond that covers a sixteenth of it
    Pond,
}

impl Scene {
    fn field(self, side: i32) -> Field {
        let units = |metres: f64| (metres * f64::from(METRE)).round() as i32;
        let wet_side = if self == Self::Wet { side } else { side / 4 };
        let shore = (side - wet_side) / 2;
        let is_wet = |pos: Pos| [pos.x, pos.y].iter().all(|at| (shore..shore + wet_side).contains(at));
        let along =
            |profile: &dyn Fn(f64) -> f64| Vec::from_iter((0..side).map(|at| profile(f64::from(at - shore))));
        let (waves_x, waves_y) =
            (along(&|x| (x * CELL_M / 70.0).sin()), along(&|y| (y * CELL_M / 90.0).cos()));
        let spacing = f64::from(wet_side.min(MOUND_SPACING));
        let bell = along(&|at| (-8.0 * (at.rem_euclid(spacing) / spacing - 0.5).powi(2)).exp());

        let bed_m = |pos: Pos| {
            if is_wet(pos) { 0.2 * waves_x[pos.x as usize] * waves_y[pos.y as usize] } else { 2.0 }
        };
        let mut field = Field::new(Grid::from_fn(side, side, |pos| units(bed_m(pos))));
        for pos in field.bed.positions().filter(|&pos| is_wet(pos)) {
            field.depth[pos] =
                units(1.0 + 0.3 * bell[pos.x as usize] * bell[pos.y as usize]) - field.bed[pos];
        }
        field
    }
}

/// One solver on one scene of one size.
#[derive(Serialize)]
struct Case {
    solver: &'static str,
    adapter: Option<String>,
    scheme: Scheme,
    scene: Scene,
    width: i32,
    passes: u32,
    simulated_s: f64,
    solve_s: f64,
    /// Every cell counts, awake or not.
    updates_per_s: f64,
    /// The share of the cells whose water moves at the end.
    moving: f64,
    centre_level_m: f64,
}

fn or_default<T: Copy>(given: &[T], default: &[T]) -> Vec<T> {
    (if given.is_empty() { default } else { given }).to_vec()
}

pub fn run(arguments: BenchArguments) -> Outcome {
    let BenchArguments { cells, scene, scheme, until, floods, json, .. } = &arguments;
    if !floods {
        time_grids(&arguments)?;
    }
    let is_plain =
        cells.is_empty() && scene.is_empty() && *scheme == Scheme::Inertial && until.is_none() && !json;
    if *floods || is_plain { floods::run(&arguments) } else { Ok(()) }
}

fn time_grids(arguments: &BenchArguments) -> Outcome {
    let mut out = stdout().lock();
    for choice in
        or_default(&arguments.solver, &[SolverChoice::Cpu, SolverChoice::Gpu, SolverChoice::Reference])
    {
        let solver = match Solver::new(choice, true) {
            Err(error) if arguments.solver.is_empty() => {
                tell(format_args!("{} is left out: {error}", choice.name()));
                continue;
            }
            solver => solver?,
        };
        if !arguments.json {
            let device = if choice == SolverChoice::Auto {
                "the faster for each grid".into()
            } else {
                solver.describe()
            };
            writeln!(out, "{}: {device}; {} scheme", choice.name(), arguments.scheme.name())?;
            writeln!(out, "  scene        grid  moving   passes  seconds  million cell updates/s")?;
        }
        let mut sizes = or_default(&arguments.cells, &DEFAULT_SIZES);
        if choice == SolverChoice::Reference && arguments.cells.is_empty() {
            sizes.retain(|&side| side <= LARGEST_FOR_REFERENCE);
        }
        for scene in or_default(&arguments.scene, &[Scene::Wet, Scene::Pond]) {
            for &side in &sizes {
                let case = measure(Solver::new(choice, true)?, scene, side, arguments)?;
                match choice {
                    _ if arguments.json => writeln!(out, "{}", serde_json::to_string(&case)?)?,
                    SolverChoice::Auto => writeln!(out, "{} on {}", case.line(), case.solver)?,
                    _ => writeln!(out, "{}", case.line())?,
                }
            }
        }
    }
    Ok(())
}

impl Case {
    fn line(&self) -> String {
        let scene = if self.scene == Scene::Wet { "wet" } else { "pond" };
        let grid = format!("{0}×{0}", self.width);
        let Self { passes, solve_s, .. } = self;
        let (moving, millions) = (self.moving * 100.0, self.updates_per_s / 1e6);
        format!("  {scene:<5} {grid:>11} {moving:>6.0}% {passes:>8} {solve_s:>8.2} {millions:>23.1}")
    }
}

fn measure(solver: Solver, scene: Scene, side: i32, arguments: &BenchArguments) -> Result<Case, SolverError> {
    let mut field = scene.field(side);
    field.set_scheme(arguments.scheme);
    let mut simulation = Simulation::new(solver, field, Recording::default())?;
    let stable_dt = Physics::stable_dt(CELL_M, DEEPEST_M);
    let physics = |dt_s| Physics::new(CELL_M, dt_s, MANNING, DEEPEST_M);
    // Drivers compile their shaders on first use.
    simulation.advance(&physics(stable_dt), &Forcing::default(), 0)?;
    let (passes, solve_s) = match arguments.until.map(f64::from) {
        Some(until_s) => {
            let passes = (until_s / stable_dt).ceil();
            (passes as u32, timed(&mut simulation, &physics(until_s / passes), passes as u32)?)
        }
        None => for_a_while(&mut simulation, &physics(stable_dt))?,
    };

    let (solver, adapter) = (simulation.solver().name(), simulation.solver().adapter().map(String::from));
    let simulated_s = simulation.seconds_at(passes);
    let field = simulation.snapshot()?.field();
    let cells = f64::from(side * side);
    let moving =
        field.east.values().iter().zip(field.south.values()).filter(|&(east, south)| east | south != 0);
    Ok(Case {
        solver,
        adapter,
        scheme: arguments.scheme,
        scene,
        width: side,
        passes,
        simulated_s,
        solve_s,
        updates_per_s: cells * f64::from(passes) / solve_s,
        moving: moving.count() as f64 / cells,
        centre_level_m: f64::from(field.level(Pos::new(side / 2, side / 2))) / f64::from(METRE),
    })
}

/// Runs batches until the time is up, and returns the passes and the seconds.
fn for_a_while(simulation: &mut Simulation, physics: &Physics) -> Result<(u32, f64), SolverError> {
    // A small grid would come to rest within the time, and sleep.
    const MOST_PASSES: u32 = 1200;
    let (mut passes, mut seconds, mut batch) = (0, 0.0, SHORTEST_BATCH);
    while seconds < SECONDS_A_CASE && passes < MOST_PASSES {
        seconds += timed(simulation, physics, batch)?;
        passes += batch;
        let affordable = SECONDS_A_CASE / 5.0 * f64::from(passes) / seconds;
        batch = (affordable as u32 / SHORTEST_BATCH).next_power_of_two().min(8) * SHORTEST_BATCH;
    }
    Ok((passes, seconds))
}

fn timed(simulation: &mut Simulation, physics: &Physics, passes: u32) -> Result<f64, SolverError> {
    let start = Instant::now();
    simulation.advance(physics, &Forcing::default(), passes)?;
    Ok(start.elapsed().as_secs_f64())
}

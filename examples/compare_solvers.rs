//! Breaks a dike, and checks that the GPU floods the polder exactly as the processor does.

use polder_age::{Error, Field, Forcing, Simulation, Solver, first_difference};

fn main() -> Result<(), Error> {
    // A polder of 600 by 400 m that falls away from the sea in the west.
    let mut field = Field::new(120, 80, 5.0, |[x, _]| -x / 600.0)?;
    field.fill(|[x, _]| if x < 100.0 { 2.0 } else { f64::MIN })?;
    field.add(Forcing::Sea([0.0, 0.0, 5.0, 400.0], vec![[0.0, 2.0]]))?;
    field.add(Forcing::Dike(vec![[100.0, 0.0], [100.0, 400.0]], 3.0))?;
    field.add(Forcing::Breach {
        area: [95.0, 180.0, 105.0, 220.0],
        sill_m: 0.0,
        at_s: 10.0,
        grows_s: 60.0,
    })?;

    let (mut cpu, mut gpu) = (Simulation::new(&field, Solver::Cpu)?, Simulation::new(&field, Solver::Gpu)?);
    match first_difference([&mut cpu, &mut gpu], 300.0)? {
        Some(difference) => println!("{difference}"),
        None => println!(
            "They agree to the bit. The farm stands in {:.2} m of water.",
            cpu.depth_m([400.0, 200.0])?
        ),
    }
    Ok(())
}

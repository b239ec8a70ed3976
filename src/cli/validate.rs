//! `validate`: runs the floods whose right answer is known.

use std::io::Write;
use std::path::PathBuf;

use super::Outcome;
use crate::lab::validation;
use crate::water::SolverChoice;

/// Run the validation cases, print their results, and fail if one lies outside its band
#[derive(clap::Args)]
pub struct ValidateArguments {
    /// Which solver runs the water
    #[arg(long, ignore_case = true, default_value = "auto")]
    solver: SolverChoice,
    /// Run the measured floods too, from the folders merewether and monai in this one
    #[arg(long, value_name = "DIR")]
    data: Option<PathBuf>,
    /// Write validation.md and its plots into this folder
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
}

pub fn run(arguments: ValidateArguments) -> Outcome {
    let outcomes = validation::run_all(arguments.solver, arguments.data.as_deref())?;
    write!(std::io::stdout(), "{}", validation::table(&outcomes))?;
    if let Some(folder) = arguments.out {
        validation::save_page(&outcomes, &folder)?;
    }
    match outcomes.iter().flat_map(|outcome| &outcome.checks).filter(|check| !check.passes()).count() {
        0 => Ok(()),
        failed => Err(format!("{failed} results lie outside their bands; the table marks them FAIL"))?,
    }
}

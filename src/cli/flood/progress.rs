//! A bar on the terminal that follows a run.

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::cli::tell;
use crate::lab::run::Run;
use crate::lab::units::clock;

/// It also passes on the run's notices, and clears itself when dropped.
pub struct Progress(ProgressBar);

impl Progress {
    const STEPS: u64 = 10_000;

    pub fn new() -> Self {
        let style = ProgressStyle::with_template("{wide_bar} {percent:>3}%  {msg} simulated, {eta} to go");
        let style = style.unwrap_or_else(|_| ProgressStyle::default_bar());
        Self(ProgressBar::new(Self::STEPS).with_style(style).with_finish(ProgressFinish::AndClear))
    }

    pub fn show(&self, run: &mut Run) {
        for notice in run.take_notices() {
            self.0.suspend(|| tell(format_args!("notice: {notice}")));
        }
        self.0.set_message(clock(run.time_s()));
        self.0.set_position((run.time_s() / run.setup.duration_s * Self::STEPS as f64) as u64);
    }
}

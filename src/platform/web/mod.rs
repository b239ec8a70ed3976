//! The browser: Web Workers, the page's clocks, and files that are picked and downloaded.

pub mod files;
pub mod host;
mod worker;

use std::time::{Duration, SystemTime};

pub use worker::Worker;

/// Stands in for [`std::time::Instant`], which panics in a browser.
#[derive(Clone, Copy)]
pub struct Instant {
    milliseconds: f64,
}

impl Instant {
    pub fn now() -> Self {
        Self { milliseconds: host::clock_steady_ms() }
    }

    pub fn elapsed(&self) -> Duration {
        duration(host::clock_steady_ms() - self.milliseconds)
    }
}

pub fn now() -> SystemTime {
    SystemTime::UNIX_EPOCH + duration(host::clock_date_ms())
}

/// The user's locales, the preferred one first.
pub fn locales() -> Vec<String> {
    host::page_locales();
    host::take_text().lines().map(String::from).collect()
}

/// A page has none.
pub fn data_folder() -> Option<std::path::PathBuf> {
    None
}

fn duration(milliseconds: f64) -> Duration {
    Duration::try_from_secs_f64(milliseconds / 1000.0).unwrap_or_default()
}

//! The desktop: threads, the system's clocks and its files.

pub mod files;
mod worker;

pub use std::time::Instant;
use std::time::SystemTime;

pub use worker::Worker;

pub fn now() -> SystemTime {
    SystemTime::now()
}

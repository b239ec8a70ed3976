//! A seeded mutation fuzzer for the readers of files. A *case* damages a good file by dice that its number seeds.
//!
//! Each reader has a short run among the tests. The long ones are ignored; run them under a memory cap:
//!
//! ```sh
//! cargo test --lib --no-run && prlimit --as=2000000000 cargo test --lib long_fuzz -- --ignored --nocapture
//! ```

mod bytes;
mod text;

use std::ops::Range;
use std::panic::{self, AssertUnwindSafe};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

pub use bytes::damage;
pub use text::Text;

/// Only a hang takes this long, however busy the machine.
const PATIENCE: Duration = Duration::from_secs(600);

pub struct Case {
    pub number: u64,
    pub dice: ChaCha8Rng,
    /// What has been done to the file, to show if the case fails.
    pub changes: Vec<String>,
}

/// Runs [`each`] case. At least one in fifty must be accepted, and one refused, or the damage tells too little.
pub fn run(name: &'static str, cases: Range<u64>, try_it: impl FnMut(&mut Case) -> bool + Send + 'static) {
    let [accepted, refused] = each(name, cases, try_it);
    assert!(
        accepted.min(refused) >= (accepted + refused) / 50,
        "{name}: {accepted} accepted, {refused} refused"
    );
}

/// Runs cases through `try_it`, which says whether the file was accepted, and counts those that were and were not. None
/// may panic or hang. `POLDER_AGE_FUZZ=FIRST..END` picks other cases.
pub fn each(
    name: &'static str,
    cases: Range<u64>,
    mut try_it: impl FnMut(&mut Case) -> bool + Send + 'static,
) -> [u32; 2] {
    let cases = std::env::var("POLDER_AGE_FUZZ").map_or(cases, |choice| {
        let (first, end) = choice.split_once("..").expect("POLDER_AGE_FUZZ is FIRST..END");
        first.parse().unwrap()..end.parse().unwrap()
    });
    let (report, reports) = mpsc::channel();
    let numbers = cases.clone();
    std::thread::spawn(move || {
        for number in numbers {
            let mut case = Case { number, dice: ChaCha8Rng::seed_from_u64(number), changes: Vec::new() };
            let verdict = panic::catch_unwind(AssertUnwindSafe(|| try_it(&mut case)));
            let verdict =
                verdict.map_err(|_| eprintln!("{name}: that was case {number}: {:?}", case.changes));
            report.send(verdict).unwrap();
        }
    });
    let (mut accepted, mut refused, mut failed) = (0, 0, Vec::new());
    for number in cases {
        match reports.recv_timeout(PATIENCE) {
            Ok(Ok(true)) => accepted += 1,
            Ok(Ok(false)) => refused += 1,
            Ok(Err(())) => failed.push(number),
            Err(RecvTimeoutError::Timeout | RecvTimeoutError::Disconnected) => {
                panic!("{name}: case {number} hangs")
            }
        }
    }
    println!("{name}: {accepted} accepted, {refused} refused, {} panicked", failed.len());
    assert!(failed.is_empty(), "{name}: these cases panicked: {failed:?}");
    [accepted, refused]
}

//! What tells one game from another, even on the same map.

use std::fmt;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::SystemTime;

use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::xxh3_64_with_seed;

use crate::platform;

/// Drawn when a match begins, and the same in all its saves. No rule reads it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct GameId(pub u64);

impl GameId {
    pub fn fresh() -> Self {
        // A browser's clock is coarse, so the count tells apart games that begin in one tick.
        static DRAWN: AtomicU64 = AtomicU64::new(0);
        let now = platform::now().duration_since(SystemTime::UNIX_EPOCH).unwrap_or_default();
        Self(xxh3_64_with_seed(&now.as_nanos().to_le_bytes(), DRAWN.fetch_add(1, Ordering::Relaxed)))
    }
}

impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

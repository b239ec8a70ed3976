//! The arguments that choose a world, shared by `play`, `map` and `autoplay`.

use clap::Args;

use crate::mapgen::{MapSettings, MapSize, MapType, Tribe, seed_from_text};

/// The seed of a script that names none, so that its runs repeat.
pub const DEFAULT_SEED: u64 = 1;

/// Which world to make.
#[derive(Args, Clone, Debug)]
pub struct World {
    /// tiny, small, normal, large, huge or massive
    #[arg(long, default_value_t = MapSize::Normal)]
    pub size: MapSize,
    /// drylands, lakes, continents, pangea, archipelago or waterworld
    #[arg(long = "type", value_name = "TYPE", default_value_t = MapType::Continents)]
    pub kind: MapType,
    /// A number or a word; the same seed gives the same map
    #[arg(long, value_parser = parse_seed, allow_negative_numbers = true)]
    pub seed: Option<u64>,
}

impl World {
    /// The settings of this world with a capital for each of `tribes`.
    pub fn settings(&self, tribes: Vec<Tribe>) -> MapSettings {
        MapSettings::new(self.size, self.kind, self.seed.unwrap_or(DEFAULT_SEED), tribes)
    }
}

/// Reads a seed, but refuses a number out of range, which would otherwise pass for a word.
fn parse_seed(text: &str) -> Result<u64, String> {
    let text = text.trim();
    let digits = text.strip_prefix('-').unwrap_or(text);
    if digits.bytes().all(|byte| byte.is_ascii_digit()) && text.parse::<u64>().is_err() {
        return Err(format!("give a word, or a whole number from 0 to {}", u64::MAX));
    }
    Ok(seed_from_text(text))
}

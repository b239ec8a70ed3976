//! The arguments that set up a new game, shared by `play` and `autoplay`.

use std::path::PathBuf;

use clap::Args;

use super::terrain::TerrainOptions;
use super::world::World;
use crate::game::{Detail, Difficulty, GameSettings, Length};
use crate::save::mods;

#[derive(Args, Clone, Debug)]
pub struct GameOptions {
    #[command(flatten)]
    world: World,
    /// Play on the real ground of an elevation file, in place of a generated map
    #[arg(long, value_name = "ELEVATION_FILE", conflicts_with_all = ["load", "kind"])]
    terrain: Option<PathBuf>,
    #[command(flatten)]
    pub ground: TerrainOptions,
    /// The nation to lead, such as holland, zeeland or frisia
    #[arg(long, default_value = "holland")]
    nation: String,
    /// How many computer nations share the map
    #[arg(long, default_value_t = 0, value_parser = clap::value_parser!(u8).range(0..=15))]
    rivals: u8,
    /// How well the rivals play
    #[arg(long, value_enum, ignore_case = true, default_value_t)]
    difficulty: Difficulty,
    /// 15, 30 or endless
    #[arg(long, default_value = "30", value_parser = parse_years)]
    years: Length,
    /// Water cells along one side of a tile
    #[arg(long, value_enum, default_value_t, value_name = "CELLS", conflicts_with = "load")]
    water_detail: Detail,
    /// Lay a folder of data files over the rules; later mods lie over earlier ones
    #[arg(long = "mod", value_name = "DIR")]
    mods: Vec<PathBuf>,
}

impl GameOptions {
    /// The settings, with `fallback_seed` if the user gave no seed.
    pub fn settings(&self, fallback_seed: u64) -> Result<GameSettings, String> {
        let rules = mods::ruleset(&self.mods)
            .map_err(|problems| format!("cannot use a mod:\n{}", problems.join("\n")))?;
        // Which nations there are depends on the mods, but a wrong one is a usage error like any other.
        let nation = rules.nation_named(&self.nation, false).unwrap_or_else(|cause| {
            let message = format!("invalid value '{}' for '--nation <NATION>': {cause}\n", self.nation);
            clap::Error::raw(clap::error::ErrorKind::InvalidValue, message).exit()
        });
        let world =
            GameSettings::new(self.world.size, self.world.kind, self.world.seed.unwrap_or(fallback_seed));
        let real = self.terrain.as_ref().map(|path| self.ground.ground(path)).transpose();
        Ok(GameSettings {
            real: real.map_err(|problem| problem.to_string())?,
            rules,
            nation,
            rivals: self.rivals,
            difficulty: self.difficulty,
            length: self.years,
            detail: self.water_detail,
            ..world
        })
    }
}

fn parse_years(text: &str) -> Result<Length, &'static str> {
    match text.to_lowercase().as_str() {
        "15" => Ok(Length::FifteenYears),
        "30" => Ok(Length::ThirtyYears),
        "endless" => Ok(Length::Endless),
        _ => Err("choose 15, 30 or endless"),
    }
}

//! `polder-age map`: makes maps and shows them as text, JSON, a picture or measured shares.

use std::io::{BufWriter, Write};
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use clap::Args;

use super::world::World;
use super::{Outcome, tell};
use crate::mapgen::report::{self, Census, MAX_PANELS};
use crate::mapgen::{MapSettings, Tribe, generate};

/// Make a map and print it as text, or as JSON, statistics or a picture
#[derive(Args)]
pub struct MapArguments {
    #[command(flatten)]
    world: World,
    /// Land profiles, one capital for each: xin-xi, imperius, bardur, oumaji, kickoo, hoodrick, luxidoor,
    /// vengir, zebasi, ai-mo, quetzali, yadakk, aquarion, elyrion, polaris, cymanti
    #[arg(
        long,
        value_name = "A,B,…",
        value_delimiter = ',',
        default_value = "xin-xi,imperius,bardur,oumaji"
    )]
    tribes: Vec<Tribe>,
    /// How many tiles post-terrain villages keep from the edge
    #[arg(long, value_name = "1|2", default_value_t = MapSettings::DEFAULT_VILLAGE_MARGIN, allow_negative_numbers = true)]
    village_margin: i32,
    /// How many maps to make, from consecutive seeds
    #[arg(long, value_name = "K", default_value_t = 1, value_parser = parse_count, allow_negative_numbers = true)]
    count: u64,
    /// Print one line of JSON for each map
    #[arg(long, group = "output")]
    json: bool,
    /// Print the shares measured over all the maps beside those of the rules
    #[arg(long, group = "output")]
    stats: bool,
    /// Draw the map, or a contact sheet of up to 36 maps
    #[arg(long, value_name = "FILE", group = "output")]
    png: Option<PathBuf>,
}

fn parse_count(text: &str) -> Result<u64, &'static str> {
    text.trim().parse().ok().filter(|&count| count > 0).ok_or("give a whole number of maps, 1 or more")
}

/// Runs the command.
pub fn run(arguments: MapArguments) -> Outcome {
    let MapArguments { world, tribes, village_margin, count, json, stats, png } = arguments;
    let settings = MapSettings { village_margin, ..world.settings(tribes) };
    settings.check()?;
    let first = settings.seed;
    let last = first.checked_add(count - 1).ok_or_else(|| {
        format!("{count} seeds from {first} run past the largest, {}; lower --seed or --count", u64::MAX)
    })?;
    match png {
        Some(path) => draw(&settings, first..=last, &path),
        None if stats => measure(&settings, first..=last),
        None => print(&settings, first..=last, json),
    }
}

fn reseeded(settings: &MapSettings, seed: u64) -> MapSettings {
    MapSettings { seed, ..settings.clone() }
}

fn print(settings: &MapSettings, seeds: RangeInclusive<u64>, json: bool) -> Outcome {
    let mut out = BufWriter::new(std::io::stdout().lock());
    for seed in seeds {
        let map = generate(&reseeded(settings, seed))?;
        if json {
            writeln!(out, "{}", report::json(&map)?)?;
        } else {
            writeln!(out, "{}{}", if seed == settings.seed { "" } else { "\n" }, report::text(&map))?;
        }
    }
    Ok(out.flush()?)
}

fn measure(settings: &MapSettings, seeds: RangeInclusive<u64>) -> Outcome {
    let mut census = Census::new(settings.clone());
    let (mut maps, mut spent) = (0.0, Duration::ZERO);
    for seed in seeds {
        let start = Instant::now();
        let map = generate(&reseeded(settings, seed))?;
        (maps, spent) = (maps + 1.0, spent + start.elapsed());
        census.add(&map);
    }
    write!(std::io::stdout(), "{census}")?;
    if maps > 1.0 {
        tell(format_args!(
            "made {:.0} maps a second on one core, relief included",
            maps / spent.as_secs_f64()
        ));
    }
    Ok(())
}

fn draw(settings: &MapSettings, seeds: RangeInclusive<u64>, path: &Path) -> Outcome {
    if seeds.end() - seeds.start() >= MAX_PANELS as u64 {
        return Err(format!("a picture holds at most {MAX_PANELS} maps; lower --count, or use --json").into());
    }
    let maps: Result<Vec<_>, _> = seeds.map(|seed| generate(&reseeded(settings, seed))).collect();
    std::fs::write(path, report::png(&maps?)?).map_err(|error| {
        format!(
            "cannot write {}: {error}; name a file in a folder that exists and is writable",
            path.display()
        )
    })?;
    tell(format_args!("wrote {}", path.display()));
    Ok(())
}

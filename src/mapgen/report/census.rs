//! Shares measured over any number of maps, beside those that the rules ask for.

use std::collections::BTreeMap;
use std::fmt::{self, Display, Formatter};

use crate::grid::Pos;
use crate::mapgen::finds::WATER_PER_STARFISH;
use crate::mapgen::tribes::{Band, Share, WHOLE};
use crate::mapgen::{Map, MapSettings, Origin, Resource, Site, Terrain, Tile, Tribe};

const LAND: [Terrain; 3] = [Terrain::Field, Terrain::Forest, Terrain::Mountain];

/// What sets a tile's chances, and what it got.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Plot {
    tribe: Tribe,
    band: Band,
    terrain: Terrain,
    resource: Option<Resource>,
}

/// Counts over maps that differ only in their seeds. Its `Display` is the table of `map --stats`.
pub struct Census {
    settings: MapSettings,
    maps: usize,
    /// Every tile but the settlements, which are always field, and the lighthouses.
    plots: BTreeMap<Plot, usize>,
    sites: BTreeMap<(Site, Option<Origin>), usize>,
    water: usize,
    marsh: usize,
    rivers: usize,
}

impl Census {
    /// An empty count of maps like those of `settings`.
    pub fn new(settings: MapSettings) -> Self {
        Self {
            settings,
            maps: 0,
            plots: BTreeMap::new(),
            sites: BTreeMap::new(),
            water: 0,
            marsh: 0,
            rivers: 0,
        }
    }

    /// Counts one more map.
    pub fn add(&mut self, map: &Map) {
        self.maps += 1;
        self.rivers += map.rivers.len();
        for (pos, &Tile { tribe, terrain, resource, site, origin, altitude, .. }) in map.tiles.iter() {
            self.water += usize::from(terrain.is_water());
            self.marsh += usize::from(altitude == 0);
            if let Some(site) = site {
                *self.sites.entry((site, origin)).or_default() += 1;
            }
            if site.is_none_or(|site| site == Site::Ruin) {
                *self.plots.entry(Plot { tribe, band: band(map, pos), terrain, resource }).or_default() += 1;
            }
        }
    }

    fn count(&self, wanted: impl Fn(&Plot) -> bool) -> usize {
        self.plots.iter().filter(|(plot, _)| wanted(plot)).map(|(_, count)| count).sum()
    }

    fn write_totals(&self, out: &mut Formatter) -> fmt::Result {
        let MapSettings { size, kind, .. } = self.settings;
        let mean = |count: usize| format!("{:.2}", count as f64 / self.maps as f64);
        let sites = |site, origin| mean(self.sites.get(&(site, origin)).copied().unwrap_or(0));
        let tiles = self.maps * (size.width() * size.width()) as usize;
        let wetness = format!("{}-{}%", kind.wetness().start(), kind.wetness().end());
        row(out, "each map", "measured", "rule")?;
        row(out, "  water", &percent(self.water, tiles), &wetness)?;
        row(out, "  marsh, of the land", &percent(self.marsh, tiles - self.water), "")?;
        row(out, "  rivers", &mean(self.rivers), "")?;
        row(out, "  capitals", &sites(Site::Capital, None), &self.settings.tribes.len().to_string())?;
        for origin in Origin::ALL {
            let rule = if origin == Origin::TinyIsland {
                kind.tiny_islands(size).to_string()
            } else {
                String::new()
            };
            row(out, &format!("  {origin} villages"), &sites(Site::Village, Some(origin)), &rule)?;
        }
        row(out, "  ruins", &sites(Site::Ruin, None), &size.ruins().to_string())?;
        let starfish = self.count(|plot| plot.resource == Some(Resource::Starfish));
        let rule = format!("{:.2}", self.water as f64 / (WATER_PER_STARFISH * self.maps) as f64);
        row(out, "  starfish", &mean(starfish), &rule)
    }

    fn write_tribe(&self, out: &mut Formatter, tribe: Tribe) -> fmt::Result {
        let profile = tribe.profile(&self.settings.tribes);
        let count = |wanted: &dyn Fn(&Plot) -> bool| self.count(|plot| plot.tribe == tribe && wanted(plot));
        let land = count(&|plot| !plot.terrain.is_water());
        row(out, tribe.name(), "measured", "rule")?;
        for terrain in LAND {
            let measured = percent(count(&|plot| plot.terrain == terrain), land);
            row(out, &format!("  {terrain}, of the land"), &measured, &rule(profile.terrain_share(terrain)))?;
        }
        for band in [Band::Inner, Band::Outer] {
            let land = count(&|plot| plot.band == band && !plot.terrain.is_water());
            for terrain in LAND {
                for (resource, share) in profile.resource_shares(terrain, band) {
                    let found = count(&|plot| plot.band == band && plot.resource == Some(resource));
                    let expected = rule(share * profile.terrain_share(terrain) / WHOLE);
                    row(out, &format!("  {resource}, of {band} land"), &percent(found, land), &expected)?;
                }
            }
        }
        for terrain in [Terrain::Shallow, Terrain::Ocean] {
            let in_reach = |plot: &Plot| plot.terrain == terrain && plot.band != Band::Beyond;
            for (resource, share) in profile.resource_shares(terrain, Band::Outer) {
                let measured = percent(
                    count(&|plot| in_reach(plot) && plot.resource == Some(resource)),
                    count(&in_reach),
                );
                row(out, &format!("  {resource}, of {terrain} in reach"), &measured, &rule(share))?;
            }
        }
        match profile.water_percent() {
            100 => Ok(()),
            modifier => row(out, "  water modifier (no effect)", "", &format!("{modifier}%")),
        }
    }
}

impl Display for Census {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        let MapSettings { size, kind, seed, ref tribes, .. } = self.settings;
        match self.maps as u64 {
            0 | 1 => writeln!(out, "{size} {kind}, seed {seed} (--count K measures K maps)\n")?,
            maps => writeln!(out, "{size} {kind}, {maps} maps, seeds {seed} to {}\n", seed + (maps - 1))?,
        }
        self.write_totals(out)?;
        for tribe in Tribe::ALL.into_iter().filter(|tribe| tribes.contains(tribe)) {
            writeln!(out)?;
            self.write_tribe(out, tribe)?;
        }
        Ok(())
    }
}

fn band(map: &Map, pos: Pos) -> Band {
    let settled = |near| map.tiles.get(near).and_then(|tile| tile.site).is_some_and(Site::is_settlement);
    match [1, 2].into_iter().find(|&radius| pos.within(radius).any(settled)) {
        Some(1) => Band::Inner,
        Some(_) => Band::Outer,
        None => Band::Beyond,
    }
}

fn row(out: &mut Formatter, name: &str, measured: &str, rule: &str) -> fmt::Result {
    writeln!(out, "{}", format!("{name:<30}{measured:>9}{rule:>9}").trim_end())
}

fn percent(part: usize, whole: usize) -> String {
    if whole == 0 { "-".to_owned() } else { format!("{:.1}%", 100.0 * part as f64 / whole as f64) }
}

fn rule(share: Share) -> String {
    percent(share as usize, WHOLE as usize)
}

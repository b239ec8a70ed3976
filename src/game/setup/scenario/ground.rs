//! From a scenario's letters and rivers to a map.

use std::collections::BTreeSet;

use super::builder::{Builder, written};
use super::file::{LegendEntry, ScenarioFile, limits};
use super::outline::letter_key;
use super::{line, place};
use crate::game::state::{Building, Farm, Game};
use crate::game::types::scale::{CALM_SEA_CM, LEVEL_CM};
use crate::grid::{Grid, Pos};
use crate::language::say;
use crate::mapgen::{Map, MapSettings, MapSize, MapType, Mouth, River, Site, Terrain, Tile, Tribe};

const OCEAN_CM: i16 = -200;

impl ScenarioFile {
    /// The size that its rows are nearest to.
    pub fn size(&self) -> MapSize {
        let off = |size: &MapSize| self.map.len().abs_diff(size.width() as usize);
        MapSize::ALL.into_iter().min_by_key(off).expect("there are sizes")
    }

    /// The letter on each tile that has one.
    pub(super) fn letters(&self) -> Grid<Option<char>> {
        let side = self.size().width();
        Grid::from_fn(side, side, |tile| self.map.get(tile.y as usize)?.chars().nth(tile.x as usize))
    }

    /// The tiles that are drawn with some letters.
    pub fn drawn_with(&self, letters: &str) -> Vec<Pos> {
        let drawn = self.letters();
        drawn.positions().filter(|&tile| drawn[tile].is_some_and(|it| letters.contains(it))).collect()
    }

    /// What each tile is. One that the file does not say is marsh.
    pub fn grounds(&self) -> Grid<LegendEntry> {
        self.letters().map(|letter| letter.and_then(|it| self.legend.get(&it)).copied().unwrap_or_default())
    }
}

impl Builder<'_> {
    pub fn grounds(&mut self) -> Grid<LegendEntry> {
        let (file, side) = (self.file, self.size.width() as usize);
        self.at("map", []).demand(file.map.len() == side, || {
            let sides = MapSize::ALL.map(|size| size.width().to_string()).join(", ");
            say!("scenario-rows", rows = file.map.len(), sides = sides)
        });
        let mut used = BTreeSet::new();
        for (y, row) in file.map.iter().enumerate().take(side) {
            let (count, wanted) = (row.chars().count(), file.map.len());
            self.at(format!("map/{y}"), (0..side as i32).map(|x| Pos::new(x, y as i32)))
                .demand(count == wanted || count == side, || {
                    say!("scenario-row-length", row = y, letters = count, side = side)
                });
            for letter in row.chars().take(side).filter(|&letter| used.insert(letter)) {
                let (tiles, shown) = (file.drawn_with(&letter.to_string()), format!("{letter:?}"));
                let Some(ground) = file.legend.get(&letter) else {
                    let cause = || say!("scenario-letter-unknown", letter = shown, row = y);
                    self.at(format!("map/{y}"), tiles).demand(false, cause);
                    continue;
                };
                self.at(format!("legend/{}", letter_key(letter)), tiles).ground(ground, &shown);
            }
        }
        let (lowest, highest) = limits::GROUND_CM.into_inner();
        file.grounds().map(|&ground| LegendEntry { cm: ground.cm.clamp(lowest, highest), ..ground })
    }

    fn ground(&mut self, ground: &LegendEntry, letter: &str) {
        self.within("cm", ground.cm, limits::GROUND_CM);
        self.demand(ground.site != Some(Site::Capital), || say!("scenario-capital-site"));
        let is_wet = i32::from(ground.cm) < CALM_SEA_CM && !ground.drained;
        self.advise(!ground.farm || !is_wet, || say!("scenario-farm-wet", letter = letter));
    }

    pub fn map(&mut self, grounds: &Grid<LegendEntry>, tribe: Tribe) -> Map {
        let mut tiles = grounds.map(|ground| Tile {
            terrain: match ground.waters {
                Some(_) if ground.cm < OCEAN_CM => Terrain::Ocean,
                Some(_) => Terrain::Shallow,
                None => ground.terrain,
            },
            tribe,
            resource: ground.resource,
            site: ground.site.filter(|&site| site != Site::Capital && !ground.farm),
            origin: None,
            // Ground between two levels has sunk from the higher.
            altitude: (i32::from(ground.cm) + LEVEL_CM - 1).div_euclid(LEVEL_CM) as i8,
            soil: ground.soil,
            waters: ground.waters,
            river: false,
        });
        let (file, mut taken) = (self.file, BTreeSet::new());
        let rivers = self.each("rivers", &file.rivers, |builder, turns| {
            turns.iter().try_for_each(|&turn| builder.tile(turn, &say!("scenario-a-river")).map(drop))?;
            builder.straight(turns)?;
            let course = line(turns);
            let end = course[course.len() - 1];
            let ends_in_water = tiles[end].waters.is_some();
            // Rivers may share the water that they end in.
            let own = &course[..course.len() - usize::from(ends_in_water)];
            if let Some(&crossing) = own.iter().find(|&&tile| !taken.insert(tile)) {
                let cause = || say!("scenario-rivers-cross", place = written(place(crossing)));
                builder.on([crossing]).demand(false, cause)?;
            }
            course.iter().for_each(|&tile| tiles[tile].river = tiles[tile].waters.is_none());
            let cause = || say!("scenario-river-end", place = written(place(end)));
            builder.on([end]).demand(ends_in_water || tiles.ring(end) == 0, cause);
            Some(River { mouth: if ends_in_water { Mouth::Sea } else { Mouth::Drain }, course })
        });
        let settings = MapSettings::new(self.size, MapType::Continents, 0, vec![tribe]);
        Map { settings, tiles, capitals: Vec::new(), rivers }
    }
}

impl Game {
    /// Sinks, drains and farms the tiles as the legend says.
    pub(super) fn lay_ground(&mut self, grounds: &Grid<LegendEntry>) {
        for (tile, ground) in grounds.iter() {
            let plot = &mut self.land.plots[tile];
            plot.sunk_cm = plot.natural_ground_cm() - i32::from(ground.cm);
            plot.once_reclaimed = ground.drained;
            plot.building = ground.farm.then_some(Building::Farm(Farm::default()));
            self.land.reshape(tile);
            self.land.fill(tile, if ground.drained { ground.cm.into() } else { CALM_SEA_CM });
        }
        self.land.measure_depths();
    }
}

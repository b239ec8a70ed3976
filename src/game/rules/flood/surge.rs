//! A storm's direction: the slope of its surge, its waves, and the crest that a dike needs against them.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantNames};

use super::breach::Wind;
use crate::game::ruleset::Ruleset;
use crate::game::state::{Game, Land};
use crate::game::types::{CALM_SEA_CM, Flood, Quarter, percent_of};
use crate::grid::{Dir, Grid, Pos};
use crate::mapgen::{Terrain, Waters};

/// A wave is `0.0016·U·√(fetch/g)` high, so at 30 m/s the square of its height grows by this much over one tile.
const SQUARE_CM_A_TILE: i32 = 940;

/// Waves are followed over this many tiles. Water that is still open beyond them counts as the open sea.
const FOLLOWED_TILES: usize = 12;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Waves {
    pub height_cm: i32,
    /// The tiles of water that they have crossed, or None if they come from the open sea.
    pub fetch_tiles: Option<usize>,
    /// What took the most off them.
    pub broken_by: Option<Breaker>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantNames)]
pub enum Breaker {
    Marsh,
    Woods,
    Foreshore,
    Groyne,
}

/// The crest that would keep a storm out, by the slope of its surge and without the solver.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CrestNeed {
    /// The worst quarter for this dike.
    pub from: Option<Quarter>,
    pub level_cm: i32,
    pub waves: Waves,
}

impl CrestNeed {
    pub fn crest_cm(&self) -> i32 {
        self.level_cm + self.waves.height_cm
    }
}

impl Land {
    /// The tiles where the sea enters the map.
    pub(super) fn sea_rim(&self) -> Vec<Pos> {
        let is_open_sea = |&tile: &Pos| self.is_held(tile) && self.plots[tile].waters == Some(Waters::Sea);
        self.plots.positions().filter(is_open_sea).collect()
    }

    /// How much of a storm's surge stands at a tile of the rim: all of it at the map's windward end.
    pub(in crate::game) fn surge_percent(&self, rules: &Ruleset, from: Quarter, tile: Pos) -> i32 {
        let ((dx, dy), last) = (from.upwind(), self.plots.width() - 1);
        let reach = last * (dx.abs() + dy.abs());
        let upwind = dx * (2 * tile.x - last) + dy * (2 * tile.y - last) + reach;
        rules.storms.lee_percent + (100 - rules.storms.lee_percent) * upwind / (2 * reach)
    }

    /// The waves on the dike along one `side` of a tile: in full if it faces the wind, and none in its lee.
    pub(super) fn waves_on_dike(
        &self,
        rules: &Ruleset,
        tile: Pos,
        side: Dir,
        level_cm: i32,
        wind: Wind,
    ) -> Waves {
        let ((up_x, up_y), (side_x, side_y)) = (wind.from.upwind(), side.offset());
        let percent = match -(up_x * side_x + up_y * side_y) {
            ..0 => return Waves { fetch_tiles: Some(0), ..Waves::default() },
            0 => 40,
            1.. if up_x * up_y == 0 => 100,
            1.. => 80,
        };
        let waves = self.waves(rules, tile, level_cm, wind);
        Waves { height_cm: percent_of(waves.height_cm, percent), ..waves }
    }

    /// The waves that leave a tile when all water stands at one level. They grow by fetch, and break on what is shallow
    /// or overgrown.
    pub(super) fn waves(&self, rules: &Ruleset, tile: Pos, level_cm: i32, wind: Wind) -> Waves {
        let (storms, (dx, dy)) = (&rules.storms, wind.from.upwind());
        let gain = |tiles: i32| percent_of(percent_of(SQUARE_CM_A_TILE * tiles, wind.percent), wind.percent);
        let step_gain = if dx * dy == 0 { gain(1) } else { gain(7) / 5 };
        let mut way = Vec::with_capacity(FOLLOWED_TILES);
        let mut at = tile;
        let is_open_sea = loop {
            if self.plots[at].ground_cm() >= level_cm {
                break false;
            }
            way.push(at);
            let next = Pos::new(at.x + dx, at.y + dy);
            if !self.plots.contains(next) || way.len() == FOLLOWED_TILES {
                break self.plots[at].waters == Some(Waters::Sea);
            }
            if !self.lets_waves_pass(at, next) {
                break false;
            }
            at = next;
        };
        let mut square = if is_open_sea { gain(storms.open_sea_tiles) } else { 0 };
        let mut greatest_loss = (0, None);
        for plot in way.iter().rev().map(|&tile| &self.plots[tile]) {
            let grown_cm = (square + step_gain).isqrt();
            let past_structure = plot.working_structure(rules).map_or(100, |row| row.wave_percent);
            let (breaker, kept_percent) = match plot.terrain {
                _ if past_structure < 100 => (Breaker::Groyne, past_structure),
                Terrain::Forest if plot.building.is_none() => (Breaker::Woods, storms.woods_percent),
                _ if plot.is_wild_marsh() => (Breaker::Marsh, storms.marsh_percent),
                _ => (Breaker::Foreshore, 100),
            };
            let highest_cm = percent_of(level_cm - plot.ground_cm(), storms.breaking_percent);
            let height_cm = percent_of(grown_cm.min(highest_cm), kept_percent);
            if grown_cm - height_cm > greatest_loss.0 {
                greatest_loss = (grown_cm - height_cm, Some(breaker));
            }
            square = height_cm * height_cm;
        }
        let fetch_tiles = (!is_open_sea).then_some(way.len());
        Waves { height_cm: square.isqrt(), fetch_tiles, broken_by: greatest_loss.1 }
    }

    /// Whether no dike stands between two tiles that share a side or a corner.
    fn lets_waves_pass(&self, from: Pos, to: Pos) -> bool {
        let is_clear = |a: Pos, b: Pos| {
            let dike = Dir::between(a, b).and_then(|side| self.dike(a, side));
            dike.is_none_or(|dike| dike.is_breached())
        };
        let corners = [Pos::new(from.x, to.y), Pos::new(to.x, from.y)];
        corners.into_iter().any(|corner| is_clear(from, corner) && is_clear(corner, to))
    }
}

/// How high storms stand all over a map, without the solver.
pub struct Surge<'a> {
    game: &'a Game,
    /// For each tile, the place whose share of a surge it gets: a mean of the sea's rim, in which the nearest counts most.
    fed_from: Grid<Pos>,
}

impl Game {
    pub fn surge(&self) -> Surge<'_> {
        let rim = self.land.sea_rim();
        let fed_from = |tile: Pos| {
            let weighed =
                rim.iter().map(|&it| (it, (1 << 30) / i64::from(it.distance_squared(tile) + 1).pow(2)));
            let (sum, x, y) = weighed.fold((0, 0, 0), |(sum, x, y), (it, weight)| {
                (sum + weight, x + weight * i64::from(it.x), y + weight * i64::from(it.y))
            });
            if sum == 0 { tile } else { Pos::new(((x + sum / 2) / sum) as i32, ((y + sum / 2) / sum) as i32) }
        };
        Surge { game: self, fed_from: Grid::from_fn(self.size.width(), self.size.width(), fed_from) }
    }
}

impl Surge<'_> {
    /// The highest that any of some floods stands at a tile that lies open to it.
    pub fn level_cm(&self, floods: &[Flood], tile: Pos) -> i32 {
        let Game { land, rules, .. } = self.game;
        let level_cm = |flood: &Flood| {
            let percent = flood.from.map_or(100, |from| land.surge_percent(rules, from, self.fed_from[tile]));
            CALM_SEA_CM + percent_of(flood.peak_cm - CALM_SEA_CM, percent)
        };
        floods.iter().map(level_cm).max().unwrap_or(CALM_SEA_CM)
    }

    /// What a dike on one `side` of a tile needs, against the worst of some floods on that tile.
    pub fn crest_needed(&self, floods: &[Flood], tile: Pos, side: Dir) -> Option<CrestNeed> {
        let Game { land, rules, .. } = self.game;
        let need = |&flood: &Flood| {
            let (level_cm, percent) =
                (self.level_cm(&[flood], tile), rules.storms.wind_percent.of(flood.severity));
            let waves = |from| land.waves_on_dike(rules, tile, side, level_cm, Wind { from, percent });
            CrestNeed { from: flood.from, level_cm, waves: flood.from.map(waves).unwrap_or_default() }
        };
        floods.iter().map(need).max_by_key(CrestNeed::crest_cm)
    }
}

//! Structures: where each can stand, and what it does to the land turn by turn.

use crate::game::messages::{Event, GrowthNews, Happening, Refusal, require};
use crate::game::ruleset::StructureRules;
use crate::game::state::{Building, Game, Plot, Structure};
use crate::game::types::scale::CALM_SEA_CM;
use crate::game::types::{Goods, Ground, NationId, TileWork, Work, WorkId};
use crate::grid::{Dir, Edge, Pos};
use crate::mapgen::{Terrain, Waters};

/// Brushwood is planted, and catches silt, no deeper than this.
const DEEPEST_GROYNE_CM: i32 = -200;

impl Game {
    /// Whether a nation has land within `reach` of a tile.
    pub(in crate::game) fn is_near_land_of(&self, nation: NationId, tile: Pos, reach: i32) -> bool {
        tile.within(reach)
            .filter_map(|near| self.land.plots.get(near))
            .any(|plot| plot.owner() == Some(nation))
    }

    /// A structure stands on a nation's land or on the free tiles that touch it.
    pub(super) fn check_structure(&self, nation: NationId, kind: WorkId, tile: Pos) -> Result<(), Refusal> {
        let (row, plot) = (self.rules.structure(kind).ok_or(Refusal::NoBuilding)?, self.plot(tile));
        require(plot.is_vacant(), Refusal::Occupied)?;
        let fits = row.stands_on.iter().all(|&ground| self.land.is_ground(tile, plot, ground))
            && row.beside.is_none_or(|ground| self.land.ground_around(tile, 1, ground).next().is_some());
        require(fits, Refusal::WrongGround(kind))?;
        require(row.silts_cm == 0 || self.catches_silt(tile), Refusal::TooDeep)?;
        require(self.is_near_land_of(nation, tile, 1), Refusal::OutsideTerritory)?;
        let is_twin = |near: Pos| {
            self.land.plots.get(near).and_then(|it| it.structure()).is_some_and(|it| it.kind == kind)
                && self.knows(nation, near)
        };
        require(!tile.within(row.apart - 1).any(is_twin), Refusal::TooCrowded(kind))
    }

    /// The work that makes a row of the table of works on a tile.
    pub fn work_on(&self, kind: WorkId, tile: Pos) -> Work {
        let plain =
            [TileWork::Farm, TileWork::Windmill, TileWork::Port].into_iter().find(|it| it.id() == kind);
        let other =
            if self.rules.structure(kind).is_some() { TileWork::Structure } else { TileWork::Upgrade };
        Work::Tile(plain.unwrap_or(other(kind)), tile)
    }

    /// The tiles where a nation could make a building or an upgrade now, if it knew how.
    pub fn sites_for(&self, nation: NationId, kind: WorkId) -> impl Iterator<Item = Pos> {
        let is_ready = move |tile: Pos| kind != WorkId::FARM || self.plot(tile).is_dry();
        let tiles = self.land.plots.positions().filter(move |&tile| is_ready(tile));
        tiles.filter(move |&tile| self.check_site(nation, self.work_on(kind, tile)).is_ok())
    }

    /// What a structure or an upgrade would add to a tile's yield, once the tile is fit for it.
    pub fn gain_of(&self, kind: WorkId, tile: Pos) -> Goods {
        let plot = Plot { salt_turns: 0, ..*self.plot(tile) };
        let building = match self.rules.structure(kind) {
            Some(_) => Some(Building::Structure(Structure::new(kind))),
            None => plot.building.map(|it| it.upgraded(kind)),
        };
        self.yield_of(tile, &Plot { building, ..plot }).total() - self.yield_of(tile, &plot).total()
    }

    /// The deepest lift of any mill that a nation can build.
    pub fn best_lift_cm(&self, nation: NationId) -> i32 {
        let known =
            self.rules.works.iter().filter(|&(&id, row)| row.lift_cm > 0 && self.is_unlocked(nation, id));
        known.map(|(_, row)| row.lift_cm).max().unwrap_or(0)
    }

    /// Whether brushwood beside a tile would raise it.
    pub fn catches_silt(&self, tile: Pos) -> bool {
        let plot = self.plot(tile);
        plot.waters == Some(Waters::Sea)
            && (DEEPEST_GROYNE_CM..0).contains(&plot.ground_cm())
            && (plot.earthwork, plot.channel, plot.pool) == (0, None, None)
            && !plot.once_reclaimed
            && !plot.is_dry()
            && self.land.plots.ring(tile) > 0
    }

    /// The dikes that a structure on a tile wears: those of its own tile and of the four beside it.
    pub fn dikes_near(&self, tile: Pos) -> Vec<Edge> {
        let beside = self.land.plots.neighbours(tile).map(|(_, next)| next);
        let edges = beside.flat_map(|next| Dir::ALL.map(|side| Edge::of(next, side)));
        edges.filter(|edge| self.land.dikes.contains_key(edge)).collect()
    }

    /// Lets every working structure take its price from the land.
    pub(in crate::game) fn work_structures(&mut self) -> Vec<Event> {
        let (rules, mut events) = (self.rules.clone(), Vec::new());
        for tile in self.land.plots.positions() {
            let plot = self.land.plots[tile];
            if let (Some(row), Some(structure), Some(nation)) =
                (plot.working_structure(&rules), plot.structure(), plot.owner())
            {
                let news = self.work_structure(tile, structure, row);
                events.extend(news.map(|news| Event { nation, what: Happening::Growth(news) }));
            }
        }
        events
    }

    fn work_structure(
        &mut self,
        tile: Pos,
        mut structure: Structure,
        row: &StructureRules,
    ) -> Option<GrowthNews> {
        structure.worked_turns = structure.worked_turns.saturating_add(1);
        let is_time = |turns: u8| turns > 0 && structure.worked_turns >= turns;
        let (is_dug_out, fells) = (is_time(row.lake_turns), is_time(row.felling_turns));
        for edge in self.dikes_near(tile).into_iter().filter(|_| row.dike_wear > 0) {
            let dike = self.land.dikes.get_mut(&edge).filter(|dike| !dike.is_breached());
            dike.into_iter().for_each(|dike| dike.condition = (dike.condition - row.dike_wear).max(1));
        }
        if row.sinks_cm > 0 && self.plot(tile).ground_cm() > row.lake_cm {
            self.land.plots[tile].sunk_cm += row.sinks_cm;
            self.land.reshape(tile);
        }
        let is_buried = row.silts_cm > 0 && !self.silt_around(tile, row.silts_cm);
        if is_dug_out {
            self.dig_out(tile, row.lake_cm);
        }
        if is_dug_out || is_buried {
            self.land.plots[tile].building = None;
            return Some(GrowthNews::Spent { work: structure.kind, at: tile });
        }
        let wood = self.land.ground_around(tile, 1, Ground::Woods).next().filter(|_| fells);
        if let Some(wood) = wood {
            (self.land.plots[wood].terrain, structure.worked_turns) = (Terrain::Field, 0);
        }
        self.land.plots[tile].building = Some(Building::Structure(structure));
        wood.map(GrowthNews::Felled)
    }

    /// Raises the sea bed around a tile, and returns whether there was any left to raise.
    fn silt_around(&mut self, centre: Pos, cm: i32) -> bool {
        let tiles: Vec<Pos> =
            self.land.around(centre, 1).chain([centre]).filter(|&it| self.catches_silt(it)).collect();
        for &tile in &tiles {
            let plot = &mut self.land.plots[tile];
            plot.sunk_cm -= cm.min(-plot.ground_cm());
            self.land.reshape(tile);
        }
        !tiles.is_empty()
    }

    /// Makes a tile a lake, which groundwater fills to the brim.
    fn dig_out(&mut self, tile: Pos, bed_cm: i32) {
        let plot = &mut self.land.plots[tile];
        let brim_cm = plot.surface_cm().min(CALM_SEA_CM);
        plot.sunk_cm += (plot.ground_cm() - bed_cm).max(0);
        (plot.terrain, plot.waters, plot.resource) =
            (Terrain::Shallow, plot.waters.or(Some(Waters::Lake)), None);
        self.land.reshape(tile);
        self.land.fill(tile, brim_cm);
        self.land.measure_depths();
    }
}

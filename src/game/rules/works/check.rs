//! Whether a work may be planned, and whether it can be built yet.
//!
//! A plan may wait for goods or for dry ground. Anything else that bars it refuses the plan.

use crate::game::messages::{Refusal, require};
use crate::game::state::{Dike, Game, Plot, Unit, Wetness};
use crate::game::types::scale::LEVEL_CM;
use crate::game::types::{DikeWork, Knack, NationId, TileWork, Work, WorkId};
use crate::grid::{Edge, Pos};
use crate::mapgen::{Site, Terrain};

/// How many levels a tile can be raised, and lowered.
const EARTHWORK_LEVELS: (i8, i8) = (6, -3);

impl Game {
    /// Whether a work may be added to the plans.
    pub fn check_new_plan(&self, nation: NationId, work: Work) -> Result<(), Refusal> {
        let plans = &self.nation(nation).plans;
        require(!plans.contains(&work), Refusal::AlreadyPlanned)?;
        self.check_plan(nation, work)?;
        require(!plans.iter().any(|&plan| clash(plan, work)), Refusal::ClashingPlan)?;
        let Work::Tile(TileWork::Structure(kind), tile) = work else { return Ok(()) };
        let apart = self.rules.structure(kind).map_or(1, |row| row.apart);
        let is_planned = |near| plans.contains(&Work::Tile(TileWork::Structure(kind), near));
        require(!tile.within(apart - 1).any(is_planned), Refusal::TooCrowded(kind))
    }

    /// Whether a work can be built now or after a wait.
    pub fn check_plan(&self, nation: NationId, work: Work) -> Result<(), Refusal> {
        self.check_site(nation, work)?;
        self.check_unlocked(nation, work.id())
    }

    /// The same, if the nation knew how it is done.
    pub(super) fn check_site(&self, nation: NationId, work: Work) -> Result<(), Refusal> {
        match work {
            Work::Tile(work, tile) => self.check_tile_work(nation, work, tile),
            Work::Dike(work, edge) => self.check_dike_work(nation, work, edge),
        }
    }

    /// Whether `nation` has the invention and the great enough settlement that a work needs.
    pub fn is_unlocked(&self, nation: NationId, work: WorkId) -> bool {
        self.check_unlocked(nation, work).is_ok()
    }

    fn check_unlocked(&self, nation: NationId, work: WorkId) -> Result<(), Refusal> {
        let row = self.rules.work(work);
        if let Some(invention) = row.invention {
            require(self.has_invention(nation, invention), Refusal::NeedsInvention(invention))?;
        }
        require(
            row.needs_level == 0 || self.best_level(nation) >= row.needs_level,
            Refusal::NeedsLevel(row.needs_level),
        )
    }

    /// Whether a unit that stood there could build a work now, goods aside.
    pub fn check_ready(&self, nation: NationId, work: Work) -> Result<(), Refusal> {
        self.check_plan(nation, work)?;
        match work {
            Work::Tile(TileWork::Farm, tile) => {
                require(self.plot(tile).is_dry(), Refusal::NotDryYet)?;
                self.check_territory(nation, tile)
            }
            _ => Ok(()),
        }
    }

    pub(in crate::game) fn check_build(&self, unit: &Unit, work: Work) -> Result<(), Refusal> {
        self.check_ready(unit.owner, work)?;
        require(unit.kind == self.builder_of(work), Refusal::NeedsUnit(self.builder_of(work)))?;
        require(self.is_within_reach(unit, work), Refusal::NotThere)?;
        require(!unit.has_worked, Refusal::HasWorked)?;
        self.check_funds(unit.owner, self.cost(unit.owner, work))
    }

    /// Whether a unit can do a work from where it stands.
    pub(super) fn is_within_reach(&self, unit: &Unit, work: Work) -> bool {
        let reach = if matches!(work, Work::Dike(..)) { self.knack(unit.owner, Knack::GangReach) } else { 0 };
        work.sites().iter().any(|site| site.distance(unit.pos) <= reach)
    }

    fn check_tile_work(&self, nation: NationId, work: TileWork, tile: Pos) -> Result<(), Refusal> {
        self.check_known(nation, tile)?;
        let plot = self.plot(tile);
        require(plot.owner().is_none_or(|owner| owner == nation), Refusal::Foreign)?;
        require(!self.land.is_held(tile) || plot.waters.is_none(), Refusal::OpenSea)?;
        require(plot.pool.is_none(), Refusal::ScourPool)?;
        let is_free = plot.is_vacant();
        match work {
            TileWork::Embankment => require(plot.earthwork < EARTHWORK_LEVELS.0, Refusal::EarthworkLimit),
            TileWork::Trench => {
                require(is_free, Refusal::Occupied)?;
                require(plot.wetness() != Wetness::Deep, Refusal::TooDeep)?;
                require(plot.earthwork > EARTHWORK_LEVELS.1, Refusal::EarthworkLimit)
            }
            TileWork::Windmill => require(is_free, Refusal::Occupied),
            TileWork::Farm => {
                require(is_free, Refusal::Occupied)?;
                require(plot.terrain != Terrain::Mountain, Refusal::Barren)?;
                match plot.is_dry() {
                    true => self.check_territory(nation, tile),
                    false => require(self.will_be_drained(nation, tile), Refusal::TooWet),
                }
            }
            TileWork::City => self.check_city(nation, tile, is_free),
            TileWork::Port => {
                self.check_territory(nation, tile)?;
                require(is_free, Refusal::Occupied)?;
                require(plot.wetness() != Wetness::Deep, Refusal::TooDeep)?;
                let is_rival = |other: &Plot| other.claim == plot.claim && other.port().is_some();
                require(!self.land.plots.values().iter().any(is_rival), Refusal::HasPort)?;
                require(self.has_waterway(tile), Refusal::NoWaterway)
            }
            TileWork::Upgrade(kind) => {
                let building = plot.building.ok_or(Refusal::NoBuilding)?;
                require(
                    self.rules.upgrades_of(building.kind()).any(|upgrade| upgrade == kind),
                    Refusal::FullyImproved,
                )
            }
            TileWork::Structure(kind) => self.check_structure(nation, kind, tile),
            TileWork::Mend => require(plot.is_wrecked(), Refusal::Sound),
            TileWork::Demolish => require(plot.building.is_some(), Refusal::NoBuilding),
        }
    }

    fn check_city(&self, nation: NationId, tile: Pos, is_free: bool) -> Result<(), Refusal> {
        if let Some((_, settlement)) = self.settlement_at(tile) {
            let needed = settlement.next_level(&self.rules).ok_or(Refusal::FullyImproved)?.people_needed;
            return require(settlement.people >= needed, Refusal::NeedsPeople(needed));
        }
        require(is_free, Refusal::Occupied)?;
        require(self.plot(tile).is_dry(), Refusal::TooWet)?;
        for near in tile.within(self.rules.people.spacing - 1).filter(|&near| self.land.plots.contains(near))
        {
            // Unseen ground might hide a village, and the refusal must not tell.
            self.check_known(nation, near)?;
            require(
                !self.plot(near).settled && self.plot(near).site != Some(Site::Village),
                Refusal::TooClose,
            )?;
        }
        let needed = self.rules.people.settlers + self.rules.levels[0].homes;
        let largest = self.largest_settlement(nation).map_or(0, |id| self.settlements[&id].people);
        require(largest >= needed, Refusal::NeedsPeople(needed))
    }

    fn check_dike_work(&self, nation: NationId, work: DikeWork, edge: Edge) -> Result<(), Refusal> {
        require(self.land.has_edge(edge), Refusal::OffMap)?;
        if work == DikeWork::Build {
            edge.sides().into_iter().try_for_each(|tile| self.check_known(nation, tile))?;
            let is_foreign = |tile: &Pos| self.plot(*tile).owner().is_some_and(|owner| owner != nation);
            require(!edge.sides().iter().all(is_foreign), Refusal::Foreign)?;
            // A breach that another nation leaves open can be closed with a dike of one's own.
            let is_forsaken = |dike: &Dike| dike.owner != nation && dike.is_breached();
            require(self.land.dikes.get(&edge).is_none_or(is_forsaken), Refusal::DikeExists)?;
            let is_scoured =
                |tile: Pos| self.plot(tile).pool.is_some_and(|side| Edge::of(tile, side) == edge);
            require(!edge.sides().into_iter().any(is_scoured), Refusal::ScourPool)?;
            return require(self.first_crest_cm(edge) <= self.crest_limit_cm(nation), Refusal::HighGround);
        }
        let dike = self.own_dike(nation, edge)?;
        if work == DikeWork::Repair {
            require(!self.is_freshly_raided(nation, edge), Refusal::RaidersAtWork)?;
            return require(dike.condition < Dike::SOUND, Refusal::Sound);
        }
        require(!dike.is_breached(), Refusal::Breached)?;
        match work {
            DikeWork::Raise => {
                let limit_cm = self.crest_limit_cm(nation);
                require(dike.crest_cm + LEVEL_CM <= limit_cm, Refusal::CrestLimit(limit_cm))
            }
            DikeWork::Face => require(!dike.stone, Refusal::FullyImproved),
            DikeWork::Build | DikeWork::Repair | DikeWork::Cut => Ok(()),
        }
    }

    pub(in crate::game) fn check_known(&self, nation: NationId, tile: Pos) -> Result<(), Refusal> {
        require(self.land.plots.contains(tile), Refusal::OffMap)?;
        require(self.knows(nation, tile), Refusal::Unexplored)
    }

    pub(in crate::game) fn check_territory(&self, nation: NationId, tile: Pos) -> Result<(), Refusal> {
        self.check_known(nation, tile)?;
        let owner = self.plot(tile).owner().ok_or(Refusal::OutsideTerritory)?;
        require(owner == nation, Refusal::Foreign)
    }

    pub(in crate::game) fn own_dike(&self, nation: NationId, edge: Edge) -> Result<&Dike, Refusal> {
        require(self.land.has_edge(edge), Refusal::OffMap)?;
        require(edge.sides().iter().any(|&tile| self.knows(nation, tile)), Refusal::Unexplored)?;
        let dike = self.land.dikes.get(&edge).ok_or(Refusal::NoDike)?;
        require(dike.owner == nation, Refusal::Foreign).map(|()| dike)
    }

    pub fn has_waterway(&self, tile: Pos) -> bool {
        self.land.has_waterway(&self.rules, tile)
    }
}

/// Whether two plans would undo each other, or want the same ground.
fn clash(a: Work, b: Work) -> bool {
    use TileWork::{City, Demolish, Embankment, Farm, Mend, Port, Structure, Trench, Upgrade, Windmill};
    match (a, b) {
        (Work::Dike(a, edge), Work::Dike(b, other)) => edge == other && [a, b].contains(&DikeWork::Cut),
        (Work::Tile(a, tile), Work::Tile(b, other)) if tile == other => {
            let takes_ground = |work| matches!(work, Trench | Windmill | Farm | City | Port | Structure(_));
            matches!(
                (a.min(b), a.max(b)),
                (Embankment, Trench) | (Upgrade(_) | Mend, Demolish) | (Upgrade(_), Upgrade(_))
            ) || takes_ground(a) && takes_ground(b)
        }
        _ => false,
    }
}

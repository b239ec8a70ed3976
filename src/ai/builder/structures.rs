//! The works that inventions bring: what each would earn on a tile, less its price in water.

use super::Mind;
use super::prices::PERSON;
use super::project::Project;
use crate::game::{Ground, StructureRules, TileWork, Work, WorkId};
use crate::grid::Pos;

/// What a mill's power, a wood and a tile of silting sea bed are worth each turn.
const MILL: i32 = 4 * PERSON;
const WOOD: i32 = 2 * PERSON;
const SILTING: i32 = PERSON / 2;
/// What it is worth each turn to have no waves on one dike.
const CALM_DIKE: i32 = PERSON;
/// What a tile is reckoned to lose each turn for a centimetre that it sinks.
const SINKING: i32 = 12;
/// A work that is soon spent counts for its share of this many turns.
const HORIZON_TURNS: i32 = 20;

impl Mind<'_> {
    pub(super) fn structure_projects(&self) -> Vec<Project> {
        let rules = self.view.rules();
        let known = self.view.inventions(self.me).flat_map(|id| rules.works_of(id));
        known.flat_map(|kind| self.sites(kind)).collect()
    }

    /// A structure on each tile where it could stand.
    pub(super) fn sites(&self, kind: WorkId) -> Vec<Project> {
        let Some(row) = self.view.rules().structure(kind) else { return Vec::new() };
        let is_fitting = |&tile: &Pos| self.reclaims || row.raises == 0 || !self.survey.is_low(tile);
        let project = |tile: Pos| {
            Project::on_tile(TileWork::Structure(kind), tile, self.structure_worth(kind, row, tile))
        };
        self.view.sites_for(self.me, kind).filter(is_fitting).map(project).collect()
    }

    /// Whether two works are structures of one kind that would stand too near each other.
    pub(super) fn crowds(&self, work: Work, other: Work) -> bool {
        let apart = || self.view.rules().structure(work.id()).map_or(0, |row| row.apart);
        work.id() == other.id() && work.sites()[0].distance(other.sites()[0]) < apart()
    }

    fn structure_worth(&self, kind: WorkId, row: &StructureRules, tile: Pos) -> i32 {
        let (view, land, guard_cm) = (self.view, self.view.land(), self.survey.guard_cm[tile]);
        let mut earned = self.prices.of(view.gain_of(kind, tile)) + row.homes * self.prices.home;
        if row.lake_turns > 0 {
            earned = earned * i32::from(row.lake_turns).min(HORIZON_TURNS) / HORIZON_TURNS;
        }
        if row.wrecked_cm > 0 {
            earned -= self.risk_to_farm(tile, earned.max(0), guard_cm) / 2;
        }
        let count = |reach, ground| {
            land.ground_around(tile, reach, ground).filter(|&it| self.owns(it)).count() as i32
        };
        let dikes =
            if row.dike_wear > 0 || row.wave_percent < 100 { view.dikes_near(tile).len() as i32 } else { 0 };
        let silting =
            land.around(tile, 1).filter(|&it| row.silts_cm > 0 && self.may_use(it) && view.catches_silt(it));
        let town = self
            .plot(tile)
            .claim
            .and_then(|claim| Some((claim.settlement, view.settlements().get(&claim.settlement)?)));
        let sheltered = town.map_or(0, |(id, town)| {
            self.risk_to_people(
                town.pos,
                view.unsheltered(id).min(row.shelters),
                0,
                self.survey.guard_cm[town.pos],
            )
        });
        let helps = sheltered
            + silting.count() as i32 * SILTING * i32::from(self.reclaims)
            + dikes.min(3) * CALM_DIKE * (100 - row.wave_percent) / 100
            + count(2, Ground::Mill) * MILL * row.mill_percent / 100;
        let loses_tile = row.lake_turns > 0 && self.survey.is_sheltered(tile);
        let harms = dikes * row.dike_wear * self.wear_cost()
            + row.sinks_cm * SINKING
            + i32::from(row.felling_turns > 0) * WOOD
            + i32::from(loses_tile) * (self.prices.reclaimed + self.farm_worth(tile))
            + self.risk_to_people(tile, row.dwellers, 0, guard_cm);
        let forgone = if self.plot(tile).is_dry() { self.farming_gain(tile, guard_cm).max(0) / 2 } else { 0 };
        earned + helps - harms - forgone
    }
}

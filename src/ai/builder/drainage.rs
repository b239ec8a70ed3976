//! Mills and trenches: enough power for each polder, and every mill aimed so that its water reaches the open.

use super::Mind;
use super::prices::{PERSON, POINT};
use super::project::Project;
use crate::game::scale::{CALM_SEA_CM, LEVEL_CM};
use crate::game::{Command, Mill, Plot, TileWork, WorkId};
use crate::grid::{Dir, Pos};

/// Calm and ice leave a mill about this share of its power.
const RELIABLE_PERCENT: i32 = 80;
/// It wants standing water gone in this many turns.
const DRYING_TURNS: i32 = 4;
/// A tile counts as dry with this much water on it.
const DAMP_CM: i32 = 5;

/// For each polder, how many mills in a chain it takes to lift its water into the open; none if no chain does.
pub struct Outlets(Vec<Option<u32>>);

impl Mind<'_> {
    pub(super) fn outlets(&self) -> Outlets {
        let mut outlets = Outlets(vec![None; self.survey.polders.len()]);
        loop {
            let chain = |polder: &Vec<Pos>| {
                let ways =
                    self.mills_in(polder).filter_map(|(tile, mill)| self.best_way(tile, mill, &outlets));
                ways.map(|(chain, _)| chain + 1).min()
            };
            let next: Vec<Option<u32>> = self.survey.polders.iter().map(chain).collect();
            if next == outlets.0 {
                return outlets;
            }
            outlets.0 = next;
        }
    }

    fn mills_in<'a>(&'a self, polder: &'a [Pos]) -> impl Iterator<Item = (Pos, Mill)> + 'a {
        polder
            .iter()
            .filter(|&&tile| self.owns(tile))
            .filter_map(|&tile| Some((tile, self.plot(tile).mill()?)))
    }

    /// The further mills that water pumped onto a tile must pass, if it gets away at all and a mill on `floor_cm`
    /// can lift it there.
    fn chain_from(&self, target: Pos, floor_cm: i32, lift_cm: i32, outlets: &Outlets) -> Option<u32> {
        let ground_cm = self.plot(target).ground_cm();
        let (chain, level_cm) = match self.survey.polder_at[target] {
            Some(polder) => (outlets.0[polder]?, ground_cm.max(self.floor_cm(&self.survey.polders[polder]))),
            None if self.survey.is_sheltered(target) || self.plot(target).settled => return None,
            None if self.plot(target).has_river() => (0, CALM_SEA_CM.max(ground_cm - 100)),
            None => (0, CALM_SEA_CM.max(ground_cm)),
        };
        (level_cm - lift_cm <= floor_cm + DAMP_CM).then_some(chain)
    }

    /// Whether water pumped from one tile onto another would have to come back that way to get out.
    fn comes_back(&self, from: Pos, onto: Pos, outlets: &Outlets) -> bool {
        let chain = |tile: Pos| outlets.0[self.survey.polder_at[tile]?];
        chain(from).zip(chain(onto)).is_some_and(|(own, other)| other > own)
    }

    /// The lowest ground that a polder's own mills are to lay dry. A deep hole in it is left as a pond.
    fn floor_cm(&self, tiles: &[Pos]) -> i32 {
        let lowest = tiles.iter().map(|&tile| (self.survey.is_deep(tile), self.plot(tile).ground_cm())).min();
        lowest.map_or(0, |(_, ground_cm)| ground_cm)
    }

    /// Whether a tile is a deep hole in a shallower polder.
    pub(super) fn is_pond(&self, tile: Pos) -> bool {
        let floor_cm = |polder: usize| self.floor_cm(&self.survey.polders[polder]);
        self.survey.polder_at[tile].is_some_and(|polder| self.plot(tile).ground_cm() < floor_cm(polder))
    }

    /// The best side for a polder's mill to pump to, with the chain beyond it.
    fn best_way(&self, tile: Pos, mill: Mill, outlets: &Outlets) -> Option<(u32, Dir)> {
        let polder = self.survey.polder_at[tile]?;
        let floor_cm = self.floor_cm(&self.survey.polders[polder]);
        let lift_cm = self.view.land().lift_cm(self.view.rules(), tile, mill.kind);
        let sides = self.view.land().plots.neighbours(tile);
        let leads_out = |&(_, next): &(Dir, Pos)| {
            self.survey.polder_at[next] != Some(polder) && !self.comes_back(tile, next, outlets)
        };
        let ways = sides.filter(leads_out).filter_map(|(side, next)| {
            let chain = self.chain_from(next, floor_cm, lift_cm, outlets)?;
            Some((chain, self.soaks_fields(next), side != mill.outlet, side))
        });
        ways.min().map(|(chain, .., side)| (chain, side))
    }

    /// Whether water pumped onto a tile would run over dry land.
    fn soaks_fields(&self, tile: Pos) -> bool {
        !self.survey.is_low(tile) && !self.plot(tile).has_river()
    }

    pub(super) fn aim_mills(&self) -> Vec<Command> {
        let outlets = self.outlets();
        let mills = self.survey.polders.iter().flat_map(|polder| self.mills_in(polder));
        mills
            .filter_map(|(tile, mill)| {
                // With no way out, a mill does least harm by pumping into its own polder.
                let mut sides = self.view.land().plots.neighbours(tile);
                let inward =
                    sides.find(|&(_, next)| self.survey.polder_at[next] == self.survey.polder_at[tile]);
                let outlet =
                    self.best_way(tile, mill, &outlets).map(|way| way.1).or(inward.map(|way| way.0))?;
                (outlet != mill.outlet).then_some(Command::AimMill { mill: tile, outlet })
            })
            .collect()
    }

    /// The best vacant tile for a mill among `tiles`: with a short way out to a tile that `is_outside`, and towards
    /// deep water, which is the last to be diked in.
    pub(super) fn mill_site(
        &self,
        tiles: &[Pos],
        outlets: &Outlets,
        is_outside: impl Fn(Pos) -> bool,
    ) -> Option<Pos> {
        let (plots, floor_cm) = (&self.view.land().plots, self.floor_cm(tiles));
        let rate = |&tile: &Pos| {
            let ways = plots
                .neighbours(tile)
                .filter(|&(_, next)| is_outside(next) && !self.comes_back(tile, next, outlets))
                .filter_map(|(_, next)| {
                    let chain = self.chain_from(next, floor_cm, self.lift_cm, outlets)?;
                    let plain_cm = self.view.land().lift_cm(self.view.rules(), tile, WorkId::WINDMILL);
                    let needs_upgrade = self.chain_from(next, floor_cm, plain_cm, outlets).is_none();
                    let will_stay_open = plots[next].channel.is_some() || plots[next].depth_cm >= 150;
                    Some((needs_upgrade, chain, self.soaks_fields(next), !will_stay_open))
                });
            Some((ways.min()?, self.farm_worth(tile), tile))
        };
        let vacant = tiles.iter().filter(|&&tile| {
            self.is_vacant(tile) && self.may_use(tile) && plots[tile].ground_cm() >= floor_cm
        });
        vacant.filter_map(rate).min().map(|(.., tile)| tile)
    }

    pub(super) fn drainage_projects(&self) -> Vec<Project> {
        let outlets = self.outlets();
        let is_near = |tile: &Pos| self.view.land().plots.get(*tile).is_some() && self.owns(*tile);
        let mut projects = Vec::new();
        for (number, polder) in self.survey.polders.iter().enumerate() {
            if polder.iter().flat_map(|tile| tile.within(1)).any(|tile| is_near(&tile)) {
                projects.extend(self.more_power(number, &outlets));
            }
        }
        projects.extend(self.view.territory(self.me).filter_map(|(tile, _)| self.trench(tile)));
        projects.extend(self.view.territory(self.me).filter_map(|(tile, _)| self.filling(tile, &outlets)));
        projects
    }

    /// Earth on a marshy tile that no mill drains. It is dear, and so left for the odd corners that rings have missed.
    fn filling(&self, tile: Pos, outlets: &Outlets) -> Option<Project> {
        let plot = self.plot(tile);
        let is_pumped = self.survey.polder_at[tile].is_some_and(|polder| outlets.0[polder].is_some());
        let is_in_the_way =
            self.view.land().floats(tile) && !self.survey.is_sheltered(tile) || plot.structure().is_some();
        let levels = (CALM_SEA_CM - plot.ground_cm()) / LEVEL_CM + 1;
        let is_left_over =
            self.survey.is_low(tile) && !plot.is_dry() && !is_pumped && !is_in_the_way && levels <= 2;
        is_left_over.then(|| {
            let score = self.view.rules().victory.points_per_reclaimed_tile * POINT;
            Project::on_tile(TileWork::Embankment, tile, (score + self.bounty(tile) / 2) * 2 / 3 / levels)
        })
    }

    /// The water that a polder's mills must lift each turn, in tile-centimetres: its seepage and its neighbours'.
    fn inflow(&self, number: usize) -> i32 {
        let polder = &self.survey.polders[number];
        let seepage: i32 = polder.iter().map(|&tile| self.plot(tile).seepage_mm(self.view.rules())).sum();
        let pumped_in = self.survey.rim(polder).filter_map(|(tile, side)| {
            let mill = self.plot(tile.step(side)).mill()?;
            (mill.outlet == side.opposite()).then_some(mill.pumped_tile_cm)
        });
        seepage / 10 + pumped_in.sum::<i32>()
    }

    /// The ways to give a polder the mill power that it lacks.
    fn more_power(&self, number: usize, outlets: &Outlets) -> Vec<Project> {
        let polder = &self.survey.polders[number];
        let floor_cm = self.floor_cm(polder);
        let above_floor =
            |plot: &Plot| (plot.surface_cm().min(CALM_SEA_CM) - plot.ground_cm().max(floor_cm)).max(0);
        let standing: i32 = polder.iter().map(|&tile| above_floor(self.plot(tile))).sum();
        let needed = self.inflow(number) + standing / DRYING_TURNS;
        let works =
            |&(tile, mill): &(Pos, Mill)| !mill.wrecked && self.best_way(tile, mill, outlets).is_some();
        let power: i32 = self
            .mills_in(polder)
            .filter(works)
            .map(|(tile, mill)| self.view.land().pump_tile_cm(self.view.rules(), tile, mill.kind))
            .sum();
        let lacking = needed - power * RELIABLE_PERCENT / 100;
        if lacking <= 0 {
            return Vec::new();
        }
        let usable =
            polder.iter().filter(|&&tile| self.may_use(tile) && self.plot(tile).ground_cm() >= floor_cm);
        let land: i32 = usable.map(|&tile| self.farm_worth(tile) + self.prices.reclaimed).sum();
        let worth = land * lacking.min(self.view.rules().work(WorkId::WINDMILL).pump_tile_cm) / needed;
        let project =
            |work, tile, worth| Project { ground: polder.clone(), ..Project::on_tile(work, tile, worth) };
        let mut projects = Vec::new();
        for (tile, mill) in self.mills_in(polder) {
            let upgrades =
                self.view.rules().upgrades_of(mill.kind).map(|kind| (TileWork::Upgrade(kind), kind));
            let mut works: Vec<_> =
                if mill.wrecked { vec![(TileWork::Mend, mill.kind)] } else { upgrades.collect() };
            // A mill that is as good as it gets cannot be improved, but still makes the nation save up and recruit for more power.
            works.extend(works.is_empty().then_some((TileWork::Upgrade(mill.kind), mill.kind)));
            let helpful = works
                .into_iter()
                .filter(|&(_, kind)| self.best_way(tile, Mill { kind, ..mill }, outlets).is_some());
            projects.extend(helpful.map(|(work, _)| project(work, tile, worth)));
        }
        let site = self.mill_site(polder, outlets, |next| self.survey.polder_at[next] != Some(number));
        // A mill that lacks only lift is upgraded, not given a twin.
        let site = site.filter(|_| power > 0 || projects.is_empty());
        projects.extend(site.map(|tile| project(TileWork::Windmill, tile, worth - self.farm_worth(tile))));
        projects
    }

    /// A ditch on poor open ground, for the farms beside it.
    fn trench(&self, tile: Pos) -> Option<Project> {
        let (plots, plot) = (&self.view.land().plots, self.plot(tile));
        let is_spare = plot.earthwork == 0 && self.is_vacant(tile) && !self.survey.is_sheltered(tile);
        let is_undrained = |&(_, next): &(Dir, Pos)| {
            self.owns(next)
                && plots[next].farm().is_some()
                && self.survey.is_sheltered(next)
                && plots.neighbours(next).all(|(_, beside)| plots[beside].earthwork >= 0)
        };
        // A trench in a river's bank would let the river out, and one in the flats would put them beyond a mill's lift.
        (is_spare && plot.channel.is_none() && plot.ground_cm() >= 0).then(|| {
            let farms = plots.neighbours(tile).filter(is_undrained).count() as i32;
            let worth = farms * self.prices.of(self.view.rules().yields.drained_farm)
                - self.worth_as(tile, *plot)
                - PERSON / 2;
            Project::on_tile(TileWork::Trench, tile, worth)
        })
    }
}

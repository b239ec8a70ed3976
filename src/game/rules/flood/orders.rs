//! The five orders of a watch, and the crews that carry them out.

use crate::game::messages::{
    DiplomacyCommand, Event, Happening, Refusal, WatchCommand, WatchRefusal, require,
};
use crate::game::ruleset::Ruleset;
use crate::game::state::{Dike, Game, Land, Sight, StormOrder, Watch};
use crate::game::types::{Knack, NationId, Reason};
use crate::grid::{Edge, Pos};

impl Game {
    /// The crews that a nation has in a great flood.
    pub fn crews(&self, nation: NationId) -> i32 {
        let storms = &self.rules.storms;
        (storms.crews + self.population(nation) / storms.people_a_crew).min(storms.max_crews)
            + self.knack(nation, Knack::Crews)
    }

    /// Those that neither stand on a dike nor are out on an errand of this watch.
    pub fn free_crews(&self, nation: NationId) -> i32 {
        let Some(watch) = &self.watch else { return 0 };
        let is_busy = |&&(by, number, order): &&(NationId, u8, StormOrder)| {
            let is_errand = number == watch.number && !matches!(order, StormOrder::LetIn(_));
            by == nation && (is_errand || order.post().is_some())
        };
        (self.crews(nation) - watch.orders.iter().filter(is_busy).count() as i32).max(0)
    }

    pub(in crate::game) fn check_watch(
        &self,
        nation: NationId,
        command: WatchCommand,
    ) -> Result<(), Refusal> {
        require(self.watch_awaits().any(|awaited| awaited == nation), WatchRefusal::NoWatch.into())?;
        match command {
            WatchCommand::Order(order) => self.check_storm_order(nation, order),
            WatchCommand::Pass | WatchCommand::Delegate => Ok(()),
        }
    }

    pub(in crate::game) fn check_storm_order(
        &self,
        nation: NationId,
        order: StormOrder,
    ) -> Result<(), Refusal> {
        let watch = self.watch.as_ref().ok_or(WatchRefusal::NoWatch)?;
        let is_unmanned = |edge| require(!watch.is_manned(edge), WatchRefusal::Manned.into());
        match order {
            StormOrder::Man(edge) | StormOrder::LetIn(edge) => {
                require(!self.own_dike(nation, edge)?.is_breached(), Refusal::Breached)?;
                is_unmanned(edge)?;
            }
            StormOrder::StopGap(edge) => {
                require(self.own_dike(nation, edge)?.is_breached(), WatchRefusal::NoGap.into())?;
                is_unmanned(edge)?;
                require(self.has_ship_for(nation, watch, edge), WatchRefusal::NoShip.into())?;
                self.check_funds(nation, self.rules.storms.ship)?;
            }
            StormOrder::Evacuate(id) => {
                let town = self.settlements.get(&id).filter(|town| town.owner == nation);
                let town = town.ok_or(Refusal::NoSuchSettlement)?;
                require(self.unsheltered(id) > 0, WatchRefusal::AllSafe.into())?;
                let is_passable = self.plot(town.pos).depth_cm <= self.rules.damage.drowning_starts_cm;
                require(is_passable, WatchRefusal::TooLate.into())?;
            }
            StormOrder::CutTheirs(edge) => {
                self.check_foreign_dike(nation, edge)?;
                require(!self.land.dikes[&edge].is_breached(), Refusal::Breached)?;
            }
        }
        require(
            matches!(order, StormOrder::LetIn(_)) || self.free_crews(nation) > 0,
            WatchRefusal::NoCrew.into(),
        )
    }

    /// Whether a port in reach of a gap has a ship left. Each has one for each of its berths.
    fn has_ship_for(&self, nation: NationId, watch: &Watch, gap: Edge) -> bool {
        let reach = self.rules.storms.ship_reach;
        let is_near = |edge: Edge, port: Pos| edge.sides().iter().any(|it| it.distance(port) <= reach);
        self.territory(nation).filter(|&(tile, _)| is_near(gap, tile)).any(|(tile, plot)| {
            let is_from_here = |&&(by, _, order): &&(NationId, u8, StormOrder)| {
                by == nation && matches!(order, StormOrder::StopGap(edge) if is_near(edge, tile))
            };
            plot.port().is_some_and(|port| {
                !port.wrecked
                    && !port.stranded
                    && watch.orders.iter().filter(is_from_here).count() < self.rules.work(port.kind).berths
            })
        })
    }

    fn check_foreign_dike(&self, nation: NationId, edge: Edge) -> Result<(), Refusal> {
        require(self.land.has_edge(edge), Refusal::OffMap)?;
        let is_near = |tile: Pos| {
            let mut near = tile.within(self.rules.storms.cut_reach).filter_map(|it| self.land.plots.get(it));
            self.sight_of(nation, tile) == Sight::Seen && near.any(|plot| plot.owner() == Some(nation))
        };
        require(edge.sides().into_iter().any(is_near), WatchRefusal::OutOfReach.into())?;
        let dike = self.land.dikes.get(&edge).ok_or(Refusal::NoDike)?;
        require(dike.owner != nation, WatchRefusal::OwnDike.into())
    }

    /// Whether cutting a dike of `victim` would be an act of war: it is, while an earlier cut still rankles.
    pub fn cut_means_war(&self, nation: NationId, victim: NationId) -> bool {
        self.reasons(victim, nation).iter().any(|line| line.0 == Reason::DikeCut)
            && self.check_diplomacy(nation, &DiplomacyCommand::DeclareWar(victim)).is_ok()
    }

    pub(in crate::game) fn apply_watch(&mut self, nation: NationId, command: WatchCommand) -> Vec<Event> {
        let Some(watch) = &mut self.watch else { return Vec::new() };
        let mut events = Vec::new();
        match command {
            WatchCommand::Pass => _ = watch.passed.insert(nation),
            WatchCommand::Delegate => _ = watch.delegated.insert(nation),
            WatchCommand::Order(order) => {
                watch.orders.push((nation, watch.number, order));
                watch.is_stale |= !matches!(order, StormOrder::Evacuate(_));
                self.nation_mut(nation).storms.storm_orders += 1;
                events = self.carry_out_storm_order(nation, order);
            }
        }
        events
    }

    fn carry_out_storm_order(&mut self, nation: NationId, order: StormOrder) -> Vec<Event> {
        let (storms, mut events) = (self.rules.storms.clone(), Vec::new());
        self.land.obey(&self.rules, order);
        match order {
            StormOrder::Man(_) => {}
            StormOrder::StopGap(_) => self.nation_mut(nation).goods -= storms.ship,
            StormOrder::Evacuate(id) => {
                let town = self.settlement_mut(id);
                town.evacuated = (town.evacuated + storms.evacuees).min(town.people);
            }
            StormOrder::LetIn(edge) => self.cut_in_flood(nation, edge),
            StormOrder::CutTheirs(edge) => {
                let victim = self.land.dikes[&edge].owner;
                if self.cut_means_war(nation, victim) {
                    events = self.declare_war(nation, victim);
                }
                if self.has_met(victim, nation) {
                    self.feel(victim, nation, Reason::DikeCut, 1);
                }
                self.cut_in_flood(nation, edge);
                events.push(Event { nation: victim, what: Happening::CutInFlood { edge, by: nation } });
                self.look_around(victim);
            }
        }
        events
    }

    fn cut_in_flood(&mut self, nation: NationId, edge: Edge) {
        self.note_cut(nation, edge);
        if let Some(water) = self.watch.as_mut().and_then(|watch| watch.water.as_mut()) {
            water.strain.cuts.push(edge);
        }
    }
}

impl Land {
    /// What an order does to a dike.
    pub(super) fn obey(&mut self, rules: &Ruleset, order: StormOrder) {
        match order {
            StormOrder::Man(edge) | StormOrder::StopGap(edge) => {
                self.dikes.entry(edge).and_modify(|dike| {
                    dike.crest_cm += rules.storms.sandbag_cm;
                    dike.condition = (dike.condition + rules.storms.patch_points).min(Dike::SOUND);
                });
            }
            StormOrder::LetIn(edge) | StormOrder::CutTheirs(edge) => {
                self.dikes.entry(edge).and_modify(|dike| dike.condition = 0);
            }
            StormOrder::Evacuate(_) => {}
        }
    }
}

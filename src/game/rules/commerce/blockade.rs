//! Blockades, and the fights in which guard ships break them.

use std::collections::{BTreeMap, BTreeSet};

use rand::RngExt;

use crate::game::messages::{CommerceNews, Event};
use crate::game::rules::diplomacy::Grievance;
use crate::game::state::{Errand, Game, Route, RouteStatus};
use crate::game::types::{NationId, Purpose, dice};
use crate::grid::Pos;

/// A nation's squadrons in one place, each named by the port that it comes from.
type Fleet = Vec<Pos>;

impl Game {
    /// The ships of a squadron from a port: one for each of its berths.
    pub fn squadron_ships(&self, port: Pos) -> u32 {
        self.plot(port).port().map_or(1, |port| self.rules.work(port.kind).berths.max(1) as u32)
    }

    /// Shuts each port that squadrons lie before, unless its nation's guards beat them. A guard fights once in a turn.
    pub(super) fn contest_blockades(&mut self) -> Vec<Event> {
        let mut blockades: BTreeMap<(Pos, NationId, NationId), Fleet> = BTreeMap::new();
        for by in self.nation_ids() {
            for route in self.squadrons(by, Errand::Blockade) {
                blockades.entry((route.to, route.host, by)).or_default().push(route.from);
            }
        }
        let (mut events, mut have_fought) = (Vec::new(), BTreeSet::new());
        for ((port, host, by), fleet) in blockades {
            self.note_fighting(by, host);
            let can_come =
                |from: &Pos| !have_fought.contains(from) && self.open_way(host, *from, port).is_some();
            let guards: Fleet =
                self.squadrons(host, Errand::Guard).map(|it| it.from).filter(can_come).collect();
            have_fought.extend(guards.iter().copied());
            let is_broken = !guards.is_empty() && self.do_guards_win(port, &guards, &fleet);
            if !guards.is_empty() {
                let (victor, loser, ships) = if is_broken { (host, by, &fleet) } else { (by, host, &guards) };
                self.sink_weakest(loser, ships, is_broken.then_some(port));
                self.record_grievance(loser, victor, Grievance::BattleLost);
                self.tally.sea_fights += 1;
                for (nation, enemy) in [(victor, loser), (loser, victor)] {
                    events.push(CommerceNews::SeaFight { port, enemy, is_won: nation == victor }.to(nation));
                }
            }
            if !is_broken {
                self.commerce.books[host.index()].blockaded.insert(port, by);
                self.record_grievance(host, by, Grievance::Blockade);
            }
        }
        events
    }

    fn squadrons(&self, nation: NationId, errand: Errand) -> impl Iterator<Item = &Route> {
        self.sea_routes(nation)
            .iter()
            .filter(move |it| (it.errand, it.status) == (errand, RouteStatus::Sailing))
    }

    /// Each side's chance goes by the square of its ships.
    fn do_guards_win(&self, port: Pos, guards: &Fleet, blockade: &Fleet) -> bool {
        let weight = |fleet: &Fleet| fleet.iter().map(|&from| self.squadron_ships(from)).sum::<u32>().pow(2);
        let occasion = u64::from(self.turn.0) << 32 | self.land.plots.offset(port) as u64;
        dice(self.seed(), Purpose::SeaFight, occasion)
            .random_ratio(weight(guards), weight(guards) + weight(blockade))
    }

    /// Sinks one squadron of a fleet that blockades a port, or else of one that guards.
    fn sink_weakest(&mut self, nation: NationId, fleet: &Fleet, blockaded: Option<Pos>) {
        let Some(&from) = fleet.iter().min_by_key(|&&from| self.squadron_ships(from)) else { return };
        let sunk = (from, blockaded.unwrap_or(from));
        self.commerce.books[nation.index()].routes.retain(|route| (route.from, route.to) != sunk);
    }
}

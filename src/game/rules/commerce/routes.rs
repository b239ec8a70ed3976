//! Ships between ports: trade routes, and squadrons in war.
//!
//! A route is laid by the chart, which is the water as its nation remembers it, so laying one tells nothing. Each
//! turn its ship then seeks a way over the charted water as it really is, and the route ends if there is none.

use pathfinding::prelude::bfs;

use crate::game::messages::{Account, AccountLine, CommerceNews, CommerceRefusal, Event, Refusal, require};
use crate::game::state::{Errand, Game, Memory, Plot, Port, Route, RouteEnding, RouteStatus, Sight};
use crate::game::types::{Good, Goods, NationId, Rule, Treaty, percent_of};
use crate::grid::{Dir, Pos};

impl Game {
    pub fn sea_routes(&self, nation: NationId) -> &[Route] {
        &self.commerce.books[nation.index()].routes
    }

    /// The nation that blockades one of `nation`'s ports.
    pub fn blockader(&self, nation: NationId, port: Pos) -> Option<NationId> {
        self.commerce.books[nation.index()].blockaded.get(&port).copied()
    }

    /// What foreign ships pay in a nation's ports this turn.
    pub fn harbour_dues(&self, nation: NationId) -> i32 {
        self.commerce.books[nation.index()].dues
    }

    /// Whether a port can send out another ship of a kind. It has room for one of each, and a harbour for two.
    pub fn has_berth(&self, nation: NationId, port: Pos, errand: Errand) -> bool {
        let out = self.sea_routes(nation).iter().filter(|route| (route.from, route.errand) == (port, errand));
        self.plot(port).port().is_some_and(|port| out.count() < self.rules.work(port.kind).berths)
    }

    /// Every port on a nation's chart, with its owner.
    pub fn charted_ports(&self, nation: NationId) -> impl Iterator<Item = (Pos, NationId)> {
        self.land.plots.positions().filter_map(move |tile| Some((tile, self.charted_port(nation, tile)?.1)))
    }

    /// What a trade route earns a nation in each turn that it sails.
    pub fn route_yield(&self, nation: NationId, from: Pos, to: Pos) -> Account {
        let (rules, money) = (&self.rules.commerce.routes, |amount| Goods::of(Good::Money, amount));
        let ends = || [from, to].into_iter().filter_map(|tile| self.charted_port(nation, tile));
        let mut account = Account::default();
        account.add(AccountLine::Cargo, money(rules.cargo));
        account.add(
            AccountLine::Distance,
            money(from.distance(to).min(rules.farthest_tiles) / rules.tiles_a_guilder),
        );
        account.add(
            AccountLine::Harbours,
            money(ends().map(|end| self.rules.work(end.0.kind).route_money).sum()),
        );
        if ends().any(|end| end.1 != nation) {
            account.add(
                AccountLine::ForeignWares,
                money(percent_of(account.total().money, rules.foreign_percent)),
            );
        }
        let plain = account.total().money;
        account.add(
            AccountLine::LeadersAndCustoms,
            money(self.modified(nation, Rule::RouteYield, plain) - plain),
        );
        account
    }

    /// What a ship between two ports would be for.
    pub fn errand(&self, nation: NationId, from: Pos, to: Pos, host: NationId) -> Errand {
        match self.at_war(nation, host) {
            _ if from == to => Errand::Guard,
            true => Errand::Blockade,
            false => Errand::Trade,
        }
    }

    /// The route that a nation would lay between two ports, its cost aside.
    pub fn chart_route(&self, nation: NationId, from: Pos, to: Pos) -> Result<Route, CommerceRefusal> {
        use CommerceRefusal::*;
        let (home, _) = self.charted_port(nation, from).filter(|it| it.1 == nation).ok_or(NoHomePort)?;
        let is_at_war = self.enemies(nation).next().is_some();
        let (_, host) = self.charted_port(nation, to).filter(|_| to != from || is_at_war).ok_or(NoPort)?;
        let errand = self.errand(nation, from, to, host);
        let routes = self.sea_routes(nation);
        let is_served = |it: &Route| [(from, to), (to, from)].contains(&(it.from, it.to));
        let faults = [
            (routes.iter().any(is_served), Served),
            (
                errand == Errand::Trade && from.distance(to) < self.rules.commerce.routes.shortest_tiles,
                TooNear,
            ),
            (home.wrecked, PortWrecked),
        ];
        faults.into_iter().find(|fault| fault.0).map_or(Ok(()), |fault| Err(fault.1))?;
        let way = self
            .find_way(
                from,
                to,
                |tile| Some(&self.chart(nation, tile)?.plot),
                |tile, dir| self.is_charted_passage(nation, tile, dir),
            )
            .ok_or(NoWater)?;
        if !self.may_sail(nation, host, errand) {
            return Err(NoPact);
        }
        self.has_berth(nation, from, errand)
            .then_some(Route { errand, from, to, host, way, status: RouteStatus::Fitting })
            .ok_or(NoBerth)
    }

    pub(super) fn check_route(&self, nation: NationId, from: Pos, to: Pos) -> Result<(), Refusal> {
        self.check_funds(nation, self.chart_route(nation, from, to)?.errand.cost(&self.rules))
    }

    pub(super) fn lay_route(&mut self, nation: NationId, from: Pos, to: Pos) {
        if let Ok(route) = self.chart_route(nation, from, to) {
            self.nations[nation.index()].goods -= route.errand.cost(&self.rules);
            self.tally.trades += u32::from(route.errand == Errand::Trade);
            self.commerce.books[nation.index()].routes.push(route);
        }
    }

    pub(super) fn check_own_route(&self, nation: NationId, from: Pos, to: Pos) -> Result<(), Refusal> {
        let exists = self.sea_routes(nation).iter().any(|route| (route.from, route.to) == (from, to));
        require(exists, CommerceRefusal::NoSuchRoute.into())
    }

    pub(in crate::game) fn budget_commerce(&self, nation: NationId, account: &mut Account) {
        let (book, money) = (&self.commerce.books[nation.index()], |amount| Goods::of(Good::Money, amount));
        for route in &book.routes {
            match (route.errand, route.status) {
                (Errand::Trade, RouteStatus::Sailing) => {
                    account
                        .add(AccountLine::SeaRoutes, self.route_yield(nation, route.from, route.to).total());
                }
                (Errand::Trade, _) => {}
                (Errand::Blockade | Errand::Guard, _) => {
                    account.add(AccountLine::Squadrons, money(-self.rules.commerce.routes.squadron_upkeep))
                }
            }
        }
        account.add(AccountLine::HarbourDues, money(book.dues));
        for &port in book.blockaded.keys().filter(|&&port| self.plot(port).owner() == Some(nation)) {
            account.add(AccountLine::PortsBlockaded, money(-self.tile_yield(port).total().money));
        }
    }

    /// Sends every ship out for the new turn. Squadrons go first, since they decide which traders get through.
    pub(in crate::game) fn sail(&mut self) -> Vec<Event> {
        let was_blockaded: Vec<_> =
            self.commerce.books.iter_mut().map(|book| std::mem::take(&mut book.blockaded)).collect();
        self.commerce.books.iter_mut().for_each(|book| book.dues = 0);
        let mut events = self.send_out(Errand::Guard);
        events.extend(self.send_out(Errand::Blockade));
        events.extend(self.contest_blockades());
        events.extend(self.send_out(Errand::Trade));
        for (nation, before) in self.nation_ids().zip(was_blockaded) {
            let now = self.commerce.books[nation.index()].blockaded.iter();
            let new = now.filter(|(port, _)| !before.contains_key(port));
            events.extend(new.map(|(&port, &by)| CommerceNews::Blockaded { port, by }.to(nation)));
        }
        events
    }

    fn send_out(&mut self, errand: Errand) -> Vec<Event> {
        let mut events = Vec::new();
        for nation in self.nation_ids() {
            let mut routes = std::mem::take(&mut self.commerce.books[nation.index()].routes);
            routes.retain_mut(|route| {
                let ending = (route.errand == errand).then(|| self.voyage(nation, route).err()).flatten();
                events.extend(
                    ending.map(|why| CommerceNews::RouteEnded { from: route.from, errand, why }.to(nation)),
                );
                ending.is_none()
            });
            self.commerce.books[nation.index()].routes = routes;
        }
        events
    }

    /// The way that a nation's ship would really find between two ports.
    pub(super) fn open_way(&self, nation: NationId, from: Pos, to: Pos) -> Option<Vec<Pos>> {
        let is_open =
            |tile: Pos, dir| self.knows(nation, tile.step(dir)) && self.land.is_navigable(tile, dir);
        self.find_way(from, to, |tile| Some(self.plot(tile)), is_open)
    }

    fn voyage(&mut self, nation: NationId, route: &mut Route) -> Result<(), RouteEnding> {
        let port_of =
            |tile: Pos, owner| self.plot(tile).port().filter(|_| self.plot(tile).owner() == Some(owner));
        let ends = port_of(route.from, nation).zip(port_of(route.to, route.host));
        let way = self.open_way(nation, route.from, route.to);
        // The crew brings home what it has seen, or the chart would offer a lost route for ever.
        for &tile in &route.way {
            let in_sight = self.sight_of(nation, tile) == Sight::Seen;
            self.nation_mut(nation).memory[tile] = Some(self.memory_of(tile, in_sight));
        }
        let (home, away) = ends.ok_or(RouteEnding::PortLost)?;
        if !self.may_sail(nation, route.host, route.errand) {
            return Err(RouteEnding::TermsChanged);
        }
        route.way = way.ok_or(RouteEnding::Cut)?;
        let is_shut = self.blockader(nation, route.from).or(self.blockader(route.host, route.to)).is_some();
        route.status = match route.errand {
            _ if self.outlook.ice => RouteStatus::Frozen,
            _ if home.wrecked => RouteStatus::Wrecked,
            Errand::Trade if away.wrecked => RouteStatus::Wrecked,
            Errand::Trade if is_shut => RouteStatus::Blockaded,
            _ => RouteStatus::Sailing,
        };
        if (route.errand, route.status) == (Errand::Trade, RouteStatus::Sailing) && route.host != nation {
            let earned = self.route_yield(nation, route.from, route.to).total().money;
            self.commerce.books[route.host.index()].dues +=
                percent_of(earned, self.rules.commerce.routes.dues_percent);
            self.record_trade(nation, route.host, earned);
        }
        Ok(())
    }

    fn may_sail(&self, nation: NationId, host: NationId, errand: Errand) -> bool {
        match errand {
            Errand::Trade => host == nation || self.has_treaty(nation, host, Treaty::TradePact),
            Errand::Blockade => self.at_war(nation, host),
            Errand::Guard => self.enemies(nation).next().is_some(),
        }
    }

    /// The shortest way between two quays. `is_open` says whether a boat can go from a tile to its neighbour; the far
    /// quay may be dry, so the last step is judged from its side.
    fn find_way<'a>(
        &self,
        from: Pos,
        to: Pos,
        plot: impl Fn(Pos) -> Option<&'a Plot>,
        is_open: impl Fn(Pos, Dir) -> bool,
    ) -> Option<Vec<Pos>> {
        let onward = |&tile: &Pos| {
            let (plot, is_open) = (&plot, &is_open);
            let can_go = move |&(dir, next): &(Dir, Pos)| {
                let has_no_bank = || plot(tile).zip(plot(next)).is_some_and(|(a, b)| a.shares_water(dir, b));
                if next == to {
                    is_open(to, dir.opposite())
                } else {
                    is_open(tile, dir) && (tile == from || has_no_bank())
                }
            };
            self.land.plots.neighbours(tile).filter(can_go).map(|(_, next)| next)
        };
        bfs(&from, onward, |&tile| tile == to)
    }

    fn chart(&self, nation: NationId, tile: Pos) -> Option<&Memory> {
        self.nation(nation).memory.get(tile)?.as_ref()
    }

    fn charted_port(&self, nation: NationId, tile: Pos) -> Option<(Port, NationId)> {
        let plot: &Plot = &self.chart(nation, tile)?.plot;
        plot.port().zip(plot.owner())
    }

    fn is_charted_passage(&self, nation: NationId, tile: Pos, dir: Dir) -> bool {
        self.chart(nation, tile.step(dir)).is_some_and(|next| {
            next.plot.floats()
                && next.dikes[dir.opposite() as usize].is_none_or(|dike| dike.lets_boats_pass())
        })
    }
}

//! The one door into a game: a command is checked, then carried out, and returns what happened.

use crate::game::messages::{Command, Event, Happening, Refusal, require};

use crate::game::state::{Building, DikeGate, Game, Mill, Orders, Unit};
use crate::game::types::{Goods, NationId, Rule, UnitId, UnitKind};
use crate::grid::Pos;

impl Game {
    /// Whether a nation may give a command now, or why not.
    pub fn check(&self, nation: NationId, command: &Command) -> Result<(), Refusal> {
        let own = self.nations.get(nation.index()).filter(|own| own.is_playing()).ok_or(Refusal::GameOver)?;
        // Battles and watches come after the turn has been ended, so they judge the time of their own commands.
        require(
            !own.has_ended_turn || matches!(command, Command::War(_) | Command::Watch(_)),
            Refusal::TurnEnded,
        )?;
        self.check_scenario(command)?;
        match *command {
            Command::Plan(work) => self.check_new_plan(nation, work),
            Command::Unplan(work) | Command::Hurry(work) => {
                require(own.plans.contains(&work), Refusal::NotPlanned)
            }
            Command::Move { unit, to } | Command::Order { unit, orders: Orders::GoTo(to) } => {
                let unit = self.own_unit(nation, unit)?;
                self.check_known(nation, to)?;
                require(self.routes_to(unit, [to]).path_to(to).is_some(), Refusal::NoWay)
            }
            Command::Build { unit, work } => self.check_build(self.own_unit(nation, unit)?, work),
            Command::Order { unit, .. } | Command::Disband(unit) => self.own_unit(nation, unit).map(drop),
            Command::Recruit { settlement, .. } => {
                let home = self.settlements.get(&settlement).filter(|home| home.owner == nation);
                let needed = self.rules.people.fewest + self.rules.units.people;
                require(
                    home.ok_or(Refusal::NoSuchSettlement)?.people >= needed,
                    Refusal::NeedsPeople(needed),
                )?;
                self.check_funds(nation, self.unit_cost(nation))
            }
            Command::SetGate { edge, gate } => {
                require(!self.own_dike(nation, edge)?.is_breached(), Refusal::Breached)?;
                let across = [edge.forward(), edge.forward().opposite()].map(DikeGate::Sluice);
                require(
                    !matches!(gate, DikeGate::Sluice(_)) || across.contains(&gate),
                    Refusal::SluiceAlongDike,
                )
            }
            Command::AimMill { mill, outlet } => {
                self.check_territory(nation, mill)?;
                require(self.plot(mill).mill().is_some(), Refusal::NoMill)?;
                require(self.land.plots.contains(mill.step(outlet)), Refusal::OffMap)
            }
            Command::Court(ref command) => self.check_court(nation, command),
            Command::Diplomacy(ref command) => self.check_diplomacy(nation, command),
            Command::Commerce(ref command) => self.check_commerce(nation, command),
            Command::War(ref command) => self.check_war(nation, command),
            Command::Watch(command) => self.check_watch(nation, command),
            Command::Growth(command) => self.check_growth(nation, command),
            Command::SetAutoRepair(_) | Command::EndTurn => Ok(()),
        }
    }

    /// Carries out a command. A refused command changes nothing.
    pub fn apply(&mut self, nation: NationId, command: &Command) -> Result<Vec<Event>, Refusal> {
        self.check(nation, command)?;
        self.note_pace(nation, command);
        // What happened to this nation, and what may concern others too.
        let (mut happened, mut events) = (Vec::new(), Vec::new());
        match *command {
            Command::Plan(work) => self.nation_mut(nation).plans.push(work),
            Command::Unplan(work) => self.nation_mut(nation).plans.retain(|&plan| plan != work),
            Command::Hurry(work) => self.nation_mut(nation).plans.sort_by_key(|&plan| plan != work),
            Command::Move { unit, to } => {
                self.unit_mut(unit).steered = true;
                self.go_to(unit, to, &mut happened);
            }
            Command::Build { unit, work } => self.build(unit, work, &mut happened),
            Command::Order { unit, orders } => {
                (self.unit_mut(unit).orders, self.unit_mut(unit).steered) = (orders, false)
            }
            Command::Recruit { settlement, kind } => {
                let cost = self.unit_cost(nation);
                self.nation_mut(nation).goods -= cost;
                self.settlement_mut(settlement).people -= self.rules.units.people;
                happened.push(Happening::Recruited(self.muster(
                    nation,
                    kind,
                    self.settlements[&settlement].pos,
                )));
            }
            Command::Disband(unit) => self.disband(unit),
            Command::SetGate { edge, gate } => {
                self.land.dikes.entry(edge).and_modify(|dike| dike.gate = gate);
                self.note_cut(nation, edge);
            }
            Command::AimMill { mill, outlet } => {
                let plot = &mut self.land.plots[mill];
                plot.building = plot.mill().map(|mill| Building::Mill(Mill { outlet, ..mill }));
            }
            Command::SetAutoRepair(on) => self.nation_mut(nation).auto_repair = on,
            Command::Court(ref command) => events = self.apply_court(nation, command),
            Command::Diplomacy(ref command) => events = self.apply_diplomacy(nation, command),
            Command::Commerce(ref command) => events = self.apply_commerce(nation, command),
            Command::War(ref command) => events = self.apply_war(nation, command),
            Command::Watch(command) => events = self.apply_watch(nation, command),
            Command::Growth(command) => happened = self.apply_growth(nation, command),
            Command::EndTurn => {
                happened = self.let_event_lapse(nation);
                self.follow_orders(nation, &mut happened);
                self.nation_mut(nation).has_ended_turn = true;
                if self.waiting_for().next().is_none() {
                    events = self.march();
                }
            }
        }
        let is_on_paper = matches!(
            command,
            Command::Plan(_) | Command::Unplan(_) | Command::Hurry(_) | Command::Order { .. }
        );
        if !is_on_paper {
            happened.extend(self.look_around(nation).then_some(Happening::Revealed));
            events.extend(self.meet_strangers(nation));
        }
        Ok(happened.into_iter().map(|what| Event { nation, what }).chain(events).collect())
    }

    pub fn unit_cost(&self, nation: NationId) -> Goods {
        self.rules.units.cost.map(|amount| self.modified(nation, Rule::UnitCost, amount))
    }

    pub(super) fn check_funds(&self, nation: NationId, cost: Goods) -> Result<(), Refusal> {
        let short = self.nation(nation).goods.short_of(cost);
        require(short == Goods::NONE, Refusal::TooPoor(short))
    }

    fn own_unit(&self, nation: NationId, id: UnitId) -> Result<&Unit, Refusal> {
        self.units.get(&id).filter(|unit| unit.owner == nation).ok_or(Refusal::NoSuchUnit)
    }

    pub(in crate::game) fn muster(&mut self, owner: NationId, kind: UnitKind, pos: Pos) -> UnitId {
        let id = UnitId(self.take_id());
        let moves = self.full_moves(owner);
        let orders = Orders::Plans;
        self.units.insert(
            id,
            Unit { kind, owner, pos, aboard: false, moves, has_worked: false, steered: false, orders },
        );
        id
    }

    fn disband(&mut self, id: UnitId) {
        let home = self.units.remove(&id).and_then(|unit| self.nearest_settlement(unit.owner, unit.pos));
        if let Some(home) = home {
            self.settlement_mut(home).people += self.rules.units.people;
        }
    }
}

//! From the map to a battle: who takes the field, and with what odds.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::camp::SCOUTED_RADIUS;
use crate::game::messages::{BattleMove, Event};
use crate::game::rules::battle::Prize;
use crate::game::ruleset::Ruleset;
use crate::game::state::{Battle, Battlefield, Controller, Duty, Game, Regiment, Settlement, Side, Troop};
use crate::game::types::{NationId, RegimentId, RegimentKind, Rule};
use crate::grid::{Dir, Pos};

/// Where an army is too large for the field, no more guns than this take the place of other regiments.
const GUNS_IN_A_FULL_LINE: usize = 3;

/// A regiment that is about to attack.
#[derive(Clone, Copy)]
struct Arrival {
    id: RegimentId,
    by_sea: bool,
    heading: Dir,
}

/// How an attack went in trials on what is known.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Odds {
    pub trials: u32,
    pub wins: u32,
    /// The mean share of its health that the attacking army lost.
    pub loss_percent: i32,
}

impl Odds {
    pub fn percent(self) -> i32 {
        (100 * self.wins / self.trials.max(1)) as i32
    }
}

impl Settlement {
    /// The bands of townspeople who turn out when it is attacked.
    pub fn burghers(&self, rules: &Ruleset) -> i32 {
        (rules.war.battle.min_burghers + self.people / rules.war.battle.people_per_burghers)
            .min(rules.war.battle.max_burghers)
    }

    /// The per cent of a blow that its walls stop.
    pub fn walls(&self, rules: &Ruleset) -> i32 {
        rules.level(self.level).walls
    }
}

impl Game {
    /// Fights a battle for a town or a camp several times over with dice of its own, whether or not there is a war.
    /// Regiments with no way there are left out. Ask a view, or it tells what the fog hides.
    pub fn odds(&self, regiments: &BTreeSet<RegimentId>, to: Pos, trials: u32) -> Option<Odds> {
        let mut army = Vec::new();
        for column in self.by_tile(regiments).into_values() {
            let Ok(way) = self.army_way(&column, to) else { continue };
            let (by_sea, heading) = (way.stops.iter().rev().take(2).any(|stop| stop.aboard), way.heading());
            army.extend(column.into_iter().map(|id| Arrival { id, by_sea, heading }));
        }
        let opening = self.draw_up(&army, to)?;
        let (mut wins, mut left) = (0, 0);
        for trial in 0..trials {
            let mut battle = opening.clone();
            battle.resolve(&self.rules, trial.into());
            wins += u32::from(battle.winner() == Some(Side::Attacker));
            let attackers = battle.now().troops.iter().filter(|troop| troop.side == Side::Attacker);
            left += attackers.map(|troop| battle.health_after(&self.rules, troop)).sum::<i32>();
        }
        let before = (opening.now().health_of(Side::Attacker) * trials as i32).max(1);
        Some(Odds { trials, wins, loss_percent: 100 - 100 * left / before })
    }

    /// Makes a person's move, and goes on until a person is awaited again or the last battle is over.
    pub(super) fn fight(&mut self, action: BattleMove) -> Vec<Event> {
        let seed = self.seed();
        if let Some(battle) = &mut self.war.battle {
            battle.play(&self.rules, action, seed);
        }
        self.press_assaults()
    }

    /// Fights the battles that are due, one after another, until one awaits a person.
    pub(super) fn press_assaults(&mut self) -> Vec<Event> {
        let mut events = Vec::new();
        while let Some(mut battle) = self.war.battle.take().or_else(|| self.next_battle()) {
            battle.let_generals_play(&self.rules, self.seed());
            if battle.winner().is_none() {
                self.war.battle = Some(battle);
                break;
            }
            events.extend(self.drop_peace_offers(battle.nations));
            events.extend(self.conclude(&battle));
            self.war.fought.push(battle);
        }
        events
    }

    /// Opens the next battle, those in the field first. An army whose goal has meanwhile gone stays where it is.
    fn next_battle(&mut self) -> Option<Battle> {
        loop {
            let arrival = |(id, regiment): (RegimentId, &Regiment)| match regiment.duty {
                Duty::Assault { to, by_sea, heading } => {
                    Some((to, regiment.owner, Arrival { id, by_sea, heading }))
                }
                _ => None,
            };
            let arrivals: Vec<_> = self.regiments().filter_map(arrival).collect();
            let &(to, attacker, _) = arrivals.iter().min_by_key(|it| self.plot(it.0).settled)?;
            let army: Vec<Arrival> =
                arrivals.iter().filter(|it| (it.0, it.1) == (to, attacker)).map(|it| it.2).collect();
            army.iter().for_each(|arrival| self.assign(arrival.id, Duty::Returning));
            if let Some(battle) = self.draw_up(&army, to).filter(|it| self.at_war(attacker, it.nations[1])) {
                self.tally.battles += 1;
                self.note_fighting(attacker, battle.nations[1]);
                self.reveal(attacker, to, SCOUTED_RADIUS);
                return Some(battle);
            }
        }
    }

    fn draw_up(&self, army: &[Arrival], at: Pos) -> Option<Battle> {
        let attacker = self.regiment(army.first()?.id)?.owner;
        let (prize, defender, defenders) = self.defence(attacker, at)?;
        let enlist =
            |it: &Arrival| Some(self.troop(Some(it.id), self.regiment(it.id)?, Side::Attacker, it.by_sea));
        let mut troops = self.best_of(army.iter().filter_map(enlist).collect());
        let (regiments, burghers) = defenders.into_iter().partition(|troop| troop.regiment.is_some());
        troops.extend([self.best_of(regiments), burghers].concat());
        let heading =
            Dir::ALL.into_iter().max_by_key(|&dir| army.iter().filter(|it| it.heading == dir).count())?;
        let nations = [attacker, defender];
        let generals = nations.map(|nation| match self.nation(nation).controller {
            Controller::Person => None,
            Controller::Computer(skill) => Some(skill),
        });
        let ground = Battlefield::survey(&self.land, self.outlook.ice, at, heading);
        Some(Battle::new(&self.rules, self.tally.battles, prize, nations, generals, ground, troops))
    }

    /// What an attacker finds on a tile: a town with its garrison and burghers, or an enemy's army.
    fn defence(&self, attacker: NationId, at: Pos) -> Option<(Prize, NationId, Vec<Troop>)> {
        let enlist =
            |(id, it): (RegimentId, &Regiment)| self.troop(Some(id), it, Side::Defender, it.is_aboard());
        let Some((province, town)) = self.settlement_at(at) else {
            let foe = self.foe_at(attacker, at)?;
            let nearest = self
                .settlements
                .values()
                .filter(|town| self.knows(foe, town.pos) || self.knows(attacker, town.pos));
            let name = nearest.min_by_key(|town| town.pos.distance_squared(at))?.name.clone();
            return Some((Prize { name, at, walls: None }, foe, self.army_at(foe, at).map(enlist).collect()));
        };
        let is_home = |(_, it): &(_, &Regiment)| !matches!(it.duty, Duty::Assault { .. } | Duty::Returning);
        let hunger = self.hungry_turns(province).max(0) * self.rules.war.siege.hunger_loss;
        let burghers = Regiment {
            health: (Regiment::WHOLE - hunger).max(1),
            ..Regiment::new(RegimentKind::Militia, town.owner, province)
        };
        let burghers =
            (0..town.burghers(&self.rules)).map(|_| self.troop(None, &burghers, Side::Defender, false));
        let troops = self.garrison(province).filter(is_home).map(enlist).chain(burghers).collect();
        Some((
            Prize { name: town.name.clone(), at, walls: Some(self.walls_now(province)) },
            town.owner,
            troops,
        ))
    }

    /// As many as the field holds, the strongest first.
    fn best_of(&self, mut troops: Vec<Troop>) -> Vec<Troop> {
        troops.sort_by_key(|troop| -self.rules.regiment(troop.kind).worth * troop.health);
        let mut guns = 0;
        let (mut line, reserve): (Vec<Troop>, Vec<Troop>) = troops.into_iter().partition(|troop| {
            guns += usize::from(troop.kind == RegimentKind::Cannon);
            troop.kind != RegimentKind::Cannon || guns <= GUNS_IN_A_FULL_LINE
        });
        line.extend(reserve);
        line.truncate(self.rules.war.battle.max_regiments);
        line
    }

    fn troop(&self, id: Option<RegimentId>, regiment: &Regiment, side: Side, boats: bool) -> Troop {
        let morale = self.rules.regiment(regiment.kind).morale
            + regiment.experience * self.rules.war.battle.experience_percent;
        // The wounded come to the field half beaten.
        let morale = self.modified_in(regiment.home, Rule::Morale, morale)
            * (Regiment::WHOLE + regiment.health)
            / (2 * Regiment::WHOLE);
        Troop { regiment: id, boats, ..Troop::new(regiment, side, morale) }
    }
}

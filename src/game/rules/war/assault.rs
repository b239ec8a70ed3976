//! From the map to a battle and back: who takes the field, and what becomes of them and of the town.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::regiment::SCOUTED_RADIUS;
use super::way::Marchers;
use crate::game::messages::{BattleMove, Event, WarNews, news};
use crate::game::rules::diplomacy::Grievance;
use crate::game::ruleset::Ruleset;
use crate::game::state::{Battle, Battlefield, Controller, Duty, Game, Regiment, Settlement, Side, Troop};
use crate::game::types::{NationId, RegimentId, RegimentKind, Rule, SettlementId};
use crate::grid::{Dir, Pos};

/// A regiment before an enemy town.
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
    /// Fights a battle for a town several times over with dice of its own, whether or not there is a war. Regiments
    /// with no way there are left out. Ask a view, or it tells what the fog hides.
    pub fn odds(&self, regiments: &BTreeSet<RegimentId>, to: Pos, trials: u32) -> Option<Odds> {
        let arrival = |&id: &RegimentId| {
            let regiment = self.regiment(id)?;
            let from = self.settlements.get(&regiment.home)?.pos;
            let way = self.army_way(regiment.owner, regiment.kind, from, to).ok()?;
            Some(Arrival { id, by_sea: way.by_sea, heading: way.heading() })
        };
        let opening = self.draw_up(&regiments.iter().filter_map(arrival).collect::<Vec<_>>(), to)?;
        let (mut wins, mut left) = (0, 0);
        for trial in 0..trials {
            let mut battle = opening.clone();
            battle.resolve(&self.rules, trial.into());
            wins += u32::from(battle.winner() == Some(Side::Attacker));
            left += battle.now().health_of(Side::Attacker);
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
            events.extend(self.conclude(&battle));
            self.war.fought.push(battle);
        }
        events
    }

    /// Opens the next battle. An army whose goal has meanwhile fallen to a friend goes home.
    fn next_battle(&mut self) -> Option<Battle> {
        loop {
            let mut before_towns = self.regiments().filter_map(|(id, regiment)| match regiment.duty {
                Duty::Assault { to, by_sea, heading } => {
                    Some((to, regiment.owner, Arrival { id, by_sea, heading }))
                }
                _ => None,
            });
            let (to, attacker, first) = before_towns.next()?;
            let mut army = vec![first];
            army.extend(before_towns.filter(|it| (it.0, it.1) == (to, attacker)).map(|it| it.2));
            army.iter().for_each(|arrival| self.assign(arrival.id, Duty::Returning));
            if let Some(battle) = self.draw_up(&army, to).filter(|it| self.at_war(attacker, it.nations[1])) {
                self.tally.battles += 1;
                self.reveal(attacker, to, SCOUTED_RADIUS);
                return Some(battle);
            }
        }
    }

    fn draw_up(&self, army: &[Arrival], at: Pos) -> Option<Battle> {
        let (province, town) = self.settlement_at(at)?;
        let nations = [self.regiment(army.first()?.id)?.owner, town.owner];
        let enlist = |id: RegimentId, side, boats| {
            let regiment = self.regiment(id)?;
            Some(Troop { regiment: Some(id), boats, ..self.troop(regiment, side) })
        };
        let attackers = army.iter().filter_map(|it| enlist(it.id, Side::Attacker, it.by_sea));
        let mut garrison: Vec<(RegimentId, &Regiment)> = self.garrison(province).collect();
        garrison.retain(|(_, it)| !matches!(it.duty, Duty::Assault { .. } | Duty::Returning));
        garrison.sort_by_key(|(_, it)| -it.strength(&self.rules));
        let defenders = garrison.iter().filter_map(|&(id, _)| enlist(id, Side::Defender, false));
        let burghers = Regiment {
            kind: RegimentKind::Militia,
            owner: town.owner,
            home: province,
            health: Regiment::WHOLE,
            experience: 0,
            duty: Duty::Ready,
        };
        let most = self.rules.war.battle.max_regiments;
        let troops = (attackers.take(most).chain(defenders.take(most)))
            .chain((0..town.burghers(&self.rules)).map(|_| self.troop(&burghers, Side::Defender)));
        let heading =
            Dir::ALL.into_iter().max_by_key(|&dir| army.iter().filter(|it| it.heading == dir).count())?;
        let generals = nations.map(|nation| match self.nation(nation).controller {
            Controller::Person => None,
            Controller::Computer(skill) => Some(skill),
        });
        let ground = Battlefield::survey(&self.land, self.outlook.ice, at, heading);
        Some(Battle::new(&self.rules, self.tally.battles, town, nations, generals, ground, troops.collect()))
    }

    fn troop(&self, regiment: &Regiment, side: Side) -> Troop {
        let morale = self.rules.regiment(regiment.kind).morale
            + regiment.experience * self.rules.war.battle.experience_percent;
        // The wounded come to the field half beaten.
        let morale = self.modified_in(regiment.home, Rule::Morale, morale)
            * (Regiment::WHOLE + regiment.health)
            / (2 * Regiment::WHOLE);
        Troop::new(regiment, side, morale)
    }

    /// Writes a battle's end onto the map.
    fn conclude(&mut self, battle: &Battle) -> Vec<Event> {
        let Some((province, _)) = self.settlement_at(battle.at) else { return Vec::new() };
        let ([attacker, defender], winner) = (battle.nations, battle.winner());
        for troop in &battle.now().troops {
            let Some(id) = troop.regiment else {
                let fallen = self.rules.regiment(troop.kind).people
                    - self.rules.regiment(troop.kind).people_at(troop.health);
                let town = self.settlement_mut(province);
                town.people = (town.people - fallen).max(0);
                continue;
            };
            self.set_health(id, troop.health);
            if let Some(regiment) = self.war.regiments.get_mut(&id).filter(|_| winner == Some(troop.side)) {
                regiment.experience = (regiment.experience + 1).min(self.rules.war.army.max_experience);
                regiment.home = province;
                regiment.duty = if troop.side == Side::Attacker { Duty::Victorious } else { Duty::Spent };
            }
        }
        let (name, at) = (battle.town.clone(), battle.at);
        if winner == Some(Side::Defender) {
            self.record_grievance(attacker, defender, Grievance::BattleLost);
            return vec![
                news(attacker, WarNews::AttackFailed { name: name.clone(), at }),
                news(defender, WarNews::TownHeld { name, at, against: attacker }),
            ];
        }
        self.record_grievance(defender, attacker, Grievance::TownTaken);
        self.evacuate(province, defender, at);
        let plunder = self.conquer(province, attacker);
        vec![
            news(attacker, WarNews::TownTaken { name: name.clone(), at, from: defender, plunder }),
            news(defender, WarNews::TownLost { name, at, to: attacker, plunder }),
        ]
    }

    /// A beaten garrison makes for the nearest province that it has a way to. Without one it lays down its arms.
    fn evacuate(&mut self, province: SettlementId, loser: NationId, from: Pos) {
        let is_beaten = |it: &Regiment| it.owner == loser && !matches!(it.duty, Duty::Assault { .. });
        let beaten: Vec<(RegimentId, Regiment)> =
            self.garrison(province).filter(|(_, it)| is_beaten(it)).map(|(id, it)| (id, *it)).collect();
        for (id, regiment) in beaten {
            let marchers = Marchers::on_the_road(self, loser, regiment.kind, true);
            let refuges = self.settlements_of(loser).filter(|&(other, _)| other != province);
            match refuges.filter_map(|(id, town)| Some((marchers.way(from, town.pos).ok()?.hours, id))).min()
            {
                Some((_, home)) => {
                    self.war.regiments.insert(id, Regiment { home, duty: Duty::Returning, ..regiment });
                }
                None => self.disband_regiment(id),
            }
        }
    }
}

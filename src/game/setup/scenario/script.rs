//! From a scenario's dates, goals, weather and armies to the part that a game keeps.

use super::builder::Builder;
use super::file::{ArmyEntry, Date, GoalEntry, limits};
use super::{Gravity, pos};
use crate::game::state::{Army, Goal, MAX_REGIMENTS, Scenario};
use crate::game::types::{Flood, FloodKind, Modifier, Turn};
use crate::grid::Pos;
use crate::language::say;

/// A year out of range counts as the nearest within it.
fn turn((season, year): Date) -> Turn {
    let (first, last) = limits::YEARS.into_inner();
    Turn(u32::from(year.clamp(first, last) - first) * Turn::A_YEAR + season as u32)
}

/// A date as a file writes it.
fn written((season, year): Date) -> String {
    format!("({season:?}, {year})")
}

impl Builder<'_> {
    pub fn script(&mut self) -> Scenario {
        let file = self.file;
        let first_turn = self.at("first_turn", []).turn(file.first_turn);
        let last_turn = self.at("last_turn", []).turn(file.last_turn);
        if let Some((first, last)) = first_turn.zip(last_turn) {
            let is_short = last.0.checked_sub(first.0).is_some_and(|turns| turns < limits::TURNS);
            self.demand(is_short, || say!("scenario-length", most = limits::TURNS));
        }
        self.at("goals", []).demand(!file.goals.is_empty(), || say!("scenario-no-goal"));
        self.at("medals", []).at_most("medals", file.medals.len(), limits::MEDALS);
        self.at("modifiers", []).at_most("modifiers", file.modifiers.len(), limits::MODIFIERS);
        Scenario {
            story: file.story.clone(),
            first_turn: turn(file.first_turn),
            last_turn: turn(file.last_turn).max(turn(file.first_turn)),
            ends_early: file.ends_early,
            modifiers: self.each("modifiers", &file.modifiers, |builder, &modifier| {
                builder.within("percent", modifier.percent.into(), Modifier::PERCENTS).map(|_| modifier)
            }),
            places: self.each("places", &file.places, |builder, (name, at)| {
                Some((name.clone(), builder.tile(*at, name)?))
            }),
            floods: self.floods(),
            goals: self.each("goals", &file.goals, |builder, (text, goal)| {
                builder.demand(!matches!(goal, GoalEntry::By { .. }), || say!("scenario-date-as-goal"))?;
                Some((text.clone(), builder.goal(goal)?))
            }),
            feats: self.each("medals", &file.medals, |builder, (text, goal)| {
                Some((text.clone(), builder.goal(goal)?))
            }),
            wind: self.each("wind", &file.wind, |builder, &(date, percent)| {
                let percent = builder.within("wind", percent, limits::WIND_PERCENT);
                builder.turn_within(date).zip(percent.map(i32::from))
            }),
            ice: self.each("ice", &file.ice, |builder, &date| builder.turn_within(date)),
            armies: self.each("armies", &file.armies, Self::army),
        }
    }

    fn turn(&mut self, date: Date) -> Option<Turn> {
        let (first, last) = limits::YEARS.into_inner();
        let cause = || say!("scenario-year", year = date.1, first = first, last = last);
        self.demand(limits::YEARS.contains(&date.1), cause).map(|()| turn(date))
    }

    fn turn_within(&mut self, date: Date) -> Option<Turn> {
        let (when, span) = (self.turn(date)?, turn(self.file.first_turn)..=turn(self.file.last_turn));
        self.demand(span.contains(&when), || say!("scenario-date-outside", date = written(date)))
            .map(|()| when)
    }

    fn floods(&mut self) -> Vec<(Turn, Flood)> {
        let (file, mut last) = (self.file, None);
        self.each("floods", &file.floods, |builder, &(date, kind, severity, peak_cm)| {
            let peak_cm = builder.within("peak", peak_cm, limits::PEAK_CM);
            let when = builder.turn_within(date)?;
            builder.demand(last.replace(when) < Some(when), || {
                say!("scenario-flood-order", date = written(date))
            })?;
            builder
                .demand(!file.ice.contains(&date), || say!("scenario-flood-in-ice", date = written(date)))?;
            let from = file.storms_from.filter(|_| kind == FloodKind::Sea);
            Some((when, Flood { kind, severity, peak_cm: peak_cm?.into(), from }))
        })
    }

    /// Where a town stands, which must be the player's or must not. Its own entry tells if that is off the map.
    fn town(&mut self, name: &str, is_players: bool) -> Option<Pos> {
        let town = self.file.towns().find(|&(seat, town)| (seat == 0) == is_players && town.name == name);
        self.demand(town.is_some(), || match is_players {
            true => say!("scenario-not-own-town", town = name),
            false => say!("scenario-not-enemy-town", town = name),
        });
        town.map(|(_, town)| pos(town.at)).filter(|at| at.x.max(at.y) < self.size.width())
    }

    fn own_towns(&mut self, names: &[String]) -> Option<Vec<Pos>> {
        Vec::from_iter(names.iter().map(|name| self.town(name, true))).into_iter().collect()
    }

    fn goal(&mut self, entry: &GoalEntry) -> Option<Goal> {
        Some(match *entry {
            GoalEntry::Dry { ref letters, least } => {
                let tiles = self.file.drawn_with(letters);
                let cause = || say!("scenario-too-few-tiles", least = least, tiles = tiles.len());
                self.on(tiles.clone()).demand(least as usize <= tiles.len(), cause)?;
                if least == 0 {
                    self.note(Gravity::Notice, say!("scenario-no-tiles-asked"));
                }
                Goal::Dry { tiles, least }
            }
            GoalEntry::Drowned { most } => Goal::Drowned { most },
            GoalEntry::Hold { ref towns } => Goal::Hold(self.own_towns(towns)?),
            GoalEntry::Relieve { ref town, regiments } => {
                Goal::Relieve { town: self.town(town, true)?, regiments }
            }
            GoalEntry::Money { least } => Goal::Money { least },
            GoalEntry::By { date } => Goal::By(self.turn_within(date)?),
        })
    }

    fn army(&mut self, entry: &ArmyEntry) -> Option<Army> {
        let (from, town) = (self.turn_within(entry.from), self.town(&entry.town, false));
        let targets = self.own_towns(&entry.targets);
        self.at_most("regiments", entry.regiments.len(), MAX_REGIMENTS)?;
        Some(Army { from: from?, town: town?, regiments: entry.regiments.clone(), targets: targets? })
    }
}

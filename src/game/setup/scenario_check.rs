//! Turns what a scenario file says into places, lines and turns, or says what is wrong with it.

use super::scenario_file::{ArmyEntry, Date, GoalEntry, LegendEntry, Place, ScenarioError, ScenarioFile};
use crate::game::state::{Army, Goal, Scenario};
use crate::game::types::{Flood, FloodKind, Turn};
use crate::grid::{Dir, Edge, Grid, Pos};
use crate::mapgen::MapSize;

pub type Checked<T> = Result<T, ScenarioError>;

const LAST_YEAR: u32 = 2100;

const GROUND_CM: std::ops::RangeInclusive<i16> = -1000..=2000;

/// `Ok` if `holds`, and otherwise the fault.
pub fn demand(holds: bool, fault: impl FnOnce() -> String) -> Checked<()> {
    if holds { Ok(()) } else { Err(ScenarioError(fault())) }
}

pub fn pos((x, y): Place) -> Pos {
    Pos::new(x.into(), y.into())
}

/// Every point of a line that runs straight from each of `turns` to the next.
pub fn line(turns: &[Place]) -> Checked<Vec<Pos>> {
    demand(turns.len() >= 2, || format!("the line {turns:?} needs a beginning and an end"))?;
    let mut points = vec![pos(turns[0])];
    for pair in turns.windows(2) {
        let (mut at, to) = (pos(pair[0]), pos(pair[1]));
        demand(at.x == to.x || at.y == to.y, || {
            format!("the line from {:?} to {:?} is slanted; add a corner between them", pair[0], pair[1])
        })?;
        while at != to {
            at = Pos::new(at.x + (to.x - at.x).signum(), at.y + (to.y - at.y).signum());
            points.push(at);
        }
    }
    Ok(points)
}

/// The edges along a line of tile corners.
pub fn edges(corners: &[Place]) -> Checked<Vec<Edge>> {
    let edge = |pair: &[Pos]| {
        let first = Pos::new(pair[0].x.min(pair[1].x), pair[0].y.min(pair[1].y));
        Edge::of(first, if pair[0].x == pair[1].x { Dir::West } else { Dir::North })
    };
    Ok(line(corners)?.windows(2).map(edge).collect())
}

pub fn rectangle((first, last): (Place, Place)) -> impl Iterator<Item = Place> {
    (first.1..=last.1).flat_map(move |y| (first.0..=last.0).map(move |x| (x, y)))
}

fn turn((season, year): Date) -> Checked<Turn> {
    let (year, first_year) = (u32::from(year), Turn(0).year());
    demand((first_year..=LAST_YEAR).contains(&year), || {
        format!("the year {year} is out of range; choose one from {first_year} to {LAST_YEAR}")
    })?;
    Ok(Turn((year - first_year) * Turn::A_YEAR + season as u32))
}

impl ScenarioFile {
    pub(in crate::game) fn size(&self) -> Checked<MapSize> {
        let side = self.map.len();
        let size =
            MapSize::ALL.iter().copied().find(|size| size.width() as usize == side).ok_or_else(|| {
                let sides: Vec<String> = MapSize::ALL.iter().map(|size| size.width().to_string()).collect();
                ScenarioError(format!("the map has {side} rows; it must have one of {}", sides.join(", ")))
            })?;
        for (y, row) in self.map.iter().enumerate() {
            let letters = row.chars().count();
            demand(letters == side, || format!("row {y} of the map has {letters} letters; it needs {side}"))?;
        }
        Ok(size)
    }

    /// What each tile of the map is.
    pub(super) fn grounds(&self) -> Checked<Grid<LegendEntry>> {
        let side = self.size()?.width();
        let mut grounds = Grid::filled(side, side, LegendEntry::default());
        for (tile, letter) in self.letters() {
            let unknown =
                || format!("the letter {letter:?} in row {} of the map is not in the legend", tile.y);
            grounds[tile] = *self.legend.get(&letter).ok_or_else(|| ScenarioError(unknown()))?;
            demand(GROUND_CM.contains(&grounds[tile].cm), || {
                format!("the letter {letter:?} must lie at {} to {} cm", GROUND_CM.start(), GROUND_CM.end())
            })?;
        }
        Ok(grounds)
    }

    fn letters(&self) -> impl Iterator<Item = (Pos, char)> {
        let rows = (0..).zip(&self.map);
        rows.flat_map(|(y, row)| (0..).zip(row.chars()).map(move |(x, letter)| (Pos::new(x, y), letter)))
    }

    pub(super) fn tile(&self, place: Place, what: &str) -> Checked<Pos> {
        let side = self.map.len();
        demand(usize::from(place.0.max(place.1)) < side, || {
            format!("{what} at {place:?} lies off the map; columns and rows run from 0 to {}", side - 1)
        })?;
        Ok(pos(place))
    }

    /// Where a town stands, which must be the player's or must not.
    fn town(&self, name: &str, is_players: bool) -> Checked<Pos> {
        let nations = self.nations.iter().enumerate().filter(|&(seat, _)| (seat == 0) == is_players);
        let town = nations.flat_map(|(_, nation)| &nation.towns).find(|town| town.name == name);
        let whose = if is_players { "the first nation" } else { "an enemy" };
        self.tile(town.ok_or_else(|| ScenarioError(format!("{name:?} must be a town of {whose}")))?.at, name)
    }

    fn own_towns(&self, names: &[String]) -> Checked<Vec<Pos>> {
        names.iter().map(|name| self.town(name, true)).collect()
    }

    fn turn_within(&self, date: Date) -> Checked<Turn> {
        let when = turn(date)?;
        demand((turn(self.first_turn)?..=turn(self.last_turn)?).contains(&when), || {
            format!("{when} does not lie between first_turn and last_turn")
        })?;
        Ok(when)
    }

    fn goal(&self, entry: &GoalEntry) -> Checked<Goal> {
        Ok(match *entry {
            GoalEntry::Dry { ref letters, least } => {
                let tiles: Vec<Pos> =
                    self.letters().filter(|it| letters.contains(it.1)).map(|it| it.0).collect();
                demand(least as usize <= tiles.len(), || {
                    format!(
                        "a goal asks for {least} dry tiles, but the map has {} of {letters:?}",
                        tiles.len()
                    )
                })?;
                Goal::Dry { tiles, least }
            }
            GoalEntry::Drowned { most } => Goal::Drowned { most },
            GoalEntry::Hold { ref towns } => Goal::Hold(self.own_towns(towns)?),
            GoalEntry::Relieve { ref town, regiments } => {
                Goal::Relieve { town: self.town(town, true)?, regiments }
            }
        })
    }

    fn army(&self, entry: &ArmyEntry) -> Checked<Army> {
        Ok(Army {
            from: self.turn_within(entry.from)?,
            town: self.town(&entry.town, false)?,
            regiments: entry.regiments.clone(),
            targets: self.own_towns(&entry.targets)?,
        })
    }

    /// The part that a game keeps.
    pub(in crate::game) fn scenario(&self) -> Checked<Scenario> {
        let mut floods: Vec<(Turn, Flood)> = Vec::new();
        for &(date, kind, severity, peak_cm) in &self.floods {
            let when = self.turn_within(date)?;
            demand(floods.last().is_none_or(|last| last.0 < when) && !self.ice.contains(&date), || {
                format!("the flood of {when} must come after the one before it, and not in a turn of ice")
            })?;
            let from = self.storms_from.filter(|_| kind == FloodKind::Sea);
            floods.push((when, Flood { kind, severity, peak_cm: peak_cm.into(), from }));
        }
        Ok(Scenario {
            story: self.story.clone(),
            first_turn: turn(self.first_turn)?,
            last_turn: turn(self.last_turn)?,
            ends_early: self.ends_early,
            modifiers: self.modifiers.clone(),
            places: each(&self.places, |(name, at)| Ok((name.clone(), self.tile(*at, name)?)))?,
            floods,
            goals: each(&self.goals, |(text, goal)| Ok((text.clone(), self.goal(goal)?)))?,
            wind: each(&self.wind, |&(date, percent)| Ok((self.turn_within(date)?, percent.into())))?,
            ice: each(&self.ice, |&date| self.turn_within(date))?,
            armies: each(&self.armies, |army| self.army(army))?,
        })
    }
}

pub fn each<T, U>(entries: &[T], check: impl FnMut(&T) -> Checked<U>) -> Checked<Vec<U>> {
    entries.iter().map(check).collect()
}

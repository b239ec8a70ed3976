//! Wind, ice and floods: what each turn brings, and the warnings that come before.

use rand::RngExt;
use rand::seq::IndexedRandom;

use crate::game::ruleset::Ruleset;
use crate::game::state::{Climate, Game, Land, Outlook};
use crate::game::types::{Flood, FloodKind, Purpose, Quarter, Season, Severity, Turn, dice};

const DECADE: u32 = 10 * Turn::A_YEAR;

/// How far a turn's wind strays from its season's, in per cent of the average.
const GUSTS: i32 = 25;

/// A quarter can prevail if its surge on the map's sea is, on average, within so many per cent of the highest.
const SEAWARD_SLACK_PERCENT: i32 = 3;

impl Climate {
    pub(in crate::game) fn outlook(&self, rules: &Ruleset, turn: Turn) -> Outlook {
        let (wind_percent, ice, _) = self.roll(rules, turn);
        let great = |when: Turn| {
            self.announced(rules, when).filter(|flood| flood.is_great()).map(|flood| (when, flood))
        };
        let warnings = [turn, turn.after(1)].into_iter().filter_map(great).collect();
        Outlook {
            wind_percent,
            ice: ice && self.flood(rules, turn).is_none(),
            warnings,
            is_certain: self.script.is_some(),
        }
    }

    /// The flood that strikes at the end of `turn`.
    pub(in crate::game) fn flood(&self, rules: &Ruleset, turn: Turn) -> Option<Flood> {
        let announced = self.announced(rules, turn)?;
        if self.script.is_some() {
            return Some(announced);
        }
        outcomes(rules, announced).choose(&mut dice(self.seed, Purpose::Storm, turn.0.into())).copied()
    }

    /// That flood as it can be known beforehand.
    fn announced(&self, rules: &Ruleset, turn: Turn) -> Option<Flood> {
        if let Some(script) = &self.script {
            return script.iter().find(|(when, _)| *when == turn).map(|&(_, flood)| flood);
        }
        let flood = self.great_flood(rules, turn).or_else(|| self.roll(rules, turn).2)?;
        let mut dice = dice(self.seed, Purpose::PrevailingWind, u64::from(turn.0) + 1);
        self.announcements(flood).choose(&mut dice).copied()
    }

    /// The ways in which a flood may be announced, all equally likely.
    fn announcements(&self, flood: Flood) -> Vec<Flood> {
        match flood.kind {
            FloodKind::Sea => {
                [0, -1].map(|by| Flood { from: Some(self.prevailing.veered(by)), ..flood }).into()
            }
            FloodKind::River => vec![flood],
        }
    }

    /// The wind, whether it freezes, and a common flood.
    fn roll(&self, rules: &Ruleset, turn: Turn) -> (i32, bool, Option<Flood>) {
        let season = rules.season(turn.season());
        let mut dice = dice(self.seed, Purpose::Weather, turn.0.into());
        let wind_percent = season.wind_percent + dice.random_range(-GUSTS..=GUSTS);
        let ice = dice.random_ratio(season.ice_chance, 100);
        let [sea, river] =
            [FloodKind::Sea, FloodKind::River].map(|kind| rules.common_flood_percent(kind, turn));
        let kind = match dice.random_range(0..100) {
            roll if roll < sea => Some(FloodKind::Sea),
            roll if roll < sea + river => Some(FloodKind::River),
            _ => None,
        };
        let flood =
            kind.filter(|&kind| self.has(kind) && !ice).map(|kind| rules.flood(kind, Severity::Common, turn));
        (wind_percent, ice, flood)
    }

    /// Each decade has two ten-year floods, and with each perhaps a fifty-year one, in a season that suits it. One is a
    /// storm, and the other a storm or a river flood. Drawing by the decade leaves no game without its trial.
    fn great_flood(&self, rules: &Ruleset, turn: Turn) -> Option<Flood> {
        let decade = turn.0 / DECADE;
        let is_river = self.has_river
            && dice(self.seed, Purpose::KindOfFlood, decade.into())
                .random_ratio(rules.floods.great_river_chance, 100);
        let second = if is_river { FloodKind::River } else { FloodKind::Sea };
        // Each has its own half of the decade.
        let draws = [(FloodKind::Sea, Purpose::GreatSeaFloods, 0), (second, Purpose::GreatRiverFloods, 1)];
        draws.into_iter().find_map(|(kind, purpose, half)| {
            let kind = if self.has_sea { kind } else { FloodKind::River };
            let seasons =
                if kind == FloodKind::Sea { [Season::Autumn, Season::Winter] } else { [Season::Spring; 2] };
            let turns: Vec<Turn> = (decade * DECADE..(decade + 1).saturating_mul(DECADE))
                .filter(|&number| number >= rules.floods.mild_turns && number % DECADE / (DECADE / 2) == half)
                .map(Turn)
                .filter(|turn| seasons.contains(&turn.season()))
                .collect();
            let mut dice = dice(self.seed, purpose, decade.into());
            let (&ten_year, &fifty_year) = (turns.choose(&mut dice)?, turns.choose(&mut dice)?);
            let has_fifty_year = decade > 0 && dice.random_ratio(rules.floods.fifty_year_chance, 100);
            let severity = if has_fifty_year && turn == fifty_year {
                Severity::FiftyYear
            } else {
                (turn == ten_year).then_some(Severity::TenYear)?
            };
            let flood = rules.flood(kind, severity, turn);
            let spared_cm = if turn.0 < rules.floods.gentle_turns { rules.floods.gentle_cm } else { 0 };
            self.has(kind).then_some(Flood { peak_cm: flood.peak_cm - spared_cm, ..flood })
        })
    }
}

/// What an announced flood may turn out to be, all equally likely: as high as announced, lower or higher, and from
/// its quarter or the next.
fn outcomes(rules: &Ruleset, announced: Flood) -> Vec<Flood> {
    let quarters = announced.from.map_or(vec![None], |from| vec![Some(from), Some(from.veered(1))]);
    let heights = [0, -1, 1].map(|step| announced.peak_cm + step * rules.floods.spread_cm);
    let from_each = |&from| heights.map(|peak_cm| Flood { peak_cm, from, ..announced });
    quarters.iter().flat_map(from_each).collect()
}

impl Land {
    /// A quarter for a new game's storms: one in which the sea lies.
    pub(in crate::game) fn draw_prevailing_wind(&self, rules: &Ruleset, seed: u64) -> Quarter {
        let rim = self.sea_rim();
        let surge = |from| rim.iter().map(|&tile| self.surge_percent(rules, from, tile)).sum::<i32>();
        let least =
            Quarter::ALL.map(surge).into_iter().max().unwrap_or(0) - SEAWARD_SLACK_PERCENT * rim.len() as i32;
        let seaward = Vec::from_iter(Quarter::ALL.into_iter().filter(|&from| surge(from) >= least));
        seaward.choose(&mut dice(seed, Purpose::PrevailingWind, 0)).copied().unwrap_or_default()
    }
}

impl Game {
    /// What a warning's flood may turn out to be, all equally likely.
    pub fn outcomes_of(&self, warning: Flood) -> Vec<Flood> {
        if self.outlook.is_certain || self.scenario.is_some() {
            return vec![warning];
        }
        // A save from before storms had a direction announces none.
        let warnings =
            if warning.from.is_some() { vec![warning] } else { self.climate.announcements(warning) };
        warnings.into_iter().flat_map(|warning| outcomes(&self.rules, warning)).collect()
    }

    /// A flood of the usual height for `turn`, from each quarter that it may come from.
    pub fn usual_floods(&self, kind: FloodKind, severity: Severity, turn: Turn) -> Vec<Flood> {
        let flood = self.rules.flood(kind, severity, turn);
        match kind {
            FloodKind::Sea => {
                [0, -1, 1].map(|by| Flood { from: Some(self.prevailing_wind().veered(by)), ..flood }).into()
            }
            FloodKind::River => vec![flood],
        }
    }

    /// The next flood of a kind and a severity: its turn if it has been announced, and what it may be, each with the
    /// weight of its chance. The likeliest comes first.
    pub fn possible_floods(&self, kind: FloodKind, severity: Severity) -> (Option<Turn>, Vec<(Flood, i32)>) {
        let mut announced = self.outlook.warnings.iter().chain(self.foretold());
        let warning = announced.find(|(_, flood)| (flood.kind, flood.severity) == (kind, severity));
        let unannounced = || {
            let warnings = self.climate.announcements(self.rules.flood(kind, severity, self.turn));
            warnings.into_iter().flat_map(|warning| outcomes(&self.rules, warning)).collect()
        };
        let mut floods: Vec<(Flood, i32)> = Vec::new();
        for flood in warning.map_or_else(unannounced, |&(_, warning)| self.outcomes_of(warning)) {
            match floods.iter_mut().find(|it| it.0 == flood) {
                Some((_, weight)) => *weight += 1,
                None => floods.push((flood, 1)),
            }
        }
        (warning.map(|warning| warning.0), floods)
    }
}

impl Ruleset {
    /// The chance of a common flood in one turn, where the map has such water and there is no ice.
    pub fn common_flood_percent(&self, kind: FloodKind, turn: Turn) -> u32 {
        if turn.0 < self.floods.calm_turns { 0 } else { self.season(turn.season()).flood_chance(kind) }
    }

    /// How many floods of a severity come in a thousand turns, once the first years are over, where this kind is the
    /// chief threat.
    pub fn floods_a_thousand_turns(&self, kind: FloodKind, severity: Severity) -> u32 {
        let river = self.floods.great_river_chance;
        let in_100_decades = if kind == FloodKind::Sea { 200 - river } else { 200 };
        match severity {
            Severity::Common => {
                Season::ALL.map(|it| self.season(it).flood_chance(kind)).iter().sum::<u32>() * 10
                    / Turn::A_YEAR
            }
            Severity::TenYear => in_100_decades * 10 / DECADE,
            Severity::FiftyYear => (in_100_decades * self.floods.fifty_year_chance / 10).div_ceil(DECADE),
        }
    }
}

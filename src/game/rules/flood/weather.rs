//! Wind, ice and floods: what each turn brings, and the warnings that come before.

use rand::RngExt;
use rand::seq::IndexedRandom;

use crate::game::ruleset::Ruleset;
use crate::game::state::{Climate, Game, Land, Outlook};
use crate::game::types::{Flood, FloodKind, Purpose, Quarter, Season, Severity, Turn, dice};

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
            ice: ice && self.announced(rules, turn).is_none(),
            warnings,
            is_certain: self.script.is_some(),
        }
    }

    /// The flood at the end of `turn`, as it can be known beforehand.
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
    /// The flood that strikes when this turn ends. A great one comes if and only if it has been announced, even in a
    /// save whose version drew other floods.
    pub(in crate::game) fn flood_of_this_turn(&self) -> Option<Flood> {
        let drawn = self.climate.announced(&self.rules, self.turn);
        if self.climate.script.is_some() {
            return drawn;
        }
        let warned =
            self.outlook.warnings.iter().find(|warning| warning.0 == self.turn).map(|warning| warning.1);
        let announced = warned.or(drawn.filter(|flood| !flood.is_great()))?;
        self.outcomes_of(announced)
            .choose(&mut dice(self.seed(), Purpose::Storm, self.turn.0.into()))
            .copied()
    }

    /// Runs when a new turn has begun. A warning that has been given stands.
    pub(in crate::game) fn renew_outlook(&mut self) {
        let standing = self.outlook.warnings.iter().copied().find(|warning| warning.0 == self.turn);
        self.outlook = self.climate.outlook(&self.rules, self.turn);
        if let Some(warning) = standing {
            self.outlook.warnings.retain(|other| other.0 != self.turn);
            self.outlook.warnings.insert(0, warning);
            self.outlook.ice = false;
        }
    }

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

    /// A flood from each quarter that it may come from.
    pub fn by_quarter(&self, flood: Flood) -> Vec<Flood> {
        match flood.kind {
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
            let of_act =
                self.act().map(|act| act.flood).filter(|it| (it.kind, it.severity) == (kind, severity));
            let warnings =
                self.climate.announcements(of_act.unwrap_or(self.rules.flood(kind, severity, self.turn)));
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

    /// How many common floods of a kind come in a thousand turns.
    pub fn common_floods_a_thousand_turns(&self, kind: FloodKind) -> u32 {
        Season::ALL.map(|it| self.season(it).flood_chance(kind)).iter().sum::<u32>() * 10 / Turn::A_YEAR
    }
}

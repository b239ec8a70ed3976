//! Wind, ice and floods: what each turn brings, and the warnings that come before.

use rand::RngExt;

use crate::game::ruleset::Ruleset;
use crate::game::state::{Climate, Outlook};
use crate::game::types::{Flood, FloodKind, Purpose, Season, Severity, Turn, dice};

const DECADE: u32 = 10 * Turn::A_YEAR;

/// How far a turn's wind strays from its season's, in per cent of the average.
const GUSTS: i32 = 25;

/// How far a common surge strays from its rule, in centimetres.
const SURGE_SPREAD_CM: i32 = 25;

impl Climate {
    pub(in crate::game) fn outlook(&self, rules: &Ruleset, turn: Turn) -> Outlook {
        let (wind_percent, ice, _) = self.roll(rules, turn);
        let great =
            |when: Turn| self.flood(rules, when).filter(|flood| flood.is_great()).map(|flood| (when, flood));
        let warnings = [turn, turn.after(1)].into_iter().filter_map(great).collect();
        Outlook { wind_percent, ice: ice && self.flood(rules, turn).is_none(), warnings }
    }

    /// The flood that strikes at the end of `turn`.
    pub(in crate::game) fn flood(&self, rules: &Ruleset, turn: Turn) -> Option<Flood> {
        match &self.script {
            Some(script) => script.iter().find(|(when, _)| *when == turn).map(|&(_, flood)| flood),
            None => self.great_flood(rules, turn).or_else(|| self.roll(rules, turn).2),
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
        let spread_cm = dice.random_range(-SURGE_SPREAD_CM..=SURGE_SPREAD_CM);
        let flood = kind
            .filter(|&kind| self.has(kind) && !ice)
            .map(|kind| rules.flood(kind, Severity::Common, turn))
            .map(|flood| Flood { peak_cm: flood.peak_cm + spread_cm, ..flood });
        (wind_percent, ice, flood)
    }

    /// Each decade has one ten-year flood of each kind, and perhaps a fifty-year one, in a season that suits it.
    /// Drawing by the decade keeps the names true and leaves no game without its trial.
    fn great_flood(&self, rules: &Ruleset, turn: Turn) -> Option<Flood> {
        let decade = turn.0 / DECADE;
        let draws = [
            (FloodKind::Sea, Purpose::GreatSeaFloods, [Season::Autumn, Season::Winter]),
            (FloodKind::River, Purpose::GreatRiverFloods, [Season::Spring, Season::Spring]),
        ];
        draws.into_iter().find_map(|(kind, purpose, seasons)| {
            let turns: Vec<Turn> = (decade * DECADE..(decade + 1).saturating_mul(DECADE))
                .filter(|&number| number >= rules.floods.mild_turns)
                .map(Turn)
                .filter(|turn| seasons.contains(&turn.season()))
                .collect();
            let mut dice = dice(self.seed, purpose, decade.into());
            let [ten_year, fifty_year] =
                [(); 2].map(|()| turns[dice.random_range(0..turns.len() as u32) as usize]);
            let has_fifty_year = decade > 0 && dice.random_ratio(rules.floods.fifty_year_chance, 100);
            let severity = if has_fifty_year && turn == fifty_year {
                Severity::FiftyYear
            } else {
                (turn == ten_year).then_some(Severity::TenYear)?
            };
            let kind = if self.has_sea { kind } else { FloodKind::River };
            let flood = rules.flood(kind, severity, turn);
            let spared_cm = if turn.0 < rules.floods.gentle_turns { rules.floods.gentle_cm } else { 0 };
            self.has(kind).then_some(Flood { peak_cm: flood.peak_cm - spared_cm, ..flood })
        })
    }
}

impl Ruleset {
    /// The chance of a common flood in one turn, where the map has such water and there is no ice.
    pub fn common_flood_percent(&self, kind: FloodKind, turn: Turn) -> u32 {
        if turn.0 < self.floods.calm_turns { 0 } else { self.season(turn.season()).flood_chance(kind) }
    }

    /// How many floods of a kind and a severity come in a thousand turns, rounded up, once the first years are over.
    pub fn floods_a_thousand_turns(&self, kind: FloodKind, severity: Severity) -> u32 {
        match severity {
            Severity::Common => {
                Season::ALL.map(|it| self.season(it).flood_chance(kind)).iter().sum::<u32>() * 10
                    / Turn::A_YEAR
            }
            Severity::TenYear => 1000 / DECADE,
            Severity::FiftyYear => (self.floods.fifty_year_chance * 10).div_ceil(DECADE),
        }
    }
}

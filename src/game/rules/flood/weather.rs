//! Wind, ice and floods: what each turn brings, and the warnings that come before.

use rand::RngExt;

use crate::game::ruleset::RULES;
use crate::game::state::{Climate, Outlook};
use crate::game::types::{Flood, FloodKind, Purpose, Season, Severity, Turn, dice};

const DECADE: u32 = 10 * Turn::A_YEAR;

/// How far a turn's wind strays from its season's, in per cent of the average.
const GUSTS: i32 = 25;

/// How far a common surge strays from its rule, in centimetres.
const SURGE_SPREAD_CM: i32 = 25;

impl Climate {
    pub(in crate::game) fn outlook(&self, turn: Turn) -> Outlook {
        let (wind_percent, ice, _) = self.roll(turn);
        let great = |when: Turn| self.flood(when).filter(|flood| flood.is_great()).map(|flood| (when, flood));
        let warnings = [turn, turn.after(1)].into_iter().filter_map(great).collect();
        Outlook { wind_percent, ice: ice && self.flood(turn).is_none(), warnings }
    }

    /// The flood that strikes at the end of `turn`.
    pub(in crate::game) fn flood(&self, turn: Turn) -> Option<Flood> {
        match &self.script {
            Some(script) => script.iter().find(|(when, _)| *when == turn).map(|&(_, flood)| flood),
            None => self.great_flood(turn).or_else(|| self.roll(turn).2),
        }
    }

    /// The wind, whether it freezes, and a common flood.
    fn roll(&self, turn: Turn) -> (i32, bool, Option<Flood>) {
        let season = turn.season().rules();
        let mut dice = dice(self.seed, Purpose::Weather, turn.0.into());
        let wind_percent = season.wind_percent + dice.random_range(-GUSTS..=GUSTS);
        let ice = dice.random_ratio(season.ice_chance, 100);
        let kind = match dice.random_range(0..100) {
            roll if roll < season.sea_flood_chance => Some(FloodKind::Sea),
            roll if roll < season.sea_flood_chance + season.river_flood_chance => Some(FloodKind::River),
            _ => None,
        };
        let spread_cm = dice.random_range(-SURGE_SPREAD_CM..=SURGE_SPREAD_CM);
        let flood = kind
            .filter(|&kind| self.has(kind) && !ice && turn.0 >= RULES.floods.calm_turns)
            .map(|kind| Flood::new(kind, Severity::Common, turn))
            .map(|flood| Flood { peak_cm: flood.peak_cm + spread_cm, ..flood });
        (wind_percent, ice, flood)
    }

    /// Each decade has one ten-year flood of each kind, and perhaps a fifty-year one, in a season that suits it.
    /// Drawing by the decade keeps the names true and leaves no game without its trial.
    fn great_flood(&self, turn: Turn) -> Option<Flood> {
        let decade = turn.0 / DECADE;
        let draws = [
            (FloodKind::Sea, Purpose::GreatSeaFloods, [Season::Autumn, Season::Winter]),
            (FloodKind::River, Purpose::GreatRiverFloods, [Season::Spring, Season::Spring]),
        ];
        draws.into_iter().find_map(|(kind, purpose, seasons)| {
            let turns: Vec<Turn> = (decade * DECADE..(decade + 1).saturating_mul(DECADE))
                .filter(|&number| number >= RULES.floods.mild_turns)
                .map(Turn)
                .filter(|turn| seasons.contains(&turn.season()))
                .collect();
            let mut dice = dice(self.seed, purpose, decade.into());
            let [ten_year, fifty_year] =
                [(); 2].map(|()| turns[dice.random_range(0..turns.len() as u32) as usize]);
            let has_fifty_year = decade > 0 && dice.random_ratio(RULES.floods.fifty_year_chance, 100);
            let severity = if has_fifty_year && turn == fifty_year {
                Severity::FiftyYear
            } else {
                (turn == ten_year).then_some(Severity::TenYear)?
            };
            let kind = if self.has_sea { kind } else { FloodKind::River };
            let flood = Flood::new(kind, severity, turn);
            let spared_cm = if turn.0 < RULES.floods.gentle_turns { RULES.floods.gentle_cm } else { 0 };
            self.has(kind).then_some(Flood { peak_cm: flood.peak_cm - spared_cm, ..flood })
        })
    }
}

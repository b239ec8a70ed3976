//! The nation that runs away with the game, and the league of the others against it.

use crate::game::messages::{DiplomacyNews, Event};
use crate::game::state::Game;
use crate::game::types::{NationId, Treaty};

impl Game {
    pub fn runaway(&self) -> Option<NationId> {
        self.diplomacy.runaway
    }

    pub fn league(&self) -> impl Iterator<Item = NationId> {
        self.diplomacy.league.iter().copied()
    }

    /// Whether two nations are fellows in the league.
    pub fn in_league(&self, a: NationId, b: NationId) -> bool {
        a != b && [a, b].iter().all(|nation| self.diplomacy.league.contains(nation))
    }

    /// Whether a nation is in the league, and the other is what the league is against.
    pub fn is_leagued_against(&self, nation: NationId, other: NationId) -> bool {
        self.runaway() == Some(other) && self.diplomacy.league.contains(&nation)
    }

    /// Names the runaway, from the end of the general peace. A league lasts as long as its runaway does.
    pub(super) fn watch_the_leader(&mut self) -> Vec<Event> {
        let (before, now) = (self.runaway(), self.find_runaway());
        let mut events = Vec::new();
        self.diplomacy.league = self.league().filter(|&member| !self.is_landless(member)).collect();
        if let Some(old) = before.filter(|_| before != now || self.diplomacy.league.len() == 1)
            && !std::mem::take(&mut self.diplomacy.league).is_empty()
        {
            events
                .extend(self.and_acquaintances(old).map(|nation| DiplomacyNews::LeagueEnded(old).to(nation)));
        }
        if let Some(new) = now.filter(|_| before != now) {
            events.extend(self.and_acquaintances(new).map(|nation| DiplomacyNews::Runaway(new).to(nation)));
        }
        self.diplomacy.runaway = now;
        events
    }

    fn find_runaway(&self) -> Option<NationId> {
        let rules = &self.rules.diplomacy.league;
        let mut scores: Vec<(i32, NationId)> =
            self.nation_ids().filter(|&id| !self.is_landless(id)).map(|id| (self.score(id), id)).collect();
        scores.sort_unstable();
        // A league takes two others.
        let [_, (second, _), (best, leader)] = *scores.last_chunk()?;
        let capitals = |nation| self.conquest(nation).map_or(0, |(held, _)| held);
        let conqueror = scores.iter().map(|it| it.1).max_by_key(|&nation| capitals(nation));
        let percent =
            if self.runaway() == Some(leader) { rules.caught_up_percent } else { rules.lead_percent };
        let is_far_ahead = i64::from(best) * 100 >= i64::from(second) * i64::from(percent);
        (conqueror.filter(|&nation| capitals(nation) >= rules.capitals))
            .or(is_far_ahead.then_some(leader))
            .filter(|_| self.general_peace_until().is_none() && self.scenario.is_none())
    }

    /// Joining ends every treaty with the runaway but a truce, at no forfeit.
    pub(super) fn join_league(&mut self, nations: [NationId; 2], against: NationId) -> Vec<Event> {
        self.tally.leagues += u32::from(self.diplomacy.league.is_empty());
        let mut events = Vec::new();
        for nation in nations {
            if self.diplomacy.league.insert(nation) {
                for (a, b) in [(nation, against), (against, nation)] {
                    self.relation_mut(a, b).treaties.retain(|&treaty, _| treaty == Treaty::Peace);
                }
                let news = DiplomacyNews::JoinedLeague { nation, against };
                events.extend(self.and_acquaintances(nation).map(|told| news.to(told)));
            }
        }
        events
    }

    /// A nation deserts the league by making peace with the runaway, or war on a fellow.
    pub(super) fn leave_league_if(&mut self, nation: NationId, deserts: bool) {
        self.diplomacy.league.retain(|&member| !deserts || member != nation);
    }

    fn and_acquaintances(&self, nation: NationId) -> impl Iterator<Item = NationId> {
        self.acquaintances(nation).chain([nation])
    }
}

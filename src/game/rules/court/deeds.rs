//! Deeds: what befalls a nation that its court remembers. They bring events, and in time traits.

use std::collections::BTreeSet;
use std::sync::Arc;

use crate::game::messages::{CourtNews, Event, Happening};
use crate::game::ruleset::Ruleset;
use crate::game::state::{Game, Post};
use crate::game::types::{Deed, NationId, SettlementId};
use crate::grid::Pos;

impl Game {
    /// Notes a nation's deeds of the last turn, and gives the traits that they have earned.
    pub(in crate::game) fn note_deeds(&mut self, nation: NationId, earlier: &[Event]) -> Vec<CourtNews> {
        let (now, mut news) = (self.turn, Vec::new());
        for event in earlier {
            if event.nation == nation {
                for (deed, tiles) in deeds_in(&self.rules, &event.what) {
                    self.house_mut(nation).lately.insert(deed, now);
                    let claims = tiles.iter().filter_map(|&tile| self.plot(tile).claim);
                    let towns: BTreeSet<SettlementId> = claims.map(|claim| claim.settlement).collect();
                    for post in towns.into_iter().map(Post::Governor).chain([Post::Ruler]) {
                        news.extend(self.credit(nation, post, deed));
                    }
                }
            } else if matches!(&event.what, Happening::Flood(report) if report.lives_lost(&self.rules) > 0)
                && self.neighbours(nation).contains(&event.nation)
            {
                let house = self.house_mut(nation);
                house.lately.insert(Deed::NeighbourDrowned, now);
                house.drowned_neighbour = Some(event.nation);
            }
        }
        news
    }

    fn credit(&mut self, nation: NationId, post: Post, deed: Deed) -> Option<CourtNews> {
        let rules = Arc::clone(&self.rules);
        let person = self.house_mut(nation).holder_mut(post)?;
        let count = person.deeds.entry(deed).or_default();
        *count = count.saturating_add(1);
        let done = Some((deed, *count));
        let (&earned, _) = rules
            .traits
            .iter()
            .find(|(_, it)| it.earned == done && (post == Post::Ruler || it.suits_governor()))?;
        person.can_gain(&rules, earned).then(|| {
            person.traits.push(earned);
            CourtNews::Earned { name: person.name(), earned }
        })
    }

    /// The other nations that a nation has met, and that still play.
    pub(super) fn neighbours(&self, nation: NationId) -> Vec<NationId> {
        self.acquaintances(nation).filter(|&other| self.nation(other).is_playing()).collect()
    }
}

/// The deeds in one happening, each with the tiles whose governors share in it.
fn deeds_in(rules: &Ruleset, what: &Happening) -> Vec<(Deed, Vec<Pos>)> {
    match what {
        Happening::Flood(report) => {
            let breaches = report.breaches.iter().flat_map(|edge| edge.sides()).collect();
            let deeds = [
                (!report.is_harmless(rules)).then(|| (Deed::Flooded, report.under.clone())),
                (!report.breaches.is_empty()).then_some((Deed::Breached, breaches)),
                (report.breaches.is_empty() && report.dikes_held > 0).then_some((Deed::Held, Vec::new())),
            ];
            deeds.into_iter().flatten().collect()
        }
        Happening::Reclaimed(tiles) => vec![(Deed::Reclaimed, tiles.clone())],
        Happening::Starved { .. } => vec![(Deed::Starved, Vec::new())],
        Happening::UpkeepUnpaid => vec![(Deed::Unpaid, Vec::new())],
        _ => Vec::new(),
    }
}

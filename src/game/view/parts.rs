//! What one nation knows of each part of a game.
//!
//! Every struct here is built field by field, so a new field does not compile until someone decides who may see it.

use std::collections::{BTreeMap, BTreeSet};

use crate::game::state::{
    Battle, Book, Commerce, Court, Diplomacy, Duty, Game, House, Lane, Member, NamedWater, Omens, Orders,
    Person, Pledge, Regiment, Relation, Scenario, Scheme, Sight, Stance, Unit, War, Watch,
};
use crate::game::types::{NationId, RegimentId, SettlementId, Turn, WaterId};
use crate::grid::{Edge, Grid, Pos};

impl Scenario {
    /// Without what the enemy will do.
    pub(super) fn as_seen(&self) -> Self {
        let Self {
            story,
            first_turn,
            last_turn,
            ends_early,
            modifiers,
            places,
            floods,
            goals,
            wind,
            ice,
            armies: _,
            feats,
        } = self.clone();
        Self {
            story,
            first_turn,
            last_turn,
            ends_early,
            modifiers,
            places,
            floods,
            goals,
            wind,
            ice,
            armies: Vec::new(),
            feats,
        }
    }
}

impl Unit {
    /// The unit without its orders, unless it is the viewer's own.
    pub(super) fn as_seen_by(self, viewer: NationId) -> Self {
        if self.owner == viewer {
            return self;
        }
        let Self { kind, owner, pos, aboard, has_worked, .. } = self;
        Self { kind, owner, pos, aboard, has_worked, moves: 0, steered: false, orders: Orders::Stay }
    }
}

impl House {
    /// A house does not know what is still to befall it.
    fn as_seen_from_within(&self) -> Self {
        let Self {
            ruler,
            heir,
            governors,
            candidates,
            aftermaths,
            pending,
            told,
            lately,
            drowned_neighbour,
            ..
        } = self.clone();
        let (sequels, next_event) = (Vec::new(), Turn(0));
        Self {
            ruler,
            heir,
            governors,
            candidates,
            aftermaths,
            pending,
            sequels,
            next_event,
            told,
            lately,
            drowned_neighbour,
        }
    }
}

impl Person {
    fn as_seen_abroad(&self) -> Self {
        let Self { given_name, surname, is_woman, born, looks, traits, .. } = self.clone();
        Self { given_name, surname, is_woman, born, looks, traits, deeds: BTreeMap::new() }
    }
}

impl Scheme {
    /// A member does not know whether the other pays.
    fn as_seen_by(&self, viewer: NationId) -> Option<Self> {
        let seen = |member: Member| match member.stance {
            _ if member.nation == viewer => member,
            Stance::Undecided => member,
            Stance::Pays | Stance::Withholds => {
                Member { nation: member.nation, stance: Stance::Pays, withheld: 0 }
            }
        };
        (self.member(viewer).nation == viewer)
            .then(|| Self { members: self.members.map(seen), ..self.clone() })
    }
}

impl Regiment {
    fn as_seen_abroad(self) -> Self {
        let Self { kind, owner, home, health, experience, camp, .. } = self;
        Self { kind, owner, home, health, experience, camp, duty: Duty::Ready }
    }
}

impl Game {
    /// A nation knows the name and the size of each water that it has seen some of, and that a prize is gone.
    pub(super) fn waters_seen_by(&self, viewer: NationId) -> BTreeMap<WaterId, NamedWater> {
        let seen = |(&id, water): (&WaterId, &NamedWater)| {
            let NamedWater { name, kind, mut tiles, size, winner } = water.clone();
            tiles.retain(|&tile| self.knows(viewer, tile));
            (!tiles.is_empty()).then_some((id, NamedWater { name, kind, tiles, size, winner }))
        };
        self.named_waters.iter().filter_map(seen).collect()
    }

    /// A nation knows its own relations and offers. Of two others that it has met, it knows the wars and treaties.
    pub(super) fn diplomacy_seen_by(&self, viewer: NationId) -> Diplomacy {
        let known = self.diplomacy.relations.iter().filter_map(|(&(a, b), relation)| {
            let public = || Relation {
                war_since: relation.war_since,
                is_aggressor: relation.is_aggressor,
                treaties: relation.treaties.keys().map(|&treaty| (treaty, Pledge::default())).collect(),
                ..Relation::default()
            };
            match a == viewer || b == viewer {
                true => Some(((a, b), relation.clone())),
                false => (self.has_met(viewer, a) && self.has_met(viewer, b)).then(|| ((a, b), public())),
            }
        });
        let offers = self.offers().iter().filter(|offer| offer.from == viewer || offer.to == viewer);
        let is_known = |&nation: &NationId| nation == viewer || self.has_met(viewer, nation);
        Diplomacy {
            relations: known.collect(),
            offers: offers.copied().collect(),
            cuts: Default::default(),
            general_peace_ends: self.diplomacy.general_peace_ends,
            runaway: self.runaway().filter(is_known),
            league: self.league().filter(is_known).collect(),
            claims: self
                .water_claims()
                .iter()
                .filter(|it| [it.by, it.against].contains(&viewer))
                .cloned()
                .collect(),
            schemes: self.schemes().filter_map(|scheme| scheme.as_seen_by(viewer)).collect(),
        }
    }

    /// What one nation knows of this part.
    pub(super) fn commerce_seen_by(&self, viewer: NationId) -> Commerce {
        let mut books = vec![Book::default(); self.nations.len()];
        books[viewer.index()] = self.commerce.books[viewer.index()].clone();
        for other in self.nation_ids().filter(|&other| other != viewer) {
            let blockaded =
                self.commerce.books[other.index()].blockaded.iter().map(|(&port, &by)| (port, by));
            let is_known =
                |&(port, by): &(Pos, NationId)| by == viewer || self.sight_of(viewer, port) == Sight::Seen;
            books[other.index()].blockaded = blockaded.filter(is_known).collect();
        }
        let mut sighted = Vec::new();
        for lane in self.lanes().filter(|lane| lane.owner != viewer) {
            let stretches = lane.way.split(|&tile| self.sight_of(viewer, tile) != Sight::Seen);
            sighted.extend(stretches.filter(|way| way.len() > 1).map(|way| Lane {
                owner: lane.owner,
                errand: lane.errand,
                way: way.to_vec(),
            }));
        }
        Commerce { listings: self.commerce.listings.clone(), books, sighted }
    }

    /// What one nation knows: every ruler, and its own court but not its future.
    pub(super) fn court_seen_by(&self, viewer: NationId) -> Court {
        let seen = |nation| match self.house(nation) {
            own if nation == viewer => own.as_seen_from_within(),
            other => House { ruler: other.ruler.as_seen_abroad(), ..House::default() },
        };
        Court { houses: self.nation_ids().map(seen).collect() }
    }

    /// A nation knows its own army, the regiments and sieges that it has in sight, and the battles that it fights.
    pub(super) fn war_seen_by(&self, viewer: NationId) -> War {
        let war = &self.war;
        let is_seen = |tile: Pos| self.sight_of(viewer, tile) == Sight::Seen;
        let seen = |(&id, regiment): (&RegimentId, &Regiment)| match regiment.owner == viewer {
            true => Some((id, *regiment)),
            false => is_seen(self.position(regiment)?).then(|| (id, regiment.as_seen_abroad())),
        };
        let is_own =
            |home: &SettlementId| self.settlements.get(home).is_some_and(|town| town.owner == viewer);
        let sieges = self.sieges().filter(|(town, _)| is_seen(self.settlements[town].pos));
        let lost_capitals =
            war.lost_capitals.iter().filter(|it| *it.0 == viewer || self.has_met(viewer, *it.0));
        let is_in = |battle: &&Battle| battle.nations.contains(&viewer);
        War {
            regiments: war.regiments.iter().filter_map(seen).collect(),
            battle: war.battle.as_ref().filter(is_in).cloned(),
            fought: war.fought.iter().filter(is_in).cloned().collect(),
            opened: war
                .opened
                .iter()
                .filter(|(_, gate)| is_own(&gate.0))
                .map(|(&at, &it)| (at, it))
                .collect(),
            capitals: war.capitals.clone(),
            lost_capitals: lost_capitals.map(|(&nation, &town)| (nation, town)).collect(),
            sieges: sieges.map(|(town, siege)| (town, *siege)).collect(),
        }
    }
}

impl Game {
    /// A nation knows the omens of what it has in sight, and its own orders.
    pub(super) fn watch_seen_by(&self, viewer: NationId) -> Option<Watch> {
        let Watch {
            number,
            flood,
            omens,
            orders,
            troubled,
            passed,
            delegated,
            at_risk,
            starved: _,
            is_stale: _,
            water: _,
            opening: _,
        } = self.watch.as_ref()?;
        let Omens { failing, loads, depth_cm } = omens;
        let is_seen = |tile: Pos| self.sight_of(viewer, tile) == Sight::Seen;
        let has_in_sight = |edge: &Edge| edge.sides().into_iter().any(is_seen);
        let own = |nations: &BTreeSet<NationId>| nations.iter().copied().filter(|&it| it == viewer).collect();
        let side = depth_cm.width();
        Some(Watch {
            number: *number,
            flood: *flood,
            omens: Omens {
                failing: failing.iter().copied().filter(has_in_sight).collect(),
                loads: loads
                    .iter()
                    .filter(|it| has_in_sight(it.0))
                    .map(|(&edge, &load)| (edge, load))
                    .collect(),
                depth_cm: Grid::from_fn(side, side, |tile| if is_seen(tile) { depth_cm[tile] } else { 0 }),
            },
            orders: orders.iter().copied().filter(|order| order.0 == viewer).collect(),
            troubled: own(troubled),
            passed: own(passed),
            delegated: own(delegated),
            at_risk: own(at_risk),
            starved: Vec::new(),
            is_stale: false,
            water: None,
            opening: None,
        })
    }
}

//! Consequences: a choice's effects, fitted to one nation at one moment.
//!
//! The card words them, the computer weighs them and the rules carry them out, all from the one list. So the card cannot
//! promise what does not happen.

use rand::RngExt;
use rand_chacha::ChaCha8Rng;

use super::arrival::{has_sound_mill, is_drained_peat};
use super::lives::Birth;
use crate::game::messages::{Consequence, CourtNews};
use crate::game::ruleset::Effect;
use crate::game::state::{Aftermath, Boon, Building, Dike, Game, Mill, PendingEvent, Person, Plot, Post};
use crate::game::types::{Goods, Modifier, NationId, SettlementId, percent_of};
use crate::grid::Edge;

impl Game {
    /// What some effects would do now. Those that would do nothing are left out.
    pub(in crate::game) fn consequences(
        &self,
        nation: NationId,
        pending: &PendingEvent,
        effects: &[Effect],
    ) -> Vec<Consequence> {
        let mut fitted: Vec<Consequence> = Vec::new();
        for consequence in effects.iter().filter_map(|effect| self.fit(nation, pending, effect)) {
            // One choice may bring several traits, and the earlier ones take room too.
            let has_room = |post: Post| {
                let gained = fitted
                    .iter()
                    .filter(|it| matches!(it, Consequence::Gains { post: other, .. } if *other == post));
                self.house(nation)
                    .holder(post)
                    .is_some_and(|it| it.traits.len() + gained.count() < self.rules.court.max_traits)
            };
            if !matches!(consequence, Consequence::Gains { post, .. } if !has_room(post)) {
                fitted.push(consequence);
            }
        }
        fitted
    }

    fn fit(&self, nation: NationId, pending: &PendingEvent, effect: &Effect) -> Option<Consequence> {
        let (house, town) = (self.house(nation), self.own_town(nation, pending.town));
        let goods = |goods: Goods| (goods != Goods::NONE).then_some(Consequence::Goods(goods));
        let lasting = |boon, turns| Some(Consequence::Lasting { boon, turns });
        let tiles = |is_such: fn(&Plot) -> bool| {
            self.territory(nation).filter(move |(_, plot)| is_such(plot)).map(|(tile, _)| tile)
        };
        match *effect {
            Effect::Pay(price) => goods(-pending.scaled(price)),
            Effect::Gain(gain) => goods(pending.scaled(gain)),
            Effect::Lose(loss) => {
                goods(self.nation(nation).goods.short_of(pending.scaled(loss)) - pending.scaled(loss))
            }
            Effect::Dues(dues, turns) => lasting(Boon::Dues(pending.scaled(dues)), turns),
            Effect::Lasting(rule, percent, turns) => {
                lasting(Boon::Bends(Modifier { rule, percent }, None), turns)
            }
            Effect::Local(rule, percent, turns) => {
                town.and(lasting(Boon::Bends(Modifier { rule, percent }, Some(pending.town)), turns))
            }
            Effect::People(percent) => self.toll(nation, percent, |id| id == pending.town),
            Effect::PeopleEverywhere(percent) => self.toll(nation, percent, |_| true),
            Effect::Newcomers(people) => town.map(|_| {
                Consequence::People(vec![(pending.town, percent_of(people, pending.scale_percent))])
            }),
            Effect::Joins(kind) => town.map(|town| Consequence::Joins(kind, town.pos)),
            Effect::Dikes(points) => any(self.dike_changes(nation, points)).map(Consequence::Dikes),
            Effect::FaceDikes(count) => {
                let bare = self.standing_dikes(nation).filter(|(_, dike)| !dike.stone);
                let mut edges: Vec<Edge> = bare.map(|(edge, _)| edge).collect();
                edges.sort_by_key(|&edge| self.land.grounds_cm(edge));
                any(edges.into_iter().take(percent_of(count as i32, pending.scale_percent) as usize))
                    .map(Consequence::Faced)
            }
            Effect::SinkPeat(cm) => {
                let sinking =
                    |tile| (tile, cm.min(self.rules.soil.peat_sinks_max_cm - self.plot(tile).sunk_cm));
                any(tiles(is_drained_peat).map(sinking).filter(|&(_, cm)| cm > 0)).map(Consequence::Sinks)
            }
            Effect::Desalt => any(tiles(|plot| plot.salt_turns > 0)).map(Consequence::Desalted),
            Effect::WreckMill => {
                let near = town?.pos;
                tiles(has_sound_mill).min_by_key(|tile| tile.distance_squared(near)).map(Consequence::Wrecked)
            }
            Effect::Chart(radius) => town.map(|town| Consequence::Chart { centre: town.pos, radius }),
            Effect::Gains(who, new) => {
                let post = pending.post_of(who);
                let person = house.holder(post)?;
                person.can_gain(&self.rules, new).then(|| Consequence::Gains {
                    post,
                    given_name: person.given_name.clone(),
                    new,
                })
            }
            Effect::Dismiss => {
                house.governors.get(&pending.town).map(|_| Consequence::Dismissed(pending.town))
            }
            Effect::Candidate(known_for) => Some(Consequence::Candidate(known_for)),
            Effect::Succession => Some(Consequence::Succession {
                ruler: house.ruler.given_name.clone(),
                heir: house.heir.given_name.clone(),
            }),
            Effect::Sequel(event, turns) => Some(Consequence::Sequel { event, turns }),
            Effect::Gamble(percent, ref won, ref lost) => {
                let [won, lost] = [won, lost].map(|effects| self.consequences(nation, pending, effects));
                Some(Consequence::Gamble { percent, won, lost })
            }
        }
    }

    /// A change to the people of some settlements that leaves each of them enough to go on.
    fn toll(
        &self,
        nation: NationId,
        percent: i32,
        is_hit: impl Fn(SettlementId) -> bool,
    ) -> Option<Consequence> {
        let changes = self.settlements_of(nation).filter(|&(id, _)| is_hit(id)).map(|(id, town)| {
            (id, percent_of(town.people, percent).max((self.rules.court.fewest_left - town.people).min(0)))
        });
        any(changes.filter(|&(_, change)| change != 0)).map(Consequence::People)
    }

    fn dike_changes(&self, nation: NationId, points: i32) -> impl Iterator<Item = (Edge, i32)> {
        let changes = self.standing_dikes(nation).map(move |(edge, dike)| {
            let least =
                if dike.stone { dike.condition } else { dike.condition.min(self.rules.court.weakest_dike) };
            (edge, (dike.condition + points).min(Dike::SOUND).max(least) - dike.condition)
        });
        changes.filter(|&(_, change)| change != 0)
    }

    pub(super) fn standing_dikes(&self, nation: NationId) -> impl Iterator<Item = (Edge, &Dike)> {
        let own = self.land.dikes.iter().filter(move |(_, dike)| dike.owner == nation && !dike.is_breached());
        own.map(|(&edge, dike)| (edge, dike))
    }

    /// Makes consequences come true.
    pub(super) fn bring_about(
        &mut self,
        nation: NationId,
        pending: &PendingEvent,
        consequences: Vec<Consequence>,
        dice: &mut ChaCha8Rng,
        news: &mut Vec<CourtNews>,
    ) {
        let now = self.turn;
        for consequence in consequences {
            match consequence {
                Consequence::Goods(goods) => {
                    self.nation_mut(nation).goods = (self.nation(nation).goods + goods).at_least_none()
                }
                Consequence::Lasting { boon, turns } => {
                    let aftermath = Aftermath { event: pending.event, boon, until: now.after(turns) };
                    self.house_mut(nation).aftermaths.push(aftermath);
                }
                Consequence::People(changes) => {
                    changes.into_iter().for_each(|(town, change)| self.settlement_mut(town).people += change)
                }
                Consequence::Joins(kind, at) => _ = self.muster(nation, kind, at),
                Consequence::Dikes(changes) => changes.into_iter().for_each(|(edge, change)| {
                    self.land.dikes.entry(edge).and_modify(|dike| dike.condition += change);
                }),
                Consequence::Faced(edges) => edges.into_iter().for_each(|edge| {
                    self.land.dikes.entry(edge).and_modify(|dike| dike.stone = true);
                }),
                Consequence::Sinks(tiles) => tiles.into_iter().for_each(|(tile, cm)| {
                    self.land.plots[tile].sunk_cm += cm;
                    self.land.reshape(tile);
                }),
                Consequence::Desalted(tiles) => {
                    tiles.into_iter().for_each(|tile| self.land.plots[tile].salt_turns = 0)
                }
                Consequence::Wrecked(tile) => {
                    let plot = &mut self.land.plots[tile];
                    plot.building = plot.mill().map(|mill| Building::Mill(Mill { wrecked: true, ..mill }));
                }
                Consequence::Chart { centre, radius } => self.reveal(nation, centre, radius),
                Consequence::Gains { post, new, .. } => {
                    if let Some(person) = self.house_mut(nation).holder_mut(post) {
                        person.traits.push(new);
                    }
                }
                Consequence::Dismissed(town) => drop(self.house_mut(nation).governors.remove(&town)),
                Consequence::Candidate(known_for) => {
                    let person = Person {
                        traits: vec![known_for],
                        ..Person::draw(&self.rules, dice, Birth::Burgher, now)
                    };
                    self.house_mut(nation).candidates.push(person);
                }
                Consequence::Succession { .. } => news.push(self.succeed(nation, dice)),
                Consequence::Sequel { event, turns } => self
                    .house_mut(nation)
                    .sequels
                    .push((now.after(turns), PendingEvent { event, ..pending.clone() })),
                Consequence::Gamble { percent, won, lost } => {
                    let is_won = dice.random_ratio(percent, 100);
                    let outcome = if is_won { won } else { lost };
                    news.push(CourtNews::Gambled { is_won, outcome: outcome.clone() });
                    self.bring_about(nation, pending, outcome, dice, news);
                }
            }
        }
    }
}

/// The items, if there are any.
fn any<T>(items: impl Iterator<Item = T>) -> Option<Vec<T>> {
    Some(items.collect::<Vec<T>>()).filter(|items| !items.is_empty())
}

//! A water board's scheme for a dike: agreeing on it, paying for it or only pretending to, and building it.

use crate::game::messages::{DiplomacyNews, DiplomacyRefusal, Event, Happening, SchemeStage};
use crate::game::state::{Dike, Game, MAX_IN_A_DEAL, Member, Scheme, Stance, Stretch};
use crate::game::types::scale::LEVEL_CM;
use crate::game::types::{DikeWork, Good, Goods, NationId, Reason, Treaty, percent_of};

/// However much money has gone missing, the dike is handed over in no worse a state than this.
const WORST_CONDITION: i32 = 20;

impl Scheme {
    fn news(&self, stage: SchemeStage) -> [Event; 2] {
        self.members
            .map(|it| DiplomacyNews::Scheme { with: self.partner(it.nation).nation, stage }.to(it.nation))
    }
}

impl Game {
    /// The plans of water boards. A view has those of its own nation, in which the other member always seems honest.
    pub fn schemes(&self) -> impl Iterator<Item = &Scheme> {
        self.diplomacy
            .schemes
            .iter()
            .filter(|it| self.has_treaty(it.members[0].nation, it.members[1].nation, Treaty::WaterBoard))
    }

    pub fn scheme(&self, a: NationId, b: NationId) -> Option<&Scheme> {
        self.schemes().find(|scheme| scheme.is_between(a, b))
    }

    pub(super) fn check_scheme(
        &self,
        a: NationId,
        b: NationId,
        is_agreed: Option<bool>,
    ) -> Result<(), DiplomacyRefusal> {
        match (self.scheme(a, b).ok_or(DiplomacyRefusal::NoScheme)?.is_agreed(), is_agreed) {
            (true, Some(false)) => Err(DiplomacyRefusal::SchemeAgreed),
            (false, Some(true)) => Err(DiplomacyRefusal::SchemeNotAgreed),
            _ => Ok(()),
        }
    }

    /// What a nation really pays its boards this turn.
    pub fn board_dues(&self, nation: NationId) -> i32 {
        let pays = |scheme: &&Scheme| {
            scheme.members.iter().any(|it| (it.nation, it.stance) == (nation, Stance::Pays))
        };
        self.schemes().filter(|scheme| scheme.is_agreed()).filter(pays).map(|scheme| scheme.dues).sum()
    }

    fn take_scheme(&mut self, a: NationId, b: NationId) -> Option<Scheme> {
        self.diplomacy.schemes.extract_if(.., |scheme| scheme.is_between(a, b)).next()
    }

    pub(super) fn fund_scheme(&mut self, nation: NationId, with: NationId, is_honest: bool) -> Vec<Event> {
        let building_turns = self.rules.diplomacy.schemes.building_turns;
        let Some(scheme) = self.diplomacy.schemes.iter_mut().find(|it| it.is_between(nation, with)) else {
            return Vec::new();
        };
        let was_agreed = scheme.is_agreed();
        for member in scheme.members.iter_mut().filter(|member| member.nation == nation) {
            member.stance = if is_honest { Stance::Pays } else { Stance::Withholds };
        }
        if was_agreed || !scheme.is_agreed() {
            return Vec::new();
        }
        scheme.turns_left = building_turns;
        scheme.news(SchemeStage::Agreed).into()
    }

    pub(super) fn shelve_scheme(&mut self, a: NationId, b: NationId) -> Vec<Event> {
        self.rest_board(a, b);
        self.take_scheme(a, b).map(|scheme| scheme.news(SchemeStage::Shelved).into()).unwrap_or_default()
    }

    fn rest_board(&mut self, a: NationId, b: NationId) {
        let next = self.turn.after(self.rules.diplomacy.schemes.resting_turns);
        (self.relation_mut(a, b).next_scheme, self.relation_mut(b, a).next_scheme) = (next, next);
    }

    /// A cheat must make its dues good and pay a forfeit besides, and loses its good name. An honest member is offended.
    pub(super) fn audit(&mut self, nation: NationId, other: NationId) -> Vec<Event> {
        let rules = self.rules.diplomacy.schemes.clone();
        self.nation_mut(nation).goods.money -= rules.audit_money;
        let schemes = self.diplomacy.schemes.iter_mut().filter(|scheme| scheme.is_between(nation, other));
        let cheat =
            schemes.flat_map(|scheme| &mut scheme.members).find(|it| it.nation == other && it.withheld > 0);
        let withheld = cheat.map_or(0, |cheat| {
            cheat.stance = Stance::Pays;
            std::mem::take(&mut cheat.withheld)
        });
        let tell = |nation, with, stage| DiplomacyNews::Scheme { with, stage }.to(nation);
        let revealed = Event { nation, what: Happening::Revealed };
        if withheld == 0 {
            self.feel(other, nation, Reason::Audited, 1);
            return vec![tell(nation, other, SchemeStage::BooksInOrder), revealed];
        }
        let forfeit = percent_of(withheld, rules.forfeit_percent);
        self.relation_mut(other, nation).debt += Goods::of(Good::Money, forfeit);
        for witness in self.acquaintances(other).collect::<Vec<_>>() {
            self.feel(witness, other, if witness == nation { Reason::Cheated } else { Reason::Faithless }, 1);
        }
        vec![
            tell(nation, other, SchemeStage::CheatFound(forfeit)),
            tell(other, nation, SchemeStage::FoundOut(forfeit)),
            revealed,
        ]
    }

    /// Books this turn's dues, builds what is paid for, and has idle boards draw up plans.
    pub(super) fn advance_schemes(&mut self) -> Vec<Event> {
        let mut events = Vec::new();
        let schemes: Vec<Scheme> = self.schemes().cloned().collect();
        self.diplomacy.schemes.clear();
        for mut scheme in schemes {
            let owed = if scheme.is_agreed() { scheme.dues } else { 0 };
            for member in &mut scheme.members {
                let has_paid = member.stance == Stance::Pays && !self.nation(member.nation).in_arrears;
                member.withheld += if has_paid { 0 } else { owed };
            }
            scheme.turns_left -= 1;
            if scheme.turns_left > 0 {
                self.diplomacy.schemes.push(scheme);
                continue;
            }
            self.rest_board(scheme.members[0].nation, scheme.members[1].nation);
            events.extend(scheme.news(if scheme.is_agreed() {
                self.build_scheme(&scheme)
            } else {
                SchemeStage::Shelved
            }));
        }
        for (a, b) in self.pairs().into_iter().filter(|(a, b)| a < b) {
            let is_rested = self.relation(a, b).is_some_and(|relation| relation.next_scheme <= self.turn);
            if is_rested && self.has_treaty(a, b, Treaty::WaterBoard) && self.scheme(a, b).is_none() {
                events.extend(self.draft_scheme(a, b));
            }
        }
        events
    }

    fn draft_scheme(&mut self, a: NationId, b: NationId) -> Vec<Event> {
        let rules = self.rules.diplomacy.schemes.clone();
        self.rest_board(a, b);
        let Some((stretches, area)) = self.survey_for_board([a, b]) else { return Vec::new() };
        let cost = percent_of(
            self.usual_worth(stretches.iter().map(|it| self.stretch_cost(it)).sum()),
            rules.cost_percent,
        );
        let scheme = Scheme {
            members: [a, b].map(|nation| Member { nation, stance: Stance::Undecided, withheld: 0 }),
            stretches,
            shelters: Vec::from_iter(area),
            dues: (cost / (2 * rules.building_turns as i32)).clamp(1, MAX_IN_A_DEAL),
            turns_left: rules.debate_turns,
        };
        for (nation, tile) in
            [a, b].into_iter().flat_map(|it| scheme.shelters.iter().map(move |&tile| (it, tile)))
        {
            if !self.knows(nation, tile) {
                self.reveal(nation, tile, 1);
            }
        }
        let news = scheme.news(SchemeStage::Drafted);
        self.diplomacy.schemes.push(scheme);
        news.into()
    }

    /// What a nation would pay to bring a stretch to its height and face it with stone.
    fn stretch_cost(&self, stretch: &Stretch) -> Goods {
        let old = self.land.dikes.get(&stretch.edge).filter(|dike| !dike.is_breached());
        let from_cm = old.map_or(self.land.grounds_cm(stretch.edge).0, |dike| dike.crest_cm);
        let levels = ((stretch.crest_cm - from_cm) / LEVEL_CM).max(1);
        let cost = |work: DikeWork| self.rules.work(work.id()).cost;
        cost(DikeWork::Raise) * levels + cost(DikeWork::Face) * i32::from(old.is_none_or(|dike| !dike.stone))
    }

    /// Where money is missing the dike gets its height, but no stone, and is that much weaker.
    fn build_scheme(&mut self, scheme: &Scheme) -> SchemeStage {
        let budget = 2 * scheme.dues * self.rules.diplomacy.schemes.building_turns as i32;
        let missing_percent = 100 * scheme.members.iter().map(|it| it.withheld).sum::<i32>() / budget;
        for &Stretch { edge, crest_cm, keeper } in &scheme.stretches {
            let new = Dike { crest_cm, ..self.new_dike(keeper, edge) };
            let dike = self.land.dikes.entry(edge).or_insert(new);
            dike.crest_cm = dike.crest_cm.max(crest_cm);
            dike.condition = (Dike::SOUND - missing_percent).max(WORST_CONDITION);
            dike.stone |= missing_percent == 0;
        }
        self.tally.board_dikes += 1;
        for member in scheme.members.into_iter().filter(|member| member.withheld > 0) {
            self.feel(scheme.partner(member.nation).nation, member.nation, Reason::Cheated, 1);
        }
        if missing_percent > 0 { SchemeStage::Skimped(missing_percent) } else { SchemeStage::Built }
    }
}

//! Offers, answers and news from abroad.

use std::fmt::{self, Display};

use super::names::{Noun, count, joined, nation_name, whereabouts};
use crate::game::{
    ClaimStage, Clause, Deal, DiplomacyNews, Game, Goods, Motive, Offer, Reason, SchemeStage, Treaty, View,
    WaterClaim,
};
use crate::language::{say, variants_name_messages};

variants_name_messages!(Motive, DiplomacyNews, ClaimStage, SchemeStage);

impl Display for Motive {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::Needs(good) | Self::HasPlenty(good) | Self::CannotSpare(good) => {
                say!(self, good = good.to_string())
            }
            _ => say!(self),
        })
    }
}

/// A motive in the other nation's own words.
pub fn quoted(motive: Motive) -> String {
    say!("quoted-motive", motive = motive.to_string())
}

/// What a clause brings about: "a trade pact", "war on Utrecht".
pub fn clause(game: &Game, clause: Clause) -> String {
    match clause {
        Clause::Sign(Treaty::Peace) => say!("clause-peace"),
        Clause::Sign(Treaty::TradePact) => say!("clause-trade-pact"),
        Clause::Sign(Treaty::Alliance) => say!("clause-alliance"),
        Clause::Sign(Treaty::WaterBoard) => say!("clause-water-board"),
        Clause::League(enemy) => say!("clause-league", enemy = nation_name(game, enemy)),
        Clause::JoinWar(enemy) => say!("clause-war", enemy = nation_name(game, enemy)),
    }
}

/// An offer to or from the viewer, as one sentence.
pub fn offer(view: &View, Offer { from, to, deal, .. }: Offer) -> String {
    let is_own = from == view.viewer();
    let goods = (deal.give != Goods::NONE).then(|| deal.give.to_string());
    let given = joined(deal.clause.map(|it| clause(view, it)).into_iter().chain(goods));
    let (own, theirs) = match deal.clause {
        Some(Clause::JoinWar(_)) => ("you-call", "they-call"),
        _ if given.is_none() => ("you-ask", "they-ask"),
        _ if deal.ask == Goods::NONE => ("you-offer", "they-offer"),
        _ => ("you-barter", "they-barter"),
    };
    let (id, other) = if is_own { (own, to) } else { (theirs, from) };
    say!(id, other = nation_name(view, other), given = given.unwrap_or_default(), ask = deal.ask.to_string())
}

pub(super) fn diplomacy_news(view: &View, news: &DiplomacyNews) -> String {
    use DiplomacyNews::*;
    let (me, name) = (view.viewer(), |nation| nation_name(view, nation));
    match *news {
        Met(other) | TruceEnded(other) => say!(news, other = name(other)),
        WarDeclared { by, on } if by == me => say!("war-declared-by-you", on = name(on)),
        WarDeclared { by, on } if on == me => say!("war-declared-on-you", by = name(by)),
        WarDeclared { by, on } => say!(news, by = name(by), on = name(on)),
        Signed { between: [first, second], treaty } => say!(
            news,
            first = name(first),
            second = name(second),
            clause = clause(view, Clause::Sign(treaty))
        ),
        Renounced { by, treaty } => say!(news, by = name(by), treaty = treaty.to_string()),
        WordBroken { by, to, forfeit } if by == me => {
            say!("word-broken-by-you", to = name(to), goods = forfeit.to_string())
        }
        DebtPaid { by, to, paid } if by == me => {
            say!("debt-paid-by-you", to = name(to), goods = paid.to_string())
        }
        WordBroken { by, forfeit: goods, .. } | DebtPaid { by, paid: goods, .. } => {
            say!(news, by = name(by), goods = goods.to_string())
        }
        Gift { from, goods } => say!(news, from = name(from), goods = goods.to_string()),
        Offered(it) => offer(view, it),
        Answered { by, deal, accepted, why } => {
            let id = if accepted { "offer-accepted" } else { "offer-declined" };
            let answer = say!(id, by = name(by), subject = subject(view, deal));
            why.map_or(answer.clone(), |why| format!("{answer} {}", quoted(why)))
        }
        Lapsed(it) => say!(news, to = name(it.to)),
        WaterSent { by, onto, reason } if by == me => {
            say!("complaint", onto = name(onto), reason = reason.to_string())
        }
        WaterSent { by, .. } => say!("water-from-mill", by = name(by)),
        Runaway(nation) if nation == me => say!("you-are-runaway"),
        Runaway(nation) => say!(news, nation = name(nation)),
        JoinedLeague { nation, against } => say!(news, nation = name(nation), against = name(against)),
        LeagueEnded(against) => say!(news, against = name(against)),
        Claim { by, against, money, stage } => {
            let (side, other) = if by == me { ("own", against) } else { ("other", by) };
            say!(stage, side = side, other = name(other), money = money)
        }
        Scheme { with, stage } => match stage {
            SchemeStage::Skimped(figure)
            | SchemeStage::CheatFound(figure)
            | SchemeStage::FoundOut(figure) => {
                say!(stage, other = name(with), figure = figure)
            }
            _ => say!(stage, other = name(with)),
        },
    }
}

/// What a claim rests on, and what it comes to.
pub fn water_claim(game: &Game, claim: &WaterClaim) -> String {
    let id = if claim.reason == Reason::DikeCut { "claim-cut" } else { "claim-flood" };
    let cause = say!(
        id,
        nation = nation_name(game, claim.against),
        rise = claim.rise_cm,
        place = whereabouts(game, claim.tiles[0])
    );
    let loss = say!(
        "claim-loss",
        people = count(claim.people, Noun::Person),
        farms = count(claim.farms, Noun::Farm),
        tiles = count(claim.tiles.len(), Noun::Tile),
        money = claim.money
    );
    format!("{cause} {loss}")
}

fn subject(game: &Game, deal: Deal) -> String {
    match deal.clause {
        Some(Clause::JoinWar(_)) => say!("subject-call"),
        Some(it) => clause(game, it),
        None => say!("subject-barter", give = deal.give.to_string(), ask = deal.ask.to_string()),
    }
}

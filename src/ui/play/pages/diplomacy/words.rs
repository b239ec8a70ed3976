//! Diplomacy in words.

use crate::game::{Clause, Controller, Goods, NationId, Offer, Reason, Ruleset, Temperament, Treaty, View};
use crate::text;

pub const OFFER_RULES: &str = "What you give is held back until they answer, and returned if they decline. Rivals answer when you end the turn.";

pub const LEAGUE: &str = "Members share sight and roads, and give up their treaties with the runaway.";

/// What else the viewer should know before answering an offer, or while waiting for the answer.
pub fn small_print(view: &View, offer: Offer) -> String {
    let (me, deal) = (view.viewer(), offer.deal);
    if offer.from == me {
        return match view.nation(offer.to).controller {
            Controller::Person => format!("They have until {} to answer.", offer.last_turn),
            Controller::Computer(_) => "They will answer when you end the turn.".into(),
        };
    }
    let forfeits = |lead: &str, goods: Goods| {
        if goods == Goods::NONE { String::new() } else { format!("{lead} {goods}. ") }
    };
    let stakes = match deal.clause {
        None => format!(
            "You get about {} money's worth for {}. ",
            view.worth(deal.give).least,
            view.worth(deal.ask).least
        ),
        Some(Clause::League(_)) => format!("{LEAGUE} "),
        Some(Clause::Sign(Treaty::TradePact)) => format!("{} ", effect(view, offer.from, Treaty::TradePact)),
        Some(Clause::Sign(_)) => {
            format!("It would bind you for {} turns. ", view.rules().diplomacy.term_turns)
        }
        Some(Clause::JoinWar(enemy)) => {
            let joining = Treaty::ALL.into_iter().map(|treaty| view.forfeit(me, enemy, treaty)).sum();
            let staying_out = match view.is_aggressor(offer.from, enemy) {
                true => "They began this war, so you may stay out. ".to_owned(),
                false => {
                    "Staying out ends the alliance. ".to_owned()
                        + &forfeits("That forfeits", view.forfeit(me, offer.from, Treaty::Alliance))
                }
            };
            staying_out + &forfeits("Joining forfeits", joining)
        }
    };
    format!(
        "{}{stakes}Answer by {}.",
        offer.why.map_or(String::new(), |motive| text::quoted(motive) + " "),
        offer.last_turn
    )
}

/// The closest tie between the viewer and another nation.
pub fn standing(view: &View, other: NationId) -> &'static str {
    let has = |treaty| view.has_treaty(view.viewer(), other, treaty);
    match (has(Treaty::TradePact), has(Treaty::WaterBoard)) {
        _ if view.at_war(view.viewer(), other) => "At war",
        _ if view.is_leagued_against(other, view.viewer()) => "In league against you",
        _ if view.in_league(view.viewer(), other) => "In your league",
        _ if has(Treaty::Alliance) => "Allied",
        (true, true) => "Pact and board",
        (true, false) => "Trade pact",
        (false, true) => "Water board",
        _ if has(Treaty::Peace) => "Truce",
        _ => "At peace",
    }
}

pub fn mood(opinion: i32) -> &'static str {
    match opinion {
        ..-50 => "hostile",
        -50..-20 => "angry",
        -20..-5 => "cool",
        -5..=5 => "indifferent",
        6..=25 => "well disposed",
        26..=55 => "friendly",
        56.. => "devoted",
    }
}

pub fn character(temperament: Temperament) -> &'static str {
    match temperament {
        Temperament::Diking => "Dike builders, fond of water boards",
        Temperament::Trading => "Merchants, eager for trade pacts",
        Temperament::Warlike => "Warlike, and slow to make peace",
        Temperament::Cautious => "Cautious, and quick to make peace",
    }
}

pub fn effect(view: &View, other: NationId, treaty: Treaty) -> String {
    let rules = view.rules();
    match treaty {
        Treaty::Peace => format!("Ends the war, with a truce of {} turns.", rules.diplomacy.term_turns),
        Treaty::TradePact => {
            let balance = match view.trade_balance(view.viewer(), other) {
                0 => String::new(),
                gain @ 1.. => format!(" Your wares earn {gain} money a turn there."),
                loss => format!(" Their wares cost you {} money a turn.", -loss),
            };
            let fee = -rules.diplomacy.pact_fee_percent;
            format!("Opens ports to ships and roads to armies, both ways. Market fee {fee}% lower.{balance}")
        }
        Treaty::WaterBoard => format!(
            "It plans dikes for you both and shares their upkeep. Dikes wear {}% slower, and claims are halved.",
            -rules.diplomacy.board_wear_percent
        ),
        Treaty::Alliance => "You see what they see, and each may call the other to arms.".into(),
    }
}

pub fn fortune(rules: &Ruleset) -> String {
    let fortune = &rules.diplomacy.fortune;
    format!(
        "A battle won counts {}, a town taken {}, and each turn of a blockade {}. A beaten nation pays up to {} money a point for peace.",
        fortune.battle, fortune.town, fortune.blockade, rules.diplomacy.appraisal.money_a_point
    )
}

/// Where a reason comes from, and how it passes.
pub fn explanation(rules: &Ruleset, reason: Reason) -> String {
    let cause = match reason {
        Reason::MillWater => {
            "One of your mills discharges onto their land, or into water that they share. Aim it elsewhere. "
                .into()
        }
        Reason::FloodWater => {
            "Without your dikes the flood would have cost them less. Paying their claim ends this. ".into()
        }
        Reason::DikeCut => "Water reached their land through a dike that you cut or opened. ".into(),
        Reason::Borders => {
            format!(
                "One point for every {} of their tiles less than {} from yours. ",
                rules.diplomacy.tiles_a_border_point, rules.diplomacy.border_tiles
            )
        }
        Reason::Gifts => {
            format!("One point for every {} money's worth. ", rules.diplomacy.money_a_gift_point)
        }
        Reason::Trade => {
            format!("One point for every {} money in barter or by sea. ", rules.diplomacy.money_a_trade_point)
        }
        Reason::Runaway => {
            "Your score is far ahead of the next, or you hold another nation's capital. ".into()
        }
        Reason::WordKept => "Grows each turn that a treaty stands. ".into(),
        Reason::Goodwill => "From your nation, your ruler and events. ".into(),
        _ => String::new(),
    };
    match rules.diplomacy.feeling(reason) {
        feeling if feeling.fades_percent == 0 => format!("{cause}It counts for as long as it is so."),
        feeling => format!(
            "{cause}It counts for {} at most, and fades by {}% a turn.",
            feeling.max, feeling.fades_percent
        ),
    }
}

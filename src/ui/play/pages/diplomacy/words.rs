//! Diplomacy in words.

use crate::game::{Clause, Controller, Goods, NationId, Offer, Reason, Ruleset, Temperament, Treaty, View};
use crate::text;

pub const OFFER_RULES: &str = "What you give is held back until they answer, and returned if they decline. Rivals answer when you end the turn.";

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

pub fn effect(rules: &Ruleset, treaty: Treaty) -> String {
    match treaty {
        Treaty::Peace => format!("Ends the war, with a truce of {} turns.", rules.diplomacy.term_turns),
        Treaty::TradePact => {
            format!(
                "Opens their ports to your ships. Your market fee is {}% lower.",
                -rules.diplomacy.pact_fee_percent
            )
        }
        Treaty::WaterBoard => format!(
            "You share the upkeep of your dikes, which wear {}% slower. Water sent is half forgiven.",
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
            "Their land went under close to dikes that kept yours dry. A water board halves the blame. "
                .into()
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

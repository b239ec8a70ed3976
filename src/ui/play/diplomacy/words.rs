//! Diplomacy in words.

use crate::game::{
    Clause, Controller, DIPLOMACY, Deal, DiplomacyNews, Goods, Motive, NationId, Offer, Reason, Temperament,
    Treaty, View,
};
use crate::ui::art::Art;
use crate::ui::play::notices::{Link, Notice};
use crate::ui::settings::Action;

pub const OFFER_RULES: &str = "What you give is held back until they answer, and returned if they decline. Rivals answer when you end the turn.";

pub fn notice(view: &View, news: &DiplomacyNews) -> Option<Notice> {
    use DiplomacyNews::*;
    let (me, name) = (view.viewer(), |nation: NationId| view.nation(nation).kind);
    let (about, is_bad, text) = match *news {
        Met(other) => (other, false, format!("You have met {}.", name(other))),
        WarDeclared { by, on } if by == me => (on, true, format!("You are at war with {}.", name(on))),
        WarDeclared { by, on } if on == me => (by, true, format!("{} declares war on you!", name(by))),
        WarDeclared { by, on } => (by, false, format!("{} declares war on {}.", name(by), name(on))),
        // Of others' treaties, only those that bear on war are worth a notice.
        Signed { treaty: Treaty::TradePact | Treaty::WaterBoard, .. } => return None,
        Signed { between: [a, b], treaty } => {
            (a, false, format!("{} and {} make {}.", name(a), name(b), clause(view, Clause::Sign(treaty))))
        }
        Renounced { by, treaty } => (by, true, format!("{} ends your {treaty}.", name(by))),
        TruceEnded(other) => (other, false, format!("Your truce with {} has run out.", name(other))),
        WordBroken { by, to, forfeit } if by == me => {
            (to, true, format!("You broke your word to {}, and forfeit {forfeit}.", name(to)))
        }
        WordBroken { by, forfeit, .. } => {
            (by, true, format!("{} broke its word, and forfeits {forfeit} to you.", name(by)))
        }
        DebtPaid { by, to, paid } if by == me => {
            (to, true, format!("{paid} of your debt goes to {}.", name(to)))
        }
        DebtPaid { by, paid, .. } => (by, false, format!("{} pays {paid} of its debt.", name(by))),
        Gift { from, goods } => (from, false, format!("{} sends you a gift of {goods}.", name(from))),
        // One that was withdrawn or undone before this person's turn came is no news.
        Offered(it) if !view.offers().contains(&it) => return None,
        Offered(it) => (it.from, matches!(it.deal.clause, Some(Clause::JoinWar(_))), offer(view, it)),
        Answered { by, deal, accepted, why } => {
            let answer = if accepted { "accepts" } else { "declines" };
            (by, !accepted, format!("{} {answer} {}. {}", name(by), subject(view, deal), quoted(why)))
        }
        Lapsed(it) => (it.to, false, format!("Your offer to {} has lapsed.", name(it.to))),
        WaterSent { by, onto, reason } if by == me => {
            (onto, true, format!("{} complains: “{reason}.”", name(onto)))
        }
        WaterSent { by, reason, .. } => {
            let deed = match reason {
                Reason::MillWater => "pumps its water onto your land",
                Reason::DikeCut => "opened a dike and drowned your land",
                _ => "turned the flood onto your land with its dikes",
            };
            (by, true, format!("{} {deed}.", name(by)))
        }
    };
    Some(Notice {
        is_bad,
        ..Notice::new(Art::emblem(name(about)), text.trim_end(), Link::Act(Action::Nations))
    })
}

fn quoted(why: Option<Motive>) -> String {
    why.map_or(String::new(), |motive| format!("“{}.” ", motive.words()))
}

fn subject(view: &View, deal: Deal) -> String {
    match deal.clause {
        Some(Clause::JoinWar(_)) => "your call to arms".into(),
        Some(it) => clause(view, it),
        None => format!("your {} for their {}", deal.give, deal.ask),
    }
}

pub fn clause(view: &View, clause: Clause) -> String {
    match clause {
        Clause::Sign(Treaty::Peace) => "peace".into(),
        Clause::Sign(Treaty::Alliance) => "an alliance".into(),
        Clause::Sign(treaty) => format!("a {treaty}"),
        Clause::JoinWar(enemy) => format!("war on {}", view.nation(enemy).kind),
    }
}

/// An offer in one sentence, from the viewer's side.
pub fn offer(view: &View, Offer { from, to, deal, .. }: Offer) -> String {
    let is_own = from == view.viewer();
    let other = view.nation(if is_own { to } else { from }).kind;
    let given = deal
        .clause
        .map(|it| clause(view, it))
        .into_iter()
        .chain((deal.give != Goods::NONE).then(|| deal.give.to_string()));
    let given = given.collect::<Vec<_>>().join(" and ");
    let price = if deal.ask == Goods::NONE { String::new() } else { format!(" for {}", deal.ask) };
    match (deal.clause, is_own) {
        (Some(Clause::JoinWar(_)), true) => format!("You call on {other} to join your {given}."),
        (Some(Clause::JoinWar(_)), false) => format!("{other} calls on you to join its {given}."),
        (_, true) if given.is_empty() => format!("You ask {other}{price}."),
        (_, false) if given.is_empty() => format!("{other} asks you{price}."),
        (_, true) => format!("You offer {other} {given}{price}."),
        (_, false) => format!("{other} offers you {given}{price}."),
    }
}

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
        Some(Clause::Sign(_)) => format!("It would bind you for {} turns. ", DIPLOMACY.term_turns),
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
    format!("{}{stakes}Answer by {}.", quoted(offer.why), offer.last_turn)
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

pub fn effect(treaty: Treaty) -> String {
    match treaty {
        Treaty::Peace => format!("Ends the war, with a truce of {} turns.", DIPLOMACY.term_turns),
        Treaty::TradePact => {
            format!(
                "Opens their ports to your ships. Your market fee is {}% lower.",
                -DIPLOMACY.pact_fee_percent
            )
        }
        Treaty::WaterBoard => format!(
            "You share the upkeep of your dikes, which wear {}% slower. Water sent is half forgiven.",
            -DIPLOMACY.board_wear_percent
        ),
        Treaty::Alliance => "You see what they see, and each may call the other to arms.".into(),
    }
}

pub fn fortune() -> String {
    let rules = &DIPLOMACY.fortune;
    format!(
        "A battle won counts {}, a town taken {}, and each turn of a blockade {}. A beaten nation pays up to {} money a point for peace.",
        rules.battle, rules.town, rules.blockade, DIPLOMACY.appraisal.money_a_point
    )
}

/// Where a reason comes from, and how it passes.
pub fn explanation(reason: Reason) -> String {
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
                DIPLOMACY.tiles_a_border_point, DIPLOMACY.border_tiles
            )
        }
        Reason::Gifts => format!("One point for every {} money's worth. ", DIPLOMACY.money_a_gift_point),
        Reason::Trade => {
            format!("One point for every {} money in barter or by sea. ", DIPLOMACY.money_a_trade_point)
        }
        Reason::WordKept => "Grows each turn that a treaty stands. ".into(),
        Reason::Goodwill => "From your nation, your ruler and events. ".into(),
        _ => String::new(),
    };
    match reason.feeling() {
        feeling if feeling.fades_percent == 0 => format!("{cause}It counts for as long as it is so."),
        feeling => format!(
            "{cause}It counts for {} at most, and fades by {}% a turn.",
            feeling.most, feeling.fades_percent
        ),
    }
}

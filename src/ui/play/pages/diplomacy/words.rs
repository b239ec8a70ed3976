//! Diplomacy in words.

use crate::game::{Clause, Controller, Goods, NationId, Offer, Reason, Ruleset, Treaty, View};
use crate::language::{Phrase, phrase, say};
use crate::text;
use crate::ui::play::pages::sentences;

pub const LEAGUE: Phrase = phrase!("treaties-league-about");

/// What else the viewer should know before answering an offer, or while waiting for the answer.
pub fn small_print(view: &View, offer: Offer) -> String {
    let (me, deal) = (view.viewer(), offer.deal);
    if offer.from == me {
        return match view.nation(offer.to).controller {
            Controller::Person => say!("deal-they-answer-by", turn = offer.last_turn.to_string()),
            Controller::Computer(_) => say!("deal-they-answer-soon"),
        };
    }
    let forfeits =
        |what: Phrase, goods: Goods| (goods != Goods::NONE).then(|| say!(what, goods = goods.to_string()));
    let stakes = match deal.clause {
        None => say!("deal-worth", given = view.worth(deal.give).least, asked = view.worth(deal.ask).least),
        Some(Clause::League(_)) => LEAGUE.into(),
        Some(Clause::Sign(Treaty::TradePact)) => effect(view, offer.from, Treaty::TradePact),
        Some(Clause::Sign(_)) => say!("deal-binds", turns = view.rules().diplomacy.term_turns),
        Some(Clause::JoinWar(enemy)) => {
            let joining = Treaty::ALL.into_iter().map(|treaty| view.forfeit(me, enemy, treaty)).sum();
            let (staying_out, forfeit) = match view.is_aggressor(offer.from, enemy) {
                true => (say!("deal-may-stay-out"), Goods::NONE),
                false => (say!("deal-staying-out"), view.forfeit(me, offer.from, Treaty::Alliance)),
            };
            sentences([
                Some(staying_out),
                forfeits(phrase!("deal-staying-out-forfeits"), forfeit),
                forfeits(phrase!("deal-joining-forfeits"), joining),
            ])
        }
    };
    let deadline = say!("deal-answer-by", turn = offer.last_turn.to_string());
    sentences([offer.why.map(text::quoted), Some(stakes), Some(deadline)])
}

/// The closest tie between the viewer and another nation.
pub fn standing(view: &View, other: NationId) -> String {
    let has = |treaty| view.has_treaty(view.viewer(), other, treaty);
    match (has(Treaty::TradePact), has(Treaty::WaterBoard)) {
        _ if view.at_war(view.viewer(), other) => say!("nations-at-war"),
        _ if view.is_leagued_against(other, view.viewer()) => say!("nations-league-against-you"),
        _ if view.in_league(view.viewer(), other) => say!("nations-in-your-league"),
        _ if has(Treaty::Alliance) => say!("nations-allied"),
        (true, true) => say!("nations-pact-and-board"),
        (true, false) => say!("nations-pact"),
        (false, true) => say!("nations-board"),
        _ if has(Treaty::Peace) => say!("nations-truce"),
        _ => say!("nations-at-peace"),
    }
}

pub fn mood(opinion: i32) -> String {
    match opinion {
        ..-50 => say!("opinion-hostile"),
        -50..-20 => say!("opinion-angry"),
        -20..-5 => say!("opinion-cool"),
        -5..=5 => say!("opinion-indifferent"),
        6..=25 => say!("opinion-well-disposed"),
        26..=55 => say!("opinion-friendly"),
        56.. => say!("opinion-devoted"),
    }
}

pub fn effect(view: &View, other: NationId, treaty: Treaty) -> String {
    let rules = view.rules();
    match treaty {
        Treaty::Peace => say!("treaties-peace-about", turns = rules.diplomacy.term_turns),
        Treaty::TradePact => {
            let balance = match view.trade_balance(view.viewer(), other) {
                0 => None,
                gain @ 1.. => Some(say!("treaties-pact-gain", gain = gain)),
                loss => Some(say!("treaties-pact-loss", loss = -loss)),
            };
            let fee = -rules.diplomacy.pact_fee_percent;
            sentences([Some(say!("treaties-pact-about", fee = fee)), balance])
        }
        Treaty::WaterBoard => say!("treaties-board-about", percent = -rules.diplomacy.board_wear_percent),
        Treaty::Alliance => say!("treaties-alliance-about"),
    }
}

pub fn fortune(rules: &Ruleset) -> String {
    let fortune = &rules.diplomacy.fortune;
    say!(
        "treaties-fortune-about",
        battle = fortune.battle,
        town = fortune.town,
        blockade = fortune.blockade,
        money = rules.diplomacy.appraisal.money_a_point
    )
}

/// Where a reason comes from, and how it passes.
pub fn explanation(rules: &Ruleset, reason: Reason) -> String {
    let passing = match rules.diplomacy.feeling(reason) {
        feeling if feeling.fades_percent == 0 => say!("opinion-lasts"),
        feeling => say!("opinion-fades", most = feeling.max, percent = feeling.fades_percent),
    };
    let cause = match reason {
        Reason::MillWater => say!("opinion-mill-water"),
        Reason::FloodWater => say!("opinion-flood-water"),
        Reason::DikeCut => say!("opinion-dike-cut"),
        Reason::Borders => say!(
            "opinion-borders",
            tiles = rules.diplomacy.tiles_a_border_point,
            distance = rules.diplomacy.border_tiles
        ),
        Reason::Gifts => say!("opinion-gifts", money = rules.diplomacy.money_a_gift_point),
        Reason::Trade => say!("opinion-trade", money = rules.diplomacy.money_a_trade_point),
        Reason::Runaway => say!("opinion-runaway"),
        Reason::WordKept => say!("opinion-word-kept"),
        Reason::Goodwill => say!("opinion-goodwill"),
        _ => return passing,
    };
    format!("{cause} {passing}")
}

//! The chapters on acts, charters, prizes, inventions and their works.

use super::{Art, Block, table};
use crate::game::{FloodKind, Ruleset, Turn};
use crate::language::{say, translated};
use crate::text::{self, metres};

pub(super) fn charters(rules: &Ruleset) -> Vec<Block> {
    let (acts, board, waters) = (&rules.growth.acts, &rules.growth.board, &rules.growth.waters);
    let contractors = &rules.growth.contractors;
    let act = |index: u32| {
        let (last, flood) = rules.act_flood(FloodKind::Sea, Turn(index * acts.turns));
        row![index + 1, last, metres(flood.peak_cm)]
    };
    vec![
        Block::Entry(Art::Bell, say!("handbook-acts-title"), say!("handbook-acts", turns = acts.turns)),
        table(
            row![say!("handbook-act"), say!("handbook-act-flood"), say!("handbook-sea-to-windward")],
            (0..4).map(act),
        ),
        Block::Entry(
            Art::Charter,
            say!("handbook-charters-title"),
            say!(
                "handbook-charters",
                least = board.offers.0,
                most = board.offers.1,
                held = board.held,
                percent = board.forfeit_percent
            ),
        ),
        Block::Entry(
            Art::Crown,
            say!("handbook-prizes-title"),
            say!(
                "handbook-prizes",
                tiles = waters.prize_tiles,
                percent = waters.prize_percent,
                prize = text::goods_and_points((waters.prize, waters.prize_points))
            ),
        ),
        Block::Entry(
            Art::Windmill,
            say!("handbook-new-land-title"),
            say!(
                "handbook-new-land",
                goods = rules.yields.polder_land.to_string(),
                homes = rules.people.polder_homes,
                settlers = rules.people.polder_settlers
            ),
        ),
        Block::Entry(
            Art::Worker,
            say!("handbook-contractors-title"),
            say!(
                "handbook-contractors",
                level = translated(&rules.level(contractors.needs_level).name),
                percent = contractors.cost_percent,
                fee = contractors.fee.to_string()
            ),
        ),
        Block::Entry(Art::RunOn, say!("handbook-running-on-title"), say!("handbook-running-on")),
    ]
}

pub(super) fn inventions(rules: &Ruleset) -> Vec<Block> {
    let learning = &rules.growth.learning;
    let entries = rules.inventions.iter().map(|(&id, row)| {
        let costs = rules
            .works_of(id)
            .map(|work| say!("handbook-invention-costs", cost = rules.work(work).cost.to_string()));
        let act = (row.act > 1).then(|| say!("handbook-invention-act", act = row.act));
        let words = Vec::from_iter([text::invention_effect(rules, id)].into_iter().chain(costs).chain(act));
        Block::Entry(Art::of_invention(rules, id), translated(&row.name).into(), words.join(" "))
    });
    let opening = Block::Text(say!(
        "handbook-inventions",
        choices = learning.choices,
        cost = learning.commission.to_string()
    ));
    [opening].into_iter().chain(entries).collect()
}

//! The chapters on acts, charters, prizes, inventions and their works.

use super::{Art, Block, table};
use crate::game::{FloodKind, Ruleset, Turn};
use crate::text::{self, metres};

pub(super) fn charters(rules: &Ruleset) -> Vec<Block> {
    let (acts, board, waters) = (&rules.growth.acts, &rules.growth.board, &rules.growth.waters);
    let contractors = &rules.growth.contractors;
    let act = |index: u32| {
        let (last, flood) = rules.act_flood(FloodKind::Sea, Turn(index * acts.turns));
        row![index + 1, last, metres(flood.peak_cm)]
    };
    vec![
        entry!(
            Bell,
            "Acts",
            "A game is played in acts of {} turns. Each ends in a named flood that is higher than the last. The top of the map counts down to it.",
            acts.turns
        ),
        table(row!["Act", "Its flood", "Sea to windward"], (0..4).map(act)),
        entry!(
            Charter,
            "Charters",
            "{} to {} are on offer, each about your own land. You can hold {}. Signing pays the advance. Meeting one in time pays its reward, and some bring an invention. Failing costs the advance and {}% of the points.",
            board.offers.0,
            board.offers.1,
            board.held,
            board.forfeit_percent
        ),
        entry!(
            Crown,
            "Prize waters",
            "Marshes, meres and inlets have names. One of {} tiles or more is a prize: the first nation to hold {}% of it dry wins {} for each of its tiles.",
            waters.prize_tiles,
            waters.prize_percent,
            text::goods_and_points((waters.prize, waters.prize_points))
        ),
        entry!(
            Windmill,
            "New land",
            "Each tile of polder gives {} a turn whatever stands on it, and {} homes. It draws {} settlers when it first falls dry.",
            rules.yields.polder_land,
            rules.people.polder_homes,
            rules.people.polder_settlers
        ),
        entry!(
            Worker,
            "Contractors",
            "Once you have a {}, Hire has contractors build your plans at once, each for {}% of its cost and {}. They do not come when a great flood has been announced.",
            rules.level(contractors.needs_level).name,
            contractors.cost_percent,
            contractors.fee
        ),
        entry!(
            RunOn,
            "Running on",
            "Ends turns until there is news, a choice or a flood, or your workers run out of plans, for a year at most."
        ),
    ]
}

pub(super) fn inventions(rules: &Ruleset) -> Vec<Block> {
    let learning = &rules.growth.learning;
    let entries = rules.inventions.iter().map(|(&id, row)| {
        let costs = rules.works_of(id).map(|work| format!(" It costs {}.", rules.work(work).cost));
        let act = (row.act > 1).then(|| format!(" Offered from act {}.", row.act));
        let words = [text::invention_effect(rules, id)].into_iter().chain(costs).chain(act).collect();
        Block::Entry(Art::of_invention(rules, id), row.name.clone(), words)
    });
    let opening = text!(
        "You pick one of {} when your greatest town reaches a new level, and for some charters. A pick can also be commissioned, the first for {}. You are offered only what your land has a use for. New works appear over the build bar.",
        learning.choices,
        learning.commission
    );
    [opening].into_iter().chain(entries).collect()
}

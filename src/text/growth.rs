//! Acts, inventions, structures, charters and named waters.

use super::court::town_name;
use super::names::{Noun, amounts, capitalised, count, joined, metres, nation_name, signed, whereabouts};
use super::storms::about;
use crate::game::{
    Act, Bonus, Charter, Game, Goods, Ground, GrowthNews, InventionId, Knack, Ruleset, StructureRules, Task,
    View, WaterId, WorkId,
};
use crate::language::{say, translated, variants_name_messages};

variants_name_messages!(Ground, Knack, Task, GrowthNews);

/// "Act 1: the Saint Lucia flood, about +2.5 m, comes in turn 20, with 12 to go".
pub fn act_line(game: &Game, act: &Act) -> String {
    let turns = act.last_turn.0 + 1 - game.turn().0;
    say!(
        "act-line",
        number = act.number,
        name = translated(&act.flood_name),
        height = about(act.flood.peak_cm),
        when = act.last_turn.0 + 1,
        turns = turns
    )
}

/// "dry clay tile", "diked farm".
fn tile_of(grounds: &[Ground]) -> String {
    let Some((last, qualities)) = grounds.split_last() else { return say!("ground-any") };
    let tile = say!("ground-tile", kind = <&str>::from(last), ground = say!(last));
    qualities.iter().rfold(tile, |tile, quality| say!("ground-with", quality = say!(quality), tile = tile))
}

/// "each farm gives +1 food for each farm next to it, up to 3".
pub(super) fn bonus(bonus: &Bonus) -> String {
    let goods = amounts(bonus.gives, signed);
    let gives = match bonus.for_each {
        Some(it) => say!(
            "bonus-for-each",
            goods = goods,
            ground = tile_of(&[it]),
            reach = bonus.reach,
            most = bonus.most
        ),
        None => goods,
    };
    if bonus.on.is_empty() { gives } else { say!("bonus-on", ground = tile_of(&bonus.on), bonus = gives) }
}

fn sentence(words: impl ToString) -> String {
    say!("sentence", words = capitalised(words))
}

/// Where a structure can stand, or what an upgrade improves.
pub fn work_site(rules: &Ruleset, id: WorkId) -> String {
    let ground = match (rules.structure(id), rules.work(id).upgrades) {
        (Some(StructureRules { stands_on, beside: Some(beside), .. }), _) => {
            say!("work-on-beside", ground = tile_of(stands_on), beside = tile_of(&[*beside]))
        }
        (Some(row), _) => say!("work-on", ground = tile_of(&row.stands_on)),
        (_, Some(plain)) => {
            say!("work-improves", building = translated(&rules.work(plain).name).to_lowercase())
        }
        (None, None) => String::new(),
    };
    match rules.structure(id).map(|it| it.apart) {
        Some(apart @ 2..) => {
            format!("{ground} {}", say!("Refusal-TooCrowded", tiles = count(apart, Noun::Tile)))
        }
        _ => ground,
    }
}

/// What a structure or an upgrade does.
pub fn work_effect(rules: &Ruleset, id: WorkId) -> String {
    let work = rules.work(id);
    let mut lines = Vec::new();
    if work.pump_tile_cm > 0 {
        lines.push(say!("work-pumps", power = work.pump_tile_cm, lift = work.lift_cm));
    }
    if work.yields != Goods::NONE {
        lines.push(say!("work-gives", goods = work.yields.to_string()));
    }
    if let Some(it) = &work.structure {
        lines.extend(it.bonuses.iter().map(bonus).map(sentence));
        let others = [
            (it.homes > 0, say!("work-homes", count = it.homes)),
            (it.shelters > 0, say!("work-shelters", count = it.shelters)),
            (
                it.mill_percent > 0 || it.mill_lift_cm > 0,
                say!("work-helps-mills", percent = it.mill_percent.max(0), lift = it.mill_lift_cm),
            ),
            (it.wave_percent < 100, say!("work-breaks-waves", percent = it.wave_percent)),
            (it.silts_cm > 0, say!("work-silts", cm = it.silts_cm)),
        ];
        lines.extend(others.into_iter().filter(|it| it.0).map(|it| it.1));
    }
    lines.join(" ")
}

/// A structure's price in water, if it has one.
pub fn work_price(rules: &Ruleset, id: WorkId) -> Option<String> {
    let it = rules.structure(id)?;
    let prices = [
        (
            it.lake_turns > 0,
            say!("price-lake", turns = count(it.lake_turns, Noun::Turn), depth = metres(it.lake_cm)),
        ),
        (it.sinks_cm > 0, say!("price-sinks", cm = it.sinks_cm)),
        (it.felling_turns > 0, say!("price-fells", turns = count(it.felling_turns, Noun::Turn))),
        (it.dike_wear > 0, say!("price-wears", points = it.dike_wear)),
        (it.mill_percent < 0, say!("price-slows-mills", percent = -it.mill_percent)),
        (it.dwellers > 0, say!("price-dwellers", count = it.dwellers)),
        (it.hates_salt, say!("price-salt", cm = it.wrecked_cm)),
        (it.raises > 0 && it.stands_on.contains(&Ground::River), say!("price-narrows")),
        (it.silts_cm > 0, say!("price-strands")),
        (it.bonuses.iter().any(|it| it.for_each == Some(Ground::Water)), say!("price-stays-wet")),
    ];
    let prices: Vec<String> = prices.into_iter().filter(|it| it.0).map(|it| it.1).collect();
    (!prices.is_empty()).then(|| prices.join(" "))
}

/// The rules that an invention brings, without its works.
pub fn invention_rules(rules: &Ruleset, id: InventionId) -> Vec<String> {
    let (row, cap) = (&rules.inventions[&id], rules.growth.learning.interest_cap);
    let knacks = row.knacks.iter().map(|(knack, &amount)| say!(knack, amount = amount, cap = cap));
    row.bonuses
        .iter()
        .map(bonus)
        .map(sentence)
        .chain(knacks)
        .chain(row.modifiers.iter().map(sentence))
        .collect()
}

/// All that an invention brings, in one paragraph.
pub fn invention_effect(rules: &Ruleset, id: InventionId) -> String {
    let works = rules.works_of(id).flat_map(|work| {
        let about =
            [sentence(translated(&rules.work(work).name)), work_site(rules, work), work_effect(rules, work)];
        about.into_iter().chain(work_price(rules, work))
    });
    works.chain(invention_rules(rules, id)).collect::<Vec<_>>().join(" ")
}

/// On a map with more waters than there are names, a number follows the name.
fn water_name(game: &Game, water: WaterId) -> String {
    numbered_name(game.named_waters().get(&water).map_or("", |it| &it.name))
}

/// A name from the data that may have been given a number, as a water's is once the names have run out.
pub fn numbered_name(name: &str) -> String {
    let (row, number) = name.split_at(name.trim_end_matches(char::is_numeric).trim_end().len());
    format!("{}{number}", translated(row))
}

/// What a charter asks, without a full stop.
pub fn task(game: &Game, charter: &Charter) -> String {
    let it = charter.task;
    match it {
        Task::Drain { water, tiles } => {
            say!(it, tiles = count(tiles, Noun::Tile), water = water_name(game, water))
        }
        Task::KeepDry(town) => {
            let flood = game.flood_name(charter.due).unwrap_or_default();
            say!(it, town = town_name(game, town), flood = translated(&flood))
        }
        Task::Link(from, to) => {
            let apart = count(game.rules().commerce.routes.shortest_tiles, Noun::Tile);
            say!(it, from = town_name(game, from), to = town_name(game, to), apart = apart)
        }
        Task::Grow { town, people } => say!(it, town = town_name(game, town), count = people),
        Task::Build { work, count } => {
            say!(it, work = translated(&game.rules().work(work).name), count = count)
        }
        Task::Settle(tile) => say!(it, place = whereabouts(game, tile)),
        Task::Pay(goods) => say!(it, goods = goods.to_string()),
    }
}

/// "30 money and 16 points".
pub fn goods_and_points((goods, points): (Goods, i32)) -> String {
    let parts = [
        (goods != Goods::NONE).then(|| goods.to_string()),
        (points != 0).then(|| say!("points", count = points)),
    ];
    joined(parts.into_iter().flatten()).unwrap_or_else(|| goods.to_string())
}

/// What meeting a charter brings.
pub fn reward(rules: &Ruleset, charter: &Charter) -> String {
    let paid = goods_and_points((charter.reward, charter.points));
    let pick = rules.charters[&charter.kind].teaches.then(|| say!("an-invention"));
    pick.map_or(paid.clone(), |pick| format!("{pick}, {paid}"))
}

pub(super) fn growth_news(view: &View, news: &GrowthNews) -> Option<String> {
    let rules = view.rules();
    Some(match *news {
        GrowthNews::Act(number) => {
            let act = view.act()?;
            say!(news, number = number, name = translated(&act.flood_name), height = about(act.flood.peak_cm))
        }
        GrowthNews::Offered(it) => say!(news, task = task(view, &it)),
        GrowthNews::Met(it) => {
            say!(news, name = translated(&rules.charters[&it.kind].name), reward = reward(rules, &it))
        }
        GrowthNews::Failed(it) => {
            say!(
                news,
                name = translated(&rules.charters[&it.kind].name),
                cost = goods_and_points((it.advance, view.charter_forfeit(&it)))
            )
        }
        GrowthNews::Prize { water, by } if by == view.viewer() => {
            let reward = goods_and_points(view.prize(view.named_waters().get(&water)?));
            say!("prize-won", water = water_name(view, water), reward = reward)
        }
        GrowthNews::Prize { water, by } => {
            say!(news, nation = nation_name(view, by), water = water_name(view, water))
        }
        GrowthNews::Spent { work, at } => {
            say!(
                news,
                work = translated(&rules.work(work).name).to_lowercase(),
                place = whereabouts(view, at)
            )
        }
        GrowthNews::Felled(tile) => say!(news, place = whereabouts(view, tile)),
    })
}

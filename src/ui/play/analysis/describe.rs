//! Things on the map, put into words and marks for several panels.

use egui::Color32;

use crate::game::{Basin, Land, Mill, MillWork, Plot, Ruleset, View, Wetness};
use crate::grid::{Dir, Pos};
use crate::language::{Phrase, phrase, say, translated};
use crate::mapgen::{Site, Soil, Terrain, Waters};
use crate::text::{self, Noun, count, metres};
use crate::ui::map::{Mark, Spot, Tone};
use crate::ui::palette::{BAD, GOOD, WARNING};

/// What a tile is called.
pub fn tile_name(view: &View, tile: Pos) -> String {
    let plot = view.plot(tile);
    let name = match (view.settlement_at(tile), plot.building, plot.site) {
        (Some((_, settlement)), ..) => settlement.name.as_str(),
        (_, Some(building), _) => translated(&view.rules().work(building.kind()).name),
        (.., Some(Site::Ruin)) => phrase!("tile-name-ruin").words(),
        (.., Some(Site::Lighthouse)) => phrase!("tile-name-lighthouse").words(),
        (.., Some(Site::Village | Site::Capital)) => phrase!("tile-name-village").words(),
        _ => ground_name(plot).words(),
    };
    name.into()
}

fn ground_name(plot: &Plot) -> Phrase {
    match (plot.wetness(), plot.waters) {
        _ if plot.earthwork > 0 && plot.is_dry() => phrase!("tile-name-embankment"),
        _ if plot.earthwork < 0 => phrase!("tile-name-trench"),
        (Wetness::Dry, _) if plot.is_polder() => phrase!("tile-name-polder"),
        (Wetness::Dry, _) if plot.has_river() => phrase!("tile-name-river-bank"),
        (Wetness::Dry, _) if plot.terrain == Terrain::Mountain => phrase!("tile-name-high-ground"),
        (Wetness::Dry, _) if plot.terrain == Terrain::Forest => phrase!("tile-name-forest"),
        (Wetness::Dry, _) => phrase!("tile-name-meadow"),
        (Wetness::Marsh, _) if plot.altitude <= 0 => phrase!("tile-name-marsh"),
        (_, None) => phrase!("tile-name-flooded-land"),
        (_, Some(Waters::Lake)) => phrase!("tile-name-lake"),
        (Wetness::Deep, Some(Waters::Sea)) => phrase!("tile-name-deep-sea"),
        (_, Some(Waters::Sea)) => phrase!("tile-name-shallows"),
    }
}

/// A tile's soil, height and water in one line.
pub fn ground(plot: &Plot) -> String {
    let soil = match plot.soil {
        Soil::Peat => say!("tile-soil-peat"),
        Soil::Clay => say!("tile-soil-clay"),
        Soil::Sand => say!("tile-soil-sand"),
    };
    let height = metres(plot.ground_cm());
    match plot.is_dry() {
        true => say!("tile-ground-dry", soil = soil, height = height),
        false => say!("tile-ground-wet", soil = soil, height = height, depth = plot.depth_cm),
    }
}

/// What a settlement of a level brings.
pub fn level(rules: &Ruleset, level: u8) -> String {
    let (this, below) = (rules.level(level), rules.level(level.saturating_sub(1)));
    let mut gains = vec![say!("level-gain-homes", people = this.homes), say!("level-gain-borders")];
    if this.crest_cm > below.crest_cm {
        gains.push(say!("level-gain-dikes", crest = metres(this.crest_cm)));
    }
    let unlocked = rules.works.values().filter(|work| level > 0 && work.needs_level == level);
    gains.extend(unlocked.map(|work| translated(&work.name).to_lowercase()));
    gains.extend((level > 1).then(|| say!("level-gain-invention")));
    say!("level-gains", level = translated(&this.name), gains = gains.join(", "))
}

/// The lowest level to which the mills of a basin can bring it, if the one on `tile` reaches `own_cm`.
fn deepest_reach_cm(rules: &Ruleset, land: &Land, basin: &[Pos], tile: Pos, own_cm: i32) -> i32 {
    let reach_cm = |&at: &Pos| match land.mill_work(rules, at, land.plots[at].mill()?) {
        MillWork::Pumping { lowest_cm, .. } => Some(lowest_cm),
        MillWork::Open { .. } | MillWork::Circular { .. } => None,
    };
    basin.iter().filter(|&&at| at != tile).filter_map(reach_cm).fold(own_cm, i32::min)
}

/// How well a mill does its work, in a colour that says so.
pub fn mill_work(rules: &Ruleset, land: &Land, tile: Pos, mill: Mill) -> (Color32, String) {
    let (basin, own_cm) = match land.mill_work(rules, tile, mill) {
        MillWork::Open { .. } => return (BAD, say!("mill-verdict-open")),
        MillWork::Circular { .. } => return (BAD, say!("mill-verdict-circular")),
        MillWork::Pumping { basin, lowest_cm } => (basin, lowest_cm),
    };
    let lowest_cm = deepest_reach_cm(rules, land, &basin, tile, own_cm);
    let plots = || basin.iter().map(|&tile| &land.plots[tile]).filter(|plot| !plot.has_river());
    let others: i32 = basin
        .iter()
        .filter(|&&at| at != tile)
        .filter_map(|&at| Some(land.pump_tile_cm(rules, at, land.plots[at].mill()?.kind)))
        .sum();
    let pumps_in = |(at, plot): (Pos, &Plot)| {
        let mill = plot.mill().filter(|it| !basin.contains(&at) && basin.contains(&at.step(it.outlet)))?;
        Some(mill.pumped_tile_cm)
    };
    let pumped_in: i32 = land.plots.iter().filter_map(pumps_in).sum();
    let spare = others + land.pump_tile_cm(rules, tile, mill.kind)
        - pumped_in
        - plots().map(|plot| plot.seepage_mm(rules)).sum::<i32>() / 10;
    let water: i32 = plots().filter(|plot| !plot.is_dry()).map(|plot| plot.depth_cm - 5).sum();
    let tiles = count(plots().count(), Noun::Tile);
    if plots().any(|plot| plot.ground_cm() < lowest_cm) {
        let target = tile.step(mill.outlet);
        let advice = match land.basin(target) {
            Basin::Closed(_) if !land.plots[target].is_dry() => {
                say!("mill-advice-lower")
            }
            _ if plots().all(|plot| plot.ground_cm() < lowest_cm) => {
                say!("mill-advice-better")
            }
            _ => say!("mill-advice-chain"),
        };
        let deep = count(plots().filter(|plot| plot.ground_cm() < lowest_cm).count(), Noun::Tile);
        (WARNING, say!("mill-verdict-too-deep", deep = deep, lowest = metres(lowest_cm), advice = advice))
    } else if spare <= 0 && pumped_in > 0 {
        (WARNING, say!("mill-verdict-swamped", tiles = tiles))
    } else if spare <= 0 {
        (WARNING, say!("mill-verdict-seepage", tiles = tiles))
    } else if basin.iter().any(|&at| land.plots[at].channel.is_some()) {
        (WARNING, say!("mill-verdict-river", tiles = tiles))
    } else if matches!(land.basin(tile.step(mill.outlet)), Basin::Closed(next) if next.iter().any(|&at| land.plots[at].farm().is_some()))
    {
        (WARNING, say!("mill-verdict-onto-farms", tiles = tiles))
    } else if plots().any(|plot| plot.ground_cm() < own_cm) {
        let colour = if plots().any(|plot| plot.surface_cm() > own_cm) { GOOD } else { WARNING };
        (colour, say!("mill-verdict-helps", lowest = metres(own_cm)))
    } else if water > 0 {
        (
            GOOD,
            say!(
                "mill-verdict-drains",
                tiles = tiles,
                turns = count((water + spare - 1) / spare, Noun::Turn)
            ),
        )
    } else {
        (GOOD, say!("mill-verdict-keeps", tiles = tiles))
    }
}

/// A mill's basin and outlet, or the way that the sea gets in.
pub fn mill_marks(rules: &Ruleset, land: &Land, tile: Pos, mill: Mill) -> Vec<Mark> {
    let (basin, tone, lowest_cm) = match land.mill_work(rules, tile, mill) {
        MillWork::Open { way } => {
            return vec![Mark::Path(way.into_iter().take(6).rev().collect(), Tone::Bad)];
        }
        MillWork::Circular { basin } => (basin, Tone::Bad, i32::MIN),
        MillWork::Pumping { basin, lowest_cm } => (basin, Tone::Good, lowest_cm),
    };
    let lowest_cm = deepest_reach_cm(rules, land, &basin, tile, lowest_cm);
    let (deep, basin): (Vec<Pos>, _) =
        basin.into_iter().partition(|&it| land.plots[it].ground_cm() < lowest_cm);
    [Mark::Area(basin, tone), Mark::Arrow(tile, mill.outlet, tone)]
        .into_iter()
        .chain(flagged(&deep, &say!("mill-mark-too-deep")))
        .collect()
}

/// Some tiles in red, with a few words. In a row every other tile has them, since they can be wider than a tile.
pub fn flagged(tiles: &[Pos], words: &str) -> Vec<Mark> {
    let has_room = |tile: &&Pos| {
        tile.x % 2 == 0 || [Dir::West, Dir::East].iter().all(|&side| !tiles.contains(&tile.step(side)))
    };
    let notes =
        tiles.iter().filter(has_room).map(|&tile| Mark::Note(Spot::Tile(tile), words.into(), Tone::Bad));
    [Mark::Area(tiles.into(), Tone::Bad)].into_iter().chain(notes).collect()
}

/// What the water has done to a tile for good, or is doing.
pub fn land_change(view: &View, tile: Pos) -> Option<String> {
    let storms = &view.rules().storms;
    if view.plot(tile).pool.is_some() {
        Some(say!("tile-scoured"))
    } else if view.is_silting(tile) {
        Some(say!("tile-silting", cm = storms.silting_cm_a_year))
    } else {
        let cm = storms.shore_loss_cm;
        view.is_lee_shore(tile, view.prevailing_wind()).then(|| say!("tile-lee-shore", cm = cm))
    }
}

/// The named water that a tile is part of, and how the race for it stands.
pub fn named_water(view: &View, tile: Pos) -> Option<String> {
    let (id, water) = view.named_water_at(tile)?;
    let name = translated(&water.name);
    Some(match (water.winner, view.tiles_to_win(water)) {
        (Some(winner), _) => {
            say!("tile-water-won", water = name, nation = translated(view.nation_name(winner)))
        }
        (_, Some(needed)) => say!(
            "tile-water-race",
            water = name,
            needed = needed,
            size = water.size,
            prize = text::goods_and_points(view.prize(water)),
            held = view.dry_tiles_of(id, view.viewer())
        ),
        (None, None) => say!("tile-water", water = name),
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::tests::{Scene, at};
    use crate::game::{Command, Game};
    use crate::grid::Dir;

    #[test]
    fn a_mill_says_when_another_swamps_its_polder() {
        let mut scene = Scene::coast(&[]).rich();
        scene.polder(at(3, 1), at(5, 3));
        scene.polder(at(3, 4), at(4, 5));
        let verdict =
            |game: &Game| mill_work(game.rules(), game.land(), at(3, 4), game.plot(at(3, 4)).mill().unwrap());
        assert_eq!(verdict(&scene.game).0, GOOD);
        scene.plan(crate::game::TileWork::Windmill, at(3, 3));
        scene.finish_plans();
        scene.order(Command::AimMill { mill: at(3, 3), outlet: Dir::South });
        scene.end_turns(1);
        assert!(verdict(&scene.game).1.starts_with("Another mill"), "{:?}", verdict(&scene.game));
    }

    #[test]
    fn no_tile_is_too_deep_for_a_mill_that_helps_one_which_reaches_it() {
        let mut file = crate::game::scenario::Chapter::named("haarlemmermeer").unwrap().file();
        let dikes = &mut file.nations[0].dikes;
        for along in [vec![(7, 13), (5, 13), (5, 12)], vec![(11, 5), (12, 5), (12, 7)]] {
            dikes.push(crate::game::scenario::DikeEntry { along, ..dikes[0].clone() });
        }
        let told = |file: &crate::game::scenario::ScenarioFile| {
            let (game, mill) = (file.start(&Ruleset::base()).unwrap(), Mill::new(Dir::South));
            let marks = mill_marks(game.rules(), game.land(), at(8, 12), mill);
            let is_flagged = marks.iter().any(|mark| matches!(mark, Mark::Note(..)));
            (mill_work(game.rules(), game.land(), at(8, 12), mill).1, is_flagged)
        };
        assert!(matches!(told(&file), (words, false) if words.contains("reaches deeper, and does the rest")));
        file.nations[0].works.clear();
        assert!(matches!(told(&file), (words, true) if words.starts_with("It will not dry")));
    }
}

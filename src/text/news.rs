//! What has happened, as a nation hears of it.

use super::court::court_news;
use super::diplomacy::diplomacy_news;
use super::floods::flood_summary;
use super::growth::growth_news;
use super::names::{Noun, count, nation_name, whereabouts};
use super::war::war_news;
use crate::game::{
    CommerceNews, Errand, Find, Game, Goal, GoalStatus, Happening, Refusal, RouteEnding, View, Work,
};
use crate::language::{say, translated, variants_name_messages};

variants_name_messages!(Find, RouteEnding, Goal);

/// With what bars it now.
fn plan_dropped(view: &View, work: Work) -> String {
    let (name, sites) = (translated(&view.rules().work(work.id()).name).to_lowercase(), work.sites());
    let dropped = say!("plan-dropped", place = whereabouts(view, sites[0]), work = name);
    let rival =
        sites.iter().filter_map(|&site| view.plot(site).owner()).find(|&owner| owner != view.viewer());
    let why = match (view.check_plan(view.viewer(), work), rival) {
        (Ok(()), _) => return dropped,
        (Err(Refusal::Foreign), Some(rival)) => {
            say!("plan-dropped-taken", nation = translated(view.nation_name(rival)))
        }
        (Err(why), _) => super::refusal(view.rules(), &why),
    };
    format!("{dropped} {why}")
}

/// A happening as a sentence or two. None for what the map or a panel of its own shows.
pub fn happening(view: &View, what: &Happening) -> Option<String> {
    let place = |tile| whereabouts(view, tile);
    Some(match *what {
        Happening::VillageJoined(id) => {
            let village = view.settlements().get(&id)?;
            say!("village-joined", village = &village.name, people = count(village.people, Noun::Person))
        }
        Happening::Found { find, .. } => found(find),
        Happening::ExploringEnded(_) => say!("exploring-ended"),
        Happening::PlanDropped(work) => plan_dropped(view, work),
        Happening::Flood(ref report) => flood_summary(view.rules(), report),
        Happening::Reclaimed(ref tiles) => {
            say!("reclaimed", tiles = count(tiles.len(), Noun::Tile), place = place(*tiles.first()?))
        }
        Happening::WaterTrapped(tile) => say!("water-trapped", place = place(tile)),
        Happening::FarmLost(tile) => say!("farm-lost", place = place(tile)),
        Happening::PortStranded(tile) => say!("port-stranded", place = place(tile)),
        Happening::Starved { people } => say!("starved", people = count(people, Noun::Person)),
        Happening::UpkeepUnpaid => say!("upkeep-unpaid"),
        Happening::Abandoned { ref name, .. } => say!("abandoned", town = name),
        Happening::Fallen(nation) => say!("nation-fallen", nation = nation_name(view, nation)),
        Happening::CutInFlood { edge, by } => {
            say!("cut-in-flood", nation = nation_name(view, by), place = place(edge.sides()[0]))
        }
        Happening::Scoured(tile) => say!("scoured", place = place(tile)),
        Happening::MarshGrown(ref tiles) => {
            say!("marsh-grown", tiles = count(tiles.len(), Noun::Tile), place = place(*tiles.first()?))
        }
        Happening::ShoreLost(tile) => say!("shore-lost", place = place(tile)),
        Happening::Court(ref news) => court_news(view, news),
        Happening::Diplomacy(ref news) => diplomacy_news(view, news),
        Happening::Commerce(ref news) => commerce_news(view, news),
        Happening::Growth(ref news) => growth_news(view, news)?,
        Happening::War(ref news) => war_news(view, news),
        Happening::Moved { .. }
        | Happening::Built { .. }
        | Happening::Recruited(_)
        | Happening::Revealed
        | Happening::Warning(_)
        | Happening::Ended(_) => return None,
    })
}

fn found(find: Find) -> String {
    match find {
        Find::Hoard(goods) | Find::Workshop(goods) | Find::Timber(goods) | Find::Starfish(goods) => {
            say!(find, goods = goods.to_string())
        }
        Find::Survivors(people) => say!(find, count = people),
        Find::Chart | Find::LostCity(_) | Find::Lighthouse => say!(find),
    }
}

fn commerce_news(game: &Game, news: &CommerceNews) -> String {
    match *news {
        CommerceNews::RouteEnded { from, errand: Errand::Trade, why } => {
            say!("route-ended", place = whereabouts(game, from), cause = say!(why))
        }
        CommerceNews::RouteEnded { from, errand, why } => {
            let cause = if why == RouteEnding::TermsChanged { say!("war-is-over") } else { say!(why) };
            let id = if errand == Errand::Guard { "guard-ended" } else { "blockade-ended" };
            say!(id, place = whereabouts(game, from), cause = cause)
        }
        CommerceNews::SeaFight { port, enemy, is_won } => {
            let id = if is_won { "sea-fight-won" } else { "sea-fight-lost" };
            say!(id, nation = nation_name(game, enemy), place = whereabouts(game, port))
        }
        CommerceNews::Blockaded { port, by } => {
            say!("port-blockaded", nation = nation_name(game, by), place = whereabouts(game, port))
        }
    }
}

/// How far a scenario's goal is met: "3 of 8 tiles dry; 6 needed".
pub fn goal_progress(status: &GoalStatus) -> String {
    let (goal, now) = (status.goal, status.count);
    match goal {
        Goal::Dry { tiles, least } => {
            say!(goal, count = now, tiles = count(tiles.len(), Noun::Tile), target = least)
        }
        Goal::Drowned { most } => say!(goal, count = now, target = most),
        Goal::Money { least } => say!(goal, count = now, target = least),
        Goal::By(last) => say!(goal, date = last.to_string()),
        Goal::Hold(towns) => say!(goal, count = now, target = towns.len()),
        Goal::Relieve { regiments, .. } => {
            say!(goal, count = now, regiments = count(*regiments, Noun::Regiment))
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_dropped_plan_says_what_bars_it() {
        use crate::game::{GameSettings, NationId, TileWork};
        use crate::mapgen::{MapSize, MapType};

        let settings = GameSettings { rivals: 1, ..GameSettings::new(MapSize::Tiny, MapType::Continents, 3) };
        let view = Game::new(&settings).unwrap().open_view(NationId::FIRST);
        for town in view.settlements().values() {
            let told = happening(&view, &Happening::PlanDropped(Work::Tile(TileWork::Windmill, town.pos)));
            let why = match town.owner {
                NationId::FIRST => "Something stands there already.".into(),
                rival => format!("{} holds that land now.", view.nation_name(rival)),
            };
            assert!(told.as_ref().unwrap().ends_with(&why), "{told:?}");
        }
    }
}

//! The saves in `tests/fixtures`, which every later release must open. Beside each lies a list of what it holds.

use std::fmt::Write;

use super::*;
use crate::game::scenario::Chapter;
use crate::game::{
    BattleMove, Detail, Difficulty, Game, GameSettings, Length, NationId, Ruleset, StormOrder, Treaty, Turn,
    WarCommand,
};
use crate::mapgen::real::tests::coast;

/// An event waits only at the start of a turn, and a battle only at its end, so no one save holds everything.
pub const NAMES: [&str; 3] = ["peace", "battle", "scenario"];
/// From format 2 on, a game can be saved in a watch of a great flood. From format 3 on, this one has fine water.
pub const WATCH: &str = "watch";
/// From format 3 on, a game can be played on real ground.
const REAL: &str = "real-ground";
/// Format 1 has these as well, since its reader shares no code with the others'.
const MORE_OF_FORMAT_1: [&str; 9] = [
    "late",
    "massive",
    "hot-seat",
    "mid-battle",
    "tutorial",
    "st-elizabeth",
    "leiden",
    "beemster",
    "water-line",
];
const REMEDY: &str = "if the format has changed and is not released yet, delete its saves and run: cargo test --lib write_fixtures -- --ignored";

pub fn path(version: u32, name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/fixtures/format-{version}-{name}.polder"))
}

pub fn fixture(version: u32, name: &str) -> Match {
    read_match(&path(version, name)).unwrap_or_else(|error| panic!("{error}; {REMEDY}"))
}

/// What a game stores, without anything that is worked out by the rules' numbers.
fn facts(game: &Game) -> String {
    let mut text = String::new();
    let mut say = |line: String| writeln!(text, "{line}").unwrap();
    let (land, name) = (game.land(), |id: NationId| game.nation_name(id));
    say(format!("{} {}, seed {}, {}", game.size(), game.map_type(), game.seed(), game.turn()));
    if let Some(real) = &game.land().surveyed {
        say(format!("on {}, {} m a tile, heights at {}%", real.name, real.tile_m, real.stretch_percent));
    }
    say(format!("{} dikes; water {:016x}", land.dikes.len(), land.field().state_hash()));
    game.scenario()
        .into_iter()
        .for_each(|it| say(format!("scenario {} until {}", it.story.title, it.last_turn)));
    game.watch()
        .into_iter()
        .for_each(|it| say(format!("watch {}; failing {:?}", it.number, it.omens.failing)));
    for id in game.nation_ids() {
        let (nation, house) = (game.nation(id), game.house(id));
        say(format!(
            "{}: {}; {} plans, {} drowned",
            name(id),
            nation.goods,
            nation.plans.len(),
            nation.drowned
        ));
        say(format!(
            "  ruler {}; {} governors; event waits: {}",
            house.ruler.name(),
            house.governors.len(),
            game.has_card(id)
        ));
        for (_, town) in game.settlements_of(id) {
            say(format!("  town {}, level {}, {} people", town.name, town.level, town.people));
        }
        for treaty in Treaty::ALL {
            game.partners(id, treaty).for_each(|other| say(format!("  {treaty} with {}", name(other))));
        }
        game.enemies(id).for_each(|other| say(format!("  war with {}", name(other))));
        for route in game.sea_routes(id) {
            say(format!("  route of {} tiles to a port of {}", route.way.len(), name(route.host)));
        }
        game.regiments_of(id)
            .for_each(|(_, it)| say(format!("  regiment of {}, health {}", it.kind, it.health)));
    }
    game.offers()
        .iter()
        .for_each(|offer| say(format!("offer from {} to {}", name(offer.from), name(offer.to))));
    if let Some(battle) = game.battle() {
        let now = battle.now();
        say(format!(
            "battle for {}, round {}: {} troops, {} deeds",
            battle.town,
            now.round,
            now.troops.len(),
            battle.log().len()
        ));
    }
    text
}

#[test]
fn the_saves_of_every_format_open_and_play_on() {
    let of_each = (1..=VERSION).flat_map(|version| NAMES.map(|name| (version, name)));
    for (version, name) in of_each
        .chain((2..=VERSION).map(|version| (version, WATCH)))
        .chain((3..=VERSION).map(|version| (version, REAL)))
        .chain(MORE_OF_FORMAT_1.map(|name| (1, name)))
    {
        let opened = fixture(version, name);
        let expected = std::fs::read_to_string(path(version, name).with_extension("txt")).unwrap();
        assert_eq!(facts(opened.game()), expected.replace('\r', ""), "{name}; {REMEDY}");
        assert!(decode(&bytes_of(&opened)).unwrap() == opened, "{name}");
        let later = played(opened.clone(), 2);
        assert_eq!(
            (later.game().turn(), later.game().verify()),
            (opened.game().turn().after(2), Ok(())),
            "{name}"
        );
    }
}

fn has_every_part(game: &Game) -> bool {
    let any = |has: &dyn Fn(NationId) -> bool| game.nation_ids().any(has);
    any(&|id| !game.sea_routes(id).is_empty())
        && any(&|id| Treaty::ALL.into_iter().any(|treaty| game.partners(id, treaty).next().is_some()))
        && any(&|id| !game.house(id).governors.is_empty() && !game.house(id).aftermaths.is_empty())
        && game.regiments().next().is_some()
        && !game.land().dikes.is_empty()
}

/// Lets the computer play game after game, and stops at the first move of a person in a game that suits.
fn first_moment(people: u8, detail: Detail, suits: impl Fn(&Game) -> bool) -> Match {
    let mut solver = cpu();
    for seed in 1..100 {
        let settings = GameSettings::new(MapSize::Tiny, MapType::Continents, seed);
        let mut it = Match::new(
            Game::new(&GameSettings {
                people,
                rivals: 4 - people,
                length: Length::Endless,
                detail,
                ..settings
            })
            .unwrap(),
        );
        while it.game().turn() < Turn(80) && it.game().nation(NationId::FIRST).is_playing() {
            it.refresh_omens(&mut solver).unwrap();
            let Some(nation) = it.game().waiting_for().next() else {
                it.advance(&mut solver).unwrap();
                continue;
            };
            if it.is_person(nation) && has_every_part(it.game()) && suits(it.game()) {
                return it;
            }
            it.play_for(nation, Policy::Builder, Difficulty::Normal);
        }
    }
    panic!("no game came to such a moment");
}

#[test]
#[ignore = "writes what tests/fixtures lacks: cargo test --lib write_fixtures -- --ignored"]
fn write_fixtures() {
    let peace =
        first_moment(1, Detail::Coarse, |game| game.has_card(NationId::FIRST) && !game.offers().is_empty());
    // With one rival, every battle has a person in it.
    let mut battle = first_moment(3, Detail::Coarse, |game| game.battle_awaits().is_some());
    battle
        .apply(battle.game().battle_awaits().unwrap(), &WarCommand::Fight(BattleMove::Hold).into())
        .unwrap();
    assert!(battle.game().battle().is_some());
    let scenario =
        played(Match::new(Chapter::named("leiden").unwrap().file().start(&Ruleset::base()).unwrap()), 1);
    let is_saved_by_a_crew = |game: &Game| {
        let mut manned = game.clone();
        let order = game.failing_dikes(NationId::FIRST).next().map(StormOrder::Man);
        order.is_some_and(|order| manned.apply(NationId::FIRST, &order.into()).is_ok())
            && manned.foretell(&mut cpu()).unwrap().is_some_and(|omens| {
                omens.failing.iter().all(|edge| manned.land().dikes[edge].owner != NationId::FIRST)
            })
    };
    let watch = first_moment(1, Detail::Fine, is_saved_by_a_crew);
    let real = GameSettings {
        real: Some(coast(250.0)),
        detail: Detail::Fine,
        ..GameSettings::new(MapSize::Tiny, MapType::Lakes, 1)
    };
    let real = played(Match::new(Game::new(&real).unwrap()), 4);
    for (name, game) in NAMES.into_iter().chain([WATCH, REAL]).zip([peace, battle, scenario, watch, real]) {
        if !path(VERSION, name).exists() {
            write_match(&path(VERSION, name), &game).unwrap();
            std::fs::write(path(VERSION, name).with_extension("txt"), facts(game.game())).unwrap();
        }
    }
}

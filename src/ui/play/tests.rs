//! A measurement, which needs a display: how long the play screen takes to answer an order.

use std::time::{Duration, Instant};

use egui::Ui;

use super::PlayScreen;
use super::context::Request;
use crate::game::{Command, Detail, Game, GameSettings, Length, NationId, TileWork, Work};
use crate::game_match::Match;
use crate::game_match::tests::{cpu, played};
use crate::mapgen::{MapSize, MapType};
use crate::ui::settings::Action;
use crate::ui::shell::{Next, Screen, Shell};

/// Gives an order and takes it back in each frame.
struct Stopwatch {
    screen: PlayScreen,
    orders: Vec<(&'static str, Command)>,
    times: Vec<(&'static str, Duration)>,
}

impl Screen for Stopwatch {
    fn frame(&mut self, ui: &mut Ui, shell: &mut Shell) -> Next {
        self.screen.frame(ui, shell);
        let Some((name, command)) = self.orders.pop() else {
            self.times.sort();
            for times in self.times.chunk_by(|one, other| one.0 == other.0) {
                let (median, slowest) = (times[times.len() / 2], times[times.len() - 1]);
                println!(
                    "{}: {} times, median {:.1?}, slowest {:.1?}",
                    median.0,
                    times.len(),
                    median.1,
                    slowest.1
                );
            }
            return Next::Quit;
        };
        for (name, request) in [(name, Request::Order(vec![command])), ("undo", Request::Act(Action::Undo))] {
            let (start, version) = (Instant::now(), self.screen.session.version());
            self.screen.carry_out(request);
            self.screen.hear_news();
            self.times.extend((self.screen.session.version() > version).then(|| (name, start.elapsed())));
        }
        Next::Stay
    }
}

#[test]
#[ignore = "a measurement, which needs a display"]
fn order_speed() {
    let settings = GameSettings {
        rivals: 7,
        length: Length::Endless,
        ..GameSettings::new(MapSize::Massive, MapType::Continents, 1)
    };
    let game = played(Match::new(Game::new(&settings).unwrap()), 40).game().clone().at_detail(Detail::Finest);
    let (me, mut orders) = (NationId::FIRST, Vec::new());
    for (tile, _) in game.territory(me) {
        orders.push(("plan", Command::Plan(Work::Tile(TileWork::Embankment, tile))));
    }
    for (unit, it) in game.units_of(me) {
        orders.extend(it.pos.within(1).map(|to| ("move", Command::Move { unit, to })));
    }
    let start =
        move || Stopwatch { screen: PlayScreen::new(Match::new(game), cpu()), orders, times: Vec::new() };
    crate::ui::open(Shell::new(None), start).unwrap();
}

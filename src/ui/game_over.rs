//! The last screen: the verdict, the map before and after, and graphs.

use std::rc::Rc;

use egui::{Button, Color32, RichText, Sense, Ui, UiBuilder, Vec2, vec2};
use egui_plot::{Line, Plot, uniform_grid_spacer};

use super::map::{Camera, MapPainter, Moment};
use super::palette::{self, BAD, BRICK, INK_SOFT};
use super::shell::{Destination, Next, Screen, Shell};
use super::{briefing, theme, widgets};
use crate::game::{Game, NationId, Outcome, Turn, TurnStats, Victory};
use crate::game_match::Match;
use crate::text::{Noun, capitalised, count};

pub struct GameOverScreen {
    game_match: Rc<Match>,
    player: NationId,
    maps: [(String, MapPainter); 2],
}

impl GameOverScreen {
    pub fn new(game_match: Rc<Match>, player: NationId) -> Self {
        let map = |game: &Game| (game.turn().year().to_string(), MapPainter::new(&game.open_view(player)));
        Self { maps: [game_match.start(), game_match.game()].map(map), game_match, player }
    }

    fn game(&self) -> &Game {
        self.game_match.game()
    }

    fn verdict(&self) -> (String, String) {
        let (game, nation) = (self.game(), self.game().nation(self.player));
        if let Some(story) = game.scenario().map(|scenario| &scenario.story) {
            let is_won = matches!(nation.outcome, Outcome::Won(_));
            return if is_won {
                ("Victory".into(), story.won.clone())
            } else {
                ("Defeat".into(), story.lost.clone())
            };
        }
        let winner = game.nation_ids().find(|&id| matches!(game.nation(id).outcome, Outcome::Won(_)));
        let (headline, why) = match (nation.outcome, winner) {
            (Outcome::Won(Victory::Reclamation), _) => {
                ("Victory", "has made its own land, and wins by reclamation.")
            }
            (Outcome::Won(Victory::Wealth), _) => {
                ("Victory", "has grown richer than kings, and wins by wealth.")
            }
            (Outcome::Won(Victory::Conquest), _) => {
                ("Victory", "rules the Low Countries, and wins by conquest.")
            }
            (Outcome::Won(_), _) => ("Victory", "has kept its feet dry, and wins on points."),
            (Outcome::WipedOut, _) => ("The end", "is no more. Reeds grow where its people lived."),
            (_, Some(winner)) => {
                let how = match game.nation(winner).outcome {
                    Outcome::Won(Victory::Reclamation) => "by reclamation",
                    Outcome::Won(Victory::Wealth) => "by wealth",
                    Outcome::Won(Victory::Conquest) => "by conquest",
                    _ => "on points",
                };
                return ("Defeat".into(), format!("{} has won {how}.", game.nation_name(winner)));
            }
            (_, None) => ("Time is up", "has survived, but fell short of its goal."),
        };
        (headline.into(), format!("{} {why}", game.nation_name(self.player)))
    }

    fn figures(&self, ui: &mut Ui) {
        let (game, nation) = (self.game(), self.game().nation(self.player));
        let tally = game.tally();
        let missed = game.progress(self.player, Victory::Score).filter(|(score, need)| score < need);
        let target = missed.map_or(String::new(), |(_, need)| format!(" (a victory takes {need})"));
        let battles = if tally.battles > 0 {
            format!(" · {} in the land", count(tally.battles, Noun::Battle))
        } else {
            String::new()
        };
        ui.label(format!(
            "{} · {} reclaimed · {} drowned in {}{battles} · score {}{target}",
            count(game.population(self.player), Noun::Person),
            count(game.reclaimed_tiles(self.player), Noun::Tile),
            nation.drowned,
            count(tally.sea_floods + tally.river_floods, Noun::Flood),
            game.score(self.player),
        ))
        .on_hover_ui(|ui| widgets::sum(ui, game.score_lines(self.player), "Score"));
    }

    fn colour(&self, nation: NationId) -> Color32 {
        palette::nation(self.game().nation_rules(nation))
    }

    fn graph(&self, ui: &mut Ui, name: &str, size: Vec2, figure: fn(&TurnStats) -> i32) {
        widgets::title(ui, name);
        let end = self.game().nation_ids().map(|id| self.game().nation(id).history.len()).max().unwrap_or(1);
        let first_year = f64::from(Turn(0).year())
            + (f64::from(self.game().turn().0) + 1.0 - end as f64) / f64::from(Turn::A_YEAR);
        let plot = Plot::new(name)
            .width(size.x)
            .height(size.y)
            .include_y(0.0)
            .include_y(4.0)
            .y_axis_min_width(34.0)
            .x_grid_spacer(uniform_grid_spacer(|grid| [round_step(grid.bounds.1 - grid.bounds.0); 3]))
            .y_grid_spacer(uniform_grid_spacer(|grid| [round_step(grid.bounds.1); 3]));
        plot.allow_drag(false).allow_zoom(false).allow_scroll(false).allow_boxed_zoom(false).show(
            ui,
            |plot| {
                for id in self.game().nation_ids() {
                    let nation = self.game().nation(id);
                    let point = |(turn, record)| {
                        [first_year + turn as f64 / f64::from(Turn::A_YEAR), f64::from(figure(record))]
                    };
                    let points: Vec<[f64; 2]> = nation.history.iter().enumerate().map(point).collect();
                    plot.line(
                        Line::new(self.game().nation_name(id), points)
                            .color(self.colour(id))
                            .width(if id == self.player { 2.8 } else { 1.3 }),
                    );
                }
            },
        );
    }

    fn ranking(&self, ui: &mut Ui) {
        if self.game().scenario().is_some() {
            ui.horizontal(|ui| {
                self.game().standings().iter().for_each(|standing| briefing::goal(ui, standing))
            });
            return;
        }
        let mut nations: Vec<NationId> = self.game().nation_ids().collect();
        nations.sort_by_key(|&id| -self.game().score(id));
        ui.horizontal_wrapped(|ui| {
            for &id in nations.iter().filter(|_| nations.len() > 1) {
                ui.label(
                    RichText::new(format!("{}\u{a0}{} ", self.game().nation_name(id), self.game().score(id)))
                        .small()
                        .color(self.colour(id)),
                );
            }
        });
    }
}

/// A step of 1, 2 or 5 times a power of ten that parts `top` into four or fewer.
fn round_step(top: f64) -> f64 {
    let mut steps = (0..10).flat_map(|power| [1.0, 2.0, 5.0].map(|step| step * 10_f64.powi(power)));
    steps.find(|step| top / step <= 4.0).unwrap_or(top)
}

impl Screen for GameOverScreen {
    fn frame(&mut self, ui: &mut Ui, shell: &mut Shell) -> Next {
        let mut next = Next::Stay;
        let whole = ui.max_rect().shrink2(vec2(24.0, 12.0));
        ui.scope_builder(UiBuilder::new().max_rect(whole), |ui| {
            let (headline, why) = self.verdict();
            ui.vertical_centered(|ui| {
                ui.label(RichText::new(headline).font(theme::heading_font(46.0)).color(BRICK));
                ui.label(RichText::new(why).size(21.0).color(INK_SOFT));
                self.figures(ui);
            });
            theme::rule(ui);
            let height = ui.available_height() - 100.0;
            let side = (height - 30.0).min(whole.width() * 0.36);
            ui.horizontal_top(|ui| {
                for (year, painter) in &mut self.maps {
                    ui.vertical(|ui| {
                        widgets::title(ui, format!("In {year}"));
                        let (rect, _) = ui.allocate_exact_size(Vec2::splat(side), Sense::hover());
                        let moment = Moment { still: shell.settings.reduced_motion, ..Moment::default() };
                        painter.paint(
                            ui.painter(),
                            &Camera::whole(self.game_match.game().size().width(), rect),
                            moment,
                        );
                    });
                }
                ui.vertical(|ui| {
                    let size = vec2(ui.available_width(), height / 3.0 - 36.0);
                    self.graph(ui, "People", size, |record| record.population);
                    self.graph(ui, "Reclaimed tiles", size, |record| record.reclaimed_tiles);
                    self.graph(ui, "Score", size, |record| record.score);
                });
            });
            self.ranking(ui);
            if let Some(notice) = &shell.notice {
                widgets::coloured(ui, BAD, capitalised(notice));
            }
            ui.horizontal(|ui| {
                let can_play_on = self.game().scenario().is_none()
                    && self.game().nation(self.player).outcome != Outcome::WipedOut;
                ui.add_space((ui.available_width() - if can_play_on { 560.0 } else { 380.0 }) / 2.0);
                if ui.add(theme::primary_button("Play again").min_size(vec2(200.0, 42.0))).clicked() {
                    next = Next::Go(match self.game().scenario() {
                        Some(scenario) => Destination::Scenarios(Some(scenario.story.title.clone())),
                        None => Destination::NewGame(Some(self.game().settings())),
                    });
                }
                if can_play_on
                    && ui
                        .add_sized([170.0, 42.0], Button::new("Play on"))
                        .on_hover_text("Go on with this game, without an end.")
                        .clicked()
                    && let Some(endless) = self.game_match.played_on()
                {
                    next = Next::play(endless);
                }
                if ui.add_sized([170.0, 42.0], Button::new("Back to the title")).clicked() {
                    next = Next::Go(Destination::Title);
                }
            });
        });
        next
    }
}

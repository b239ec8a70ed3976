//! The last screen: the verdict, the map at the start and through the years, and graphs.

use std::rc::Rc;

use egui::{Button, Color32, RichText, Sense, Ui, UiBuilder, Vec2, vec2};
use egui_plot::{Line, Plot, uniform_grid_spacer};

use super::map::{Camera, MapPainter, Moment};
use super::palette::{self, BAD, BRICK, INK_SOFT};
use super::shell::{Destination, Next, Screen, Shell};
use super::story::Story;
use super::{briefing, theme, widgets};
use crate::game::scenario::{CAMPAIGN, Chapter};
use crate::game::{Game, GoalStatus, NationId, Outcome, Turn, TurnStats, Victory};
use crate::game_match::Match;
use crate::language::{say, translated};
use crate::save::Medals;
use crate::text::{Noun, capitalised, count};
use crate::water::SolverChoice;

/// A game of up to so many turns is told turn by turn, and a longer one year by year.
const TOLD_BY_TURN: u32 = 24;
const AIMS_A_ROW: usize = 3;

pub struct GameOverScreen {
    game_match: Rc<Match>,
    player: NationId,
    /// The year and the map that the story begins with.
    start: (u32, MapPainter),
    story: Story,
    chapter: Option<Chapter>,
    /// Why a medal could not be stored.
    error: Option<String>,
}

#[derive(Clone, Copy)]
enum Way {
    Campaign(Option<Chapter>),
    Again,
    On,
    Back,
}

impl GameOverScreen {
    pub fn new(game_match: Rc<Match>, player: NationId, solver: SolverChoice) -> Self {
        let turns_a_still = if game_match.game().clock().0 <= TOLD_BY_TURN { 1 } else { Turn::A_YEAR };
        let story = Story::new(&game_match, player, solver, turns_a_still);
        let stored = game_match.game().medal().map(|_| Medals::of_user()?.enter(&game_match));
        Self {
            start: (story.shown().turn().year(), MapPainter::new(story.shown())),
            story,
            chapter: Chapter::started_by(game_match.start()),
            error: stored.and_then(Result::err).map(|error| error.to_string()),
            game_match,
            player,
        }
    }

    fn game(&self) -> &Game {
        self.game_match.game()
    }

    fn verdict(&self) -> (String, String) {
        let (game, outcome) = (self.game(), self.game().nation(self.player).outcome);
        let name = |id| translated(game.nation_name(id));
        let winner = game.nation_ids().find_map(|id| match game.nation(id).outcome {
            Outcome::Won(how) => Some((id, how)),
            _ => None,
        });
        match (game.scenario().map(|scenario| &scenario.story), outcome, winner) {
            (Some(story), Outcome::Won(_), _) => (say!("over-victory"), translated(&story.won).into()),
            (Some(story), ..) => (say!("over-defeat"), translated(&story.lost).into()),
            (_, Outcome::Won(how), _) => {
                (say!("over-victory"), say!("over-won", nation = name(self.player), how = format!("{how:?}")))
            }
            (_, Outcome::WipedOut, _) => {
                (say!("over-end"), say!("over-wiped-out", nation = name(self.player)))
            }
            (.., Some((id, how))) => {
                (say!("over-defeat"), say!("over-other-won", nation = name(id), how = format!("{how:?}")))
            }
            (.., None) => (say!("over-time"), say!("over-fell-short", nation = name(self.player))),
        }
    }

    fn heading(&self, ui: &mut Ui) {
        let (headline, why) = self.verdict();
        let medal = self.game().medal().filter(|_| !self.game().feats().is_empty());
        let headline = medal.map_or(headline.clone(), |medal| format!("{headline}: {medal}"));
        let headline = ui.label(RichText::new(headline).font(theme::heading_font(46.0)).color(BRICK));
        if medal.is_some() {
            let width = headline.intrinsic_size().map_or(0.0, |size| size.x);
            briefing::paint_medal(ui, headline.rect.center() + vec2(width / 2.0 + 36.0, -6.0), 19.0, medal);
        }
        ui.label(RichText::new(why).size(21.0).color(INK_SOFT));
        self.figures(ui);
    }

    fn figures(&self, ui: &mut Ui) {
        let (game, player, tally) = (self.game(), self.player, self.game().tally());
        let floods = count(tally.sea_floods + tally.river_floods, Noun::Flood);
        let mut figures = vec![
            count(game.population(player), Noun::Person),
            say!("over-reclaimed", tiles = count(game.reclaimed_tiles(player), Noun::Tile)),
            say!("over-drowned", drowned = game.nation(player).drowned, floods = floods),
        ];
        figures.extend(
            (tally.battles > 0).then(|| say!("over-battles", battles = count(tally.battles, Noun::Battle))),
        );
        figures.push(match game.progress(player, Victory::Score).filter(|(score, need)| score < need) {
            Some((score, need)) => say!("over-score-short", score = score, need = need),
            None => say!("over-score", score = game.score(player)),
        });
        ui.label(figures.join(" · "))
            .on_hover_ui(|ui| widgets::sum(ui, game.score_lines(player), &say!("over-graph-score")));
    }

    fn maps(&mut self, ui: &mut Ui, side: f32, still: bool) {
        ui.vertical(|ui| {
            widgets::title(ui, say!("over-start", year = self.start.0));
            let (rect, _) = ui.allocate_exact_size(Vec2::splat(side), Sense::hover());
            let camera = Camera::whole(self.game().size().width(), rect);
            self.start.1.paint(ui.painter(), &camera, Moment { still, ..Moment::default() });
        });
        ui.vertical(|ui| {
            ui.set_width(side);
            ui.horizontal(|ui| {
                ui.spacing_mut().interact_size.y = 0.0;
                widgets::title(ui, capitalised(self.story.shown().turn()));
                ui.add(egui::Label::new(RichText::new(self.story.happenings()).weak()).truncate());
            });
            let (rect, _) = ui.allocate_exact_size(Vec2::splat(side), Sense::hover());
            self.story.paint(ui, rect, still);
            self.story.controls(ui);
        });
    }

    /// What the player can do next, the likeliest first: its name, and where it leads.
    fn ways_on(&self, shell: &Shell) -> Vec<(String, Way)> {
        let (game, mut ways) = (self.game(), Vec::new());
        if self.chapter.is_some() && game.medal().is_some() && !shell.is_visiting() {
            let next = CAMPAIGN.into_iter().skip_while(|&it| Some(it) != self.chapter).nth(1);
            ways.push((
                if next.is_some() { say!("over-next") } else { say!("title-campaign") },
                Way::Campaign(next),
            ));
        }
        ways.push((say!("over-again"), Way::Again));
        if game.scenario().is_none() && game.nation(self.player).outcome != Outcome::WipedOut {
            ways.push((say!("over-play-on"), Way::On));
        }
        ways.push((shell.way_back().into(), Way::Back));
        ways
    }

    fn take(&self, way: Way) -> Next {
        let (game, start) = (self.game(), self.game_match.start());
        // A scenario's file and an elevation file may be gone, but the save has what they made.
        let is_given = game.scenario().is_some() || game.land().surveyed.is_some();
        match way {
            Way::Campaign(chapter) => Next::Go(Destination::Campaign(chapter)),
            Way::Again if !is_given => Next::Go(Destination::NewGame(Some(game.settings()))),
            Way::Again if start.verify().is_ok() && start.clock().0 == 0 => {
                Next::play(Match::new(start.clone()))
            }
            Way::Again => Next::Go(Destination::Campaign(None)),
            Way::On => self.game_match.played_on().map_or(Next::Stay, Next::play),
            Way::Back => Next::Back,
        }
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
                        Line::new(translated(self.game().nation_name(id)), points)
                            .color(self.colour(id))
                            .width(if id == self.player { 2.8 } else { 1.3 }),
                    );
                }
            },
        );
    }

    /// A scenario's goals, and then its feats.
    fn aims(&self) -> Vec<GoalStatus<'_>> {
        self.game().standings().into_iter().chain(self.game().feats()).collect()
    }

    fn ranking(&self, ui: &mut Ui) {
        if self.game().scenario().is_some() {
            (ui.spacing_mut().item_spacing.y, ui.spacing_mut().interact_size.y) = (2.0, 20.0);
            for row in self.aims().chunks(AIMS_A_ROW) {
                ui.columns(AIMS_A_ROW, |columns| {
                    columns.iter_mut().zip(row).for_each(|(ui, aim)| briefing::goal_in_two_lines(ui, aim));
                });
            }
            return;
        }
        let mut nations: Vec<NationId> = self.game().nation_ids().collect();
        nations.sort_by_key(|&id| -self.game().score(id));
        ui.horizontal_wrapped(|ui| {
            for &id in nations.iter().filter(|_| nations.len() > 1) {
                ui.label(
                    RichText::new(format!(
                        "{}\u{a0}{} ",
                        translated(self.game().nation_name(id)),
                        self.game().score(id)
                    ))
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
            ui.vertical_centered(|ui| self.heading(ui));
            theme::rule(ui);
            let rows = self.aims().len().div_ceil(AIMS_A_ROW).clamp(1, 4);
            let height = ui.available_height() - 70.0 - 42.0 * rows as f32;
            let side = (height - 66.0).min(whole.width() * 0.36);
            ui.horizontal_top(|ui| {
                self.maps(ui, side, shell.settings.reduced_motion);
                ui.vertical(|ui| {
                    let size = vec2(ui.available_width(), height / 3.0 - 36.0);
                    self.graph(ui, &say!("over-graph-people"), size, |record| record.population);
                    self.graph(ui, &say!("over-graph-tiles"), size, |record| record.reclaimed_tiles);
                    self.graph(ui, &say!("over-graph-score"), size, |record| record.score);
                });
            });
            ui.scope(|ui| self.ranking(ui));
            self.story.remark(ui);
            for error in self.error.iter().chain(&shell.notice) {
                widgets::coloured(ui, BAD, capitalised(error));
            }
        });
        widgets::anchored(ui.ctx(), "ways", egui::Align2::CENTER_BOTTOM, vec2(0.0, -12.0), |ui| {
            ui.horizontal(|ui| {
                for (number, (name, way)) in self.ways_on(shell).into_iter().enumerate() {
                    let name = (egui::Atom::grow(), name, egui::Atom::grow());
                    let button = if number == 0 { theme::primary_button(name.1) } else { Button::new(name) };
                    let mut button = ui.add(button.min_size(vec2(190.0, 42.0)));
                    if matches!(way, Way::On) {
                        button = button.on_hover_text(say!("over-play-on-hint"));
                    }
                    if button.clicked() {
                        next = self.take(way);
                    }
                }
            });
        });
        next
    }
}

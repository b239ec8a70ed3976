//! The New game screen: settings on the left, and the map that they make on the right.

use std::sync::Arc;

use egui::{Button, ComboBox, Grid, Rect, Slider, TextEdit, Ui, UiBuilder, vec2};

use super::map::{Camera, MapPainter, Mark, Moment, Spot, Tone};
use super::palette::BAD;
use super::shell::{Destination, Next, Screen, Shell};
use super::speed::{Speed, flood_s, usual_detail};
use super::{theme, widgets};
use crate::game::{Detail, Difficulty, Game, GameSettings, Goods, Length, NationId, NationKind, Ruleset};
use crate::game_match::Match;
use crate::mapgen::{MapError, MapSize, MapType, seed_from_text};
use crate::text::capitalised;
use crate::water::SolverChoice;

const PANEL_WIDTH: f32 = 500.0;

/// A seed short enough to pass on to a friend.
pub fn fresh_seed() -> u64 {
    let milliseconds = (macroquad::miniquad::date::now() * 1000.0) as u64;
    xxhash_rust::xxh3::xxh3_64(&milliseconds.to_le_bytes()) % 100_000
}

fn about_nation(rules: &Ruleset, kind: NationKind) -> String {
    let nation = &rules.nations[&kind];
    let dowry = if nation.dowry == Goods::NONE {
        String::new()
    } else {
        format!(", and {} more at the start", nation.dowry)
    };
    let invention = nation.invention.map_or(String::new(), |id| {
        format!("\n{}: {}", rules.inventions[&id].name, crate::text::invention_effect(rules, id))
    });
    format!("Its land: {}.\nIts edge: {}{dowry}.{invention}", nation.profile.description(), nation.edge)
}

/// The game that some settings make, with its picture.
type Preview = Result<(Game, MapPainter), MapError>;

pub struct NewGameScreen {
    settings: GameSettings,
    seed_text: String,
    /// The detail that the player has chosen. Until then it follows the map's size and the machine's speed.
    chosen_detail: Option<Detail>,
    speed: Speed,
    /// The settings that the preview was made from, and what they made.
    preview: Option<(GameSettings, Preview)>,
}

impl NewGameScreen {
    /// With the choices of an earlier game, on another map, or else with the usual ones.
    pub fn new(earlier: Option<GameSettings>, rules: &Arc<Ruleset>) -> Self {
        let usual = GameSettings {
            rules: Arc::clone(rules),
            rivals: 3,
            length: Length::FifteenYears,
            ..GameSettings::new(MapSize::Normal, MapType::Continents, 0)
        };
        let chosen_detail = earlier.as_ref().map(|earlier| earlier.detail);
        let settings = GameSettings { seed: fresh_seed(), ..earlier.unwrap_or(usual) };
        let speed = Speed::measure(settings.size.width() * Detail::Finest.cells(), false);
        Self { seed_text: settings.seed.to_string(), chosen_detail, speed, settings, preview: None }
    }

    fn water(&mut self, ui: &mut Ui, solver: SolverChoice) {
        let size = self.settings.size;
        if self.speed.side != size.width() * Detail::Finest.cells() {
            self.speed = Speed::measure(size.width() * Detail::Finest.cells(), false);
        }
        let trial = self.speed.trial().and_then(|trial| trial.as_ref().ok());
        let usual = trial.map(|trial| usual_detail(trial, solver, size));
        let mut detail = self.chosen_detail.or(usual).unwrap_or_default();
        const SAME_RULES: &str = "Finer water is slower, and floods look truer. The rules are the same.";
        ui.vertical(|ui| ui.label("Water"));
        ui.vertical(|ui| {
            let about = |detail: Detail| {
                let ground = if detail == Detail::Coarse { "" } else { ", with creeks, ditches and mounds" };
                format!("Cells of {:.0} m{ground}.", detail.cell_m())
            };
            let option =
                |detail: Detail| (detail, format!("{} cells a tile", detail.cells()), SAME_RULES.to_owned());
            if choices(ui, &mut detail, Detail::ALL.map(option)) {
                self.chosen_detail = Some(detail);
            }
            let time = trial.map_or(String::new(), |trial| match flood_s(trial, solver, size, detail) {
                ..1.0 => " A flood takes under 1 s here.".into(),
                seconds => format!(" A flood takes about {seconds:.0} s here."),
            });
            widgets::note(ui, about(detail) + &time);
        });
        ui.end_row();
        self.settings.detail = detail;
    }

    fn world(&mut self, ui: &mut Ui) {
        ui.label("Size");
        choices(
            ui,
            &mut self.settings.size,
            MapSize::ALL.map(|size| (size, capitalised(size), size.description())),
        );
        ui.end_row();
        ui.vertical(|ui| ui.label("Map"));
        ui.vertical(|ui| {
            let kinds = MapType::ALL.map(|kind| (kind, capitalised(kind), kind.description()));
            kinds.chunks(3).for_each(|row| _ = choices(ui, &mut self.settings.map_type, row.to_vec()));
            widgets::note(ui, self.settings.map_type.description());
        });
        ui.end_row();
        ui.label("Seed");
        ui.horizontal(|ui| {
            ui.add(TextEdit::singleline(&mut self.seed_text).char_limit(40).desired_width(190.0))
                .on_hover_text("A word or a number. The same seed gives the same map and the same weather.");
            if ui.button("Another map").clicked() {
                self.seed_text = fresh_seed().to_string();
            }
        });
        self.settings.seed = seed_from_text(self.seed_text.trim());
        ui.end_row();
        ui.label("Length");
        let about = |length: Length| {
            length.turns().map_or("No clock and no victory.".into(), |turns| format!("{turns} turns."))
        };
        choices(
            ui,
            &mut self.settings.length,
            Length::ALL.map(|length| (length, length.to_string(), about(length))),
        );
        ui.end_row();
    }

    fn nations(&mut self, ui: &mut Ui) {
        let settings = &mut self.settings;
        ui.vertical(|ui| {
            ui.label("Nation").on_hover_text(
                "Each nation starts on its own kind of land, named after a tribe of Polytopia.",
            )
        });
        ui.vertical(|ui| {
            let rules = Arc::clone(&settings.rules);
            let name = |kind: NationKind| {
                format!(
                    "{}, on {} land",
                    rules.nations[&kind].name,
                    capitalised(rules.nations[&kind].profile)
                )
            };
            ComboBox::from_id_salt("nation")
                .width(300.0)
                .height(520.0)
                .selected_text(name(settings.nation))
                .show_ui(ui, |ui| {
                    for kind in rules.playable_nations() {
                        ui.selectable_value(&mut settings.nation, kind, name(kind))
                            .on_hover_text(about_nation(&rules, kind));
                    }
                });
            widgets::note(ui, about_nation(&rules, settings.nation));
        });
        ui.end_row();
        let seats = settings.map_type.capacity(settings.size) as u8;
        ui.label("Players");
        ui.add(Slider::new(&mut settings.people, 1..=seats.min(6)).text("at this screen"));
        ui.end_row();
        ui.label("Rivals");
        ui.add(Slider::new(&mut settings.rivals, 0..=seats - settings.people).text("computer nations"));
        ui.end_row();
        ui.label("Their skill");
        ui.add_enabled_ui(settings.rivals > 0, |ui| {
            let skills = [Difficulty::Easy, Difficulty::Normal, Difficulty::Hard];
            choices(
                ui,
                &mut settings.difficulty,
                skills
                    .map(|skill| (skill, format!("{skill:?}"), "Rivals play by your rules at every skill.")),
            );
        });
        ui.end_row();
    }

    fn preview(&mut self, ui: &mut Ui, rect: Rect, still: bool) {
        // Coarse cells look the same from this far, and are quicker to make.
        let wanted = GameSettings { detail: Detail::Coarse, ..self.settings.clone() };
        if self.preview.as_ref().is_none_or(|(settings, _)| *settings != wanted) {
            let painted = |game: Game| {
                let painter = MapPainter::new(&game.open_view(NationId::FIRST));
                (game, painter)
            };
            self.preview = Some((wanted.clone(), Game::new(&wanted).map(painted)));
        }
        match &mut self.preview {
            Some((_, Ok((game, painter)))) => {
                let capitals = game.settlements_of(NationId::FIRST);
                let marks: Vec<Mark> =
                    capitals.map(|(_, home)| Mark::Frame(Spot::Tile(home.pos), Tone::Selected)).collect();
                painter.paint(
                    ui.painter(),
                    &Camera::whole(game.size().width(), rect),
                    Moment { marks: &marks, still, ..Moment::default() },
                );
            }
            Some((_, Err(error))) => drop(ui.put(rect, egui::Label::new(capitalised(error)).wrap())),
            None => {}
        }
    }

    fn buttons(&self, ui: &mut Ui, shell: &Shell) -> Next {
        let mut next = Next::Stay;
        if let Some(error) = &shell.notice {
            widgets::coloured(ui, BAD, capitalised(error));
        }
        ui.horizontal(|ui| {
            if ui.add(Button::new("Back").min_size(vec2(90.0, 38.0))).clicked()
                || ui.input(|input| input.key_pressed(egui::Key::Escape))
            {
                next = Next::Go(Destination::Title);
            }
            let game = self.preview.as_ref().and_then(|(_, made)| made.as_ref().ok()).map(|(game, _)| game);
            let start = ui.add_enabled(
                game.is_some(),
                theme::primary_button("Begin").min_size(vec2(ui.available_width(), 38.0)),
            );
            if let Some(game) =
                game.filter(|_| start.on_disabled_hover_text("These settings make no map.").clicked())
            {
                next = Next::play(Match::new(game.clone().at_detail(self.settings.detail)));
            }
        });
        next
    }
}

/// A row of buttons of which one is chosen, each with a name and a tooltip. Returns whether one was clicked.
fn choices<T: PartialEq>(
    ui: &mut Ui,
    chosen: &mut T,
    options: impl IntoIterator<Item = (T, String, impl Into<String>)>,
) -> bool {
    let mut is_clicked = false;
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        ui.spacing_mut().button_padding.x = 8.0;
        for (option, name, about) in options {
            if ui.add(Button::new(name).selected(*chosen == option)).on_hover_text(about.into()).clicked() {
                (*chosen, is_clicked) = (option, true);
            }
        }
    });
    is_clicked
}

impl Screen for NewGameScreen {
    fn frame(&mut self, ui: &mut Ui, shell: &mut Shell) -> Next {
        let whole = ui.max_rect();
        let (left, right) = whole.split_left_right_at_x(whole.left() + PANEL_WIDTH + 52.0);
        self.preview(ui, right, shell.settings.reduced_motion);
        let top = (left.height() - 690.0).max(0.0) / 2.0;
        let place = Rect::from_min_size(left.min + vec2(22.0, top), vec2(PANEL_WIDTH + 30.0, left.height()));
        let panel = |ui: &mut Ui| {
            ui.set_width(PANEL_WIDTH);
            theme::heading(ui, "New game");
            theme::rule(ui);
            Grid::new("settings").num_columns(2).spacing([12.0, 9.0]).show(ui, |ui| {
                self.world(ui);
                self.water(ui, shell.solver());
                self.nations(ui);
            });
            theme::rule(ui);
            self.buttons(ui, shell)
        };
        ui.scope_builder(UiBuilder::new().max_rect(place), |ui| theme::panel(ui, panel).inner).inner
    }
}

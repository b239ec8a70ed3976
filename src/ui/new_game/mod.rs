//! The New game screen: settings on the left, and the map that they make on the right.

mod ground;
mod mods;

use std::sync::Arc;

use egui::{Button, ComboBox, Grid, Rect, Slider, TextEdit, Ui, UiBuilder, vec2};

use self::ground::GroundPanel;
use self::mods::ModsDialog;
use super::map::{Camera, MapPainter, Mark, Moment, Spot, Tone};
use super::palette::BAD;
use super::saves::Closed;
use super::shell::{Next, Screen, Shell};
use super::speed::{Speed, flood_s, usual_detail};
use super::widgets::choices;
use super::{theme, widgets};
use crate::game::{Detail, Difficulty, Game, GameSettings, Goods, Length, NationId, NationKind, Ruleset};
use crate::game_match::Match;
use crate::language::{Phrase, phrase, say, translated};
use crate::mapgen::real::RealGround;
use crate::mapgen::{MapError, MapSize, MapType, seed_from_text};
use crate::text::{Noun, capitalised, count};
use crate::water::SolverChoice;

const PANEL_WIDTH: f32 = 500.0;

/// A seed short enough to pass on to a friend.
pub fn fresh_seed() -> u64 {
    let milliseconds = (macroquad::miniquad::date::now() * 1000.0) as u64;
    xxhash_rust::xxh3::xxh3_64(&milliseconds.to_le_bytes()) % 100_000
}

fn about_nation(rules: &Ruleset, kind: NationKind) -> String {
    let nation = &rules.nations[&kind];
    let edge = match nation.dowry {
        Goods::NONE => say!("new-edge", edge = nation.edge.to_string()),
        dowry => say!("new-edge-and-dowry", edge = nation.edge.to_string(), goods = dowry.to_string()),
    };
    let invention = nation.invention.map_or(String::new(), |id| {
        format!("\n{}: {}", translated(&rules.inventions[&id].name), crate::text::invention_effect(rules, id))
    });
    format!("{}\n{edge}{invention}", say!("new-land", land = nation.profile.description()))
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
    ground: GroundPanel,
    mods: ModsDialog,
}

impl NewGameScreen {
    /// With the choices of an earlier game, on another map, or else with the usual ones.
    pub fn new(earlier: Option<GameSettings>, shell: &Shell) -> Self {
        let (is_again, usual) = (earlier.is_some(), Self::usual(&shell.rules));
        let mut screen = Self::on(GameSettings { seed: fresh_seed(), ..earlier.unwrap_or(usual) });
        if is_again {
            screen.chosen_detail = Some(screen.settings.detail);
        } else {
            screen.mods.switch_on(&shell.settings.mods, &mut screen.settings);
        }
        screen
    }

    fn usual(rules: &Arc<Ruleset>) -> GameSettings {
        GameSettings {
            rules: Arc::clone(rules),
            rivals: 3,
            length: Length::FifteenYears,
            ..GameSettings::new(MapSize::Normal, MapType::Continents, fresh_seed())
        }
    }

    /// With just these choices.
    pub fn on(settings: GameSettings) -> Self {
        Self {
            seed_text: settings.seed.to_string(),
            chosen_detail: Some(settings.detail).filter(|&detail| detail != Detail::Coarse),
            speed: Speed::measure(settings.size.width() * Detail::Finest.cells(), false),
            preview: None,
            ground: GroundPanel::default(),
            mods: ModsDialog::new(&settings.rules),
            settings,
        }
    }

    /// For choosing the map of a scenario, which has one nation to begin with.
    pub fn for_editor(rules: &Arc<Ruleset>, real: Option<RealGround>, asks_for_file: bool) -> Self {
        let mut screen = Self::on(GameSettings { real, rivals: 0, ..Self::usual(rules) });
        screen.chosen_detail = Some(Detail::Coarse);
        if asks_for_file {
            screen.ground.ask_for_file();
        }
        screen
    }

    fn water(&mut self, ui: &mut Ui, solver: SolverChoice) {
        let (size, is_real) = (self.settings.size, self.settings.real.is_some());
        if self.speed.side != size.width() * Detail::Finest.cells() {
            self.speed = Speed::measure(size.width() * Detail::Finest.cells(), false);
        }
        let trial = self.speed.trial().and_then(|trial| trial.as_ref().ok());
        let usual = trial.map(|trial| usual_detail(trial, solver, size));
        // Only fine cells show real ground as it is.
        let least = if is_real { Detail::Fine } else { Detail::Coarse };
        let mut detail = self.chosen_detail.unwrap_or(usual.unwrap_or_default().max(least));
        ui.vertical(|ui| ui.label(say!("new-water")));
        ui.vertical(|ui| {
            let option = |it: Detail| (it, say!("new-detail", cells = it.cells()), say!("new-detail-hint"));
            if choices(ui, &mut detail, Detail::ALL.map(option)) {
                self.chosen_detail = Some(detail);
            }
            let metres = detail.cell_m().round();
            let about = match (detail, is_real) {
                (Detail::Coarse, false) => say!("new-cells", metres = metres),
                (Detail::Coarse, true) => say!("new-cells-real-coarse"),
                (_, false) => say!("new-cells-fine", metres = metres),
                (_, true) => say!("new-cells-real"),
            };
            let time = trial.map_or(String::new(), |trial| match flood_s(trial, solver, size, detail) {
                ..1.0 => say!("new-flood-quick"),
                seconds => say!("new-flood-time", seconds = seconds.round()),
            });
            widgets::note(ui, format!("{about} {time}"));
        });
        ui.end_row();
        self.settings.detail = detail;
    }

    fn world(&mut self, ui: &mut Ui) {
        ui.label(say!("new-size"));
        let sizes = MapSize::ALL.map(|size| (size, capitalised(size.label()), size.description()));
        choices(ui, &mut self.settings.size, sizes);
        ui.end_row();
        ui.vertical(|ui| ui.label(say!("new-map")));
        ui.vertical(|ui| self.map_types(ui));
        ui.end_row();
        ui.label(say!("new-seed"));
        ui.horizontal(|ui| {
            ui.add(TextEdit::singleline(&mut self.seed_text).char_limit(40).desired_width(190.0))
                .on_hover_text(say!("new-seed-hint"));
            let another =
                if self.settings.real.is_some() { say!("new-other-towns") } else { say!("new-another-map") };
            if ui.button(another).clicked() {
                self.seed_text = fresh_seed().to_string();
            }
        });
        self.settings.seed = seed_from_text(self.seed_text.trim());
        ui.end_row();
    }

    fn map_types(&mut self, ui: &mut Ui) {
        let settings = &mut self.settings;
        let mut chosen = settings.real.is_none().then_some(settings.map_type);
        let generated = MapType::ALL.map(|kind| (Some(kind), capitalised(kind.label()), kind.description()));
        let real = (None, say!("new-real"), phrase!("new-real-hint").words());
        let rows = [[&generated[..3], &[real]].concat(), generated[3..].to_vec()];
        if Vec::from(rows.map(|row| choices(ui, &mut chosen, row))).contains(&true) {
            match chosen {
                Some(kind) => (settings.map_type, settings.real) = (kind, None),
                None => self.ground.ask_for_file(),
            }
        }
        let about = settings.real.as_ref().map(|real| say!("new-real-file", file = &real.elevation.name));
        widgets::note(ui, about.unwrap_or(settings.map_type.description().into()));
    }

    fn length(&mut self, ui: &mut Ui) {
        ui.label(say!("new-length"));
        let about =
            |length: Length| length.turns().map_or(say!("new-endless"), |it| count(it, Noun::Turn) + ".");
        choices(ui, &mut self.settings.length, Length::ALL.map(|it| (it, it.to_string(), about(it))));
        ui.end_row();
    }

    fn nation(&mut self, ui: &mut Ui) {
        let settings = &mut self.settings;
        ui.vertical(|ui| ui.label(say!("new-nation")).on_hover_text(say!("new-nation-hint")));
        ui.vertical(|ui| {
            let (rules, is_real) = (Arc::clone(&settings.rules), settings.real.is_some());
            let name = |kind: NationKind| {
                let nation = &rules.nations[&kind];
                match is_real {
                    true => translated(&nation.name).into(),
                    false => say!(
                        "new-nation-on",
                        nation = translated(&nation.name),
                        land = capitalised(nation.profile)
                    ),
                }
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
    }

    fn seats(&mut self, ui: &mut Ui) {
        let settings = &mut self.settings;
        let seats = settings.map_type.capacity(settings.size) as u8;
        ui.label(say!("new-players"));
        ui.add(Slider::new(&mut settings.people, 1..=seats.min(6)).text(say!("new-players-unit")));
        ui.end_row();
        ui.label(say!("new-rivals"));
        ui.add(Slider::new(&mut settings.rivals, 0..=seats - settings.people).text(say!("new-rivals-unit")));
        ui.end_row();
        ui.label(say!("new-skill"));
        ui.add_enabled_ui(settings.rivals > 0, |ui| {
            let skills = [
                (Difficulty::Easy, say!("new-skill-easy")),
                (Difficulty::Normal, say!("new-skill-normal")),
                (Difficulty::Hard, say!("new-skill-hard")),
            ];
            choices(
                ui,
                &mut settings.difficulty,
                skills.map(|(it, name)| (it, name, say!("new-skill-hint"))),
            );
        });
        ui.end_row();
    }

    /// Makes the game anew if the settings have changed, once nothing is being dragged.
    fn renew_preview(&mut self, ui: &Ui) {
        // Generated ground looks the same in coarse cells from this far, and is quicker to make.
        let detail = if self.settings.real.is_some() { self.settings.detail } else { Detail::Coarse };
        let wanted = GameSettings { detail, ..self.settings.clone() };
        let is_dragging = self.settings.real.is_some() && ui.ctx().dragged_id().is_some();
        if self.preview.as_ref().is_none_or(|(settings, _)| *settings != wanted && !is_dragging) {
            let painted = |game: Game| {
                let painter = MapPainter::new(&game.open_view(NationId::FIRST));
                (game, painter)
            };
            self.preview = Some((wanted.clone(), Game::new(&wanted).map(painted)));
        }
    }

    fn game(&self) -> Option<&Game> {
        self.preview.as_ref().and_then(|(_, made)| made.as_ref().ok()).map(|(game, _)| game)
    }

    fn show_preview(&mut self, ui: &mut Ui, rect: Rect, still: bool) {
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
            Some((_, Err(error))) => {
                let reason = egui::RichText::new(capitalised(error) + ".").color(BAD).size(20.0);
                ui.put(rect.shrink(90.0), egui::Label::new(reason).wrap());
            }
            None => {}
        }
    }

    fn buttons(&self, ui: &mut Ui, shell: &Shell, verb: Phrase) -> Option<Closed<Game>> {
        if let Some(error) = &shell.notice {
            widgets::coloured(ui, BAD, capitalised(error));
        }
        let row = ui.horizontal(|ui| {
            let back = ui.add(Button::new(say!("screen-back")).min_size(vec2(90.0, 38.0)));
            let start = theme::primary_button(verb).min_size(vec2(ui.available_width(), 38.0));
            let start =
                ui.add_enabled(self.game().is_some(), start).on_disabled_hover_text(say!("new-no-map"));
            let game = self.game().filter(|_| start.clicked());
            let is_left = back.clicked() || widgets::is_escaped(ui.ctx());
            game.map(|game| Closed::With(game.clone().at_detail(self.settings.detail)))
                .or(is_left.then_some(Closed::Cancelled))
        });
        row.inner
    }

    /// Shows it for one frame. The editor asks only for what makes the map.
    pub fn show(&mut self, ui: &mut Ui, shell: &mut Shell, is_for_editor: bool) -> Option<Closed<Game>> {
        let whole = ui.max_rect();
        let (left, mut right) = whole.split_left_right_at_x(whole.left() + PANEL_WIDTH + 52.0);
        self.ground.attend(ui.ctx(), &shell.dropped_files, &mut self.settings.real);
        let surveyed = self.game().and_then(|game| game.land().surveyed.clone());
        if let Some(real) = &mut self.settings.real {
            let strip;
            (strip, right) = right.split_top_bottom_at_y(right.top() + ground::HEIGHT);
            let strip = UiBuilder::new().max_rect(strip.shrink2(vec2(14.0, 10.0)));
            ui.scope_builder(strip, |ui| self.ground.show(ui, real, surveyed.as_ref()));
        }
        self.renew_preview(ui);
        self.show_preview(ui, right, shell.settings.reduced_motion);
        let top = (left.height() - 690.0).max(0.0) / 2.0;
        let place = Rect::from_min_size(left.min + vec2(22.0, top), vec2(PANEL_WIDTH + 30.0, left.height()));
        let panel = |ui: &mut Ui| {
            ui.set_width(PANEL_WIDTH);
            let (heading, verb) = match is_for_editor {
                true => (say!("new-for-editor"), phrase!("new-edit")),
                false => (say!("title-new-game"), phrase!("new-begin")),
            };
            let mods = |ui: &mut Ui| (!is_for_editor).then(|| self.mods.button(ui, &self.settings.rules));
            egui::Sides::new().show(ui, |ui| theme::heading(ui, heading), mods);
            theme::rule(ui);
            Grid::new("settings").num_columns(2).spacing([12.0, 9.0]).show(ui, |ui| {
                self.world(ui);
                if is_for_editor {
                    return self.nation(ui);
                }
                self.length(ui);
                self.water(ui, shell.solver());
                self.nation(ui);
                self.seats(ui);
            });
            theme::rule(ui);
            self.buttons(ui, shell, verb)
        };
        let closed =
            ui.scope_builder(UiBuilder::new().max_rect(place), |ui| theme::panel(ui, panel).inner).inner;
        if self.mods.show(ui.ctx(), &mut self.settings) {
            shell.set(|settings| settings.mods = self.settings.rules.mod_names());
        }
        closed
    }
}

impl Screen for NewGameScreen {
    fn frame(&mut self, ui: &mut Ui, shell: &mut Shell) -> Next {
        match self.show(ui, shell, false) {
            Some(Closed::With(game)) => Next::play(Match::new(game)),
            Some(Closed::Cancelled) => Next::Back,
            None => Next::Stay,
        }
    }
}

//! The window: opens it, feeds its input to egui, and shows one [`Screen`] at a time.

mod crash_save;
pub(super) mod gl;
mod host;
mod input;
mod keyboard;
mod pace;
mod render;
#[cfg_attr(not(target_family = "wasm"), path = "desktop/mod.rs")]
#[cfg_attr(target_family = "wasm", path = "web.rs")]
mod system;
mod touch;

use std::num::NonZeroUsize;
use std::panic::{self, AssertUnwindSafe};
use std::path::PathBuf;
use std::rc::Rc;
use std::sync::Arc;

use egui::{Context, CursorIcon, OutputCommand, PlatformOutput, Ui, Vec2};
use macroquad::miniquad::{self, window};

use super::open_game::OpenGame;
use super::settings::{Action, Settings};
use super::sound::{Effect, Mood, Sound};
use super::{art, palette, theme};
use crate::game::scenario::Chapter;
use crate::game::{GameSettings, NationId, Ruleset};
use crate::game_match::Match;
use crate::lab::scene::GameMap;
use crate::language::{Language, Phrase, phrase};
use crate::platform::Instant;
use crate::water::SolverChoice;
use host::Host;

pub(super) use render::Custom;
pub use system::UiError;

/// The least room in points that a screen gets at normal scale.
const DESIGN_SIZE: Vec2 = Vec2::new(1280.0, 800.0);

/// One page of the program: the title, a game, the flood lab.
pub trait Screen {
    /// Handles input and draws, once a frame. `ui` covers the window.
    ///
    /// What is drawn with macroquad meanwhile, in the same points, lies under everything of egui's.
    fn frame(&mut self, ui: &mut Ui, shell: &mut Shell) -> Next;

    /// Called when the window is asked to close, which it does only if this agrees.
    fn may_close(&mut self) -> bool {
        true
    }

    /// Whether leaving it would lose something that it cannot save by itself. A browser then asks first.
    fn has_unsaved_work(&self) -> bool {
        false
    }

    /// The game that is played on it, which is saved if the program panics or its page is left.
    fn game(&self) -> Option<OpenGame> {
        None
    }

    /// Whether it is playing something out, which must not slow down when the player only watches.
    fn is_lively(&self) -> bool {
        false
    }

    /// What it sounds like now.
    fn mood(&self) -> Mood {
        Mood::FAIR_DAY
    }
}

/// What follows a frame.
pub enum Next {
    Stay,
    /// If that screen cannot be opened, this one stays, and [`Shell::notice`] says why.
    Go(Destination),
    /// The same, but this screen waits as it is, and the button that leads back to it has this name.
    Visit(Destination, Phrase),
    /// To the screen that waits, or else to the title.
    Back,
    Quit,
}

/// A screen, with what it needs to open.
pub enum Destination {
    Title,
    /// With the choices of an earlier game, or else the usual ones.
    NewGame(Option<GameSettings>),
    /// With this scenario chosen, or else the first that has not been won.
    Campaign(Option<Chapter>),
    Editor,
    /// On the map of a game, or else on its first lesson.
    Lab(Option<Box<GameMap>>),
    Story(Box<Match>),
    Play(Box<Match>),
    GameOver {
        game_match: Rc<Match>,
        player: NationId,
    },
}

impl Next {
    pub fn play(game_match: Match) -> Self {
        Self::Go(Destination::Play(game_match.into()))
    }
}

pub(super) type Router = fn(Destination, &Shell) -> Result<Box<dyn Screen>, String>;

/// What the window offers to every screen.
pub struct Shell {
    pub settings: Settings,
    pub sound: Sound,
    /// What new games are played by: the base rules, and the mods of the command line.
    pub rules: Arc<Ruleset>,
    /// Something that went wrong outside any screen, for the next screen to tell.
    pub notice: Option<String>,
    /// The solver that the command line named, which goes before the one in the settings.
    named_solver: Option<SolverChoice>,
    /// The files that were dropped on the window since the last frame.
    pub dropped_files: Vec<PathBuf>,
    /// The screens that wait, the latest last.
    waiting: Vec<(Box<dyn Screen>, Phrase)>,
}

impl Shell {
    /// Reads the player's settings, and speaks their language.
    pub fn new(named_solver: Option<SolverChoice>) -> Self {
        let (settings, notice) = Settings::load();
        notice.iter().for_each(|notice| eprintln!("{notice}"));
        Self {
            settings,
            sound: Sound::default(),
            rules: Ruleset::base(),
            notice,
            named_solver,
            dropped_files: Vec::new(),
            waiting: Vec::new(),
        }
    }

    /// Speaks the language that the command line named, until the player picks one in the settings.
    pub fn speak(&mut self, language: Language) {
        language.speak();
    }

    /// What a button that gives [`Next::Back`] is called.
    pub fn way_back(&self) -> Phrase {
        self.waiting.last().map_or(phrase!("back-to-title"), |(_, name)| *name)
    }

    /// Whether a screen waits for this one.
    pub fn is_visiting(&self) -> bool {
        !self.waiting.is_empty()
    }

    /// Puts what follows in a screen's place.
    fn turn_to(&mut self, next: Next, screen: &mut Box<dyn Screen>, route: Router) {
        let (opened, way_back) = match next {
            Next::Stay | Next::Quit => return,
            Next::Go(destination) => (route(destination, self), None),
            Next::Visit(destination, name) => (route(destination, self), Some(name)),
            Next::Back => {
                (self.waiting.pop().map_or_else(|| route(Destination::Title, self), |it| Ok(it.0)), None)
            }
        };
        match opened.map(|other| std::mem::replace(screen, other)) {
            Ok(left) => self.waiting.extend(way_back.map(|name| (left, name))),
            Err(reason) => self.notice = Some(reason),
        }
    }

    pub fn solver(&self) -> SolverChoice {
        self.named_solver.unwrap_or(self.settings.solver)
    }

    /// Changes a setting from outside the dialog, and stores it.
    pub(super) fn set(&mut self, change: impl FnOnce(&mut Settings)) {
        let before = self.settings.clone();
        change(&mut self.settings);
        if self.settings != before {
            self.notice = self.settings.store(&before).err().map(|error| error.to_string());
        }
    }
}

/// Opens the window on the screen that `first` makes, and returns when the window has closed.
///
/// `first` runs once the window exists, so it may create textures.
pub(super) fn open<S: Screen + 'static>(
    shell: Shell,
    first: impl FnOnce() -> S + 'static,
    route: Router,
) -> Result<(), UiError> {
    let miniquad_conf = miniquad::conf::Conf {
        window_title: "Polder Age".into(),
        window_width: shell.settings.window_size[0].into(),
        window_height: shell.settings.window_size[1].into(),
        window_resizable: true,
        high_dpi: true,
        sample_count: 1,
        icon: Some(art::window_icon()),
        platform: miniquad::conf::Platform { linux_wm_class: "polder-age", ..Default::default() },
        ..Default::default()
    };
    let conf = macroquad::conf::Conf {
        miniquad_conf,
        draw_call_vertex_capacity: gl::BATCH_VERTICES,
        draw_call_index_capacity: gl::BATCH_INDICES,
        ..Default::default()
    };
    system::explaining_failure(|opened| {
        macroquad::Window::from_config(conf, async move {
            let renderer = render::Renderer::new();
            opened.confirm();
            run(Box::new(first()), shell, renderer, route).await;
        });
    })
}

async fn run(mut screen: Box<dyn Screen>, mut shell: Shell, mut renderer: render::Renderer, route: Router) {
    let context = Context::default();
    theme::install(&context);
    context.options_mut(|options| {
        // A screen acts on input as it draws, so it must run exactly once a frame.
        options.max_passes = NonZeroUsize::MIN;
        options.zoom_with_keyboard = false;
        // A press and its release lie a frame apart at least, and a frame may be slow.
        options.input_options.max_click_duration = f64::INFINITY;
    });
    let (mut input, host) = (input::Input::new(), system::System::new());
    let (mut is_full_screen, mut caret) = (false, None);
    host.follow_typing(caret);

    let (mut cursor, mut last_input, mut last_frame) = (CursorIcon::Default, Instant::now(), Instant::now());
    macroquad::input::prevent_quit();
    shell.sound.start();
    crash_save::hold(screen.game());
    while !(macroquad::input::is_quit_requested() && screen.may_close()) {
        if host.is_hidden() {
            system::rest(pace::WHILE_HIDDEN);
            macroquad::window::next_frame().await;
            continue;
        }
        let pixels = Vec2::from(window::screen_size()).max(Vec2::splat(1.0));
        let scale = pixels_per_point(pixels, shell.settings.interface_scale);
        shell.dropped_files = host.take_files();
        gl::begin_frame(pixels / scale, palette::PARCHMENT);

        let mut next = Next::Stay;
        let show = AssertUnwindSafe(|| {
            let output =
                context.run_ui(input.take(pixels, scale, &host), |ui| next = screen.frame(ui, &mut shell));
            let primitives = context.tessellate(output.shapes, output.pixels_per_point);
            renderer.draw(primitives, output.textures_delta, output.pixels_per_point);
            output.platform_output
        });
        let output = panic::catch_unwind(show).unwrap_or_else(|cause| {
            crash_save::rescue().inspect(|fate| eprintln!("Polder Age has hit a fault. {fate}"));
            panic::resume_unwind(cause)
        });
        shell.sound.follow(screen.mood(), &shell.settings);
        if output.events.iter().any(|event| matches!(event, egui::output::OutputEvent::Clicked(_))) {
            shell.sound.play(Effect::Click);
        }
        if shell.settings.keys.pressed(&context, Action::FullScreen) {
            shell.set(|settings| settings.full_screen ^= true);
        }
        if std::mem::replace(&mut is_full_screen, shell.settings.full_screen) != is_full_screen {
            host.set_full_screen(is_full_screen);
        }
        if std::mem::replace(&mut caret, output.ime.map(|it| it.cursor_rect.left_bottom() * scale)) != caret {
            host.follow_typing(caret);
        }
        obey(output, &mut cursor);
        if matches!(next, Next::Quit) {
            break;
        }
        shell.turn_to(next, &mut screen, route);
        crash_save::hold(screen.game());
        host.end_frame(input.is_behind(), screen.has_unsaved_work());
        macroquad::window::next_frame().await;
        if context.input(|input| {
            !input.events.is_empty() || input.pointer.any_down() || !input.keys_down.is_empty()
        }) {
            last_input = Instant::now();
        }
        let (since_input, has_keyboard, drawing) =
            (last_input.elapsed(), input.has_keyboard(), last_frame.elapsed());
        let frame_time = pace::frame_time(
            shell.settings.frame_cap,
            pace::Use { since_input, has_keyboard, drawing, is_lively: screen.is_lively() },
        );
        system::rest(frame_time.saturating_sub(drawing));
        last_frame = Instant::now();
    }
    if !is_full_screen {
        // macOS takes a new window's size in points.
        let size = Vec2::from(window::screen_size())
            / if cfg!(target_os = "macos") { window::dpi_scale() } else { 1.0 };
        let side = |pixels: f32| {
            (pixels as u16).clamp(*Settings::WINDOW_SIDES.start(), *Settings::WINDOW_SIDES.end())
        };
        shell.set(|settings| settings.window_size = [size.x, size.y].map(side));
    }
}

/// The interface shrinks with a small window, so that it always fits, and grows a little slower than a large one.
fn pixels_per_point(window: Vec2, interface_scale: f32) -> f32 {
    // Each new scale makes egui draw its glyphs anew, so dragging the window's corner goes in steps.
    const STEPS: f32 = 20.0;
    let fit = (window / DESIGN_SIZE).min_elem();
    let scale = fit.min(fit.powf(0.88)) * interface_scale;
    ((scale * STEPS + 1e-3).floor() / STEPS).clamp(0.4, 8.0)
}

fn obey(output: PlatformOutput, cursor: &mut CursorIcon) {
    for command in output.commands {
        if let OutputCommand::CopyText(text) = command {
            window::clipboard_set(&text);
        }
    }
    if std::mem::replace(cursor, output.cursor_icon) != *cursor {
        window::set_mouse_cursor(match cursor {
            CursorIcon::PointingHand => miniquad::CursorIcon::Pointer,
            CursorIcon::Text => miniquad::CursorIcon::Text,
            CursorIcon::Crosshair => miniquad::CursorIcon::Crosshair,
            CursorIcon::Move | CursorIcon::Grab | CursorIcon::Grabbing => miniquad::CursorIcon::Move,
            CursorIcon::NotAllowed => miniquad::CursorIcon::NotAllowed,
            CursorIcon::Wait | CursorIcon::Progress => miniquad::CursorIcon::Wait,
            CursorIcon::ResizeHorizontal | CursorIcon::ResizeColumn => miniquad::CursorIcon::EWResize,
            CursorIcon::ResizeVertical | CursorIcon::ResizeRow => miniquad::CursorIcon::NSResize,
            _ => miniquad::CursorIcon::Default,
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_window_gives_a_screen_the_room_it_was_designed_for() {
        for size in [[1024.0, 640.0], [1280.0, 800.0], [1366.0, 768.0], [1920.0, 1080.0], [3840.0, 2160.0]] {
            let room = Vec2::from(size) / pixels_per_point(size.into(), 1.0) / DESIGN_SIZE;
            assert!((0.999..1.2).contains(&room.min_elem()), "{size:?} gives {room:?} of the design size");
        }
    }
}

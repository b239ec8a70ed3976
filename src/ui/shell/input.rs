//! Translates the window's events into egui's.

use std::collections::VecDeque;

use egui::{Event, Key, Modifiers, PointerButton, Pos2, RawInput, Rect, Vec2, ViewportId, pos2, vec2};
use macroquad::input::utils::{register_input_subscriber, repeat_all_miniquad_input};
use macroquad::miniquad::{EventHandler, KeyCode, KeyMods, MouseButton, window};

use super::system::WHEEL_NOTCH;

const MAX_TEXTURE_SIDE: usize = 4096;

/// The source of each frame's input.
pub(super) struct Input {
    subscriber: usize,
    queue: Queue,
}

impl Input {
    pub(super) fn new() -> Self {
        Self { subscriber: register_input_subscriber(), queue: Queue::default() }
    }

    pub(super) fn has_keyboard(&self) -> bool {
        !self.queue.is_in_background
    }

    /// The input for the next frame of a window that is `pixels` large.
    pub(super) fn take(&mut self, pixels: Vec2, pixels_per_point: f32) -> RawInput {
        self.queue.points_per_pixel = pixels_per_point.recip();
        repeat_all_miniquad_input(&mut self.queue, self.subscriber);
        let mut input = RawInput {
            screen_rect: Some(Rect::from_min_size(Pos2::ZERO, pixels / pixels_per_point)),
            max_texture_side: Some(MAX_TEXTURE_SIDE),
            time: Some(macroquad::time::get_time()),
            predicted_dt: macroquad::time::get_frame_time().clamp(0.001, 0.1),
            events: self.queue.next_batch(),
            ..RawInput::default()
        };
        input.viewports.entry(ViewportId::ROOT).or_default().native_pixels_per_point = Some(pixels_per_point);
        input
    }
}

#[derive(Default)]
struct Queue {
    events: VecDeque<Event>,
    modifiers: Modifiers,
    points_per_pixel: f32,
    is_in_background: bool,
}

impl Queue {
    /// The events for one frame. A frame sees one click or keystroke at most, and sees the pointer arrive before it
    /// sees a button, so input that is faster than the frames means the same as slow input.
    fn next_batch(&mut self) -> Vec<Event> {
        let mut batch = Vec::new();
        let mut moved = false;
        while let Some(event) =
            self.events.pop_front_if(|e| !(moved && matches!(e, Event::PointerButton { .. })))
        {
            moved |= matches!(event, Event::PointerMoved(_));
            let acts = matches!(
                event,
                Event::PointerButton { .. } | Event::Key { pressed: true, repeat: false, .. }
            );
            batch.push(event);
            if acts {
                break;
            }
        }
        batch
    }

    fn button(&mut self, button: MouseButton, x: f32, y: f32, pressed: bool) {
        let button = match button {
            MouseButton::Left => PointerButton::Primary,
            MouseButton::Right => PointerButton::Secondary,
            MouseButton::Middle => PointerButton::Middle,
            MouseButton::Unknown => return self.mouse_motion_event(x, y),
        };
        let pos = pos2(x, y) * self.points_per_pixel;
        self.events.push_back(Event::PointerButton { pos, button, pressed, modifiers: self.modifiers });
    }

    fn key(&mut self, code: KeyCode, mut held: KeyMods, pressed: bool, repeat: bool) {
        // X11 reports the modifiers as they were before the event.
        match code {
            KeyCode::LeftShift | KeyCode::RightShift => held.shift = pressed,
            KeyCode::LeftControl | KeyCode::RightControl => held.ctrl = pressed,
            KeyCode::LeftAlt | KeyCode::RightAlt => held.alt = pressed,
            KeyCode::LeftSuper | KeyCode::RightSuper => held.logo = pressed,
            _ => {}
        }
        self.set_modifiers(modifiers(held));
        let Some(key) = egui_key(code) else { return };
        if pressed && self.modifiers.command {
            self.events.extend(match key {
                Key::C => Some(Event::Copy),
                Key::X => Some(Event::Cut),
                Key::V => window::clipboard_get().map(Event::Paste),
                _ => None,
            });
        }
        self.events.push_back(Event::Key {
            key,
            physical_key: None,
            pressed,
            repeat,
            modifiers: self.modifiers,
        });
    }

    fn set_modifiers(&mut self, modifiers: Modifiers) {
        if std::mem::replace(&mut self.modifiers, modifiers) != modifiers {
            self.events.push_back(Event::ModifiersChanged(modifiers));
        }
    }
}

impl EventHandler for Queue {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        self.events.push_back(Event::PointerMoved(pos2(x, y) * self.points_per_pixel));
    }

    fn mouse_wheel_event(&mut self, x: f32, y: f32) {
        self.events.push_back(Event::MouseWheel {
            unit: egui::MouseWheelUnit::Line,
            delta: vec2(x, y) / WHEEL_NOTCH,
            phase: egui::TouchPhase::Move,
            source: egui::MouseWheelSource::Unknown,
            modifiers: self.modifiers,
        });
    }

    fn mouse_button_down_event(&mut self, button: MouseButton, x: f32, y: f32) {
        self.button(button, x, y, true);
    }

    fn mouse_button_up_event(&mut self, button: MouseButton, x: f32, y: f32) {
        self.button(button, x, y, false);
    }

    fn char_event(&mut self, character: char, held: KeyMods, _repeat: bool) {
        // Windows reports AltGr as Ctrl with Alt; macOS sends its function keys as private-use characters.
        let shortcut = modifiers(held).command && !held.alt;
        if !shortcut && !character.is_control() && !('\u{e000}'..='\u{f8ff}').contains(&character) {
            self.events.push_back(Event::Text(character.into()));
        }
    }

    fn key_down_event(&mut self, code: KeyCode, held: KeyMods, repeat: bool) {
        self.key(code, held, true, repeat);
    }

    fn key_up_event(&mut self, code: KeyCode, held: KeyMods) {
        self.key(code, held, false, false);
    }

    /// Also sent when the window loses the keyboard, after which no key's release would arrive.
    fn window_minimized_event(&mut self) {
        self.set_modifiers(Modifiers::NONE);
        self.is_in_background = true;
        self.events.push_back(Event::WindowFocused(false));
    }

    fn window_restored_event(&mut self) {
        self.is_in_background = false;
        self.events.push_back(Event::WindowFocused(true));
    }
}

fn modifiers(held: KeyMods) -> Modifiers {
    let mac = cfg!(target_os = "macos");
    Modifiers {
        alt: held.alt,
        ctrl: held.ctrl,
        shift: held.shift,
        mac_cmd: mac && held.logo,
        command: if mac { held.logo } else { held.ctrl },
    }
}

fn egui_key(code: KeyCode) -> Option<Key> {
    match code {
        KeyCode::Apostrophe => Some(Key::Quote),
        KeyCode::GraveAccent => Some(Key::Backtick),
        KeyCode::LeftBracket => Some(Key::OpenBracket),
        KeyCode::RightBracket => Some(Key::CloseBracket),
        // The two libraries name the rest alike, but for the prefixes of digits and of the keypad.
        _ => Key::from_name(&format!("{code:?}").replace("Key", "").replace("Kp", "Numpad")),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_drag_within_one_frame_is_spread_over_four() {
        let mut queue = Queue { points_per_pixel: 0.5, ..Queue::default() };
        queue.mouse_motion_event(10.0, 10.0);
        queue.mouse_button_down_event(MouseButton::Left, 10.0, 10.0);
        queue.mouse_motion_event(80.0, 10.0);
        queue.mouse_button_up_event(MouseButton::Left, 80.0, 10.0);
        assert_eq!(queue.next_batch(), [Event::PointerMoved(pos2(5.0, 5.0))]);
        assert!(matches!(queue.next_batch()[..], [Event::PointerButton { pressed: true, .. }]));
        assert_eq!(queue.next_batch(), [Event::PointerMoved(pos2(40.0, 5.0))]);
        assert!(matches!(queue.next_batch()[..], [Event::PointerButton { pressed: false, .. }]));
        assert_eq!(queue.next_batch(), []);
    }

    #[test]
    fn keys_keep_their_meaning() {
        let pairs = [
            (KeyCode::A, Key::A),
            (KeyCode::Key7, Key::Num7),
            (KeyCode::Kp7, Key::Num7),
            (KeyCode::KpEnter, Key::Enter),
            (KeyCode::KpAdd, Key::Plus),
            (KeyCode::Equal, Key::Equals),
            (KeyCode::Left, Key::ArrowLeft),
            (KeyCode::F5, Key::F5),
            (KeyCode::Escape, Key::Escape),
        ];
        for (code, key) in pairs {
            assert_eq!(egui_key(code), Some(key));
        }
    }
}

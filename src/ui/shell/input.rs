//! Translates the window's events into egui's.

use std::collections::VecDeque;

use egui::{Event, Key, Modifiers, PointerButton, Pos2, RawInput, Rect, Vec2, ViewportId, pos2, vec2};
use macroquad::input::utils::{register_input_subscriber, repeat_all_miniquad_input};
use macroquad::miniquad::{EventHandler, KeyCode, KeyMods, MouseButton, TouchPhase, window};

use super::host::{Host, Typed};
use super::keyboard::key_of;
use super::touch::Fingers;

const MAX_TEXTURE_SIDE: usize = 4096;

/// The source of each frame's input.
pub(super) struct Input {
    subscriber: usize,
    queue: Queue,
}

impl Input {
    pub(super) fn new() -> Self {
        macroquad::input::simulate_mouse_with_touch(false);
        let queue = Queue { types_first: cfg!(all(unix, not(target_os = "macos"))), ..Queue::default() };
        Self { subscriber: register_input_subscriber(), queue }
    }

    /// Whether some input has been kept for a later frame.
    pub(super) fn is_behind(&self) -> bool {
        !self.queue.events.is_empty()
    }

    pub(super) fn has_keyboard(&self) -> bool {
        !self.queue.is_in_background
    }

    /// The input for the next frame of a window that is `pixels` large.
    pub(super) fn take(&mut self, pixels: Vec2, pixels_per_point: f32, host: &impl Host) -> RawInput {
        let (queue, now_s) = (&mut self.queue, macroquad::time::get_time());
        (queue.points_per_pixel, queue.wheel_notch) = (pixels_per_point.recip(), host.wheel_notch());
        // The layout may be changed at any time.
        if macroquad::input::get_last_key_pressed().is_some() {
            queue.digit_row = host.digit_row();
        }
        let typed = host.take_typed();
        queue.ignores_keys = typed.is_some();
        repeat_all_miniquad_input(queue, self.subscriber);
        queue.end_stroke();
        typed.into_iter().flatten().for_each(|typed| queue.take_typed(typed));
        queue.events.extend(queue.fingers.wait(now_s));
        queue.events.extend(Some(host.take_pinch()).filter(|&factor| factor != 1.0).map(Event::Zoom));
        let mut input = RawInput {
            screen_rect: Some(Rect::from_min_size(Pos2::ZERO, pixels / pixels_per_point)),
            max_texture_side: Some(MAX_TEXTURE_SIDE),
            time: Some(now_s),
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
    wheel_notch: f32,
    is_in_background: bool,
    fingers: Fingers,
    digit_row: Vec<char>,
    /// A keystroke is told in two halves: its key, with whether that repeats, and what it types.
    stroke: (Option<(KeyCode, bool)>, Option<char>),
    /// Whether the second half comes first, as under X11.
    types_first: bool,
    /// Whether an input method has the keys.
    ignores_keys: bool,
    /// What each key that is down was taken for.
    held: Vec<(KeyCode, Key)>,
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

    fn follow_modifiers(&mut self, code: KeyCode, mut held: KeyMods, pressed: bool) {
        // X11 reports the modifiers as they were before the event.
        match code {
            KeyCode::LeftShift | KeyCode::RightShift => held.shift = pressed,
            KeyCode::LeftControl | KeyCode::RightControl => held.ctrl = pressed,
            KeyCode::LeftAlt | KeyCode::RightAlt => held.alt = pressed,
            KeyCode::LeftSuper | KeyCode::RightSuper => held.logo = pressed,
            _ => {}
        }
        self.set_modifiers(modifiers(held));
    }

    /// Passes on as much of a keystroke as has come. An input method types with no key.
    fn end_stroke(&mut self) {
        let ((pressed, typed), modifiers) = (std::mem::take(&mut self.stroke), self.modifiers);
        if self.ignores_keys {
            return;
        }
        // Windows reports AltGr as Ctrl with Alt; macOS sends its function keys as private-use characters.
        let is_shortcut = modifiers.command && !modifiers.alt;
        let is_text = |it: &char| !is_shortcut && !it.is_control() && !('\u{e000}'..='\u{f8ff}').contains(it);
        self.events.extend(typed.filter(is_text).map(|it| Event::Text(it.into())));
        let Some((code, repeat)) = pressed else { return };
        let Some(key) = key_of(code, typed, &self.digit_row) else { return };
        self.events.extend(match key {
            Key::C if is_shortcut => Some(Event::Copy),
            Key::X if is_shortcut => Some(Event::Cut),
            Key::V if is_shortcut => window::clipboard_get().map(Event::Paste),
            _ => None,
        });
        self.held.extend(Some((code, key)).filter(|it| !self.held.contains(it)));
        self.events.push_back(Event::Key { key, physical_key: None, pressed: true, repeat, modifiers });
    }

    fn take_typed(&mut self, Typed { code, held, text }: Typed) {
        let modifiers = self.modifiers;
        self.ignores_keys = false;
        for character in text.chars() {
            self.end_stroke();
            self.char_event(character, held, false);
        }
        self.key_down_event(code, held, false);
        self.key_up_event(code, held);
        self.set_modifiers(modifiers);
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
            delta: vec2(x, y) / self.wheel_notch,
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

    fn touch_event(&mut self, phase: TouchPhase, id: u64, x: f32, y: f32) {
        let phase = match phase {
            TouchPhase::Started => egui::TouchPhase::Start,
            TouchPhase::Moved => egui::TouchPhase::Move,
            TouchPhase::Ended => egui::TouchPhase::End,
            TouchPhase::Cancelled => egui::TouchPhase::Cancel,
        };
        self.events.extend(self.fingers.feel(phase, id, pos2(x, y) * self.points_per_pixel));
    }

    fn char_event(&mut self, character: char, _held: KeyMods, _repeat: bool) {
        self.stroke.1 = Some(character);
        if !self.types_first {
            self.end_stroke();
        }
    }

    fn key_down_event(&mut self, code: KeyCode, held: KeyMods, repeat: bool) {
        if !self.types_first {
            self.end_stroke();
        }
        self.follow_modifiers(code, held, true);
        self.stroke.0 = Some((code, repeat));
        if self.types_first {
            self.end_stroke();
        }
    }

    fn key_up_event(&mut self, code: KeyCode, held: KeyMods) {
        self.end_stroke();
        self.follow_modifiers(code, held, false);
        // macOS tells of no key's release while Cmd is held.
        let is_released =
            |held: &mut (KeyCode, Key)| [held.0, KeyCode::LeftSuper, KeyCode::RightSuper].contains(&code);
        let modifiers = self.modifiers;
        let release =
            |(_, key)| Event::Key { key, physical_key: None, pressed: false, repeat: false, modifiers };
        self.events.extend(self.held.extract_if(.., is_released).map(release));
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
    fn a_key_is_paired_with_what_it_types_in_either_order_and_released_as_that() {
        for types_first in [false, true] {
            let (mut queue, none) = (Queue { types_first, ..Queue::default() }, KeyMods::default());
            queue.key_down_event(KeyCode::Left, none, false);
            for is_typing in [types_first, !types_first] {
                match is_typing {
                    true => queue.char_event('z', none, false),
                    false => queue.key_down_event(KeyCode::Y, none, false),
                }
            }
            queue.key_up_event(KeyCode::Y, none);
            let modifiers = Modifiers::NONE;
            let key =
                |key, pressed| Event::Key { key, physical_key: None, pressed, repeat: false, modifiers };
            let expected =
                [key(Key::ArrowLeft, true), Event::Text("z".into()), key(Key::Z, true), key(Key::Z, false)];
            assert_eq!(queue.events, expected);
        }
    }

    #[test]
    fn what_an_input_method_types_is_text() {
        let mut queue = Queue::default();
        "堤防".chars().for_each(|character| queue.char_event(character, KeyMods::default(), false));
        assert_eq!(queue.events, [Event::Text("堤".into()), Event::Text("防".into())]);
    }
}

//! Fingers on a screen: a tap clicks, a swipe drags, a long press points, and two fingers pan and zoom.
//!
//! The pointer does not arrive until the gesture is known. So a pinch or a long press gives no order, and nor does a
//! finger that lifts once it has seen a tooltip.

use std::collections::BTreeMap;

use egui::{Event, Modifiers, PointerButton, Pos2, TouchDeviceId, TouchId, TouchPhase, Vec2};

/// A finger that strays further than this many points is dragging.
const SLOP: f32 = 12.0;
const LONG_PRESS_S: f64 = 0.45;

#[derive(Clone, Copy, Default)]
enum Gesture {
    #[default]
    None,
    /// Where the finger came down, and when a frame first saw it.
    Undecided(Pos2, Option<f64>),
    Dragging,
    Pointing,
    Pinching,
}

#[derive(Default)]
pub(super) struct Fingers {
    places: BTreeMap<u64, Pos2>,
    gesture: Gesture,
}

fn button(pos: Pos2, pressed: bool) -> Event {
    Event::PointerButton { pos, button: PointerButton::Primary, pressed, modifiers: Modifiers::NONE }
}

impl Fingers {
    /// Called once a frame, after all that has been felt. A tap that a slow frame has spanned is still a tap.
    pub(super) fn wait(&mut self, now_s: f64) -> Option<Event> {
        let Gesture::Undecided(origin, since_s) = &mut self.gesture else { return None };
        let pointing = (now_s - *since_s.get_or_insert(now_s) > LONG_PRESS_S).then_some(*origin)?;
        self.gesture = Gesture::Pointing;
        Some(Event::PointerMoved(pointing))
    }

    pub(super) fn feel(&mut self, phase: TouchPhase, id: u64, pos: Pos2) -> Vec<Event> {
        let is_lifted = matches!(phase, TouchPhase::End | TouchPhase::Cancel);
        self.places.insert(id, pos);
        let sum = self.places.values().fold(Vec2::ZERO, |sum, place| sum + place.to_vec2());
        let middle = (sum / self.places.len() as f32).to_pos2();
        self.places.retain(|&other, _| !is_lifted || other != id);

        let mut events =
            vec![Event::Touch { device_id: TouchDeviceId(0), id: TouchId(id), phase, pos, force: None }];
        match (self.gesture, phase) {
            (Gesture::None, TouchPhase::Start) => self.gesture = Gesture::Undecided(pos, None),
            (earlier, TouchPhase::Start) => {
                events.extend(matches!(earlier, Gesture::Dragging).then(|| button(middle, false)));
                self.gesture = Gesture::Pinching;
            }
            (Gesture::Undecided(origin, _), TouchPhase::Move) if origin.distance(pos) > SLOP => {
                events.extend([Event::PointerMoved(origin), button(origin, true)]);
                self.gesture = Gesture::Dragging;
            }
            (Gesture::Undecided(origin, _), TouchPhase::End) => {
                events.extend([Event::PointerMoved(origin), button(origin, true), button(origin, false)])
            }
            (Gesture::Dragging, _) if is_lifted => events.push(button(pos, false)),
            _ => {}
        }
        if self.places.is_empty() {
            self.gesture = Gesture::None;
            events.push(Event::PointerGone);
        } else if !matches!(self.gesture, Gesture::Undecided(..)) {
            events.push(Event::PointerMoved(middle));
        }
        events
    }
}

#[cfg(test)]
mod tests {
    use egui::TouchPhase::{Cancel, End, Move, Start};
    use egui::pos2;

    use super::*;

    /// Each touch has its own frame, at some second. Returns where the button went down or up.
    fn buttons(touches: &[(f64, TouchPhase, u64, f32)]) -> Vec<(bool, f32)> {
        let mut fingers = Fingers::default();
        let events = touches.iter().flat_map(|&(now_s, phase, id, x)| {
            let events = fingers.feel(phase, id, pos2(x, 0.0));
            fingers.wait(now_s);
            events
        });
        let button = |event| {
            if let Event::PointerButton { pressed, pos, .. } = event { Some((pressed, pos.x)) } else { None }
        };
        events.filter_map(button).collect()
    }

    #[test]
    fn a_tap_clicks_where_it_came_down_however_slow_the_frame() {
        assert_eq!(
            buttons(&[(0.0, Start, 1, 50.0), (0.1, Move, 1, 55.0), (3.0, End, 1, 55.0)]),
            [(true, 50.0), (false, 50.0)]
        );
    }

    #[test]
    fn nothing_is_pointed_at_while_lifting_the_finger_would_still_press_it() {
        let (mut fingers, at) = (Fingers::default(), pos2(50.0, 0.0));
        let felt = [fingers.feel(Start, 1, at), fingers.feel(Move, 1, pos2(55.0, 0.0))].concat();
        assert!(felt.iter().all(|event| matches!(event, Event::Touch { .. })), "{felt:?}");
        assert_eq!([0.0, 0.44].map(|now_s| fingers.wait(now_s)), [None, None]);
        assert_eq!(fingers.wait(0.46), Some(Event::PointerMoved(at)));
        assert_eq!(fingers.feel(End, 1, at)[1..], [Event::PointerGone]);
    }

    #[test]
    fn a_swipe_drags_from_where_it_came_down() {
        assert_eq!(
            buttons(&[(0.0, Start, 1, 50.0), (0.1, Move, 1, 90.0), (2.0, End, 1, 90.0)]),
            [(true, 50.0), (false, 90.0)]
        );
    }

    #[test]
    fn a_long_press_a_pinch_and_a_cancelled_touch_press_nothing() {
        assert_eq!(
            buttons(&[
                (0.0, Start, 1, 50.0),
                (0.6, Move, 1, 51.0),
                (0.7, Move, 1, 200.0),
                (0.8, End, 1, 200.0)
            ]),
            []
        );
        let pinch = [
            (0.0, Start, 1, 50.0),
            (0.0, Start, 2, 90.0),
            (0.1, Move, 1, 0.0),
            (0.2, End, 2, 90.0),
            (0.3, Move, 1, 70.0),
            (0.4, End, 1, 70.0),
        ];
        assert_eq!(buttons(&pinch), []);
        assert_eq!(buttons(&[(0.0, Start, 1, 50.0), (0.1, Cancel, 1, 50.0)]), []);
    }
}

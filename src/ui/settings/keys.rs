//! What the keyboard can do, and which key does it.

use std::collections::BTreeMap;

use egui::{Context, Key};
use serde::{Deserialize, Serialize};

use crate::language::{phrase, say};

macro_rules! actions {
    ($($action:ident $key:ident $name:expr,)*) => {
        /// Something that a key does. The names are stored in the settings file.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
        pub enum Action { $($action,)* }

        impl Action {
            pub const ALL: &[Self] = &[$(Self::$action,)*];

            fn usual_key(self) -> Key {
                match self { $(Self::$action => Key::$key,)* }
            }

            pub fn name(self) -> &'static str {
                match self { $(Self::$action => $name.words(),)* }
            }
        }
    };
}

actions! {
    EndTurn Enter phrase!("keys-end-turn"),
    RunOn Space phrase!("keys-run-on"),
    NextUnit N phrase!("keys-next-unit"),
    Explore X phrase!("keys-explore"),
    Undo Z phrase!("keys-undo"),
    Capital Home phrase!("keys-capital"),
    Ring Num1 phrase!("keys-ring"),
    Dike Num2 phrase!("keys-dike"),
    Windmill Num3 phrase!("keys-windmill"),
    Farm Num4 phrase!("keys-farm"),
    Raise Num5 phrase!("keys-raise"),
    Embankment Num6 phrase!("keys-embankment"),
    Trench Num7 phrase!("keys-trench"),
    City Num8 phrase!("keys-city"),
    Port Num9 phrase!("keys-port"),
    Erase Num0 phrase!("keys-erase"),
    Altitude E phrase!("keys-altitude"),
    Depth Q phrase!("keys-depth"),
    Yield Y phrase!("keys-yield"),
    Territory T phrase!("keys-territory"),
    Forecast F phrase!("keys-forecast"),
    Replay R phrase!("keys-replay"),
    Lab L phrase!("keys-lab"),
    Plans P phrase!("keys-plans"),
    Goals G phrase!("keys-goals"),
    Charters K phrase!("keys-charters"),
    Court C phrase!("keys-court"),
    Nations I phrase!("keys-nations"),
    Market M phrase!("keys-market"),
    Army B phrase!("keys-army"),
    Handbook H phrase!("keys-handbook"),
    QuickSave F5 phrase!("keys-quick-save"),
    PanUp W phrase!("keys-pan-up"),
    PanLeft A phrase!("keys-pan-left"),
    PanDown S phrase!("keys-pan-down"),
    PanRight D phrase!("keys-pan-right"),
    ZoomIn Equals phrase!("keys-zoom-in"),
    ZoomOut Minus phrase!("keys-zoom-out"),
    FullScreen F11 phrase!("keys-full-screen"),
}

/// The keys that the player has changed, by their names.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Keys(BTreeMap<Action, String>);

impl Keys {
    pub fn key(&self, action: Action) -> Key {
        if let Some(key) = self.0.get(&action).and_then(|name| Key::from_name(name)) {
            return key;
        }
        // Settings from before an action existed may have given its key to another.
        let is_free = |key: &Key| self.0.values().all(|name| Key::from_name(name) != Some(*key));
        let spare = match action {
            Action::RunOn => [Key::F6, Key::F7],
            Action::FullScreen => [Key::F10, Key::F12],
            _ => [Key::F8, Key::F9],
        };
        [action.usual_key()].into_iter().chain(spare).find(is_free).unwrap_or(action.usual_key())
    }

    /// What the player calls an action's key.
    pub fn key_name(&self, action: Action) -> String {
        say!("keys-name", key = self.key(action).name())
    }

    /// Gives an action a key. An action that had that key takes this one's old key.
    pub fn bind(&mut self, action: Action, key: Key) {
        let old = self.key(action);
        if let Some(&other) = Action::ALL.iter().find(|&&other| self.key(other) == key) {
            self.0.insert(other, old.name().into());
        }
        self.0.insert(action, key.name().into());
    }

    /// A name in the settings file that is no key's.
    pub(super) fn unknown_name(&self) -> Option<&str> {
        self.0.values().find(|name| Key::from_name(name).is_none()).map(String::as_str)
    }

    /// Whether an action's key went down in this frame. Holding a key does not repeat it. With Ctrl or Alt it is some other
    /// program's shortcut, except for undo and zoom.
    pub fn pressed(&self, ctx: &Context, action: Action) -> bool {
        let takes_ctrl = matches!(action, Action::Undo | Action::ZoomIn | Action::ZoomOut);
        let is_press = |event: &egui::Event| match *event {
            egui::Event::Key { key, pressed: true, repeat: false, modifiers, .. } => {
                (key == self.key(action) || self.is_other_key_for(action, key))
                    && (takes_ctrl || !(modifiers.command || modifiers.ctrl || modifiers.alt))
            }
            _ => false,
        };
        !ctx.text_edit_focused() && ctx.input(|input| input.events.iter().any(is_press))
    }

    /// Plus zooms in too, unless it has another use: on many layouts it is Equals that needs Shift.
    fn is_other_key_for(&self, action: Action, key: Key) -> bool {
        (action, key) == (Action::ZoomIn, Key::Plus)
            && Action::ALL.iter().all(|&other| self.key(other) != key)
    }

    pub fn held(&self, ctx: &Context, action: Action) -> bool {
        !ctx.text_edit_focused() && ctx.input(|input| input.key_down(self.key(action)))
    }

    /// An action's name with its key, for a tooltip.
    pub fn hint(&self, action: Action) -> String {
        format!("{} ({})", action.name(), self.key_name(action))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_two_actions_ever_share_a_key() {
        let mut keys = Keys::default();
        keys.bind(Action::Undo, Key::N);
        assert_eq!((keys.key(Action::Undo), keys.key(Action::NextUnit)), (Key::N, Key::Z));
        let distinct: std::collections::BTreeSet<Key> =
            Action::ALL.iter().map(|&action| keys.key(action)).collect();
        assert_eq!(distinct.len(), Action::ALL.len());
    }

    #[test]
    fn ctrl_with_a_digit_takes_no_tool_but_ctrl_z_undoes() {
        let acts = |key, modifiers, action| {
            let press = egui::Event::Key { key, physical_key: None, pressed: true, repeat: false, modifiers };
            let (ctx, mut acts) = (Context::default(), false);
            let input = egui::RawInput { events: vec![press], ..Default::default() };
            ctx.run_ui(input, |ui| acts = Keys::default().pressed(ui.ctx(), action)).textures_delta.clear();
            acts
        };
        let (plain, ctrl) = (egui::Modifiers::NONE, egui::Modifiers::COMMAND);
        assert!(acts(Key::Num0, plain, Action::Erase) && !acts(Key::Num0, ctrl, Action::Erase));
        assert!(acts(Key::Z, ctrl, Action::Undo));
    }

    #[test]
    fn a_key_that_the_player_chose_outranks_a_newer_action() {
        let keys = Keys([(Action::EndTurn, "Space".into()), (Action::Undo, "K".into())].into());
        let actions = [Action::EndTurn, Action::RunOn, Action::Undo, Action::Charters];
        assert_eq!(actions.map(|action| keys.key(action)), [Key::Space, Key::F6, Key::K, Key::F8]);
    }
}

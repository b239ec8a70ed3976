//! Between a game's last turn and its verdict: the map as it ended, and the report of a flood in that turn.

use egui::{Align2, Key, Sense, Ui, vec2};

use super::panels::report::{self, Aftermath};
use super::panels::side;
use super::{PlayScreen, cues};
use crate::game::Happening;
use crate::language::say;
use crate::save::Medals;
use crate::text;
use crate::ui::map::{Moment, Overlay};
use crate::ui::settings::Action;
use crate::ui::shell::{Destination, Next, Shell};
use crate::ui::{theme, widgets};

impl PlayScreen {
    pub(super) fn conclude(&mut self, ui: &mut Ui, shell: &mut Shell) -> Next {
        for what in self.session.take_news() {
            let rules = self.session.view().rules();
            self.sounds.extend(cues::of_news(rules, &what));
            if let Happening::Flood(report) = what
                && let aftermath = Aftermath::new(report, self.seat.last_view.clone())
                && aftermath.is_worth_reading(rules)
            {
                self.last_report = Some(aftermath);
            }
        }
        // A game that was over when it was opened has had nothing on the screen.
        if self.seat.last_view.is_some() && self.show_last_map(ui, shell) {
            return Next::Stay;
        }
        self.sounds.drain(..).for_each(|effect| shell.sound.play(effect));
        let (game_match, player) = (self.session.open_game().game_match, self.session.view().viewer());
        Next::Go(Destination::GameOver { game_match, player })
    }

    /// Returns whether the player is still looking.
    fn show_last_map(&mut self, ui: &mut Ui, shell: &Shell) -> bool {
        let (view, ctx, rect) = (self.session.view(), ui.ctx(), ui.max_rect());
        if self.shown.replace(self.session.version()) != Some(self.session.version()) {
            self.painter.set_overlay(Overlay::None);
            self.painter.show(view);
            // The window may be closed before the verdict, which stores it too, and tells if that fails.
            _ = Medals::of_user().and_then(|mut medals| medals.enter(&self.session.open_game().game_match));
        }
        let map = ui.interact(rect, ui.scope_id().with("map"), Sense::CLICK | Sense::DRAG);
        self.seat.pointer.move_camera(&map, &mut self.camera);
        self.camera.advance(rect, f32::INFINITY);
        let marks =
            self.last_report.as_ref().map_or(Vec::new(), |it| report::marks(view.rules(), &it.report));
        let still = shell.settings.reduced_motion;
        self.painter.paint(ui.painter(), &self.camera, Moment { marks: &marks, still, ..Moment::default() });

        let is_closed = self.last_report.as_ref().is_some_and(|it| {
            side::show(ctx, &text::flood_headline(&it.report), 20.0, |ui| it.show(ui, view))
        });
        let goes_on = widgets::anchored(ctx, "verdict", Align2::RIGHT_BOTTOM, vec2(-18.0, -18.0), |ui| {
            ui.add(theme::primary_button(say!("play-to-verdict")).min_size(vec2(179.0, 52.0))).clicked()
        });
        let is_pressed =
            shell.settings.keys.pressed(ctx, Action::EndTurn) || ctx.input(|it| it.key_pressed(Key::Escape));
        !(is_closed || goes_on || is_pressed)
    }
}

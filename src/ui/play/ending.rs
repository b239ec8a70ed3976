//! Between a game's last turn and its verdict: the report of a flood that came in that turn.

use egui::{Align2, Key, Sense, Ui, vec2};

use super::panels::{report, side};
use super::{PlayScreen, cues};
use crate::game::Happening;
use crate::language::say;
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
                && report::is_worth_reading(rules, &report)
            {
                self.last_report = Some(report);
                self.painter.set_overlay(Overlay::None);
                self.painter.show(self.session.view());
            }
        }
        if self.show_last_report(ui, shell) {
            return Next::Stay;
        }
        self.sounds.drain(..).for_each(|effect| shell.sound.play(effect));
        let (game_match, player) = (self.session.open_game().game_match, self.session.view().viewer());
        Next::Go(Destination::GameOver { game_match, player })
    }

    /// Over the map as the water has left it. Returns whether it is still being read.
    fn show_last_report(&mut self, ui: &mut Ui, shell: &Shell) -> bool {
        let Some(report) = &self.last_report else { return false };
        let (view, ctx, rect) = (self.session.view(), ui.ctx(), ui.max_rect());
        let map = ui.interact(rect, ui.scope_id().with("map"), Sense::CLICK | Sense::DRAG);
        self.seat.pointer.move_camera(&map, &mut self.camera);
        self.camera.advance(rect, f32::INFINITY);
        let (marks, still) = (report::marks(view.rules(), report), shell.settings.reduced_motion);
        self.painter.paint(ui.painter(), &self.camera, Moment { marks: &marks, still, ..Moment::default() });

        let is_closed = side::show(ctx, &text::flood_headline(report), |ui| {
            widgets::note(ui, text::flood_size(view.rules(), report.flood.as_slice()));
            report::show(ui, view, report);
        });
        let goes_on = widgets::anchored(ctx, "verdict", Align2::RIGHT_BOTTOM, vec2(-18.0, -18.0), |ui| {
            ui.add(theme::primary_button(say!("play-to-verdict")).min_size(vec2(179.0, 52.0))).clicked()
        });
        let is_pressed =
            shell.settings.keys.pressed(ctx, Action::EndTurn) || ctx.input(|it| it.key_pressed(Key::Escape));
        !(is_closed || goes_on || is_pressed)
    }
}

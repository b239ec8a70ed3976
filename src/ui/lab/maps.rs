//! The middle of the screen: the map, or three of them to compare solvers or designs, with the legend and the profile.

use egui::{
    Align2, Area, Frame, Id, Label, Order, PointerButton, Pos2, Rect, Response, RichText, Sense, Ui,
    UiBuilder, vec2,
};

use super::canvas::Canvas;
use super::{Lab, draw, plots, scenery, scoreboard};
use crate::lab::picture::marks::{self, Anchor, LEGEND_SIZE, Lettering, Mark};
use crate::lab::picture::{Scale, View, Viewport};
use crate::lab::raster::{Frame as GridFrame, Point};
use crate::lab::session::{Request, Status};
use crate::lab::units::clock;
use crate::language::{decimal, say};
use crate::ui::palette::CREAM;
use crate::ui::theme;

const GAP: f32 = 8.0;
const PROFILE_HEIGHT: f32 = 150.0;

/// The maps, and what they look at.
pub struct Maps {
    /// The first solver's, the rival's and their difference.
    canvases: [Canvas; 3],
    /// The view and its colours.
    pub scale: Scale,
    frame: GridFrame,
    centre: Point,
    /// 1 shows the whole grid.
    zoom: f64,
    /// What the first map showed in the last frame.
    pub viewport: Viewport,
    sail_turn: f32,
}

impl Maps {
    /// Maps of the depth, which show the whole scene.
    pub fn new(status: &Status) -> Self {
        let (frame, scale) = (status.setup.frame, Scale::new(View::Depth));
        let viewport = Viewport::fitting(&frame, [1.0; 2]);
        Self {
            canvases: Default::default(),
            scale,
            frame,
            centre: viewport.centre,
            zoom: 1.0,
            viewport,
            sail_turn: 0.6,
        }
    }

    /// Turns to a new scene. The same grid opened again stays as it was framed.
    pub fn adopt(&mut self, status: &Status) {
        if status.setup.frame != self.frame {
            self.fit(status);
        }
        self.set_view(self.scale.view, status);
    }

    /// Shows the whole grid.
    pub fn fit(&mut self, status: &Status) {
        self.frame = status.setup.frame;
        (self.centre, self.zoom) = (Viewport::fitting(&self.frame, [1.0; 2]).centre, 1.0);
    }

    /// Shows another quantity.
    pub fn set_view(&mut self, view: View, status: &Status) {
        self.scale = Scale::new(view);
        self.notice(status);
    }

    /// Widens the legend to hold a new status.
    pub fn notice(&mut self, status: &Status) {
        let kept = status.kept.iter().map(|kept| &kept.shown);
        self.scale = kept.fold(self.scale.holding(&status.shown), |scale, kept| scale.holding(kept));
    }

    fn viewport_in(&self, rect: Rect) -> Viewport {
        let whole = Viewport::fitting(&self.frame, rect.size().into());
        Viewport { centre: self.centre, unit_m: whole.unit_m / self.zoom, ..whole }
    }

    /// Pans by dragging and zooms about the pointer by the wheel. Two fingers do both.
    fn steer(&mut self, response: &Response, primary_pans: bool) {
        const FEWEST_CELLS: f64 = 12.0;
        let before = self.viewport_in(response.rect);
        if response.dragged() && (primary_pans || !response.dragged_by(PointerButton::Primary)) {
            self.centre = before.point((response.rect.size() / 2.0 - response.drag_delta()).into());
        }
        if let Some(fingers) = response.ctx.multi_touch().filter(|_| response.hovered()) {
            self.centre = before.point((response.rect.size() / 2.0 - fingers.translation_delta).into());
        }
        let before = self.viewport_in(response.rect);
        let factor =
            response.ctx.input(|input| input.zoom_delta() * (input.smooth_scroll_delta.y / 300.0).exp());
        if let Some(pointer) = response.hover_pos().filter(|_| factor != 1.0) {
            let closest = (f64::from(self.frame.width.max(self.frame.height)) / FEWEST_CELLS).max(1.0);
            self.zoom = (self.zoom * f64::from(factor)).clamp(1.0, closest);
            let spot = (pointer - response.rect.min).into();
            let (was, is) = (before.point(spot), self.viewport_in(response.rect).point(spot));
            self.centre = [0, 1].map(|axis| self.centre[axis] + was[axis] - is[axis]);
        }
        // The grid never leaves the picture, and is centred along a side on which it fits.
        let (viewport, extent) = (self.viewport_in(response.rect), self.frame.extent());
        self.centre = [0, 1].map(|axis| {
            let (low, high) = (extent[axis], extent[axis + 2]);
            let half = (f64::from(viewport.size[axis]) * viewport.unit_m / 2.0).min((high - low) / 2.0);
            self.centre[axis].max(low + half).min(high - half)
        });
    }
}

impl Lab {
    pub(super) fn table(&mut self, ui: &mut Ui) {
        let all = ui.available_rect_before_wrap();
        let (upper, profile) = all.split_top_bottom_at_y(all.bottom() - PROFILE_HEIGHT);
        let (maps, strip) = upper.split_top_bottom_at_y(upper.bottom() - LEGEND_SIZE[1] - 1.5 * GAP);
        if self.worker.is_up_to_date() && !self.status.catching_up {
            self.tools.forget_built();
        }
        if self.status.playing {
            self.maps.sail_turn += 1.6 * ui.input(|input| input.stable_dt);
        }
        let hovered = if self.status.rival.is_some() || self.status.kept.is_some() {
            self.compare(ui, maps)
        } else {
            self.map(ui, maps, 0)
        };

        let strip = strip.shrink2(vec2(4.0, GAP));
        draw::marks(ui.painter(), strip.min, marks::legend(&self.maps.scale));
        let readout = strip.with_min_x(strip.left() + LEGEND_SIZE[0] + 24.0);
        ui.scope_builder(UiBuilder::new().max_rect(readout), |ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            let lines = hovered.and_then(|point| describe(&self.status, point));
            for line in lines.iter().flatten() {
                ui.add(Label::new(RichText::new(line).size(15.0)).truncate());
            }
            if lines.is_none() {
                ui.label(RichText::new(say!("lab-spot-none")).size(15.0).weak());
            }
        });
        ui.scope_builder(UiBuilder::new().max_rect(profile), |ui| {
            plots::profile(ui, &self.status.shown, self.tools.profile)
        });
        self.banners(ui, maps);
    }

    /// Draws one of the three maps and lets the tool work on it. Returns the point under the pointer.
    fn map(&mut self, ui: &mut Ui, rect: Rect, index: usize) -> Option<Point> {
        let response = ui.interact(rect, Id::unique(("lab map", index)), Sense::click_and_drag());
        self.maps.steer(&response, self.tools.tool.pans());
        let (viewport, Maps { canvases, scale, sail_turn, .. }) =
            (self.maps.viewport_in(rect), &mut self.maps);
        let (snapshot, scale) = match (&self.status.rival, &self.status.kept, index) {
            (Some(rival), _, 1) => (&rival.shown, *scale),
            (Some(rival), _, 2) => {
                (&rival.difference, Scale::new(View::Difference).holding(&rival.difference))
            }
            (_, Some(kept), 1) => (&kept.shown, *scale),
            (_, Some(kept), 2) => (&kept.change, Scale::new(View::Change).holding(&kept.change)),
            _ => (&self.status.shown, *scale),
        };
        canvases[index].show(ui, rect, snapshot, (viewport, scale));
        let painter = ui.painter_at(rect);
        if index < 2 {
            scenery::draw(&painter, rect.min, &viewport, &self.status);
        }
        if scale.view != View::Difference {
            draw::marks(&painter, rect.min, marks::works(snapshot, &viewport, *sail_turn));
        }
        if index == 2 {
            draw::marks(
                &painter,
                rect.left_bottom() + vec2(12.0, -LEGEND_SIZE[1] - 8.0),
                marks::legend(&scale),
            );
        } else {
            draw::marks(&painter, rect.right_bottom() - vec2(12.0, 12.0), marks::scale_bar(&viewport));
            draw::marks(&painter, rect.min, self.tools.marks(&response, &viewport, &self.status));
            for edit in self.tools.work(&response, &viewport, &self.status) {
                self.ask(Request::Edit(edit, self.tools.strokes));
            }
        }
        if index == 0 {
            self.maps.viewport = viewport;
        }
        response.hover_pos().map(|pointer| viewport.point((pointer - rect.min).into()))
    }

    /// Two solvers or two designs side by side, and under them their difference and their figures.
    fn compare(&mut self, ui: &mut Ui, rect: Rect) -> Option<Point> {
        let size = (rect.size() - vec2(GAP, GAP)) / 2.0;
        let quarter = |index: usize| {
            Rect::from_min_size(
                rect.min + (size + vec2(GAP, GAP)) * vec2((index % 2) as f32, (index / 2) as f32),
                size,
            )
        };
        let names = match &self.status.rival {
            Some(rival) => {
                [self.status.pace.solver.clone(), rival.pace.solver.clone(), say!("lab-race-difference")]
            }
            None => [say!("lab-design-present"), say!("lab-design-kept"), say!("lab-design-change")],
        };
        let mut hovered = None;
        for (index, name) in names.into_iter().enumerate() {
            hovered = hovered.or(self.map(ui, quarter(index), index));
            let label = Mark::Text(
                [10.0, 17.0],
                name,
                Lettering { halo: true, anchor: Anchor::Start, ..Lettering::title(19.0) },
            );
            draw::marks(ui.painter(), quarter(index).min, vec![label]);
        }
        ui.scope_builder(UiBuilder::new().max_rect(quarter(3)), |ui| {
            Frame::new().fill(CREAM).inner_margin(10).show(ui, |ui| {
                ui.set_min_size(size - vec2(20.0, 20.0));
                match (&self.status.rival, &self.status.kept) {
                    (Some(rival), _) => {
                        scoreboard::race(ui, [&self.status.pace, &rival.pace], rival.differing_cells)
                    }
                    (_, Some(kept)) => scoreboard::designs(ui, &self.status.shown, &kept.shown),
                    _ => {}
                }
            });
        });
        hovered
    }

    /// What the session is busy with, and its notices, over the top of the map.
    fn banners(&mut self, ui: &Ui, maps: Rect) {
        let Status { live_s, shown, catching_up, reviewing, .. } = &self.status;
        let state = match self.busy {
            Some(busy) => Some(busy.to_string()),
            None if *catching_up => Some(say!(
                "lab-banner-catching-up",
                percent = (100.0 * (live_s / shown.time_s.max(1e-9)).min(1.0)).round()
            )),
            None if *reviewing && !self.tools.tool.pans() => Some(say!("lab-banner-past")),
            None => None,
        };
        let passed_s = ui.input(|input| input.stable_dt);
        self.notices.retain_mut(|(_, seconds)| {
            *seconds -= passed_s;
            *seconds > 0.0
        });
        let top = Pos2::new(maps.center().x, maps.top() + 10.0);
        // Each has an area of its own, so that it is measured afresh, and lets the pointer through to the map.
        let mut below = 0.0;
        for (index, text) in state.iter().chain(self.notices.iter().map(|(text, _)| text)).enumerate() {
            let area = Area::new(Id::unique(("lab banner", index)))
                .order(Order::Middle)
                .interactable(false)
                .fade_in(false);
            let shown =
                area.pivot(Align2::CENTER_TOP).fixed_pos(top + vec2(0.0, below)).show(ui.ctx(), |ui| {
                    ui.set_max_width(maps.width() - 80.0);
                    theme::panel_frame().inner_margin(8).show(ui, |ui| ui.label(text));
                });
            below += shown.response.rect.height() + 6.0;
        }
    }
}

/// Two lines on the place under the pointer.
fn describe(status: &Status, point: Point) -> Option<[String; 2]> {
    let (snapshot, place) = (&status.shown, status.setup.georef.place(point));
    snapshot.frame.cell_at(point)?;
    let Some((ground_m, water)) = snapshot.at(point) else {
        return Some([place, say!("lab-spot-wall")]);
    };
    let past = water.arrival_s().map(|arrival_s| {
        say!("lab-spot-past", peak = decimal(format!("{:.2}", water.peak_m)), time = clock(arrival_s.into()))
    });
    let place = format!("{place} · {}", say!("lab-spot-ground", height = decimal(format!("{ground_m:.2}"))));
    Some(match (water.depth_m >= 0.001, past) {
        (true, past) => [
            format!(
                "{place} · {}",
                say!("lab-spot-level", level = decimal(format!("{:.2}", ground_m + water.depth_m)))
            ),
            format!(
                "{} · {}",
                say!(
                    "lab-spot-water",
                    depth = decimal(format!("{:.2}", water.depth_m)),
                    speed = decimal(format!("{:.2}", water.speed()))
                ),
                past.unwrap_or_else(|| say!("lab-spot-film"))
            ),
        ],
        (false, Some(past)) => [place, format!("{} · {past}", say!("lab-spot-dry-again"))],
        (false, None) => [place, say!("lab-spot-dry")],
    })
}

//! Which part of the map is shown, and the way between the screen and the map.
//!
//! A place on the map is a [`Pos2`] in tiles: tile `(x, y)` covers `x..x + 1` by `y..y + 1`.

use egui::{PointerButton, Pos2, Rect, Response, Vec2, pos2, vec2};

use crate::grid::{Dir, Edge, Pos};

const PLAY_ZOOM: f32 = 96.0;
const CLOSEST_ZOOM: f32 = 230.0;
/// The tiles of parchment around a map that is shown whole.
const MARGIN: f32 = 0.4;
/// The points of parchment that may show beside the map: enough to bring any tile clear of the panels.
const PANELS: Vec2 = vec2(320.0, 200.0);
/// The points that panels take above the map and below it. A zoom out that makes the map fit between them puts it there.
const BARS: [f32; 2] = [35.0, 150.0];
/// A glide covers all but 1/e of what is left in this many seconds.
const EASING_S: f32 = 0.07;

/// The middle of a tile.
pub fn middle(tile: Pos) -> Pos2 {
    pos2(tile.x as f32 + 0.5, tile.y as f32 + 0.5)
}

/// The two ends of an edge.
pub fn ends(edge: Edge) -> [Pos2; 2] {
    edge.corners().map(|corner| pos2(corner.x as f32, corner.y as f32))
}

/// The middle of an edge.
pub fn halfway(edge: Edge) -> Pos2 {
    let [from, to] = ends(edge);
    from.lerp(to, 0.5)
}

pub(super) fn heading(dir: Dir) -> Vec2 {
    let (x, y) = dir.offset();
    vec2(x as f32, y as f32)
}

pub(super) fn tile_under(place: Pos2) -> Pos {
    Pos::new(place.x.floor() as i32, place.y.floor() as i32)
}

/// A view of a square map in a rectangle of the screen. Its zoom is in points to a tile.
#[derive(Clone, Debug)]
pub struct Camera {
    side: f32,
    rect: Rect,
    centre: Pos2,
    zoom: f32,
    goal_centre: Option<Pos2>,
    goal_zoom: f32,
    /// The point of the screen, from its middle, that keeps its place on the map while the zoom changes.
    pivot: Vec2,
}

impl Camera {
    /// A view of `place`, at the zoom for play, on a map `side` tiles wide. Call [`Self::advance`] every frame.
    pub fn new(side: i32, place: Pos2) -> Self {
        Self::still(side, Rect::from_min_size(Pos2::ZERO, vec2(1280.0, 800.0)), place, PLAY_ZOOM)
    }

    /// A view that needs no advancing.
    pub fn still(side: i32, rect: Rect, centre: Pos2, zoom: f32) -> Self {
        let zoom = zoom.max(0.5);
        Self { side: side as f32, rect, centre, zoom, goal_centre: None, goal_zoom: zoom, pivot: Vec2::ZERO }
    }

    /// A still view of the whole map with its border.
    pub fn whole(side: i32, rect: Rect) -> Self {
        let zoom = rect.size().min_elem() / (side as f32 + 2.0 * MARGIN);
        Self::still(side, rect, Vec2::splat(side as f32 / 2.0).to_pos2(), zoom)
    }

    /// The whole map, clear of the bars of the play screen.
    pub fn between_the_bars(side: i32) -> Self {
        let rect = Rect::from_min_size(Pos2::ZERO, vec2(1280.0, 750.0));
        let zoom = (rect.height() - BARS.iter().sum::<f32>()) / side as f32;
        Self::still(side, rect, pos2(side as f32, side as f32 + (BARS[1] - BARS[0]) / zoom) / 2.0, zoom)
    }

    /// Sets where on the screen the map lies, and moves on by `seconds`. Infinity ends every glide at once.
    pub fn advance(&mut self, rect: Rect, seconds: f32) {
        self.rect = rect;
        let eased = |slowness: f32| 1.0 - (-seconds / (EASING_S * slowness)).exp();
        let widest = (0.68 * rect.size().min_elem() / (self.side + 2.0 * MARGIN)).clamp(1.0, PLAY_ZOOM);
        self.goal_zoom = self.goal_zoom.clamp(widest, CLOSEST_ZOOM);
        if self.goal_zoom < self.zoom
            && self.goal_zoom * self.side <= rect.height() - BARS.iter().sum::<f32>()
        {
            self.goal_centre = Some(pos2(self.side, self.side + (BARS[1] - BARS[0]) / self.goal_zoom) / 2.0);
        }
        let eased_zoom = self.zoom * (self.goal_zoom / self.zoom).powf(eased(1.0));
        let zoom =
            if (eased_zoom / self.goal_zoom - 1.0).abs() < 0.004 { self.goal_zoom } else { eased_zoom };
        self.centre += self.pivot / self.zoom - self.pivot / zoom;
        self.zoom = zoom;
        if let Some(goal) = self.goal_centre.map(|goal| self.clamped(goal)) {
            self.centre = self.centre.lerp(goal, eased(2.0));
            if self.centre.distance(goal) * zoom < 0.5 {
                self.goal_centre = None;
            }
        }
        self.centre = self.clamped(self.centre);
    }

    fn clamped(&self, centre: Pos2) -> Pos2 {
        let inset = ((self.rect.size() / 2.0 - PANELS) / self.zoom).max(Vec2::ZERO);
        // A map smaller than the room between the panels may lie anywhere in that room.
        let bounds = Rect::from_two_pos(inset.to_pos2(), (Vec2::splat(self.side) - inset).to_pos2());
        bounds.clamp(centre)
    }

    /// Pans and zooms by the mouse and the fingers. The primary button drags the map only if it is free.
    pub fn follow(&mut self, map: &Response, is_primary_free: bool) {
        if map.dragged() && (is_primary_free || !map.dragged_by(PointerButton::Primary)) {
            self.pan(map.drag_delta());
        }
        if let Some(point) = map.hover_pos() {
            self.pan(map.ctx.multi_touch().map_or(Vec2::ZERO, |fingers| fingers.translation_delta));
            let factor =
                map.ctx.input(|input| (input.smooth_scroll_delta.y * 0.004).exp() * input.zoom_delta());
            if factor != 1.0 {
                self.zoom_about(point, factor);
            }
        }
    }

    /// Drags the map by `points`.
    pub fn pan(&mut self, points: Vec2) {
        if points != Vec2::ZERO {
            self.centre = self.clamped(self.centre - points / self.zoom);
            self.goal_centre = None;
        }
    }

    /// Starts to magnify by `factor`, keeping what is under `pointer` there.
    pub fn zoom_about(&mut self, pointer: Pos2, factor: f32) {
        self.goal_zoom *= factor;
        self.pivot = pointer - self.rect.center();
    }

    /// Starts to glide to a place.
    pub fn glide_to(&mut self, place: Pos2) {
        self.goal_centre = Some(place);
    }

    /// Points to a tile.
    pub fn zoom(&self) -> f32 {
        self.zoom
    }

    pub(super) fn is_zooming(&self) -> bool {
        self.zoom != self.goal_zoom
    }

    pub(super) fn rect(&self) -> Rect {
        self.rect
    }

    /// The same view, moved by less than a pixel so that baked pixels fall on the screen's.
    pub(super) fn snapped(&self, pixels_per_point: f32) -> Self {
        let origin = self.to_screen(Pos2::ZERO) * pixels_per_point;
        Self {
            centre: self.centre + (origin - origin.round()) / (pixels_per_point * self.zoom),
            ..self.clone()
        }
    }

    /// Where a place is on the screen.
    pub fn to_screen(&self, place: Pos2) -> Pos2 {
        self.rect.center() + (place - self.centre) * self.zoom
    }

    /// The place under a point of the screen.
    pub fn to_map(&self, point: Pos2) -> Pos2 {
        self.centre + (point - self.rect.center()) / self.zoom
    }

    /// The places in view.
    pub fn visible(&self) -> Rect {
        Rect::from_center_size(self.centre, self.rect.size() / self.zoom)
    }

    /// The tile under a point of the screen, if that is on the map.
    pub fn tile_at(&self, point: Pos2) -> Option<Pos> {
        let tile = tile_under(self.to_map(point));
        self.holds(tile).then_some(tile)
    }

    /// The edge between two tiles that is nearest to a point of the screen, and its distance in tiles.
    pub fn edge_at(&self, point: Pos2) -> Option<(Edge, f32)> {
        let tile = self.tile_at(point)?;
        let off_middle = self.to_map(point) - middle(tile);
        Dir::ALL
            .into_iter()
            .filter(|&dir| self.holds(tile.step(dir)))
            .map(|dir| (Edge::of(tile, dir), 0.5 - off_middle.dot(heading(dir))))
            .min_by(|a, b| a.1.total_cmp(&b.1))
    }

    /// The tile corner nearest to a point of the screen, named as in [`Edge::corners`].
    pub fn corner_at(&self, point: Pos2) -> Pos {
        tile_under(self.to_map(point).round().clamp(Pos2::ZERO, pos2(self.side, self.side)))
    }

    fn holds(&self, tile: Pos) -> bool {
        [tile.x, tile.y].iter().all(|along| (0..self.side as i32).contains(along))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const WINDOW: Rect = Rect::from_min_max(pos2(0.0, 50.0), pos2(1280.0, 800.0));

    fn camera() -> Camera {
        let mut camera = Camera::new(30, pos2(15.0, 15.0));
        camera.advance(WINDOW, 0.0);
        camera
    }

    #[test]
    fn the_place_under_the_pointer_stays_there_through_a_zoom() {
        let (mut camera, pointer) = (camera(), pos2(200.0, 700.0));
        let place = camera.to_map(pointer);
        camera.zoom_about(pointer, 2.0);
        for _ in 0..60 {
            camera.advance(WINDOW, 1.0 / 60.0);
            assert!(camera.to_screen(place).distance(pointer) < 0.05);
        }
        assert_eq!(camera.zoom(), 2.0 * PLAY_ZOOM);
    }

    #[test]
    fn the_map_cannot_be_lost() {
        let mut camera = camera();
        camera.pan(vec2(1e9, -1e9));
        camera.zoom_about(Pos2::ZERO, 1e-9);
        camera.advance(WINDOW, f32::INFINITY);
        assert!(camera.tile_at(WINDOW.center()).is_some());
        assert!(camera.zoom() * 30.0 > WINDOW.height() / 2.0);
    }

    #[test]
    fn a_zoom_out_brings_the_whole_map_clear_of_the_bars() {
        let mut camera = camera();
        camera.zoom_about(pos2(100.0, 60.0), 1e-9);
        (0..120).for_each(|_| camera.advance(WINDOW, 1.0 / 60.0));
        let [top, bottom] = [0.0, 30.0].map(|y| camera.to_screen(pos2(0.0, y)).y);
        assert!(top >= WINDOW.top() + BARS[0] && bottom <= WINDOW.bottom() - BARS[1], "{top} to {bottom}");
    }

    #[test]
    fn a_point_finds_its_tile_edge_and_corner() {
        let camera = camera();
        let (point, tile) = (camera.to_screen(pos2(14.9, 16.3)), Pos::new(14, 16));
        assert_eq!(camera.tile_at(point), Some(tile));
        assert_eq!(camera.edge_at(point).map(|(edge, _)| edge), Some(Edge::EastOf(tile)));
        assert_eq!(camera.corner_at(point), Pos::new(15, 16));
        assert_eq!(camera.tile_at(camera.to_screen(pos2(-0.1, 3.0))), None);
        let on_rim = camera.edge_at(camera.to_screen(pos2(0.01, 3.4)));
        assert_eq!(on_rim.map(|(edge, _)| edge), Some(Edge::SouthOf(Pos::new(0, 2))));
    }
}

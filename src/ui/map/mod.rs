//! The picture of the map. `docs/picture.md` says how it is made.
//!
//! A screen keeps a [`MapPainter`] for each map that it shows. It hands the painter a nation's [`View`] when the
//! game changes, and paints every frame through a [`Camera`] with that frame's [`Moment`].

mod battlefield;
mod camera;
mod cells;
mod chart;
mod colours;
mod currents;
mod figures;
mod fine;
mod labels;
mod land;
mod layer;
mod marks;
mod noise;
mod overlay;
mod pins;
mod props;
mod rivers;
mod scene;
mod scenery;
mod ships;
mod sprites;
mod surface;
#[cfg(test)]
mod tests;
mod waters;
mod weather;

use egui::{Color32, Painter, Pos2, Rect, vec2};

pub use battlefield::FieldPainter;
pub use camera::{Camera, middle};
pub use cells::Water;
pub use chart::chart_share;
pub use marks::{Mark, Spot, Tone, WEAK};
pub use overlay::Overlay;

use crate::game::{Quarter, UnitId, View};
use crate::grid::{Edge, Pos};
use cells::KnownCells;
use currents::Currents;
use figures::Crowd;
use labels::{Room, Territory};
use land::Land;
use marks::Pen;
use props::Prop;
use scene::{Figure, Scene};
use ships::Fleet;
use surface::Surface;
use waters::{Blend, Waters};
use weather::Weather;

/// How long a floating text lasts.
const FLOAT_S: f32 = 2.2;
/// How long the earth of a breach flies.
const BURST_S: f32 = 1.1;

/// What may differ from one frame to the next.
#[derive(Clone, Copy, Default)]
pub struct Moment<'a> {
    /// From 0 for fair weather to 1 for the darkest storm. The sky eases towards it.
    pub storm: f32,
    /// Where the storm comes from, if the view does not say.
    pub gale: Option<Quarter>,
    /// How far the map is drawn as a chart, from 0 to 1.
    pub chart: f32,
    pub selected: Option<UnitId>,
    pub marks: &'a [Mark],
    /// Stops every animation, for reduced motion.
    pub still: bool,
}

struct Floating {
    place: Pos2,
    text: String,
    tone: Tone,
    age_s: f32,
}

/// Paints one map, once a frame. It needs the window to be open.
pub struct MapPainter {
    cells: KnownCells,
    /// Whether the water that is shown is not that of `cells`.
    shows_flood: bool,
    /// The places that the last frame showed.
    seen: Option<Rect>,
    land: Land,
    props: Vec<Prop>,
    territories: Vec<Territory>,
    waters: Waters,
    overlay: Overlay,
    surface: Surface,
    weather: Weather,
    crowd: Crowd,
    fleet: Fleet,
    floating: Vec<Floating>,
    /// The dikes that have just given way, and how many seconds ago.
    bursts: Vec<(Edge, f32)>,
}

impl MapPainter {
    pub fn new(view: &View) -> Self {
        let cells = KnownCells::of(view);
        let land = Land::new(Scene::of(view, &cells));
        let mut painter = Self {
            waters: Waters::new(&land, Blend([&cells.water; 2], 0.0)),
            cells,
            shows_flood: true,
            seen: None,
            land,
            props: Vec::new(),
            territories: Vec::new(),
            overlay: Overlay::None,
            surface: Surface::new(),
            weather: Weather::default(),
            crowd: Crowd::default(),
            fleet: Fleet::default(),
            floating: Vec::new(),
            bursts: Vec::new(),
        };
        painter.land_changed();
        painter.show(view);
        painter
    }

    /// Shows another view. Call it when the game has changed, and not every frame.
    pub fn show(&mut self, view: &View) {
        let mut is_stale = self.cells.follow(view) | std::mem::take(&mut self.shows_flood);
        let scene = Scene::of(view, &self.cells);
        self.show_breaches(&[]);
        if scene != self.land.scene {
            (self.land, is_stale) = (Land::new(scene), true);
            self.land_changed();
        }
        if is_stale {
            self.show_water(None);
        }
        self.weather.expect(view);
        self.fleet = Fleet::of(view);
        self.crowd.muster(Figure::all_in(view), &self.land);
    }

    /// Shows the water `fraction` of the way between two recorded frames, with the breaches of the second, until the
    /// next [`Self::show`]. This is cheap enough for every frame.
    pub fn show_flood(&mut self, from: &Water, to: &Water, fraction: f32) {
        self.shows_flood = true;
        self.show_breaches(&to.breaches);
        self.show_water(Some(Blend([from, to], fraction)));
    }

    pub fn set_overlay(&mut self, overlay: Overlay) {
        if overlay != self.overlay {
            self.overlay = overlay;
            self.recolour();
        }
    }

    /// The overlay that is shown, for its legend.
    pub fn overlay(&self) -> &Overlay {
        &self.overlay
    }

    /// Makes a unit go to its new tile by `path`, and not in a straight line.
    pub fn walk(&mut self, unit: UnitId, path: &[Pos]) {
        self.crowd.send(unit, path);
    }

    /// Lets a few words rise from a tile and fade.
    pub fn float(&mut self, tile: Pos, text: impl Into<String>, tone: Tone) {
        let place = middle(tile);
        // Texts from one tile follow one another.
        let queue = self.floating.iter().filter(|other| other.place == place);
        let age_s = queue.map(|other| other.age_s - 0.7).fold(0.0, f32::min);
        self.floating.push(Floating { place, text: text.into(), tone, age_s });
    }

    fn land_changed(&mut self) {
        self.props = scenery::props(&self.land.scene);
        self.territories = labels::territories(&self.land.scene);
        self.surface.set_land(&self.land);
    }

    fn show_breaches(&mut self, breaches: &[Edge]) {
        let fresh = breaches.iter().filter(|&&edge| self.land.is_walled(edge));
        self.bursts.extend(fresh.map(|&edge| (edge, 0.0)));
        if self.land.open_breaches(breaches) {
            self.props = scenery::props(&self.land.scene);
            self.surface.set_dikes(&self.land);
        }
    }

    fn show_water(&mut self, flood: Option<Blend>) {
        let blend = flood.unwrap_or(Blend([&self.cells.water; 2], 0.0));
        self.waters = Waters::new(&self.land, blend);
        // A flood is shown anew in every frame, so its fine water is needed only where the camera is.
        let (side, seen) =
            (self.land.scene.side(), flood.and(self.seen).unwrap_or(Rect::EVERYTHING).expand(1.0));
        let top = (seen.top() as i32).clamp(0, side - 1);
        let fine =
            fine::water_texels(&self.land, blend, top..(seen.bottom().ceil() as i32).clamp(top + 1, side));
        self.surface.set_waters(
            &self.land,
            &self.waters,
            fine.map(|rows| (top * self.land.scene.detail.cells(), rows)),
        );
        self.recolour();
    }

    fn recolour(&mut self) {
        let bands: Vec<Color32> = self.overlay.legend().map(|(colour, _)| colour).collect();
        self.surface.set_colouring(&self.land, self.overlay.texels(&self.land, &self.waters), &bands);
    }

    /// Paints the map into the camera's rectangle, among the other shapes of `painter`.
    pub fn paint(&mut self, painter: &Painter, camera: &Camera, moment: Moment) {
        if camera.rect().size().min_elem() < 1.0 {
            return;
        }
        let seconds = painter.ctx().input(|input| input.unstable_dt).min(0.25);
        let motion = (!moment.still).then_some(seconds);
        moment.gale.into_iter().for_each(|quarter| self.weather.blow_from(quarter));
        self.weather.advance(moment.storm, motion);
        self.crowd.advance(motion);
        self.bursts.retain_mut(|(_, age_s)| {
            *age_s += seconds;
            *age_s < BURST_S
        });
        self.floating.retain_mut(|text| {
            text.age_s += seconds;
            text.age_s < FLOAT_S
        });

        let painter = &painter.with_clip_rect(camera.rect());
        let camera = &camera.snapped(painter.pixels_per_point());
        let pen = Pen { painter, camera, seconds: self.weather.seconds, chart: moment.chart };
        self.seen = Some(camera.visible());
        self.surface.set_chart(moment.chart);
        painter.add(self.surface.shape(camera, painter.pixels_per_point(), &self.weather));
        self.paint_flat(&pen, moment);
        self.paint_upright(&pen, moment);
        self.paint_lettering(&pen, moment);
    }

    fn currents(&self, camera: &Camera) -> Currents<'_> {
        let visible = camera.visible().expand(1.0);
        Currents { land: &self.land, waters: &self.waters, weather: &self.weather, visible }
    }

    fn paint_flat(&self, pen: &Pen, moment: Moment) {
        if self.overlay.shows_water() {
            let (currents, zoom) = (self.currents(pen.camera), pen.camera.zoom());
            let foam = currents
                .wavelets(zoom)
                .chain(currents.streaks(zoom))
                .chain(currents.spray())
                .chain(currents.breakers());
            sprites::draw(pen, foam, Color32::WHITE);
        }
        for territory in &self.territories {
            if self.overlay == Overlay::Territory {
                pen.area(&territory.tiles, territory.banner.colour, 0.45);
            }
            territory.draw_border(pen);
        }
        pen.painter.extend(self.fleet.lanes(pen.camera));
        self.overlay.draw_squares(pen);
        moment.marks.iter().for_each(|mark| pen.on_ground(mark));
    }

    fn paint_upright(&self, pen: &Pen, moment: Moment) {
        let (camera, weather, waters) = (pen.camera, &self.weather, &self.waters);
        let visible = camera.visible().expand(0.9);
        let props = self.props.iter().filter(|prop| visible.contains(prop.foot())).flat_map(|prop| {
            let opacity = self.overlay.prop_opacity(camera::tile_under(prop.foot()), prop.built)
                * prop.opacity_on_chart(&self.land.scene, pen.chart);
            let sprite = prop.sprite(weather, waters, camera.zoom());
            prop.wash(weather, waters).into_iter().chain([sprite]).map(move |sprite| sprite.faded(opacity))
        });
        let people = self.crowd.sprites(moment.selected, waters, weather, camera.zoom(), pen.chart);
        sprites::draw(
            pen,
            props.chain(self.fleet.sprites(weather.seconds)).chain(people),
            Color32::WHITE.lerp_to_gamma(weather.light(), 0.7),
        );
        if !moment.still {
            let bursts = self.bursts.iter().flat_map(|&(edge, age_s)| currents::burst(edge, age_s / BURST_S));
            let aloft = bursts.chain(weather.gulls(&self.land, camera)).chain(weather.falling(camera));
            sprites::draw(pen, aloft, Color32::WHITE);
        }
    }

    fn paint_lettering(&self, pen: &Pen, moment: Moment) {
        let (scene, room) = (&self.land.scene, &mut Room::default());
        self.overlay.draw_figures(pen, scene);
        moment.marks.iter().for_each(|mark| pen.on_top(mark));
        // What asks for room first gets it. The pins ask after the names, but lie under them.
        let under_the_names = pen.painter.add(egui::Shape::Noop);
        let mut towns = Vec::from_iter(&scene.towns);
        towns.sort_by_key(|town| -town.people);
        towns.into_iter().for_each(|town| labels::draw_name(pen, town, room));
        room.0.extend(
            moment
                .marks
                .iter()
                .filter_map(|it| if let Mark::Occupied(rect) = it { Some(rect) } else { None }),
        );
        let pin =
            |mark: &Mark| if let Mark::Pin(spot, art) = *mark { Some((spot.middle(), art)) } else { None };
        pen.painter.set(under_the_names, pins::shapes(pen, moment.marks.iter().filter_map(pin), room));
        for mark in moment.marks {
            if let Mark::Note(spot, text, tone) = mark {
                pen.note(spot.middle(), text, *tone, 1.0, room);
            }
        }
        self.territories.iter().filter(|_| pen.chart > 0.5).for_each(|it| chart::draw_title(pen, it, room));
        scene.water_names.iter().for_each(|water| labels::draw_water_name(pen, water, room));
        for Floating { place, text, tone, age_s } in self.floating.iter().filter(|text| text.age_s >= 0.0) {
            let risen = 0.2 + age_s * 28.0 / pen.camera.zoom();
            pen.note(
                *place - vec2(0.0, risen),
                text,
                *tone,
                ((FLOAT_S - age_s) * 2.0).min(1.0),
                &mut Room::default(),
            );
        }
    }
}

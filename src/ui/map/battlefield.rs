//! The ground of a battle, painted as the map is: each square takes the place of a tile.

use std::sync::Arc;

use egui::{Color32, Painter, Rect, pos2};

use super::camera::Camera;
use super::cells::{TILE_CELLS, Water};
use super::currents::Currents;
use super::land::Land;
use super::marks::Pen;
use super::props::Prop;
use super::scene::Scene;
use super::surface::Surface;
use super::waters::{Blend, Waters};
use super::weather::Weather;
use super::{scenery, sprites};
use crate::game::scale::LEVEL_CM;
use crate::game::{Battlefield, Building, Detail, Dike, DikeGate, Farm, Footing, Plot, View, WorkId};
use crate::grid::{Edge, Grid, Pos};
use crate::mapgen::{Soil, Terrain};
use crate::water::{METRE, Pixel};

/// The field's outermost squares are repeated this far, which keeps the map's border out of view.
const MARGIN: i32 = 1;

pub struct FieldPainter {
    land: Land,
    waters: Waters,
    props: Vec<Prop>,
    surface: Surface,
    weather: Weather,
}

/// Water is drawn at the usual depth of its footing, so that each footing has one look.
fn plot(view: &View, field: &Battlefield, tile: Pos) -> Plot {
    let square = Pos::new(
        (tile.x - MARGIN).clamp(0, Battlefield::COLUMNS - 1),
        (tile.y - MARGIN).clamp(0, Battlefield::ROWS - 1),
    );
    let (ground, footing) = (field.squares[square], field.footing(view.rules(), square));
    let is_tilled = ground.tilled && footing < Footing::Waist;
    let terrain = match footing {
        Footing::Waist | Footing::Deep => Terrain::Shallow,
        _ if ground.wood => Terrain::Forest,
        _ => Terrain::Field,
    };
    Plot {
        terrain,
        soil: Soil::Clay,
        waters: None,
        resource: None,
        site: None,
        channel: None,
        altitude: if footing == Footing::Dry { (ground.ground_cm / LEVEL_CM).clamp(1, 10) as i8 } else { 0 },
        earthwork: 0,
        sunk_cm: 0,
        depth_cm: match footing {
            Footing::Dry => 0,
            Footing::Knee => 38,
            Footing::Ice => 60,
            Footing::Waist => 85,
            Footing::Deep => 260,
        },
        salt_turns: 0,
        silt_turns: 0,
        once_reclaimed: false,
        pool: None,
        building: is_tilled.then_some(Building::Farm(Farm {
            kind: WorkId::FARM,
            ruined_turns: 0,
            sodden_turns: 0,
        })),
        settled: false,
        claim: None,
    }
}

fn scene(view: &View, field: &Battlefield) -> (Scene, Water) {
    let side = Battlefield::COLUMNS + 2 * MARGIN;
    let plots = Grid::from_fn(side, side, |tile| plot(view, field, tile));
    let cells =
        Grid::from_fn(side * TILE_CELLS, side * TILE_CELLS, |cell| plots[Detail::Coarse.tile_of(cell)]);
    let bed = cells.map(|plot| plot.ground_cm() * METRE / 100);
    let pixels = cells.map(|plot| Pixel { depth_cm: plot.depth_cm as u16, ..Pixel::default() });
    let dike = Dike {
        owner: view.viewer(),
        crest_cm: 400,
        condition: Dike::SOUND,
        stone: false,
        gate: DikeGate::Closed,
    };
    let moved = |edge: &Edge| {
        Edge::of(Pos::new(edge.sides()[0].x + MARGIN, edge.sides()[0].y + MARGIN), edge.forward())
    };
    let scene = Scene {
        season: view.turn().season(),
        in_sight: plots.map(|_| true),
        plots: plots.map(|&plot| Some(plot)),
        detail: Detail::Coarse,
        is_close_up: true,
        fine_bed: Arc::new(bed.clone()),
        bed,
        dikes: field.dikes.iter().map(|edge| (moved(edge), dike)).collect(),
        wet_sides: Default::default(),
        towns: Vec::new(),
        water_names: Vec::new(),
        banners: Vec::new(),
    };
    (scene, Water::new(Detail::Coarse, pixels, Vec::new()))
}

impl FieldPainter {
    pub fn new(view: &View, field: &Battlefield) -> Self {
        let (scene, water) = scene(view, field);
        // A farmhouse would look like cover.
        let is_farm = |prop: &Prop| {
            scene.plot(super::camera::tile_under(prop.foot())).is_none_or(|it| it.farm().is_some())
        };
        let props = scenery::props(&scene).into_iter().filter(|prop| !is_farm(prop)).collect();
        let land = Land::new(scene);
        let (waters, mut surface, mut weather) =
            (Waters::new(&land, Blend([&water; 2], 0.0)), Surface::new(), Weather::default());
        surface.set_land(&land);
        surface.set_waters(&land, &waters, None);
        surface.set_colouring(&land, Grid::filled(1, 1, [0; 4]), &[]);
        weather.expect(view);
        weather.frost = field.ice;
        weather.advance(0.0, None);
        Self { land, waters, props, surface, weather }
    }

    /// Fills `rect` with the field's squares.
    pub fn paint(&mut self, painter: &Painter, rect: Rect, still: bool) {
        self.weather.advance(0.0, (!still).then(|| painter.ctx().input(|input| input.unstable_dt).min(0.25)));
        let Self { land, waters, props, surface, weather } = self;
        let centre = pos2(Battlefield::COLUMNS as f32, Battlefield::ROWS as f32) / 2.0
            + egui::Vec2::splat(MARGIN as f32);
        let camera =
            &Camera::still(land.scene.side(), rect, centre, rect.width() / Battlefield::COLUMNS as f32);
        let pen =
            Pen { painter: &painter.with_clip_rect(rect), camera, seconds: weather.seconds, chart: 0.0 };
        pen.painter.add(surface.shape(camera, painter.pixels_per_point(), weather));
        let currents = Currents { land, waters, weather, visible: camera.visible() };
        let standing = props.iter().map(|prop| prop.sprite(weather, waters, camera.zoom()));
        sprites::draw(&pen, currents.wavelets(camera.zoom()).chain(standing), Color32::WHITE);
    }
}

//! What the shaders are given, checked without a window, and the measurement of speed, which needs one.

use std::time::Instant;

use egui::epaint::ClippedShape;
use egui::{Ui, Vec2};

use super::land::Texels;
use super::*;
use crate::game::scale::{TILE_CELLS, cells_of, tile_of};
use crate::game::{Dike, DikeGate, FrameCell, Game, GameSettings, NationId, Sight, View, WaterFrame};
use crate::mapgen::{MapSize, MapType};
use crate::ui::shell::{Next, Screen, Shell};
use crate::water::METRE;

fn game(size: MapSize) -> Game {
    Game::new(&GameSettings::new(size, MapType::Continents, 1)).unwrap()
}

fn water_in(view: &View) -> WaterFrame {
    WaterFrame::of(view.land(), 0, Vec::new())
}

fn textures(scene: Scene, frame: &WaterFrame) -> Vec<Texels> {
    let land = Land::new(scene);
    let waters = Waters::new(&land, Blend([frame; 2], 0.0));
    let overlays = [Overlay::Altitude, Overlay::Depth].map(|overlay| overlay.texels(&land, &waters));
    let ground = [land.relief_texels(), land.cover_texels(), land.works_texels()];
    [&ground[..], &overlays, &[waters.cell_texels(&land), waters.stream_texels(&land)]].concat()
}

#[test]
fn nothing_under_the_fog_reaches_a_texture() {
    let view = game(MapSize::Normal).view(NationId::FIRST);
    let (scene, frame) = (Scene::of(&view), water_in(&view));
    let (mut other_scene, mut other_frame) = (scene.clone(), frame.clone());
    let unknown: Vec<Pos> =
        scene.bed.positions().filter(|&cell| view.sight(tile_of(cell)) == Sight::Unknown).collect();
    assert!(!unknown.is_empty());
    for cell in unknown {
        other_scene.bed[cell] = 7 * METRE;
        other_frame.cells[cell].depth_cm = 321;
    }
    assert!(textures(scene, &frame) == textures(other_scene, &other_frame));
}

#[test]
fn water_is_blended_between_two_frames_and_shows_only_where_there_is_some() {
    let view = game(MapSize::Small).open_view(NationId::FIRST);
    let land = Land::new(Scene::of(&view));
    let (tile, _) = land.scene.known().find(|(_, plot)| plot.is_dry() && plot.channel.is_none()).unwrap();
    let mut dry = water_in(&view);
    dry.cells.values_mut().fill(FrameCell::default());
    let mut flooded = dry.clone();
    cells_of(tile).for_each(|cell| flooded.cells[cell] = FrameCell { depth_cm: 200, east: 50, south: 0 });

    let waters = Waters::new(&land, Blend([&dry, &flooded], 0.25));
    assert!((waters.depth_at(middle(tile)) - 0.5).abs() < 1e-4);
    assert!((waters.velocity_at(middle(tile)) - Vec2::X * 0.25).length() < 1e-4);
    let texels = waters.cell_texels(&land);
    let wet: Vec<Pos> =
        texels.iter().filter(|(_, texel)| texel[0] > 127).map(|(cell, _)| tile_of(cell)).collect();
    assert_eq!(wet, vec![tile; (TILE_CELLS * TILE_CELLS) as usize]);
}

#[test]
fn a_dike_walls_water_in_until_it_breaks_and_again_when_the_flood_is_wound_back() {
    let mut scene = Scene::of(&game(MapSize::Tiny).open_view(NationId::FIRST));
    let (tile, edge) = (Pos::new(3, 3), Edge::EastOf(Pos::new(3, 3)));
    let dike =
        Dike { owner: NationId::FIRST, crest_cm: 200, condition: 70, stone: false, gate: DikeGate::Closed };
    scene.dikes.insert(edge, dike);
    let mut land = Land::new(scene);
    let whole = land.corner_texels();
    assert_eq!(land.wall_texels()[tile], [0, 0, 255, 0]);

    assert!(land.open_breaches(&[edge]));
    assert_eq!(land.wall_texels()[tile], [0; 4]);
    assert!(land.corner_texels() != whole);

    assert!(land.open_breaches(&[]));
    assert!(land.corner_texels() == whole);
}

/// Shows a Massive map without fog in each of these ways in turn, and prints how fast.
struct Stopwatch {
    painter: MapPainter,
    water: [WaterFrame; 2],
    frame: usize,
    started: Instant,
    own_s: f64,
}

const TRIALS: [&str; 4] = ["close up", "panning", "whole map", "storm and flood"];
const FRAMES: usize = 120;

impl Screen for Stopwatch {
    fn frame(&mut self, ui: &mut Ui, _: &mut Shell) -> Next {
        let (trial, step) = (self.frame / FRAMES, self.frame % FRAMES);
        let Some(&name) = TRIALS.get(trial) else { return Next::Quit };
        // The first frames of a trial bake the ground.
        if step == FRAMES / 6 {
            (self.started, self.own_s) = (Instant::now(), 0.0);
        }
        let (begun, side, progress) =
            (Instant::now(), self.painter.land.scene.side(), step as f32 / FRAMES as f32);
        let centre = Vec2::splat(side as f32 / 2.0).to_pos2();
        let camera = match name {
            "whole map" => Camera::whole(side, ui.max_rect()),
            "panning" => Camera::still(side, ui.max_rect(), centre + Vec2::X * progress * 8.0, 96.0),
            _ => Camera::still(side, ui.max_rect(), centre, 96.0),
        };
        let storm = f32::from(name == "storm and flood");
        if storm > 0.0 {
            self.painter.show_flood(&self.water[0], &self.water[1], progress);
        }
        self.painter.paint(ui.painter(), &camera, Moment { storm, ..Moment::default() });
        // The shell does this again, but there it cannot be timed.
        let shapes: Vec<ClippedShape> =
            ui.ctx().graphics_mut(|layers| layers.entry(ui.layer_id()).all_entries().cloned().collect());
        ui.ctx().tessellate(shapes, 1.0);
        self.own_s += begun.elapsed().as_secs_f64();

        self.frame += 1;
        if step + 1 == FRAMES {
            let timed = (FRAMES - FRAMES / 6) as f64;
            let rate = timed / self.started.elapsed().as_secs_f64();
            println!("{name}: {rate:.0} frames/s, {:.1} ms of our own a frame", self.own_s / timed * 1e3);
        }
        Next::Stay
    }
}

#[test]
#[ignore = "a measurement, which needs a display"]
fn picture_speed() {
    let view = game(MapSize::Massive).open_view(NationId::FIRST);
    let calm = water_in(&view);
    let mut flood = calm.clone();
    for cell in flood.cells.values_mut() {
        *cell = FrameCell { depth_cm: cell.depth_cm + 100, east: 30, south: 10 };
    }
    let water = [calm, flood];
    let start = move || Stopwatch {
        painter: MapPainter::new(&view),
        water,
        frame: 0,
        started: Instant::now(),
        own_s: 0.0,
    };
    crate::ui::open(Shell::new(None), start).unwrap();
}

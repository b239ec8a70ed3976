//! What the shaders are given, checked without a window, and the measurement of speed, which needs one.

use std::time::Instant;

use egui::epaint::ClippedShape;
use egui::{Ui, Vec2};

use super::land::Texels;
use super::*;
use crate::game::{Detail, Dike, DikeGate, Game, GameSettings, NationId, Sight, View, WaterFrame};
use crate::mapgen::{MapSize, MapType};
use crate::ui::shell::{Next, Screen, Shell};
use crate::water::{METRE, Pixel};

fn game(size: MapSize, detail: Detail) -> Game {
    Game::new(&GameSettings { detail, ..GameSettings::new(size, MapType::Continents, 1) }).unwrap()
}

fn scene_of(view: &View) -> Scene {
    Scene::of(view, &KnownCells::of(view))
}

fn water(view: &View, cells: crate::grid::Grid<Pixel>) -> Water {
    Water::new(view.detail(), cells, Vec::new())
}

fn textures(scene: Scene, water: &Water) -> Vec<Texels> {
    let (land, blend) = (Land::new(scene), Blend([water; 2], 0.0));
    let waters = Waters::new(&land, blend);
    let overlays = [Overlay::Altitude, Overlay::Depth].map(|overlay| overlay.texels(&land, &waters));
    let ground = [land.relief_texels(), land.cover_texels(), land.works_texels()];
    let flow = [waters.cell_texels(&land), waters.stream_texels(&land)];
    [&ground[..], &overlays, &flow, fine::water_texels(&land, blend, 0..land.scene.side()).as_slice()]
        .concat()
}

#[test]
fn nothing_under_the_fog_reaches_a_texture() {
    for detail in Detail::ALL {
        let view = game(MapSize::Normal, detail).view(NationId::FIRST);
        let (scene, pixels) = (scene_of(&view), view.land().pixels());
        let (mut other_scene, mut other_pixels) = (scene.clone(), pixels.clone());
        let unknown =
            Vec::from_iter(scene.plots.positions().filter(|&tile| view.sight(tile) == Sight::Unknown));
        assert!(!unknown.is_empty());
        for tile in unknown {
            Detail::Coarse.cells_of(tile).for_each(|cell| other_scene.bed[cell] = 7 * METRE);
            detail.cells_of(tile).for_each(|cell| other_pixels[cell].depth_cm = 321);
        }
        assert!(textures(scene, &water(&view, pixels)) == textures(other_scene, &water(&view, other_pixels)));
    }
}

#[test]
fn cells_that_follow_a_game_are_those_that_a_fresh_look_finds() {
    let mut game_match = crate::game_match::Match::new(game(MapSize::Tiny, Detail::Fine));
    let mut cells = KnownCells::of(&game_match.game().view(NationId::FIRST));
    for _ in 0..6 {
        game_match = crate::game_match::tests::played(game_match, 1);
        let view = game_match.game().view(NationId::FIRST);
        assert!(cells.follow(&view) && !cells.follow(&view));
        let fresh = KnownCells::of(&view);
        assert!(
            textures(Scene::of(&view, &cells), &cells.water)
                == textures(Scene::of(&view, &fresh), &fresh.water)
        );
    }
}

#[test]
fn water_is_blended_between_two_frames_and_shows_only_where_there_is_some() {
    for detail in Detail::ALL {
        let view = game(MapSize::Small, detail).open_view(NationId::FIRST);
        let land = Land::new(scene_of(&view));
        let is_bare = |plot: &crate::game::Plot| plot.is_dry() && plot.channel.is_none();
        let (tile, _) = land.scene.known().find(|(_, plot)| is_bare(plot)).unwrap();
        let dry = view.land().pixels().map(|_| Pixel::default());
        let mut flooded = dry.clone();
        detail.cells_of(tile).for_each(|cell| flooded[cell] = Pixel { depth_cm: 200, east: 40, south: 0 });

        let [dry, flooded] = [dry, flooded].map(|cells| water(&view, cells));
        let blend = Blend([&dry, &flooded], 0.25);
        let waters = Waters::new(&land, blend);
        assert!((waters.depth_at(middle(tile)) - 0.5).abs() < 1e-4);
        let speed = 10.0 * WaterFrame::speed_unit_m_s() as f32;
        assert!(
            (speed - 0.267).abs() < 1e-3
                && (waters.velocity_at(middle(tile)) - Vec2::X * speed).length() < 1e-4
        );
        let texels = fine::water_texels(&land, blend, 0..land.scene.side())
            .unwrap_or_else(|| waters.cell_texels(&land));
        let wet = Vec::from_iter(
            texels.iter().filter(|(_, texel)| texel[0] > 127).map(|(cell, _)| detail.tile_of(cell)),
        );
        assert_eq!(wet, vec![tile; detail.cell_count()]);
    }
}

#[test]
fn a_dike_walls_water_in_until_it_breaks_and_again_when_the_flood_is_wound_back() {
    let mut scene = scene_of(&game(MapSize::Tiny, Detail::Coarse).open_view(NationId::FIRST));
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
    water: [Water; 2],
    frame: usize,
    started: Instant,
    own_s: f64,
}

const TRIALS: [&str; 4] = ["close up", "panning", "whole map", "storm and flood"];
const FRAMES: usize = 120;

impl Screen for Stopwatch {
    fn is_lively(&self) -> bool {
        true
    }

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
    let named =
        |detail: &Detail| std::env::var("WATER_DETAIL").is_ok_and(|it| it == detail.cells().to_string());
    let detail = Detail::ALL.into_iter().find(named).unwrap_or_default();
    let view = game(MapSize::Massive, detail).open_view(NationId::FIRST);
    let calm = view.land().pixels();
    let flood = calm.map(|cell| Pixel { depth_cm: cell.depth_cm + 100, east: 22, south: 8 });
    let water = [calm, flood].map(|cells| water(&view, cells));
    let start = move || Stopwatch {
        painter: MapPainter::new(&view),
        water,
        frame: 0,
        started: Instant::now(),
        own_s: 0.0,
    };
    crate::ui::open(Shell::new(None), start).unwrap();
}

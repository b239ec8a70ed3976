//! Paints ground and water, pixel by pixel.
//!
//! Values are blended between cells and only then coloured, so shores stay crisp at any zoom.

use super::colours::{GROUND, INK, PAPER, Rgba, Tint, mix, opaque, tint};
use super::scale::{Scale, View};
use super::viewport::Viewport;
use crate::grid::{Dir, Grid, Pos};
use crate::lab::run::Snapshot;

const SUNLIGHT: Tint = [255.0, 248.0, 214.0];
const SHADOW: Tint = [52.0, 62.0, 58.0];
const FOAM: Tint = [244.0, 250.0, 250.0];

/// Pixels, row by row from the top.
#[derive(Clone)]
pub struct Image {
    /// Its width and height.
    pub size: [usize; 2],
    /// Its pixels.
    pub pixels: Vec<Rgba>,
}

impl Image {
    /// Images of one size in a row.
    pub fn side_by_side(images: &[&Self]) -> Self {
        let [width, height] = images[0].size;
        let row = |y: usize| images.iter().flat_map(move |image| &image.pixels[y * width..][..width]);
        Self { size: [width * images.len(), height], pixels: (0..height).flat_map(row).copied().collect() }
    }
}

/// The two cells on either side of a pixel along one axis, and how far it lies towards the second.
#[derive(Clone, Copy)]
struct Between {
    cells: [usize; 2],
    share: f32,
}

/// The four cells around a pixel, as offsets into a grid's values, each with its weight.
type Around = [(usize, f32); 4];

/// Calls `paint` for each pixel that lies on the grid, with its column and row in the picture.
fn for_each_pixel(
    image: &mut Image,
    snapshot: &Snapshot,
    viewport: &Viewport,
    mut paint: impl FnMut(&mut Rgba, [usize; 2], Around),
) {
    let frame = snapshot.frame;
    let between = |axis: usize, count: i32, pixel: usize| {
        let along = frame.to_cells(viewport.point([pixel as f32 + 0.5; 2]))[axis];
        let centred = (along - 0.5).clamp(0.0, f64::from(count - 1));
        let cells = [centred as usize, (centred as usize + 1).min(count as usize - 1)];
        (0.0..f64::from(count)).contains(&along).then_some(Between { cells, share: centred.fract() as f32 })
    };
    let columns: Vec<_> = (0..image.size[0]).map(|x| between(0, frame.width, x)).collect();
    for (y, pixels) in image.pixels.chunks_mut(image.size[0]).enumerate() {
        let Some(Between { cells: rows, share: down }) = between(1, frame.height, y) else { continue };
        let [upper, lower] = rows.map(|row| row * frame.width as usize);
        for (x, (pixel, column)) in pixels.iter_mut().zip(&columns).enumerate() {
            let Some(Between { cells: [left, right], share: across }) = *column else { continue };
            let around = [
                (upper + left, (1.0 - across) * (1.0 - down)),
                (upper + right, across * (1.0 - down)),
                (lower + left, (1.0 - across) * down),
                (lower + right, across * down),
            ];
            paint(pixel, [x, y], around);
        }
    }
}

/// The shaded ground, with walls hatched. Pixels off the grid are transparent.
pub fn ground(snapshot: &Snapshot, viewport: &Viewport) -> Image {
    let size = viewport.pixels();
    let mut image = Image { size, pixels: vec![[0; 4]; size[0] * size[1]] };
    let relief = &snapshot.relief;
    let [low, high] = relief.tones;
    for_each_pixel(&mut image, snapshot, viewport, |pixel, [x, y], around| {
        let (mut known, mut height, mut light) = (0.0, 0.0, 0.0);
        for (cell, weight) in around {
            if !relief.heights.values()[cell].is_nan() {
                known += weight;
                height += weight * relief.heights.values()[cell];
                light += weight * relief.light.values()[cell];
            }
        }
        *pixel = opaque(if known < 0.5 {
            mix(tint(PAPER), tint(INK), if (x + y) % 6 == 0 { 0.3 } else { 0.1 })
        } else {
            lit(GROUND.at((height / known - low) / (high - low)), light / known)
        });
    });
    image
}

fn lit(colour: Tint, light: f32) -> Tint {
    if light > 0.0 { mix(colour, SUNLIGHT, 0.42 * light) } else { mix(colour, SHADOW, -0.48 * light) }
}

/// What a cell adds to the pixels around it.
#[derive(Clone, Copy, Default)]
struct Wash {
    /// The depth that the view covers, or less than zero on a bare cell. The shore is where its blend is zero.
    depth_m: f32,
    /// The view's value, on a covered cell.
    value: f32,
    foam: f32,
    light: f32,
}

/// Paints a view of the water over the ground.
pub fn water(image: &mut Image, snapshot: &Snapshot, viewport: &Viewport, scale: &Scale) {
    let washes = washes(snapshot, scale.view);
    let tints: Vec<Tint> = (0..=255).map(|step| scale.tint(step as f32 / 255.0)).collect();
    // The shore fades over about a pixel.
    let sharpness = (snapshot.frame.cell_m / viewport.unit_m).max(1.0) as f32 * 0.4;
    let shows_depth = matches!(scale.view, View::Depth | View::Peak);
    for_each_pixel(image, snapshot, viewport, |pixel, _, around| {
        let around = around.map(|(cell, weight)| (washes.values()[cell], weight));
        let blend =
            |part: fn(&Wash) -> f32| around.iter().map(|(wash, weight)| part(wash) * weight).sum::<f32>();
        let cover = blend(|wash| f32::from(wash.depth_m > 0.0));
        if cover <= 0.0 {
            return;
        }
        let depth_m = blend(|wash| wash.depth_m);
        let inside = depth_m / blend(|wash| wash.depth_m.abs());
        let shore = if inside > 0.999 { 1.0 } else { (0.5 + inside * sharpness).clamp(0.0, 1.0) };
        let share = scale.share(if shows_depth { depth_m } else { blend(|wash| wash.value) / cover });
        let (mut colour, mut opacity) = (tints[(share * 255.0) as usize], 0.9);
        if scale.view == View::Depth {
            // Shallows let the ground through, and the sheet that rain spreads hardly tints it.
            opacity = (0.66 + 0.9 * share).min(0.96) * (0.2 + depth_m / 0.06).clamp(0.2, 1.0);
            colour = mix(lit(colour, blend(|wash| wash.light)), FOAM, blend(|wash| wash.foam));
        }
        *pixel = opaque(mix(tint(*pixel), colour, opacity * shore));
    });
}

fn washes(snapshot: &Snapshot, view: View) -> Grid<Wash> {
    let (samples, heights) = (&snapshot.samples, &snapshot.relief.heights);
    let mut washes =
        Grid::filled(samples.width(), samples.height(), Wash { depth_m: -1e-6, ..Wash::default() });
    let is_covered = |pos| view.value(&samples[pos], heights[pos]).is_some();
    for (pos, sample) in samples.iter() {
        let Some(value) = view.value(sample, heights[pos]) else { continue };
        let depth_m = match view {
            View::Depth | View::Level | View::Speed => sample.depth_m,
            View::Arrival | View::Peak | View::Change => sample.peak_m,
            View::Difference => 1.0,
        };
        let [foam, light] = if view == View::Depth { surface(snapshot, pos) } else { [0.0; 2] };
        washes[pos] = Wash { depth_m, value, foam, light };
        // A bank puts the shore where the level meets it. Before a front, a wall or a dike it lies halfway.
        for (_, bare) in samples.neighbours(pos).filter(|&(_, next)| !is_covered(next)) {
            let over_m = heights[pos] + depth_m - heights[bare];
            washes[bare].depth_m = washes[bare].depth_m.min(if over_m < 0.0 { over_m } else { -depth_m });
        }
    }
    washes
}

/// The foam and the light on a wet cell.
fn surface(snapshot: &Snapshot, pos: Pos) -> [f32; 2] {
    let sample = &snapshot.samples[pos];
    // Water turns white as it nears the speed of its own waves, as in a breach.
    let froude = sample.speed() / (9.81 * (sample.depth_m + 0.05)).sqrt();
    let level_m = snapshot.relief.heights[pos] + sample.depth_m;
    let beside = |dir| snapshot.level_m(pos.step(dir)).unwrap_or(level_m);
    let rise_m = beside(Dir::East) - beside(Dir::West) + beside(Dir::South) - beside(Dir::North);
    let light = 0.4 * rise_m / (rise_m.abs() + 0.12) + 0.12 * snapshot.relief.light[pos];
    [((froude - 0.2) * 2.2).clamp(0.0, 0.75), light]
}

/// A legend's colours from left to right, in `count` steps.
pub(super) fn swatches(scale: &Scale, count: usize) -> impl Iterator<Item = Rgba> {
    (0..count).map(move |step| opaque(scale.tint(step as f32 / (count - 1) as f32)))
}

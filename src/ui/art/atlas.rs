//! Packs every drawing into one texture.

use std::sync::LazyLock;

use egui::{Rect, TextureId, Vec2, pos2, vec2};
use resvg::tiny_skia::{IntRect, Pixmap, Transform};
use resvg::usvg::{Options, Tree};

use super::{ATLAS, Art};

const WIDTH: u16 = 2048;
/// Pixels to one unit of a drawing's `viewBox`.
const RESOLUTION: f32 = 2.75;
/// How many smaller copies of the atlas there are.
const HALVINGS: u64 = 3;
/// The side of an icon's `viewBox`.
const ICON_SIDE: f32 = 48.0;
/// Drawings lie this many pixels apart, so that the smaller mipmaps do not mix them.
const GUTTER: u32 = 12;
/// The clear pixels around a drawing that count as part of it, for its soft edge.
const FRINGE: i32 = 3;

/// Where a drawing's inked part lies.
pub(super) struct Slot {
    tree: Tree,
    /// In the drawing's own pixels.
    inked: IntRect,
    /// Its corner in the atlas.
    corner: [u32; 2],
}

impl Slot {
    /// The size of the drawing's `viewBox`.
    pub(super) fn page(&self) -> Vec2 {
        vec2(self.tree.size().width(), self.tree.size().height())
    }

    /// The inked part, in units of the `viewBox`.
    pub(super) fn inked(&self) -> Rect {
        Rect::from_min_size(pos2(self.inked.x() as f32, self.inked.y() as f32), self.pixels()) / RESOLUTION
    }

    /// The inked part, in texture coordinates.
    pub(super) fn uv(&self) -> Rect {
        let atlas = Vec2::from(size().map(f32::from));
        let corner = Vec2::from(self.corner.map(|pixel| pixel as f32));
        Rect::from_min_size((corner / atlas).to_pos2(), self.pixels() / atlas)
    }

    fn pixels(&self) -> Vec2 {
        vec2(self.inked.width() as f32, self.inked.height() as f32)
    }
}

static SLOTS: LazyLock<Vec<Slot>> = LazyLock::new(pack);

pub(super) fn slot(art: Art) -> &'static Slot {
    &SLOTS[art as usize]
}

/// The atlas is as tall as its drawings need, in a power of two for the sake of mipmaps.
fn size() -> [u16; 2] {
    static HEIGHT: LazyLock<u32> =
        LazyLock::new(|| SLOTS.iter().map(|slot| slot.corner[1] + slot.inked.height()).fold(1, u32::max));
    [WIDTH, HEIGHT.next_power_of_two() as u16]
}

fn parse(art: Art) -> Tree {
    Tree::from_str(art.svg(), &Options::default()).expect("the embedded drawings are valid SVG")
}

/// Lays the drawings on shelves, the tallest first.
fn pack() -> Vec<Slot> {
    let measure = |&art| {
        let tree = parse(art);
        // Icons keep their whole square, so that they line up in rows.
        let page = tree.size().to_rect(0.0, 0.0).filter(|page| page.width() <= ICON_SIDE);
        let bounds = page
            .or(tree.root().abs_stroke_bounding_box())
            .and_then(|bounds| bounds.transform(Transform::from_scale(RESOLUTION, RESOLUTION)));
        let inked = bounds.and_then(|bounds| bounds.round_out()?.make_outset(FRINGE, FRINGE));
        Slot { tree, inked: inked.expect("no drawing is empty"), corner: [0, 0] }
    };
    let mut slots: Vec<Slot> = Art::ALL.iter().map(measure).collect();
    let mut by_height: Vec<&mut Slot> = slots.iter_mut().collect();
    by_height.sort_by_key(|slot| std::cmp::Reverse(slot.inked.height()));
    let (mut x, mut y, mut shelf) = (0, 0, 0);
    for slot in by_height {
        if x + slot.inked.width() > WIDTH.into() {
            (x, y, shelf) = (0, y + shelf + GUTTER, 0);
        }
        slot.corner = [x, y];
        x += slot.inked.width() + GUTTER;
        shelf = shelf.max(slot.inked.height());
    }
    slots
}

/// One texture of the atlas.
pub struct Page {
    pub id: TextureId,
    pub size: [u16; 2],
    /// Premultiplied RGBA.
    pub pixels: Vec<u8>,
}

/// The atlas at full size, which is to be mipmapped, and then each of its halvings.
pub fn rasterise_atlas() -> Vec<Page> {
    let size = size();
    let mut pixels = vec![0; usize::from(size[0]) * usize::from(size[1]) * 4];
    for Slot { tree, inked, corner } in Art::ALL.iter().map(|&art| slot(art)) {
        let mut drawing = blank(inked.width(), inked.height());
        let placing = Transform::from_scale(RESOLUTION, RESOLUTION)
            .post_translate(-inked.x() as f32, -inked.y() as f32);
        resvg::render(tree, placing, &mut drawing.as_mut());
        let rows = pixels.chunks_exact_mut(usize::from(WIDTH) * 4).skip(corner[1] as usize);
        for (row, drawn) in rows.zip(drawing.data().chunks_exact(inked.width() as usize * 4)) {
            row[corner[0] as usize * 4..][..drawn.len()].copy_from_slice(drawn);
        }
    }
    let mut pages = vec![Page { id: ATLAS, size, pixels }];
    for halvings in 1..=HALVINGS {
        let larger = &pages[pages.len() - 1];
        let size = larger.size.map(|side| side / 2);
        pages.push(Page { id: TextureId::User(halvings), size, pixels: halved(larger) });
    }
    pages
}

/// The texture that suits drawings shown at `scale` pixels to a unit.
///
/// Choosing here, once for a whole mesh, is much faster than mipmapping in software rendering.
pub fn atlas_for(scale: f32) -> TextureId {
    TextureId::User((((RESOLUTION / scale).log2() + 0.2) as u64).min(HALVINGS))
}

fn halved(page: &Page) -> Vec<u8> {
    let row = usize::from(page.size[0]) * 4;
    let mut pixels = Vec::with_capacity(page.pixels.len() / 4);
    for (upper, lower) in page.pixels.chunks_exact(2 * row).map(|pair| pair.split_at(row)) {
        for (a, b) in upper.as_chunks::<8>().0.iter().zip(lower.as_chunks::<8>().0) {
            let mean =
                |at: usize| ([a[at], a[at + 4], b[at], b[at + 4]].map(u16::from).iter().sum::<u16>() + 2) / 4;
            pixels.extend([0, 1, 2, 3].map(|channel| mean(channel) as u8));
        }
    }
    pixels
}

/// The window's icon, in the three sizes that window systems ask for.
pub fn window_icon() -> macroquad::miniquad::conf::Icon {
    fn render<const BYTES: usize>(tree: &Tree) -> [u8; BYTES] {
        let side = (BYTES as u32 / 4).isqrt();
        let mut pixmap = blank(side, side);
        let scale = side as f32 / tree.size().width();
        resvg::render(tree, Transform::from_scale(scale, scale), &mut pixmap.as_mut());
        pixmap.take_demultiplied().try_into().expect("the pixmap was made to this size")
    }
    let tree = parse(Art::Emblem);
    macroquad::miniquad::conf::Icon { small: render(&tree), medium: render(&tree), big: render(&tree) }
}

fn blank(width: u32, height: u32) -> Pixmap {
    Pixmap::new(width, height).expect("no drawing is empty")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_nation_has_the_emblem_of_its_name_and_colour() {
        for (&kind, nation) in &crate::game::Ruleset::base().nations {
            let (emblem, [red, green, blue]) = (Art::emblem(kind), nation.colour);
            assert_eq!(format!("{emblem:?}"), nation.name.replace(' ', ""));
            assert!(emblem.svg().contains(&format!("#{red:02x}{green:02x}{blue:02x}")), "{kind:?}");
        }
    }

    #[test]
    fn every_drawing_has_a_place_of_its_own_in_the_atlas() {
        assert!(size()[1] <= 4096, "some graphics cards have no larger texture");
        let whole = Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0));
        for (index, &art) in Art::ALL.iter().enumerate() {
            assert!(whole.contains_rect(slot(art).uv()), "{art:?} is wider than the atlas");
            for &other in &Art::ALL[..index] {
                assert!(!slot(art).uv().intersects(slot(other).uv()), "{art:?} overlaps {other:?}");
            }
        }
    }
}

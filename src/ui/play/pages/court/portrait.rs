//! Portraits. A person's `looks` pick one of each part, and age greys and lines them. The parts are SVG on a page of
//! 100 by 120, with the eyes at height 52; `SKIN`, `SHADE`, `HAIR`, `COAT` and `FELT` in them stand for colours.

use std::collections::HashMap;

use egui::{Color32, ColorImage, Image, Response, TextureHandle, TextureOptions, Ui, vec2};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{Options, Tree};
use serde::Deserialize;

use crate::game::{Caller, Person, Turn};
use crate::ui::palette::hex;

const PAGE: [f32; 2] = [100.0, 120.0];
const GREY: Color32 = hex(0xe4e0d8);
/// Hair starts to grey at the first age, and is white at the second.
const GREYING: (f32, f32) = (42.0, 72.0);
const BEARD_AGE: i32 = 21;
/// So many textures are kept before all are dropped.
const MAX_KEPT: usize = 96;

/// Lists to pick from. A part that is listed twice is twice as likely, and an empty one leaves its place bare.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Parts {
    skins: Vec<u32>,
    hair_colours: Vec<u32>,
    cloths: Vec<u32>,
    backdrops: Vec<u32>,
    body: String,
    collars: Vec<String>,
    ermine: String,
    faces: Vec<String>,
    eyes: Vec<String>,
    brows: Vec<String>,
    noses: Vec<String>,
    mouths: Vec<String>,
    marks: Vec<String>,
    /// From each age on.
    wrinkles: Vec<(i32, String)>,
    men: Dress,
    women: Dress,
}

/// Hair and hats are each a part behind the head and a part before it.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Dress {
    hair: Vec<(String, String)>,
    beards: Vec<String>,
    hats: Vec<(String, String)>,
    coronet: (String, String),
}

static PARTS: std::sync::LazyLock<Parts> = std::sync::LazyLock::new(|| {
    ron::from_str(include_str!("../../../../../assets/court/portraits.ron"))
        .expect("assets/court/portraits.ron is valid")
});

/// All that decides how a portrait looks.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Sitter {
    looks: u32,
    is_woman: bool,
    age: i32,
    reigns: bool,
}

fn pick<'a, T>(dice: &mut ChaCha8Rng, parts: &'a [T]) -> &'a T {
    parts.choose(dice).expect("no list of parts is empty")
}

impl Sitter {
    fn svg(self) -> String {
        let (parts, dice) = (&*PARTS, &mut ChaCha8Rng::seed_from_u64(self.looks.into()));
        let dress = if self.is_woman { &parts.women } else { &parts.men };
        let [skin, hair, coat, felt, backdrop] =
            [&parts.skins, &parts.hair_colours, &parts.cloths, &parts.cloths, &parts.backdrops]
                .map(|colours| hex(*pick(dice, colours)));
        let [collar, face, eyes, brows, nose, mouth, mark, beard] = [
            &parts.collars,
            &parts.faces,
            &parts.eyes,
            &parts.brows,
            &parts.noses,
            &parts.mouths,
            &parts.marks,
            &dress.beards,
        ]
        .map(|list| pick(dice, list).as_str());
        let (locks, hat) = (pick(dice, &dress.hair), pick(dice, &dress.hats));
        let (collar, hat) = if self.reigns { (parts.ermine.as_str(), &dress.coronet) } else { (collar, hat) };
        let beard = if self.age >= BEARD_AGE { beard } else { "" };
        let wrinkles: String =
            parts.wrinkles.iter().filter(|it| self.age >= it.0).map(|it| it.1.as_str()).collect();
        let (tilt, width, glance) =
            (dice.random_range(-4..=4), dice.random_range(0.93..1.07), dice.random_range(-2.5..2.5));
        let head =
            format!(r#"<g transform="translate(50 70) rotate({tilt}) scale({width} 1) translate(-50 -68)">"#);
        let greying = ((self.age as f32 - GREYING.0) / (GREYING.1 - GREYING.0)).clamp(0.0, 1.0);
        let colours = [
            ("SKIN", skin),
            ("SHADE", skin.lerp_to_gamma(hex(0x8a3f28), 0.4)),
            ("HAIR", hair.lerp_to_gamma(GREY, greying)),
            ("COAT", coat),
            ("FELT", felt),
            ("BACKDROP", backdrop),
        ];
        let svg = format!(
            r##"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 120" stroke="#35291f" stroke-width="1.3" stroke-linejoin="round" stroke-linecap="round">
<rect width="100" height="120" fill="BACKDROP" stroke="none"/><circle cx="50" cy="54" r="43" fill="#fff" opacity=".16" stroke="none"/>
{head}{hat_behind}{hair_behind}</g>{body}{collar}
{head}{face}<g transform="translate({glance} 0)">{wrinkles}{eyes}{brows}</g>{beard}<g transform="translate({glance} 0)">{mouth}{nose}{mark}</g>{hair_before}{hat_before}</g>
<rect x="1.5" y="1.5" width="97" height="117" fill="none" stroke="#c99a3a" stroke-width="4"/><rect x=".5" y=".5" width="99" height="119" fill="none" stroke-width="1.4"/>
</svg>"##,
            body = parts.body,
            hat_behind = hat.0,
            hat_before = hat.1,
            hair_behind = locks.0,
            hair_before = locks.1,
        );
        colours.into_iter().fold(svg, |svg, (name, colour)| svg.replace(name, &colour.to_hex()[..7]))
    }

    fn paint(self, pixels_wide: u32) -> Pixmap {
        let tree =
            Tree::from_str(&self.svg(), &Options::default()).expect("the parts of portraits are valid SVG");
        let scale = pixels_wide as f32 / PAGE[0];
        let mut pixmap =
            Pixmap::new(pixels_wide, (PAGE[1] * scale).round() as u32).expect("a portrait is not empty");
        resvg::render(&tree, Transform::from_scale(scale, scale), &mut pixmap.as_mut());
        pixmap
    }
}

/// The portraits that have been painted, each at its size on the screen.
#[derive(Default)]
pub struct Gallery(HashMap<(Sitter, u32), TextureHandle>);

impl Gallery {
    pub fn show(&mut self, ui: &mut Ui, person: &Person, now: Turn, reigns: bool, width: f32) -> Response {
        self.hang(
            ui,
            Sitter { looks: person.looks, is_woman: person.is_woman, age: person.age(now), reigns },
            width,
        )
    }

    /// A caller has the same face wherever the title comes back.
    pub fn show_caller(&mut self, ui: &mut Ui, caller: &Caller, width: f32) -> Response {
        let looks = crc32fast::hash(caller.title.as_bytes());
        self.hang(
            ui,
            Sitter { looks, is_woman: caller.is_woman, age: caller.age.into(), reigns: false },
            width,
        )
    }

    fn hang(&mut self, ui: &mut Ui, sitter: Sitter, width: f32) -> Response {
        if self.0.len() > MAX_KEPT {
            self.0.clear();
        }
        // Twice as fine as the screen, which smooths it wherever it falls between pixels.
        let pixels = (2.0 * width * ui.pixels_per_point()).round().max(1.0) as u32;
        let texture = self.0.entry((sitter, pixels)).or_insert_with(|| {
            let pixmap = sitter.paint(pixels);
            let size = [pixmap.width(), pixmap.height()].map(|side| side as usize);
            let image = ColorImage::from_rgba_premultiplied(size, pixmap.data());
            ui.ctx().load_texture("portrait", image, TextureOptions::LINEAR)
        });
        ui.add(Image::new((texture.id(), size(width))))
    }
}

pub fn size(width: f32) -> egui::Vec2 {
    vec2(width, width * PAGE[1] / PAGE[0])
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    fn sitter(looks: u32) -> Sitter {
        Sitter {
            looks,
            is_woman: looks % 5 < 2,
            age: 16 + (looks * 7 % 62) as i32,
            reigns: looks.is_multiple_of(12),
        }
    }

    #[test]
    fn portraits_differ_by_person_and_by_age() {
        let pictures: BTreeSet<Vec<u8>> = (0..100).map(|looks| sitter(looks).paint(20).take()).collect();
        assert_eq!(pictures.len(), 100);
        assert_ne!(Sitter { age: 30, ..sitter(1) }.paint(40), Sitter { age: 70, ..sitter(1) }.paint(40));
    }

    #[test]
    #[ignore = "writes polder-age-portraits.png in the temporary folder, to look at"]
    fn contact_sheet() {
        let mut sheet = Pixmap::new(1440, 720).unwrap();
        for looks in 0..60 {
            let (x, y) = (looks % 12 * 120, looks / 12 * 144);
            let picture = sitter(looks as u32).paint(120);
            sheet.draw_pixmap(x, y, picture.as_ref(), &Default::default(), Transform::identity(), None);
        }
        sheet.save_png(std::env::temp_dir().join("polder-age-portraits.png")).unwrap();
    }
}

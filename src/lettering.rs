//! The game's two typefaces, and drawings with text set in them.

use resvg::tiny_skia::{PixmapMut, Transform};
use resvg::usvg::{Error, Font, FontData, FontKey, FontResolver, Options, Resolvers, Tree};

pub static BODY: &[u8] = include_bytes!("../assets/fonts/AlegreyaSans-Medium.ttf");
pub static HEADING: &[u8] = include_bytes!("../assets/fonts/Alegreya-Bold.ttf");

/// Draws SVG elements onto a canvas, in its pixels. Bold text is set in the heading face, and the rest in the body face.
pub fn draw_svg(elements: &str, transform: Transform, canvas: &mut PixmapMut) -> Result<(), Error> {
    let (width, height) = (canvas.width(), canvas.height());
    let svg = format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}">{elements}</svg>"#
    );
    let resolvers = Resolvers { font: &Faces, ..Resolvers::default() };
    resvg::render(&Tree::from_str(&svg, &Options::default(), &resolvers)?, transform, canvas);
    Ok(())
}

struct Faces;

impl FontResolver for Faces {
    fn select_font(&self, font: &Font) -> Option<FontKey> {
        Some(FontKey(u64::from(font.weight() > 400)))
    }

    fn select_fallback(&self, _: char, _: &Font, _: &[FontKey]) -> Option<FontKey> {
        None
    }

    fn load(&self, key: FontKey) -> Option<FontData> {
        Some(FontData::new(if key.0 == 0 { BODY } else { HEADING }, 0))
    }
}

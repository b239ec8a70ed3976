//! The game's two typefaces, and drawings with text set in them.

use std::sync::Arc;

use resvg::tiny_skia::{PixmapMut, Transform};
use resvg::usvg::fontdb::{Database, Source};
use resvg::usvg::{Error, FontResolver, Options, Tree};

pub static BODY: &[u8] = include_bytes!("../assets/fonts/AlegreyaSans-Medium.ttf");
pub static HEADING: &[u8] = include_bytes!("../assets/fonts/Alegreya-Bold.ttf");

/// Draws SVG elements onto a canvas, in its pixels. Bold text is set in the heading face, and the rest in the body face.
pub fn draw_svg(elements: &str, transform: Transform, canvas: &mut PixmapMut) -> Result<(), Error> {
    let (width, height) = (canvas.width(), canvas.height());
    let svg = format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}">{elements}</svg>"#
    );
    let mut faces = Database::new();
    let [body, heading] =
        [BODY, HEADING].map(|face| faces.load_font_source(Source::Binary(Arc::new(face)))[0]);
    let font_resolver = FontResolver {
        select_font: Box::new(move |font, _| Some(if font.weight() > 400 { heading } else { body })),
        select_fallback: Box::new(|_, _, _| None),
    };
    let options = Options { fontdb: faces.into(), font_resolver, ..Options::default() };
    resvg::render(&Tree::from_str(&svg, &options)?, transform, canvas);
    Ok(())
}

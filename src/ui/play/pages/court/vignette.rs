//! The picture at the head of an event's card: a scene from `assets/art/scenes`, which share the drawings in `parts.svg`.

use egui::{ColorImage, Id, Image, Stroke, StrokeKind, TextureHandle, TextureOptions, Ui, Vec2, vec2};
use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{Options, Tree};

use crate::game::Picture;
use crate::ui::palette::INK;

const PAGE: Vec2 = vec2(620.0, 170.0);

macro_rules! scene {
    ($name:literal) => {
        include_str!(concat!("../../../../../assets/art/scenes/", $name, ".svg"))
    };
}

fn paint(picture: Picture, pixels_wide: u32) -> Pixmap {
    let scene = match picture {
        Picture::Dike => scene!("dike"),
        Picture::Flood => scene!("flood"),
        Picture::Mill => scene!("mill"),
        Picture::Bog => scene!("bog"),
        Picture::Field => scene!("field"),
        Picture::Garden => scene!("garden"),
        Picture::Ice => scene!("ice"),
        Picture::Sea => scene!("sea"),
        Picture::Harbour => scene!("harbour"),
        Picture::Town => scene!("town"),
        Picture::Fire => scene!("fire"),
        Picture::Plague => scene!("plague"),
        Picture::Hall => scene!("hall"),
    };
    let svg = format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 620 170" stroke="#35291f" stroke-linejoin="round" stroke-linecap="round">{}{scene}</svg>"##,
        scene!("parts")
    );
    let tree = Tree::from_str(&svg, &Options::default()).expect("the scenes are valid SVG");
    let scale = pixels_wide as f32 / PAGE.x;
    let mut pixmap = Pixmap::new(pixels_wide, (PAGE.y * scale) as u32).expect("a scene is not empty");
    resvg::render(&tree, Transform::from_scale(scale, scale), &mut pixmap.as_mut());
    pixmap
}

/// The last picture is kept until another is asked for.
pub fn show(ui: &mut Ui, picture: Picture) {
    let (id, size) = (Id::unique("vignette"), PAGE * (ui.available_width() / PAGE.x));
    let wanted = (picture, (size.x * ui.pixels_per_point()).clamp(PAGE.x, 4096.0) as u32);
    let kept =
        ui.data(|data| data.get_temp::<((Picture, u32), TextureHandle)>(id)).filter(|kept| kept.0 == wanted);
    let (_, texture) = kept.unwrap_or_else(|| {
        let pixmap = paint(picture, wanted.1);
        let image = ColorImage::from_rgba_premultiplied(
            [pixmap.width(), pixmap.height()].map(|side| side as usize),
            pixmap.data(),
        );
        let painted = (wanted, ui.ctx().load_texture("vignette", image, TextureOptions::LINEAR));
        ui.data_mut(|data| data.insert_temp(id, painted.clone()));
        painted
    });
    let rect = ui.add(Image::new((texture.id(), size))).rect;
    ui.painter().rect_stroke(rect, 0, Stroke::new(1.2, INK), StrokeKind::Inside);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_events_scene_fills_its_page() {
        let mut seen = Vec::new();
        for picture in crate::game::Ruleset::base().events.values().map(|event| event.picture) {
            if !seen.contains(&picture) {
                assert!(paint(picture, 124).pixels().iter().all(|pixel| pixel.is_opaque()), "{picture:?}");
                seen.push(picture);
            }
        }
        assert_eq!(seen.len(), 13);
    }
}

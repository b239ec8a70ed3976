//! What stands on a dike: its gate, or else pollard willows and sheep.

use egui::{Pos2, Vec2, vec2};

use crate::game::{Dike, DikeGate, Season};
use crate::grid::Edge;
use crate::ui::art::Art;
use crate::ui::map::camera::{ends, halfway, heading, middle};
use crate::ui::map::land::dike_height;
use crate::ui::map::noise::chance;
use crate::ui::map::props::{Nature, Prop};
use crate::ui::map::scene::Scene;
use crate::ui::map::sprites::Sprite;
use crate::ui::palette;

/// How far a dike strays from its edge, as `dikes.glsl` has it.
fn stray(Pos2 { x, y }: Pos2) -> Vec2 {
    vec2((y * 3.1 + x * 1.3).sin(), (x * 2.9 - y * 1.1).sin()) * 0.032
}

pub(super) fn props(scene: &Scene, edge: Edge, dike: &Dike) -> Vec<Prop> {
    let at = |art| Sprite::new(art, halfway(edge) + stray(halfway(edge)) + vec2(0.0, 0.02));
    let (sprites, nature) = match dike.gate {
        _ if dike.is_breached() => return Vec::new(),
        DikeGate::Closed => (life(scene, edge, dike), Nature::OnDike),
        DikeGate::Open => (vec![at(Art::GateOpen).scaled(1.2)], Nature::Fixed),
        DikeGate::Sluice(dir) => {
            let arrow = at(Art::Arrow).turned(heading(dir).angle()).tinted(palette::DELFT_PALE);
            let arrow = arrow.lifted(heading(dir) * 0.23 - vec2(0.0, 0.06));
            (vec![at(Art::GateShut).scaled(1.2), arrow], Nature::Fixed)
        }
    };
    let built = nature == Nature::Fixed;
    sprites.into_iter().map(|sprite| Prop { sprite, nature, phase: sprite.foot.x, built }).collect()
}

/// Both keep to the landward slope, and clear of the bends at the ends.
fn life(scene: &Scene, edge: Edge, dike: &Dike) -> Vec<Sprite> {
    let ([from, to], [first, _]) = (ends(edge), edge.sides());
    let luck = chance(first, 400 + edge.forward() as u32);
    let landward =
        (halfway(edge) - middle(scene.wet_sides.get(&edge).copied().unwrap_or(first))).normalized();
    let is_winter = scene.season == Season::Winter;
    let (art, size, down_the_slope, places): (_, _, _, &[f32]) = match luck {
        _ if dike.stone && !scene.wet_sides.contains_key(&edge) => return Vec::new(),
        ..0.3 => (if is_winter { Art::WillowWinter } else { Art::Willow }, 0.95, 0.1, &[0.28, 0.5, 0.72]),
        0.7.. if !is_winter => (Art::Sheep, 0.8, 0.07, &[0.38, 0.58]),
        _ => return Vec::new(),
    };
    let lift = vec2(0.0, 0.02 - 0.005 * f32::from(dike_height(dike)));
    let stand = |&along: &f32| {
        let place = from.lerp(to, along);
        let sprite = Sprite::new(art, place + stray(place) + landward * down_the_slope + lift);
        sprite.scaled(size).mirrored((luck * 37.0 + along * 3.0).fract() < 0.5)
    };
    places.iter().map(stand).collect()
}

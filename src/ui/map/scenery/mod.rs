//! What stands on each tile: woods, reeds, farms, mills, towns and the things to be gathered.

mod dikes;
mod structures;

use std::f32::consts::TAU;

use egui::{Color32, Pos2, Vec2, pos2, vec2};

use super::camera::{heading, middle};
use super::land::{is_built, is_marsh};
use super::noise::{chance, scatter};
use super::props::{Nature, Prop};
use super::rivers::Bend;
use super::scene::{Scene, Town};
use super::sprites::Sprite;
use crate::game::{Building, Farm, Mill, Plot, Port, Season, Wetness, WorkId};
use crate::grid::{Dir, Pos};
use crate::mapgen::{Resource, Site, Terrain};
use crate::ui::art::Art;
use crate::ui::palette::hex;

/// From a mill's foot to the hub of its sails.
const HUB: Vec2 = vec2(0.0, -0.38);
/// A town stands back from its tile's middle, to leave room for its name.
const TOWN: Vec2 = vec2(0.0, -0.08);
const WRECKED: Color32 = hex(0x8d8378);

/// Everything that stands in the scene, from the back to the front.
pub(super) fn props(scene: &Scene) -> Vec<Prop> {
    let mut props = Vec::new();
    for (tile, plot) in scene.known() {
        let bend = plot.channel.map(|channel| Bend::new(tile, channel));
        let town = scene.towns.iter().find(|town| town.tile == tile);
        Yard { tile, plot, bend, scene, props: &mut props }.fill(town);
    }
    props.extend(scene.dikes.iter().flat_map(|(&edge, dike)| dikes::props(scene, edge, dike)));
    props.extend(compasses(scene));
    props.sort_by(|a, b| a.foot().y.total_cmp(&b.foot().y));
    props
}

/// Compass roses where the rhumb lines meet, on parchment that is still blank.
fn compasses(scene: &Scene) -> impl Iterator<Item = Prop> {
    const RHUMB_TILES: i32 = 12;
    let is_blank = |corner: &Pos| corner.within(2).all(|tile| scene.plot(tile).is_none());
    let off_border =
        |corner: &Pos| [corner.x, corner.y].iter().all(|&at| at.abs().min((at - scene.side()).abs()) > 1);
    let meetings = Pos::new(1, 1).within(2);
    let corners = meetings
        .map(|at| Pos::new(at.x * RHUMB_TILES + RHUMB_TILES / 2, at.y * RHUMB_TILES + RHUMB_TILES / 2));
    corners.filter(move |corner| is_blank(corner) && off_border(corner)).map(|corner| {
        let rose = Sprite::new(Art::Compass, pos2(corner.x as f32, corner.y as f32));
        Prop { sprite: rose.scaled(1.8).faded(0.55), nature: Nature::Fixed, phase: 0.0, built: true }
    })
}

/// One tile, being filled.
struct Yard<'a> {
    tile: Pos,
    plot: &'a Plot,
    bend: Option<Bend>,
    scene: &'a Scene,
    props: &'a mut Vec<Prop>,
}

impl Yard<'_> {
    fn fill(&mut self, town: Option<&Town>) {
        if let Some(side) = self.plot.pool {
            return self.add(self.at(Art::Pool, heading(side) * 0.17), Nature::Ground);
        }
        match (town, self.plot.building, self.plot.site) {
            (Some(town), ..) => self.town(town),
            (_, Some(Building::Farm(farm)), _) => self.farm(farm),
            (_, Some(Building::Mill(mill)), _) => self.mill(mill),
            (_, Some(Building::Port(port)), _) => self.port(port),
            (_, Some(Building::Structure(structure)), _) => self.structure(structure),
            (.., Some(Site::Village | Site::Capital)) => self.houses(0),
            (.., Some(Site::Ruin)) => self.landmark(self.clear_of_river(Art::Ruin)),
            (.., Some(Site::Lighthouse)) => self.landmark(self.at(Art::Lighthouse, vec2(0.0, 0.25))),
            _ => self.wilds(),
        }
    }

    fn add(&mut self, sprite: Sprite, nature: Nature) {
        let built = is_built(self.plot);
        let phase = chance(self.tile, (sprite.foot.x * 997.0 + sprite.lift.y * 131.0) as u32);
        self.props.push(Prop {
            sprite: sprite.faded(if self.scene.in_sight[self.tile] { 1.0 } else { 0.8 }),
            nature,
            phase,
            built,
        });
    }

    fn at(&self, art: Art, offset: Vec2) -> Sprite {
        Sprite::new(art, middle(self.tile) + offset)
    }

    fn river_distance(&self, offset: Vec2) -> f32 {
        self.bend.map_or(f32::MAX, |bend| bend.nearest(middle(self.tile) + offset).0)
    }

    /// A drawing as near the tile's middle as its river allows.
    fn clear_of_river(&self, art: Art) -> Sprite {
        let spots =
            [vec2(0.0, 0.12), vec2(-0.25, 0.3), vec2(0.25, 0.3), vec2(-0.25, -0.18), vec2(0.25, -0.18)];
        let room = |spot: &Vec2| self.river_distance(*spot).min(0.3);
        self.at(art, spots.into_iter().rev().max_by(|a, b| room(a).total_cmp(&room(b))).unwrap_or_default())
    }

    fn by_season(&self, usual: Art, winter: Art) -> Art {
        if self.scene.season == Season::Winter { winter } else { usual }
    }

    /// Up to `count` of nine well-spread spots, off the river and away from `taken`, each with a number in `0..1`.
    fn spots(&self, count: usize, taken: Option<Pos2>) -> Vec<(Vec2, f32)> {
        let spot = |(step, salt): (Pos, u32)| {
            let stagger = if step.y == 0 { 0.06 } else { -0.03 };
            let offset = vec2(step.x as f32 * 0.27 + stagger, step.y as f32 * 0.26 + 0.1);
            (offset + scatter(self.tile, 200 + salt) * 0.14, chance(self.tile, 220 + salt))
        };
        let hides = |offset: Vec2, foot: Pos2| {
            ((middle(self.tile) + offset - foot) * vec2(1.0, 0.8) - vec2(0.0, 0.06)).length() < 0.27
        };
        let mut spots: Vec<_> = (Pos::new(0, 0).within(1).zip(0..).map(spot))
            .filter(|&(offset, _)| {
                self.river_distance(offset) > 0.16 && !taken.is_some_and(|foot| hides(offset, foot))
            })
            .collect();
        spots.sort_by(|a, b| (a.1 * 64.0).fract().total_cmp(&(b.1 * 64.0).fract()));
        spots.truncate(count);
        spots
    }

    /// A ruin or a lighthouse, which at sea stands on a bank of its own.
    fn landmark(&mut self, sprite: Sprite) {
        let at_sea = self.plot.terrain.is_water() && !self.plot.is_dry();
        if at_sea {
            self.add(Sprite::new(Art::Sandbank, sprite.foot).scaled(1.3), Nature::Fixed);
        }
        self.add(sprite.scaled(1.3), if at_sea { Nature::Fixed } else { Nature::Tall });
    }

    fn houses(&mut self, level: u8) {
        let art = match level {
            0 => self.by_season(Art::Village, Art::VillageWinter),
            1 => self.by_season(Art::City1, Art::City1Winter),
            2 => self.by_season(Art::City2, Art::City2Winter),
            3 => self.by_season(Art::City3, Art::City3Winter),
            _ => self.by_season(Art::City4, Art::City4Winter),
        };
        let size = [1.2, 1.2, 1.12, 1.06, 1.04][usize::from(level.min(4))];
        let green = self
            .at(Art::Green, TOWN - vec2(0.0, 0.3))
            .lifted(vec2(0.0, 0.36))
            .scaled(1.0 + 0.09 * f32::from(level));
        self.add(green.faded(if self.scene.season == Season::Winter { 0.4 } else { 0.9 }), Nature::Ground);
        self.add(self.at(art, TOWN).scaled(size), Nature::Tall);
        if level < 2 && self.scene.in_sight[self.tile] {
            let chimney = if level == 0 { vec2(-0.125, -0.3) } else { vec2(0.165, -0.28) };
            self.smoke(TOWN, chimney);
        }
    }

    fn smoke(&mut self, foot: Vec2, chimney: Vec2) {
        for puff in 0..3 {
            let sprite = self.at(Art::Puff, foot + vec2(0.0, 0.01)).lifted(chimney);
            let phase = puff as f32 / 3.0 + chance(self.tile, 1);
            self.props.push(Prop { sprite, nature: Nature::Smoke, built: false, phase });
        }
    }

    fn town(&mut self, town: &Town) {
        self.houses(town.level);
        let mast = self.at(Art::Pole, vec2(-0.36, -0.14)).scaled(1.4);
        let pennant = self.at(Art::Pennant, vec2(-0.36, -0.14)).lifted(vec2(0.0, -0.35)).scaled(1.15);
        self.add(mast, Nature::Fixed);
        self.add(pennant.tinted(town.colour), Nature::Pennant);
    }

    fn farm(&mut self, farm: Farm) {
        // A run of fields shares a few houses, and the first of them always has one.
        let is_farm = |side| self.scene.plot(self.tile.step(side)).is_some_and(|plot| plot.farm().is_some());
        let luck = chance(self.tile, 8);
        let house = (luck < 0.3 || !(is_farm(Dir::West) || is_farm(Dir::North))).then(|| {
            let art = match (luck * 16.0).fract() {
                ..0.5 => self.by_season(Art::Farmhouse, Art::FarmhouseWinter),
                _ => self.by_season(Art::Barn, Art::BarnWinter),
            };
            self.at(art, scatter(self.tile, 2) * vec2(0.42, 0.2) - vec2(0.03, 0.03)).scaled(1.1)
        });
        if let Some(house) = house {
            self.add(house, Nature::Tall);
        }
        let (art, count, nature) = match self.scene.season {
            _ if farm.ruined_turns > 0 => return,
            Season::Winter => return,
            _ if farm.kind != WorkId::FARM => (Art::Cow, 3, Nature::Grazing),
            Season::Autumn => (Art::Haystack, 3, Nature::Low),
            Season::Summer => (Art::Scarecrow, usize::from(luck > 0.7), Nature::Low),
            Season::Spring => return,
        };
        for (offset, luck) in self.spots(count, house.map(|house| house.foot - vec2(0.0, 0.12))) {
            self.add(self.at(art, offset).scaled(1.1).mirrored(luck < 0.5 && art == Art::Cow), nature);
        }
    }

    /// A quay on land stands out over the deepest water beside it.
    fn port(&mut self, port: Port) {
        let depth_cm = |side: &Dir| self.scene.plot(self.tile.step(*side)).map_or(0, |plot| plot.depth_cm);
        let on_land = self.plot.wetness() <= Wetness::Marsh;
        let seaward = Dir::ALL
            .into_iter()
            .max_by_key(depth_cm)
            .filter(|side| on_land && depth_cm(side) > self.plot.depth_cm);
        let offset = vec2(-0.03, 0.02) + seaward.map_or(Vec2::ZERO, |side| heading(side) * 0.6);
        let quay = self
            .at(Art::Harbour, offset)
            .scaled(if port.kind == WorkId::PORT { 1.05 } else { 1.25 })
            .mirrored(seaward == Some(Dir::West));
        self.add(quay.tinted(if port.wrecked { WRECKED } else { Color32::WHITE }), Nature::Fixed);
    }

    fn mill(&mut self, mill: Mill) {
        let size = if mill.kind == WorkId::WINDMILL { 1.15 } else { 1.42 };
        let outlet = heading(mill.outlet);
        // The mill stands beside a race that runs north, or it would hide it.
        let (foot, beside) = match mill.outlet {
            Dir::North => (vec2(-0.1, 0.24), vec2(0.27, 0.0)),
            Dir::South => (vec2(0.0, 0.12), vec2(0.0, 0.03)),
            Dir::East | Dir::West => (vec2(0.0, 0.22) - outlet * 0.04, vec2(0.0, 0.15)),
        };
        let tint = if mill.wrecked { WRECKED } else { Color32::WHITE };
        let race = self.at(Art::Race, vec2(0.0, -0.5)).lifted(vec2(0.0, 0.5) + beside + outlet * 0.36);
        self.add(race.turned(outlet.angle()).tinted(tint), Nature::Low);
        self.add(self.at(Art::MillBody, foot).scaled(size).tinted(tint), Nature::Tall);
        if let Some(screw) = Art::of_structure(mill.kind) {
            self.add(
                self.at(screw, foot + vec2(0.24, 0.03)).lifted(vec2(0.0, -0.08)).tinted(tint),
                Nature::Low,
            );
        }
        let sails = self.at(Art::MillSails, foot).lifted(HUB * size).scaled(size).tinted(tint);
        if mill.wrecked {
            self.add(
                self.at(Art::MillSails, foot + vec2(0.12, 0.02))
                    .stretched(1.0, 0.45)
                    .turned(0.3)
                    .tinted(tint),
                Nature::Low,
            );
        } else if mill.pumped_tile_cm > 0 && self.scene.in_sight[self.tile] {
            self.add(sails, Nature::Sails);
        } else {
            // Millers leave the sails in a saltire for a long rest.
            self.add(sails.turned(TAU / 8.0), Nature::Fixed);
        }
    }

    fn wilds(&mut self) {
        let taken = self.plot.resource.map(|resource| self.resource(resource));
        match self.plot.terrain {
            Terrain::Forest => self.wood(taken),
            Terrain::Mountain => self.dunes(taken),
            Terrain::Field if self.plot.is_dry() && taken.is_none() && self.plot.earthwork == 0 => {
                self.meadow()
            }
            _ => {}
        }
        if is_marsh(self.plot) {
            let art = if self.scene.season < Season::Autumn { Art::Reeds } else { Art::ReedsDry };
            for (offset, luck) in self.spots(if self.plot.terrain == Terrain::Forest { 4 } else { 5 }, taken)
            {
                self.add(self.at(art, offset).scaled(0.85 + 0.4 * luck).mirrored(luck < 0.5), Nature::Reed);
            }
        }
    }

    /// Returns where it stands.
    fn resource(&mut self, resource: Resource) -> Pos2 {
        let afloat = if self.plot.wetness() > Wetness::Marsh { Nature::Afloat } else { Nature::Fixed };
        let (art, nature) = match resource {
            Resource::Fruit => (self.by_season(Art::Fruit, Art::FruitWinter), Nature::Tall),
            Resource::Crop => (Art::Crop, Nature::Low),
            Resource::Spores => (Art::Spores, Nature::Low),
            Resource::Animal => (Art::Animal, Nature::Low),
            Resource::Metal => (Art::BogIron, Nature::Low),
            Resource::Fish => (Art::Fish, afloat),
            Resource::Whale => (Art::Whale, afloat),
            Resource::Starfish => (Art::Starfish, Nature::Fixed),
            Resource::Aquacrop => (Art::Aquacrop, afloat),
        };
        let in_wood = self.plot.terrain == Terrain::Forest && self.bend.is_none();
        let sprite =
            if in_wood { self.at(art, vec2(0.0, 0.3)) } else { self.clear_of_river(art) }.scaled(1.2);
        let swims = matches!(resource, Resource::Fish | Resource::Whale);
        if !swims || afloat == Nature::Afloat {
            self.add(sprite.mirrored(swims && chance(self.tile, 3) < 0.5), nature);
        }
        sprite.foot
    }

    fn tree(&self, luck: f32) -> Art {
        let [oak, poplar] = match self.scene.season {
            Season::Spring => [Art::OakSpring, Art::PoplarSpring],
            Season::Summer => [Art::OakSummer, Art::PoplarSummer],
            Season::Autumn => [Art::OakAutumn, Art::PoplarAutumn],
            Season::Winter => [Art::OakWinter, Art::PineWinter],
        };
        let pines = 0.08 * f32::from(self.plot.altitude);
        match luck {
            _ if luck < pines => self.by_season(Art::Pine, Art::PineWinter),
            0.72.. => poplar,
            _ => oak,
        }
    }

    /// A close grove, so that a wood reads as one tile. It draws back from whatever is to be gathered in it.
    fn wood(&mut self, taken: Option<Pos2>) {
        const GROVE: [[f32; 2]; 6] =
            [[-0.12, -0.08], [0.14, -0.1], [-0.26, 0.1], [0.27, 0.09], [0.0, 0.13], [-0.12, 0.29]];
        let flip = vec2(if chance(self.tile, 7) < 0.5 { -1.0 } else { 1.0 }, 1.0);
        let count = match taken {
            _ if is_marsh(self.plot) => 3,
            Some(_) => 4,
            None => GROVE.len(),
        };
        let back = if taken.is_some() { vec2(0.0, -0.1) } else { Vec2::ZERO };
        for (spot, salt) in GROVE[..count].iter().zip(300..) {
            let offset = Vec2::from(spot) * flip + back + scatter(self.tile, salt) * 0.08;
            let luck = chance(self.tile, salt + 20);
            let shade = Color32::WHITE.lerp_to_gamma(hex(0xd0dcc8), (luck * 13.0).fract());
            if self.river_distance(offset) > 0.14 {
                let tree = self.at(self.tree(luck), offset).scaled(1.15 + 0.25 * (luck * 7.0).fract());
                self.add(tree.tinted(shade), Nature::Tree);
            }
        }
    }

    fn dunes(&mut self, taken: Option<Pos2>) {
        let offset = if taken.is_some() {
            vec2(-0.02, -0.06)
        } else {
            vec2(-0.02, 0.14) + scatter(self.tile, 4) * 0.06
        };
        if self.bend.is_none() {
            let dune = self.at(self.by_season(Art::Dune, Art::DuneWinter), offset);
            self.add(dune.scaled(1.1 + 0.12 * chance(self.tile, 5)), Nature::Fixed);
        }
    }

    fn meadow(&mut self) {
        let luck = chance(self.tile, 6);
        let (art, count, nature) = match self.scene.season {
            Season::Winter => return,
            _ if self.plot.is_polder() => (Art::Cow, usize::from(luck < 0.5), Nature::Grazing),
            _ if luck < 0.16 && self.plot.claim.is_some() => (Art::Sheep, 3, Nature::Grazing),
            Season::Spring | Season::Summer if luck > 0.6 => (Art::Flowers, 2, Nature::Reed),
            _ => (Art::Grass, 2, Nature::Reed),
        };
        for (offset, luck) in self.spots(count, None) {
            self.add(self.at(art, offset).scaled(1.1).mirrored(luck < 0.5), nature);
        }
    }
}

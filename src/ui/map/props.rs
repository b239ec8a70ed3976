//! What stands on each tile: woods, reeds, farms, mills, towns and the things to be gathered.

use std::f32::consts::TAU;

use egui::{Color32, Pos2, Vec2, remap_clamp, vec2};

use super::camera::{halfway, heading, middle};
use super::land::is_marsh;
use super::noise::{chance, scatter};
use super::rivers::Bend;
use super::scene::{Scene, Town};
use super::sprites::Sprite;
use super::waters::Waters;
use super::weather::{DETAIL_ZOOM, Weather};
use crate::game::{Building, Dike, DikeGate, Farm, Mill, Plot, Season, Wetness};
use crate::grid::{Edge, Pos};
use crate::mapgen::{Resource, Site, Terrain};
use crate::ui::art::Art;
use crate::ui::palette::{self, hex};

/// From a mill's foot to the hub of its sails.
const HUB: Vec2 = vec2(0.0, -0.38);
const WRECKED: Color32 = hex(0x8d8378);
const UNDER_WATER: Color32 = hex(0xb4d2e6);

/// How a thing moves, and what a flood does to it.
#[derive(Clone, Copy, PartialEq)]
enum Nature {
    /// Always there.
    Fixed,
    /// Stands in a flood up to its knees.
    Tall,
    /// Bends in the wind, and stands in a flood.
    Tree,
    /// Goes under in a flood.
    Low,
    /// Bends in the wind, goes under, and is left out when far away.
    Reed,
    /// Ambles, goes under, and is left out when far away.
    Grazing,
    /// Bobs.
    Afloat,
    Sails,
    Pennant,
    Smoke,
}

#[derive(Clone, Copy)]
pub(super) struct Prop {
    sprite: Sprite,
    nature: Nature,
    /// Keeps like things out of step.
    phase: f32,
}

impl Prop {
    pub(super) fn foot(&self) -> Pos2 {
        self.sprite.foot
    }

    /// The prop at this moment.
    pub(super) fn sprite(&self, weather: &Weather, waters: &Waters, zoom: f32) -> Sprite {
        let Self { sprite, nature, phase } = *self;
        let depth = waters.depth_at(sprite.foot);
        let gust = (weather.blown * 1.4 - sprite.foot.x * 0.9 + phase * 2.0).sin() * (1.0 + weather.storm);
        let small =
            |sprite: Sprite| sprite.faded(remap_clamp(zoom, DETAIL_ZOOM..=DETAIL_ZOOM + 8.0, 0.0..=1.0));
        let low = |sprite: Sprite, drowns_at: f32| sprite.faded((drowns_at - depth) * 6.0);
        let slow = (weather.seconds * 0.25 + phase * TAU).sin();
        match nature {
            Nature::Fixed => sprite,
            Nature::Tall => standing_in(sprite, depth),
            Nature::Tree => standing_in(sprite.turned(gust * 0.018 + weather.storm * 0.08), depth),
            Nature::Low => low(sprite, 0.8),
            Nature::Reed => small(low(sprite.turned(gust * 0.07 + weather.storm * 0.25), 0.8)),
            Nature::Grazing => small(low(sprite.lifted(vec2(slow * 0.025, 0.0)), 0.3)),
            Nature::Afloat => {
                sprite.lifted(vec2(slow * 0.05, (weather.seconds * 1.5 + phase * TAU).sin() * 0.01))
            }
            Nature::Sails => sprite.turned(phase * TAU - weather.blown * 1.3),
            Nature::Pennant => {
                sprite.stretched(0.92 + 0.08 * (weather.blown * 6.0).sin(), 1.0).turned(gust * 0.07)
            }
            Nature::Smoke => {
                let age = (weather.seconds * 0.25 + phase).fract();
                let risen = sprite.lifted(vec2(0.12 * age * age, -0.2 * age)).scaled(0.2 + 0.4 * age);
                small(risen.faded(2.4 * age * (1.0 - age) * (1.0 - weather.storm)))
            }
        }
    }
}

fn standing_in(sprite: Sprite, depth: f32) -> Sprite {
    let flood = remap_clamp(depth, 0.45..=1.2, 0.0..=1.0);
    Sprite { sunk: flood * 0.13, ..sprite.tinted(Color32::WHITE.lerp_to_gamma(UNDER_WATER, flood * 0.7)) }
}

/// Everything that stands in the scene, from the back to the front.
pub(super) fn of(scene: &Scene) -> Vec<Prop> {
    let mut props = Vec::new();
    for (tile, plot) in scene.known() {
        let bend = plot.channel.map(|channel| Bend::new(tile, channel));
        let town = scene.towns.iter().find(|town| town.tile == tile);
        Yard { tile, plot, bend, season: scene.season, in_sight: scene.in_sight[tile], props: &mut props }
            .fill(town);
    }
    props.extend(scene.dikes.iter().flat_map(|(&edge, dike)| gate(edge, dike)));
    props.sort_by(|a, b| a.foot().y.total_cmp(&b.foot().y));
    props
}

fn gate(edge: Edge, dike: &Dike) -> Vec<Prop> {
    let at = |art| Sprite::new(art, halfway(edge) + vec2(0.0, 0.02));
    let sprites = match dike.gate {
        _ if dike.is_breached() => vec![],
        DikeGate::Closed => vec![],
        DikeGate::Open => vec![at(Art::GateOpen).scaled(1.2)],
        DikeGate::Sluice(dir) => {
            let arrow = at(Art::Arrow).turned(heading(dir).angle()).tinted(palette::DELFT_PALE);
            vec![at(Art::GateShut).scaled(1.2), arrow.lifted(heading(dir) * 0.23 - vec2(0.0, 0.06))]
        }
    };
    sprites.into_iter().map(|sprite| Prop { sprite, nature: Nature::Fixed, phase: 0.0 }).collect()
}

/// One tile, being filled.
struct Yard<'a> {
    tile: Pos,
    plot: &'a Plot,
    bend: Option<Bend>,
    season: Season,
    in_sight: bool,
    props: &'a mut Vec<Prop>,
}

impl Yard<'_> {
    fn fill(&mut self, town: Option<&Town>) {
        match (town, self.plot.building, self.plot.site) {
            (Some(town), ..) => self.town(town),
            (_, Some(Building::Farm(farm)), _) => self.farm(farm),
            (_, Some(Building::Mill(mill)), _) => self.mill(mill),
            (_, Some(Building::Port(port)), _) => {
                let quay =
                    self.at(Art::Harbour, vec2(-0.03, 0.02)).scaled(if port.harbour { 1.25 } else { 1.05 });
                self.add(quay.tinted(if port.wrecked { WRECKED } else { Color32::WHITE }), Nature::Fixed);
            }
            (.., Some(Site::Village | Site::Capital)) => self.houses(0),
            (.., Some(Site::Ruin)) => self.add(self.clear_of_river(Art::Ruin).scaled(1.3), Nature::Fixed),
            (.., Some(Site::Lighthouse)) => {
                self.add(self.at(Art::Lighthouse, vec2(0.0, 0.25)).scaled(1.35), Nature::Fixed);
            }
            _ => self.wilds(),
        }
    }

    fn add(&mut self, sprite: Sprite, nature: Nature) {
        let phase = chance(self.tile, (sprite.foot.x * 997.0 + sprite.lift.y * 131.0) as u32);
        self.props.push(Prop { sprite: sprite.faded(if self.in_sight { 1.0 } else { 0.8 }), nature, phase });
    }

    fn at(&self, art: Art, offset: Vec2) -> Sprite {
        Sprite::new(art, middle(self.tile) + offset)
    }

    fn from_river(&self, offset: Vec2) -> f32 {
        self.bend.map_or(f32::MAX, |bend| bend.nearest(middle(self.tile) + offset).0)
    }

    /// A drawing as near the tile's middle as its river allows.
    fn clear_of_river(&self, art: Art) -> Sprite {
        let spots =
            [vec2(0.0, 0.12), vec2(-0.25, 0.3), vec2(0.25, 0.3), vec2(-0.25, -0.18), vec2(0.25, -0.18)];
        let room = |spot: &Vec2| self.from_river(*spot).min(0.3);
        self.at(art, spots.into_iter().rev().max_by(|a, b| room(a).total_cmp(&room(b))).unwrap_or_default())
    }

    fn by_season(&self, usual: Art, winter: Art) -> Art {
        if self.season == Season::Winter { winter } else { usual }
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
                self.from_river(offset) > 0.16 && !taken.is_some_and(|foot| hides(offset, foot))
            })
            .collect();
        spots.sort_by(|a, b| (a.1 * 64.0).fract().total_cmp(&(b.1 * 64.0).fract()));
        spots.truncate(count);
        spots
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
        self.add(self.at(art, Vec2::ZERO).scaled(size), Nature::Tall);
        if level < 2 && self.in_sight {
            let chimney = if level == 0 { vec2(-0.125, -0.3) } else { vec2(0.165, -0.28) };
            for puff in 0..3 {
                let sprite = self.at(Art::Puff, vec2(0.0, 0.01)).lifted(chimney);
                self.props.push(Prop {
                    sprite,
                    nature: Nature::Smoke,
                    phase: puff as f32 / 3.0 + chance(self.tile, 1),
                });
            }
        }
    }

    fn town(&mut self, town: &Town) {
        self.houses(town.level);
        let mast = self.at(Art::Pole, vec2(-0.36, -0.08)).scaled(1.4);
        let pennant = self.at(Art::Pennant, vec2(-0.36, -0.08)).lifted(vec2(0.0, -0.35)).scaled(1.15);
        self.add(mast, Nature::Fixed);
        self.add(pennant.tinted(palette::nation(town.owner.index())), Nature::Pennant);
    }

    fn farm(&mut self, farm: Farm) {
        let side = if chance(self.tile, 2) < 0.5 { -1.0 } else { 1.0 };
        let house =
            self.at(self.by_season(Art::Farmhouse, Art::FarmhouseWinter), vec2(0.2 * side - 0.02, -0.1));
        self.add(house.scaled(1.1), Nature::Tall);
        let (art, count, nature) = match self.season {
            _ if farm.ruined_turns > 0 => return,
            Season::Winter => return,
            _ if farm.dairy => (Art::Cow, 3, Nature::Grazing),
            Season::Autumn => (Art::Haystack, 3, Nature::Low),
            Season::Spring | Season::Summer => (Art::Cow, 1, Nature::Grazing),
        };
        for (offset, luck) in self.spots(count, Some(house.foot - vec2(0.0, 0.12))) {
            self.add(self.at(art, offset).scaled(1.1).mirrored(luck < 0.5 && art == Art::Cow), nature);
        }
    }

    fn mill(&mut self, mill: Mill) {
        let size = if mill.great { 1.42 } else { 1.15 };
        let outlet = heading(mill.outlet);
        let foot = vec2(0.0, 0.2) - outlet * 0.04;
        let tint = if mill.wrecked { WRECKED } else { Color32::WHITE };
        let race = self
            .at(Art::Race, vec2(0.0, -0.5))
            .lifted(vec2(0.0, 0.5) + vec2(0.0, 0.14) * outlet.x.abs() + outlet * 0.3);
        self.add(race.turned(outlet.angle()).tinted(tint), Nature::Fixed);
        self.add(self.at(Art::MillBody, foot).scaled(size).tinted(tint), Nature::Tall);
        let sails = self.at(Art::MillSails, foot).lifted(HUB * size).scaled(size).tinted(tint);
        if mill.wrecked {
            self.add(
                self.at(Art::MillSails, foot + vec2(0.12, 0.02))
                    .stretched(1.0, 0.45)
                    .turned(0.3)
                    .tinted(tint),
                Nature::Low,
            );
        } else if mill.pumped_tile_cm > 0 && self.in_sight {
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
        if is_marsh(self.plot) && self.plot.terrain != Terrain::Forest {
            let art = if self.season < Season::Autumn { Art::Reeds } else { Art::ReedsDry };
            for (offset, luck) in self.spots(5, taken) {
                self.add(self.at(art, offset).scaled(0.85 + 0.4 * luck).mirrored(luck < 0.5), Nature::Reed);
            }
        }
    }

    /// Returns where it stands.
    fn resource(&mut self, resource: Resource) -> Pos2 {
        let afloat = if self.plot.wetness() > Wetness::Marsh { Nature::Afloat } else { Nature::Fixed };
        let (art, nature) = match resource {
            Resource::Fruit => (Art::Fruit, Nature::Tall),
            Resource::Crop => (Art::Crop, Nature::Low),
            Resource::Spores => (Art::Spores, Nature::Low),
            Resource::Animal => (Art::Animal, Nature::Low),
            Resource::Metal => (Art::BogIron, Nature::Low),
            Resource::Fish => (Art::Fish, afloat),
            Resource::Whale => (Art::Whale, afloat),
            Resource::Starfish => (Art::Starfish, Nature::Fixed),
            Resource::Aquacrop => (Art::Aquacrop, afloat),
        };
        let sprite = self.clear_of_river(art).scaled(1.2);
        let swims = matches!(resource, Resource::Fish | Resource::Whale);
        if !swims || afloat == Nature::Afloat {
            self.add(sprite.mirrored(swims && chance(self.tile, 3) < 0.5), nature);
        }
        sprite.foot
    }

    fn tree(&self, luck: f32) -> Art {
        let [oak, poplar] = match self.season {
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

    fn wood(&mut self, taken: Option<Pos2>) {
        for (offset, luck) in self.spots(7, taken) {
            let shade = Color32::WHITE.lerp_to_gamma(hex(0xd0dcc8), (luck * 13.0).fract());
            let tree = self.at(self.tree(luck), offset).scaled(1.0 + 0.28 * (luck * 7.0).fract());
            self.add(tree.tinted(shade), Nature::Tree);
        }
    }

    fn dunes(&mut self, taken: Option<Pos2>) {
        let offset =
            if taken.is_some() { vec2(0.0, -0.1) } else { vec2(0.0, 0.14) + scatter(self.tile, 4) * 0.1 };
        if self.bend.is_none() {
            let dune = self.at(self.by_season(Art::Dune, Art::DuneWinter), offset);
            self.add(dune.scaled(1.2 + 0.2 * chance(self.tile, 5)), Nature::Fixed);
        }
    }

    fn meadow(&mut self) {
        let luck = chance(self.tile, 6);
        let (art, count, nature) = match self.season {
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

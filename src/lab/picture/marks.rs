//! Lines, shapes and text on top of a map. The window draws them with egui and the exports with resvg.

use super::colours::{BRICK, CREAM, CURVES, DELFT, GOLD, INK, Rgba, SOIL, faded};
use super::paint::swatches;
use super::scale::Scale;
use super::viewport::{Spot, Viewport};
use crate::grid::{Dir, Edge, Pos};
use crate::lab::raster::{Block, Frame};
use crate::lab::run::Snapshot;
use crate::lab::scene::{Mill, Region, Section, SupplyKind, chains};
use crate::lab::units::{length, round_down};
use crate::lab::words;
use crate::water::Gate;

/// The width and height of [`legend`].
pub const LEGEND_SIZE: [f32; 2] = [260.0, 50.0];

/// Something drawn.
#[derive(Clone, Debug, PartialEq)]
pub enum Mark {
    /// A line through spots, with its width.
    Line(Vec<Spot>, f32, Rgba),
    /// A convex shape.
    Shape(Vec<Spot>, Rgba),
    /// A disc, with its radius.
    Disc(Spot, f32, Rgba),
    /// A line of text, which is centred on its spot's height.
    Text(Spot, String, Lettering),
}

/// How text is set.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Lettering {
    /// The height of its type.
    pub size: f32,
    /// Its colour.
    pub colour: Rgba,
    /// Which part of it lies on its spot.
    pub anchor: Anchor,
    /// Whether it is set in the heading face.
    pub heading: bool,
    /// Whether it has a pale outline, to stand out from a map.
    pub halo: bool,
}

/// A place along a line of text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Anchor {
    /// Its left end.
    Start,
    /// Its middle.
    Middle,
    /// Its right end.
    End,
}

impl Lettering {
    /// Plain ink.
    pub const fn plain(size: f32, anchor: Anchor) -> Self {
        Self { size, colour: INK, anchor, heading: false, halo: false }
    }

    /// A title.
    pub const fn title(size: f32) -> Self {
        Self { colour: BRICK, heading: true, ..Self::plain(size, Anchor::Start) }
    }
}

impl Mark {
    /// A filled rectangle.
    pub fn rectangle([left, top]: Spot, [right, bottom]: Spot, colour: Rgba) -> Self {
        Self::Shape(vec![[left, top], [right, top], [right, bottom], [left, bottom]], colour)
    }

    /// The outline of a rectangle.
    pub fn outline([left, top]: Spot, [right, bottom]: Spot, width: f32, colour: Rgba) -> Self {
        Self::Line(
            vec![[left, top], [right, top], [right, bottom], [left, bottom], [left, top]],
            width,
            colour,
        )
    }
}

/// The colour of a gauge's pin and of its curve.
pub fn gauge_colour(index: usize) -> Rgba {
    CURVES[index % CURVES.len()]
}

/// A colour bar with its heading and its values, from the origin.
pub fn legend(scale: &Scale) -> Vec<Mark> {
    const STEPS: usize = 52;
    let ([width, _], top, bottom) = (LEGEND_SIZE, 19.0, 31.0);
    let mut marks = vec![Mark::Text([0.0, 7.0], scale.heading(), Lettering::plain(16.0, Anchor::Start))];
    for (step, colour) in swatches(scale, STEPS).enumerate() {
        let left = width * step as f32 / STEPS as f32;
        // Each reaches under the next, so that no seam shows.
        marks.push(Mark::rectangle(
            [left, top],
            [(left + 2.0 * width / STEPS as f32).min(width), bottom],
            colour,
        ));
    }
    marks.push(Mark::outline([0.0, top], [width, bottom], 1.0, INK));
    let anchors = [Anchor::Start, Anchor::Middle, Anchor::Middle, Anchor::Middle, Anchor::End];
    for ((share, label), anchor) in scale.ticks().into_iter().zip(anchors) {
        marks.push(Mark::Line(vec![[share * width, bottom], [share * width, bottom + 4.0]], 1.0, INK));
        marks.push(Mark::Text([share * width, bottom + 12.0], label, Lettering::plain(14.0, anchor)));
    }
    marks
}

/// A bar of a round length, which ends at the origin.
pub fn scale_bar(viewport: &Viewport) -> Vec<Mark> {
    let metres = round_down(130.0 * viewport.unit_m);
    let width = (metres / viewport.unit_m) as f32;
    let lettering = Lettering { halo: true, ..Lettering::plain(14.0, Anchor::Middle) };
    vec![
        Mark::rectangle([-width, -5.0], [0.0, 0.0], CREAM),
        Mark::rectangle([-width, -5.0], [-width / 2.0, 0.0], INK),
        Mark::outline([-width, -5.0], [0.0, 0.0], 1.0, INK),
        Mark::Text([-width / 2.0, -15.0], length(metres), lettering),
    ]
}

/// Dikes, sluices, drains, outflows, inflows, mills, sections and gauges. The mills' sails stand at `sail_turn` radians.
pub fn works(snapshot: &Snapshot, viewport: &Viewport, sail_turn: f32) -> Vec<Mark> {
    let (works, place) = (&snapshot.works, Placer { frame: snapshot.exact_frame, viewport });
    let mut marks = Vec::new();
    let with_gate = |shut: bool| {
        works
            .barriers
            .iter()
            .filter(move |(_, barrier)| (barrier.gate == Gate::Shut) == shut)
            .map(|(&edge, _)| edge)
    };
    let dikes = place.chains(with_gate(true));
    for (width, colour) in [(5.0, INK), (3.0, BRICK)] {
        marks.extend(dikes.iter().map(|line| Mark::Line(line.clone(), width, colour)));
    }
    let sluices = place.chains(with_gate(false));
    for (width, colour) in [(8.0, INK), (5.5, GOLD)] {
        marks.extend(sluices.iter().map(|line| Mark::Line(line.clone(), width, colour)));
    }
    for (region, colour) in
        works.drains.iter().map(|it| (it, INK)).chain(works.outflows.iter().map(|it| (&it.region, DELFT)))
    {
        marks.extend(
            region
                .blocks()
                .iter()
                .map(|block| place.corners(block))
                .map(|[from, to]| Mark::rectangle(from, to, faded(colour, 110))),
        );
        marks.extend(place.outline(region, colour));
    }
    // Rain and soil that cover the whole map need no outline.
    let everything = Region::from(snapshot.exact_frame.block(snapshot.exact_frame.extent()));
    for supply in works.supplies.iter().filter(|it| it.kind != SupplyKind::Inflow && it.region != everything)
    {
        marks.extend(
            place.outline(&supply.region, if supply.kind == SupplyKind::Rain { DELFT } else { SOIL }),
        );
    }
    marks.extend(
        works.sections.iter().enumerate().flat_map(|(index, it)| section(it, gauge_colour(index), &place)),
    );
    for inflow in works.supplies.iter().filter(|supply| supply.kind == SupplyKind::Inflow) {
        let middle = place.middle(&inflow.region.bounds());
        marks.extend(
            [(8.0, CREAM), (6.5, DELFT), (4.0, CREAM), (2.5, DELFT)].map(|(r, it)| Mark::Disc(middle, r, it)),
        );
    }
    marks.extend(works.mills.iter().flat_map(|it| mill(it, &place, sail_turn)));
    for (index, gauge) in works.gauges.iter().enumerate() {
        let at @ [x, y] = place.middle(&Block::cell(gauge.cell));
        let (anchor, aside) =
            if x > viewport.size[0] - 90.0 { (Anchor::End, -9.0) } else { (Anchor::Start, 9.0) };
        // Alternate heights keep the names of close neighbours apart.
        let label = [x + aside, if index % 2 == 0 { y - 8.0 } else { y + 8.0 }];
        marks.extend([Mark::Disc(at, 6.0, CREAM), Mark::Disc(at, 4.2, gauge_colour(index))]);
        marks.push(Mark::Text(
            label,
            words::name(&gauge.name),
            Lettering { halo: true, ..Lettering::plain(15.0, anchor) },
        ));
    }
    marks
}

/// A section's line, with a tick to the side that counts as positive, and its name.
fn section(section: &Section, colour: Rgba, place: &Placer) -> Vec<Mark> {
    let Some(middle) = section.steps.get(section.steps.len() / 2) else { return Vec::new() };
    let (at @ [x, y], (east, south)) =
        (halfway(middle.corners().map(|it| place.corner(it))), middle.across.offset());
    let mut lines = place.chains(section.steps.iter().map(|step| step.face()));
    lines.push(vec![at, [x + 9.0 * east as f32, y + 9.0 * south as f32]]);
    let strokes = [(4.0, CREAM), (2.0, colour)]
        .into_iter()
        .flat_map(|(width, colour)| lines.iter().map(move |line| Mark::Line(line.clone(), width, colour)));
    let ([x, y], lettering) =
        (lines[0][0], Lettering { halo: true, ..Lettering::plain(15.0, Anchor::Middle) });
    let label = [x.clamp(30.0, (place.viewport.size[0] - 30.0).max(30.0)), (y - 10.0).max(10.0)];
    strokes.chain([Mark::Text(label, words::name(&section.name), lettering)]).collect()
}

fn mill(mill: &Mill, place: &Placer, sail_turn: f32) -> Vec<Mark> {
    let ([x, y], [from, to]) = (place.middle(&mill.block), place.corners(&mill.block));
    let (dx, dy) = mill.towards.offset();
    let half_length = if matches!(mill.towards, Dir::East | Dir::West) { to[0] - x } else { y - from[1] };
    let along = |ahead: f32, aside: f32| {
        [x + dx as f32 * ahead - dy as f32 * aside, y + dy as f32 * ahead + dx as f32 * aside]
    };
    let tip = half_length.max(14.0) + 6.0;
    let hub = [x, y - 15.0];
    let mut marks = vec![
        Mark::Line(vec![along(-half_length, 0.0), along(tip - 6.0, 0.0)], 3.0, CREAM),
        Mark::Shape(vec![along(tip + 2.0, 0.0), along(tip - 7.0, 5.5), along(tip - 7.0, -5.5)], CREAM),
        Mark::Shape(
            vec![[x - 8.0, y + 6.0], [x - 4.5, y - 17.0], [x + 4.5, y - 17.0], [x + 8.0, y + 6.0]],
            INK,
        ),
        Mark::Shape(
            vec![[x - 6.3, y + 4.7], [x - 3.3, y - 15.5], [x + 3.3, y - 15.5], [x + 6.3, y + 4.7]],
            BRICK,
        ),
    ];
    for quarter in 0..4 {
        let (sin, cos) = (sail_turn + quarter as f32 * std::f32::consts::FRAC_PI_2).sin_cos();
        let on_sail =
            |out: f32, aside: f32| [hub[0] + cos * out - sin * aside, hub[1] + sin * out + cos * aside];
        let cloth = vec![on_sail(4.0, 0.0), on_sail(17.0, 0.0), on_sail(17.0, 5.0), on_sail(4.0, 4.0)];
        marks.push(Mark::Shape(cloth.clone(), CREAM));
        marks.push(Mark::Line([vec![hub], cloth[1..].to_vec(), vec![cloth[0]]].concat(), 1.0, INK));
    }
    marks
}

/// Finds the spots of cells and faces.
struct Placer<'a> {
    frame: Frame,
    viewport: &'a Viewport,
}

impl Placer<'_> {
    fn corner(&self, Pos { x, y }: Pos) -> Spot {
        self.viewport.spot(self.frame.to_point([x.into(), y.into()]))
    }

    fn corners(&self, Block { columns, rows }: &Block) -> [Spot; 2] {
        [Pos::new(columns.start, rows.start), Pos::new(columns.end, rows.end)].map(|pos| self.corner(pos))
    }

    fn middle(&self, block: &Block) -> Spot {
        halfway(self.corners(block))
    }

    /// Faces joined into lines. A line runs through the faces' middles and is eased, so that no staircase shows.
    fn chains(&self, faces: impl Iterator<Item = Edge>) -> Vec<Vec<Spot>> {
        let eased = |corners: Vec<Pos>| {
            let spots = Vec::from_iter(corners.into_iter().map(|corner| self.corner(corner)));
            let middles = spots.windows(2).map(|pair| halfway([pair[0], pair[1]]));
            let mut line =
                Vec::from_iter([spots[0]].into_iter().chain(middles).chain([spots[spots.len() - 1]]));
            for index in 2..line.len() - 2 {
                line[index] = halfway([line[index], halfway([line[index - 1], line[index + 1]])]);
            }
            line
        };
        chains(faces).into_iter().map(eased).collect()
    }

    /// A thin line around a region.
    fn outline(&self, region: &Region, colour: Rgba) -> impl Iterator<Item = Mark> {
        self.chains(region.outline()).into_iter().map(move |line| Mark::Line(line, 1.3, colour))
    }
}

fn halfway([from, to]: [Spot; 2]) -> Spot {
    [from[0].midpoint(to[0]), from[1].midpoint(to[1])]
}

/// Short lines that follow the current from an even scatter of spots, longer where it is faster, each with a head.
pub fn flow_lines(snapshot: &Snapshot, viewport: &Viewport, scale: &Scale) -> Vec<Mark> {
    const SPACING: f32 = 22.0;
    const STEP: f32 = 3.0;
    let heading = |spot: Spot| {
        let (_, sample) = snapshot.at(viewport.point(spot))?;
        let ([east, north], speed) = (sample.velocity, scale.view.value(sample, 0.0)?);
        (speed > 0.01).then(|| ([east / speed, -north / speed], speed))
    };
    let follow = |start: Spot| {
        let steps = 3 + (10.0 * scale.share(heading(start)?.1)) as usize;
        let onward = |&[x, y]: &Spot| heading([x, y]).map(|([dx, dy], _)| [x + STEP * dx, y + STEP * dy]);
        let line: Vec<_> = std::iter::successors(Some(start), onward).take(steps).collect();
        let [.., [x0, y0], [x, y]] = line[..] else { return None };
        let (dx, dy) = (x - x0, y - y0);
        let head = vec![
            [x + dx, y + dy],
            [x - 0.6 * dx - 0.7 * dy, y - 0.6 * dy + 0.7 * dx],
            [x - 0.6 * dx + 0.7 * dy, y - 0.6 * dy - 0.7 * dx],
        ];
        Some([Mark::Line(line, 1.1, faded(CREAM, 220)), Mark::Shape(head, CREAM)])
    };
    let [columns, rows] = viewport.size.map(|side| (side / SPACING) as usize);
    let spots = (0..rows).flat_map(|row| {
        (0..columns).map(move |column| [column as f32 + 0.25 + 0.5 * (row % 2) as f32, row as f32 + 0.5])
    });
    spots.filter_map(|spot| follow(spot.map(|along| along * SPACING))).flatten().collect()
}

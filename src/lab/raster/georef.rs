//! Between a file's own cells and coordinates, and the square cells in true metres that the solver needs.

use serde::{Deserialize, Serialize};

use super::{Frame, Point, System};
use crate::grid::Pos;
use crate::lab::limits::CELL_SIZE_M;
use crate::lab::problem::{Result, require};
use crate::lab::units::short;
use crate::language::{decimal, phrase, say};
use crate::water::MAX_SIDE;

/// The map from a column and a row to coordinates: `x = a·column + b·row + c` and `y = d·column + e·row + f`.
pub type Affine = [f64; 6];

/// Lengths that differ by less than this share are left as they are. Every national grid is truer.
const CLOSE_ENOUGH: f64 = 0.01;

/// Where the cells of a file lie, in its own coordinates.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Layout {
    /// Its columns and rows.
    pub size: (i32, i32),
    /// For the outer corner of each cell.
    pub affine: Affine,
}

impl Layout {
    pub(super) fn checked(size: (i32, i32), affine @ [a, b, c, d, e, f]: Affine) -> Result<Self> {
        require!(
            [c, f].iter().all(|it| it.abs() < 1e9),
            "lab-georef-corner",
            x = c.to_string(),
            y = f.to_string()
        );
        require!(
            (a * e - b * d).is_normal() && [a, b, d, e].iter().all(|it| it.abs() < 1e9),
            "lab-georef-cell-size",
            across = a.to_string(),
            down = (-e).to_string()
        );
        Ok(Self { size, affine })
    }

    fn to_point(self, [column, row]: [f64; 2]) -> Point {
        let [a, b, c, d, e, f] = self.affine;
        [a * column + b * row + c, d * column + e * row + f]
    }

    pub(super) fn centre(&self, pos: Pos) -> Point {
        self.to_point([f64::from(pos.x) + 0.5, f64::from(pos.y) + 0.5])
    }

    /// The cell that holds a point. The outline belongs to the cells inside it.
    pub(super) fn cell_at(&self, [x, y]: Point) -> Option<Pos> {
        let [a, b, c, d, e, f] = self.affine;
        let index = |along: f64, count: i32| {
            let along = along / (a * e - b * d);
            (-1e-4..=f64::from(count) + 1e-4).contains(&along).then(|| (along as i32).min(count - 1))
        };
        Some(Pos::new(
            index(e * (x - c) - b * (y - f), self.size.0)?,
            index(a * (y - f) - d * (x - c), self.size.1)?,
        ))
    }

    fn corners(&self) -> [Point; 4] {
        let [width, height] = [self.size.0, self.size.1].map(f64::from);
        [[0.0, 0.0], [width, 0.0], [0.0, height], [width, height]].map(|corner| self.to_point(corner))
    }

    /// West, south, east and north.
    fn extent(&self) -> [f64; 4] {
        let widen = |[west, south, east, north]: [f64; 4], [x, y]: Point| {
            [west.min(x), south.min(y), east.max(x), north.max(y)]
        };
        self.corners().into_iter().fold([f64::MAX, f64::MAX, f64::MIN, f64::MIN], widen)
    }

    /// Whether its rows run from west to east, whichever comes first.
    pub(super) fn is_upright(&self) -> bool {
        let [a, b, _, d, ..] = self.affine;
        a > 0.0 && b.abs().max(d.abs()) <= 1e-9 * a
    }

    /// Whether another has the same cells, to a hundredth of one.
    pub(super) fn matches(&self, other: &Self) -> bool {
        let [a, b, _, d, e, _] = self.affine;
        let slack = [a.hypot(b), d.hypot(e)].map(|side| 0.01 * side);
        let is_close =
            |(one, other): (Point, Point)| (0..2).all(|axis| (one[axis] - other[axis]).abs() <= slack[axis]);
        self.size == other.size && self.corners().into_iter().zip(other.corners()).all(is_close)
    }

    /// Whether the numbers would also make sense as longitude and latitude. A model basin starts at zero.
    fn might_be_degrees(&self, largest_cell: f64) -> bool {
        let ([west, south, east, north], cell) = (self.extent().map(f64::abs), self.affine[0].abs());
        cell < largest_cell && west.max(south) > cell && west.max(east) <= 361.0 && south.max(north) <= 91.0
    }
}

/// How a frame lies in its elevation file. The frame's coordinates are the file's, each times a constant.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Georef {
    /// The file's cells.
    pub(super) file: Layout,
    /// The file's coordinate system.
    pub system: System,
    /// The true metres in a unit of its x and of its y, in the middle of the grid.
    unit_m: [f64; 2],
}

impl Georef {
    /// For a frame that is its own file.
    pub fn plain(frame: Frame) -> Self {
        let mut georef = Self {
            file: Layout { size: (0, 0), affine: [0.0; 6] },
            system: System::default(),
            unit_m: [1.0; 2],
        };
        georef.file = georef.layout_of(frame);
        georef
    }

    /// The frame for a file. It keeps the file's cells if those are square on the ground.
    pub(super) fn fit(file: Layout, mut system: System, notices: &mut Vec<String>) -> Result<(Frame, Self)> {
        if !system.is_stated() && file.might_be_degrees(0.1) {
            system = System::degrees();
            notices.push(say!("lab-georef-looks-like-degrees"));
        } else if !system.is_stated() && file.might_be_degrees(1.0) {
            notices.push(say!("lab-georef-read-as-metres"));
        }
        let mut unit_m = true_scale(&file, &system, notices)?;
        let ([a, b, _, d, e, _], [west, south, east, north]) = (file.affine, file.extent());
        let [across, down] = [(a, d), (b, e)].map(|(x, y)| (x * unit_m[0]).hypot(y * unit_m[1]));
        let (cell_m, (width, height));
        if file.is_upright() && (across - down).abs() <= CLOSE_ENOUGH * across {
            (width, height) = file.size;
            if (across - down).abs() <= 1e-4 * across {
                cell_m = across;
            } else {
                cell_m = across.midpoint(down);
                unit_m = [cell_m / a, cell_m / e.abs()];
                let [across, down, side] = [across, down, cell_m].map(short).map(decimal);
                notices.push(say!("lab-georef-squared", across = across, down = down, side = side));
            }
        } else {
            let sides_m = [(east - west) * unit_m[0], (north - south) * unit_m[1]];
            cell_m = across.min(down).max(sides_m[0].max(sides_m[1]) / f64::from(MAX_SIDE));
            (width, height) =
                sides_m.map(|side_m| ((side_m / cell_m).round() as i32).clamp(1, MAX_SIDE)).into();
            let [across, down, side] = [across, down, cell_m].map(short).map(decimal);
            let message = if file.is_upright() {
                phrase!("lab-georef-resampled")
            } else {
                phrase!("lab-georef-turned")
            };
            notices.push(say!(
                message,
                across = across,
                down = down,
                width = width,
                height = height,
                side = side
            ));
        }
        require!(
            CELL_SIZE_M.contains(&cell_m),
            "lab-georef-cell-range",
            side = decimal(cell_m),
            least = decimal(CELL_SIZE_M.start()),
            greatest = decimal(CELL_SIZE_M.end())
        );
        let frame = Frame { width, height, cell_m, origin: [west * unit_m[0], south * unit_m[1]] };
        Ok((frame, Self { file, system, unit_m }))
    }

    /// A point of the frame, from the file's coordinates.
    pub fn to_frame(&self, [x, y]: Point) -> Point {
        [x * self.unit_m[0], y * self.unit_m[1]]
    }

    /// The inverse of [`Self::to_frame`].
    pub fn to_native(&self, [x, y]: Point) -> Point {
        [x / self.unit_m[0], y / self.unit_m[1]]
    }

    /// A frame's own cells in the file's coordinates.
    pub(super) fn layout_of(&self, frame: Frame) -> Layout {
        let ([west, north], [dx, dy]) =
            (self.to_native(frame.to_point([0.0; 2])), self.to_native([frame.cell_m; 2]));
        Layout { size: (frame.width, frame.height), affine: [dx, 0.0, west, 0.0, -dy, north] }
    }

    /// The same, but with the frame's cells as the file's.
    pub fn on(&self, frame: Frame) -> Self {
        Self { file: self.layout_of(frame), ..self.clone() }
    }

    /// A point of the frame as the user knows it.
    pub fn place(&self, point: Point) -> String {
        let [x, y] = self.to_native(point);
        let decimals = if self.system.is_degrees { 5 } else { 1 };
        say!("lab-spot-place", x = decimal(format!("{x:.decimals$}")), y = decimal(format!("{y:.decimals$}")))
    }

    /// A frame's cells and extent as the user knows them.
    pub fn describe(&self, frame: Frame) -> String {
        let [west, south, east, north] = self.layout_of(frame).extent().map(|it| (it * 1e6).round() / 1e6);
        let Frame { width, height, cell_m, .. } = frame;
        say!(
            "lab-georef-extent",
            width = width,
            height = height,
            side = short(cell_m),
            west = west.to_string(),
            east = east.to_string(),
            south = south.to_string(),
            north = north.to_string()
        )
    }
}

/// The true metres in a unit of x and of y, in the middle of a file.
fn true_scale(file: &Layout, system: &System, notices: &mut Vec<String>) -> Result<[f64; 2]> {
    let ([west, south, east, north], nominal) = (file.extent(), system.nominal_unit_m());
    require!(
        !system.is_degrees || (south.abs().max(north.abs()) <= 91.0 && (south + north).abs() < 178.0),
        "lab-georef-not-degrees",
        south = south.to_string(),
        north = north.to_string()
    );
    let differ =
        |one: [f64; 2], other: [f64; 2]| (one[0] / other[0] - 1.0).abs().max((one[1] / other[1] - 1.0).abs());
    let middle = system.scale_at([west.midpoint(east), south.midpoint(north)]);
    if let Some(middle) =
        middle.filter(|&middle| system.is_degrees || differ(middle, [nominal; 2]) > CLOSE_ENOUGH)
    {
        let corners = file.corners().into_iter().filter_map(|corner| system.scale_at(corner));
        let error = 100.0 * corners.map(|scale| differ(scale, middle)).fold(0.0, f64::max);
        let [error, stretch] = [error, nominal / middle[0]].map(|figure| decimal(format!("{figure:.2}")));
        notices.push(if system.is_degrees {
            say!("lab-georef-degrees", error = error)
        } else {
            say!("lab-georef-stretched", stretch = stretch, error = error)
        });
        return Ok(middle);
    }
    if middle.is_none() && system.is_stated() {
        notices.push(say!("lab-georef-unknown-projection"));
    }
    if nominal != 1.0 {
        notices.push(say!("lab-georef-unit", unit = decimal(format!("{nominal:.4}"))));
    }
    Ok([nominal; 2])
}

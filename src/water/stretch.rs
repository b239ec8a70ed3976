//! A stretch of a flood that stays with its solver from phase to phase. Between phases, only the levels at some
//! staffs come back, and barriers change.
//!
//! Several floods on fields of one size can make one stretch. They lie side by side in one field with walls between, so
//! that a card runs them all in each dispatch.

use std::sync::Arc;

use bytemuck::Pod;

use super::engine::{Batch, Phase, Report, World};
use super::readout::{Peak, Picture, Pixel};
use super::{
    Area, CellKind, Field, Forcing, Gate, Ledger, MAX_SIDE, Physics, Recording, Records, Sea, Solver,
    SolverError, Source,
};
use crate::grid::{Edge, Grid, Pos};

/// Each flood may use this many seas.
const SEAS_A_FLOOD: usize = 128;
/// So many floods have seas that a cell's kind can name.
const MOST_FLOODS: usize = 200;

/// One flood as a stretch begins.
pub struct Start {
    /// Its cells, for the inertial scheme.
    pub field: Field,
    /// Each cell's greatest depth so far.
    pub peaks: Arc<Grid<i32>>,
    /// The areas whose levels each phase reports.
    pub staffs: Vec<Area>,
}

/// What drives one flood in a phase.
pub struct Drive {
    /// As [`Forcing::seas`], with an entry for every sea of the field.
    pub seas: Vec<Sea>,
    /// As [`Forcing::sources`], within the field.
    pub sources: Vec<Source>,
}

/// The outcome of a phase.
pub struct Readings {
    /// What came and went, in all floods together.
    pub ledger: Ledger,
    /// For each flood and each of its staffs, the mean level of the cells that have more than 5 cm of water.
    pub levels_cm: Vec<Vec<Option<i32>>>,
    /// Each flood as it stood before the phase, if that was asked for.
    pub pictures: Vec<Grid<Pixel>>,
}

/// Floods on their way through some phases.
pub struct Stretch<'a> {
    solver: &'a mut Solver,
    physics: Physics,
    field: Field,
    records: Records,
    /// The cells across and down one flood's field.
    size: (i32, i32),
    /// Where each flood lies, and how many staffs it has.
    floods: Vec<(Pos, usize)>,
    staffs: Arc<[Area]>,
    passes: u32,
}

impl<'a> Stretch<'a> {
    /// The most floods in one stretch, on fields of so many cells a side.
    pub fn capacity(side: i32) -> usize {
        MOST_FLOODS.min(((MAX_SIDE + 1) / (side + 1)).pow(2) as usize)
    }

    /// Hands from one to [`Self::capacity`] floods to a solver, after they have had `passes` passes. Their water arrives
    /// in a cell when a phase ends with `arrival_depth` there.
    pub fn begin(
        solver: &'a mut Solver,
        physics: Physics,
        starts: impl ExactSizeIterator<Item = Start>,
        (passes, arrival_depth): (u32, i32),
    ) -> Result<Self, SolverError> {
        let count = starts.len();
        let mut starts = starts.peekable();
        let size = starts.peek().expect("a stretch has a flood").field.bed.size();
        let across = (1..).find(|across| across * across >= count).unwrap_or(1);
        let extent = |floods: usize, cells: i32| floods as i32 * (cells + 1) - 1;
        let mut field =
            Field::new(Grid::filled(extent(across, size.0), extent(count.div_ceil(across), size.1), 0));
        field.kinds.values_mut().fill(CellKind::Wall.code());
        let mut records = Records::new(&field, Recording { arrival_depth, speeds: false });

        let (mut floods, mut staffs) = (Vec::new(), Vec::new());
        for (number, mut start) in starts.enumerate() {
            let corner = Pos::new(extent(number % across, size.0) + 1, extent(number / across, size.1) + 1);
            let first_sea = CellKind::Sea(0).code();
            for kind in start.field.kinds.values_mut().iter_mut().filter(|kind| **kind >= first_sea) {
                *kind += (number * SEAS_A_FLOOD) as u16;
            }
            field.paste(corner, &start.field);
            field.barriers.append(
                &mut start.field.barriers.into_iter().map(|(face, it)| (face_at(corner, face), it)).collect(),
            );
            records.peak.paste(corner, &start.peaks);
            floods.push((corner, start.staffs.len()));
            staffs.extend(start.staffs.into_iter().map(|staff| area_at(corner, staff)));
        }
        field.check()?;
        solver.load(&mut World { field: &mut field, records: Some(&mut records) })?;
        Ok(Self { solver, physics, field, records, size, floods, staffs: staffs.into(), passes })
    }

    /// Runs a phase, with one drive for each flood.
    pub fn play(
        &mut self,
        drives: Vec<Drive>,
        passes: u32,
        wants_pictures: bool,
    ) -> Result<Readings, SolverError> {
        let mut forcing = Forcing::default();
        for (number, (drive, &(corner, _))) in drives.into_iter().zip(&self.floods).enumerate() {
            forcing.seas.resize(number * SEAS_A_FLOOD, Sea::new(0, 0, 1));
            forcing.seas.extend(drive.seas);
            for mut source in drive.sources {
                source.area = area_at(corner, source.area);
                forcing.sources.push(source);
            }
        }
        let phase = Phase { staffs: self.staffs.clone(), picture: wants_pictures.then_some(Picture::Pixels) };
        let Report { ledger, levels_cm, picture, .. } = self.advance(&forcing, passes, phase)?;
        let mut levels_cm = levels_cm.into_iter();
        let levels_cm =
            self.floods.iter().map(|&(_, staffs)| levels_cm.by_ref().take(staffs).collect()).collect();
        Ok(Readings { ledger, levels_cm, pictures: self.of_each_flood(picture) })
    }

    fn advance(&mut self, forcing: &Forcing, passes: u32, phase: Phase) -> Result<Report, SolverError> {
        let batch = Batch {
            passes_before: self.passes,
            phase: Some(phase),
            ..Batch::plain(&self.physics, forcing, passes)
        };
        self.passes += passes;
        self.solver.advance(&mut World { field: &mut self.field, records: Some(&mut self.records) }, &batch)
    }

    /// Takes the barriers off some faces of one flood, and puts those that are given a crest back on.
    pub fn set_barriers(
        &mut self,
        flood: usize,
        barriers: &[(Edge, Option<(i32, Gate)>)],
    ) -> Result<(), SolverError> {
        let faces = Vec::from_iter(barriers.iter().map(|barrier| face_at(self.floods[flood].0, barrier.0)));
        let world = &mut World { field: &mut self.field, records: Some(&mut self.records) };
        self.solver.edit_barriers(world, &faces, |field| {
            for (&face, (_, barrier)) in faces.iter().zip(barriers) {
                field.remove_barrier(face);
                barrier.iter().for_each(|&(crest, gate)| field.set_barrier(face, crest, gate));
            }
        })
    }

    /// Each flood as it stands.
    pub fn pictures(&mut self) -> Result<Vec<Grid<Pixel>>, SolverError> {
        self.take(Picture::Pixels)
    }

    /// What each flood's cells have been through.
    pub fn peaks(&mut self) -> Result<Vec<Grid<Peak>>, SolverError> {
        self.take(Picture::Peaks)
    }

    fn take<T: Pod>(&mut self, picture: Picture) -> Result<Vec<Grid<T>>, SolverError> {
        let words = if self.solver.is_on_a_card_alone() {
            self.advance(&Forcing::default(), 0, Phase { staffs: Arc::default(), picture: Some(picture) })?
                .picture
        } else {
            World { field: &mut self.field, records: Some(&mut self.records) }.picture(picture)
        };
        Ok(self.of_each_flood(words))
    }

    /// Cuts a picture up, if there is one.
    fn of_each_flood<T: Pod>(&self, words: Vec<u32>) -> Vec<Grid<T>> {
        let cells = words.into_iter().map(bytemuck::cast).collect();
        match Grid::from_values(self.field.width(), self.field.height(), cells) {
            Some(whole) if self.floods.len() == 1 => vec![whole],
            Some(whole) => self.floods.iter().map(|&(corner, _)| whole.part(corner, self.size)).collect(),
            None => Vec::new(),
        }
    }

    /// The cells of a stretch of one flood, exactly, and their greatest depths. A card keeps them too, so that a
    /// stretch which starts from here sends nothing up.
    pub fn fetch(&mut self) -> Result<(&Field, &Grid<i32>), SolverError> {
        self.solver
            .fetch_and_bookmark(&mut World { field: &mut self.field, records: Some(&mut self.records) })?;
        Ok((&self.field, &self.records.peak))
    }
}

fn cell_at(corner: Pos, cell: Pos) -> Pos {
    Pos::new(corner.x + cell.x, corner.y + cell.y)
}

fn area_at(corner: Pos, area: Area) -> Area {
    Area { first: cell_at(corner, area.first), last: cell_at(corner, area.last) }
}

fn face_at(corner: Pos, face: Edge) -> Edge {
    Edge::of(cell_at(corner, face.sides()[0]), face.forward())
}

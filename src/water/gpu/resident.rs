//! A field as it lives on the device, and its trips there and back.

use std::ops::Range;

use bytemuck::{Pod, cast_slice, pod_read_unaligned};
use wgpu::BufferUsages;

use super::device::{Device, Readback, STATE_FORMAT, Stage};
use super::encode::{self, Barriers};
use super::layout::{self, Dispatch, Feature, Probe, Record, Texel, Tile, Totals, Workgroups};
use crate::grid::{Grid, Pos};
use crate::water::engine::{Batch, GaugeReading, Report, World};
use crate::water::{Field, Ledger, SolverError};

/// The grid travels in strips of about this many cells, which keeps the copies in between small.
const CELLS_A_STRIP: usize = 1 << 18;

/// A buffer that grows to hold what is written to it.
struct Table {
    buffer: wgpu::Buffer,
    usage: BufferUsages,
}

impl Table {
    /// Room for one entry of any table, since a binding cannot be empty.
    const LEAST_BYTES: usize = size_of::<Dispatch>();

    fn new(device: &Device, usage: BufferUsages) -> Self {
        Self { buffer: device.buffer(Self::LEAST_BYTES, usage), usage }
    }

    fn write<T: Pod>(&mut self, device: &Device, entries: &[T]) {
        if size_of_val(entries) as u64 > self.buffer.size() {
            self.buffer = device.buffer(size_of_val(entries).next_power_of_two(), self.usage);
        }
        device.queue.write_buffer(&self.buffer, 0, cast_slice(entries));
    }
}

/// The textures and buffers for fields of one shape. `water_data.wgsl` says what each holds.
pub struct Resident {
    shape: Shape,
    states: [wgpu::Texture; 2],
    /// Which of `states` is the present.
    current: usize,
    cells: wgpu::Buffer,
    records: wgpu::Buffer,
    totals: wgpu::Buffer,
    dispatches: Table,
    barriers: Table,
    feature_starts: Table,
    features: Table,
    schedule: Table,
    tiles: Table,
    workgroups: Table,
    has_sea: Grid<bool>,
    /// The features that the tables list.
    listed: Option<Vec<Feature>>,
}

#[derive(Clone, Copy, PartialEq)]
struct Shape {
    width: usize,
    height: usize,
    recording: bool,
}

impl Shape {
    fn of(world: &World) -> Self {
        Self {
            width: world.field.width() as usize,
            height: world.field.height() as usize,
            recording: world.records.is_some(),
        }
    }

    /// The rows of each strip.
    fn strips(self) -> impl Iterator<Item = Range<usize>> {
        let rows = CELLS_A_STRIP / self.width;
        (0..self.height).step_by(rows).map(move |first| first..self.height.min(first + rows))
    }

    fn cells(self, rows: &Range<usize>) -> Range<usize> {
        rows.start * self.width..rows.end * self.width
    }

    /// The bytes from one row of texels to the next when they are read back.
    fn pitch(self) -> usize {
        (self.width * size_of::<Texel>()).next_multiple_of(wgpu::COPY_BYTES_PER_ROW_ALIGNMENT as usize)
    }
}

impl Resident {
    pub fn new(device: &Device, world: &World) -> Self {
        use wgpu::TextureUsages as Usage;
        let shape = Shape::of(world);
        let state = wgpu::TextureDescriptor {
            label: None,
            size: extent(shape.width, shape.height),
            mip_level_count: 1,
            sample_count: 1,
            dimension: wgpu::TextureDimension::D2,
            format: STATE_FORMAT,
            usage: Usage::TEXTURE_BINDING | Usage::STORAGE_BINDING | Usage::COPY_SRC | Usage::COPY_DST,
            view_formats: &[],
            texture_binding_view_dimension: None,
        };
        let storage = |bytes| device.buffer(bytes, BufferUsages::STORAGE | BufferUsages::COPY_SRC);
        let table = || Table::new(device, BufferUsages::STORAGE);
        let cells = shape.width * shape.height;
        Self {
            shape,
            states: [(); 2].map(|()| device.device.create_texture(&state)),
            current: 0,
            cells: storage(cells * size_of::<u32>()),
            records: storage(if shape.recording { cells } else { 1 } * size_of::<Record>()),
            totals: storage(size_of::<Totals>()),
            dispatches: Table::new(device, BufferUsages::UNIFORM),
            barriers: table(),
            feature_starts: table(),
            features: table(),
            schedule: table(),
            tiles: table(),
            workgroups: Table::new(device, BufferUsages::STORAGE | BufferUsages::INDIRECT),
            has_sea: Grid::filled(0, 0, false),
            listed: None,
        }
    }

    pub fn fits(&self, world: &World) -> bool {
        self.shape == Shape::of(world)
    }

    pub fn upload(&mut self, device: &Device, world: &World) -> Result<(), SolverError> {
        let field = &*world.field;
        let barriers = Barriers::of(field);
        self.barriers.write(device, &barriers.table);
        (self.has_sea, self.listed) = (encode::tiles_with_sea(field), None);
        // Every tile runs once, which fills the other texture.
        self.tiles.write(
            device,
            self.has_sea.map(|_| Tile { state: [layout::ACTIVE; 2], deepest: 0, listed: 0 }).values(),
        );
        for rows in self.shape.strips() {
            if rows.start > 0 {
                device.wait(device.submit(|_| ())?)?;
            }
            let (cells, width) = (self.shape.cells(&rows), self.shape.width);
            let texels = encode::texels(field, cells.clone());
            let corner = self.texels_from(Pos::new(0, rows.start as i32));
            device.queue.write_texture(
                corner,
                cast_slice(&texels),
                pitched(0, width * size_of::<Texel>()),
                extent(width, rows.len()),
            );
            let words = barriers.cell_words(field, cells.clone());
            device.queue.write_buffer(&self.cells, bytes::<u32>(cells.start), cast_slice(&words));
            if let Some(records) = &world.records {
                let record =
                    |at| Record { peak: records.peak.values()[at], arrival: records.arrival.values()[at] };
                let records: Vec<_> = cells.clone().map(record).collect();
                device.queue.write_buffer(&self.records, bytes::<Record>(cells.start), cast_slice(&records));
            }
        }
        device.check()
    }

    /// Prepares for a batch.
    pub fn list_features(&mut self, device: &Device, field: &Field, batch: &Batch) {
        let features = encode::features(field, &batch.forcing);
        if self.listed.as_ref() != Some(&features) {
            let (lists, starts) = encode::by_tile(&features, &self.has_sea);
            self.features.write(device, &lists);
            self.feature_starts.write(device, &starts);
            self.listed = Some(features);
        }
    }

    /// Submits some of a batch's passes.
    pub fn submit(
        &mut self,
        device: &Device,
        batch: &Batch,
        passes: Range<u32>,
    ) -> Result<wgpu::SubmissionIndex, SolverError> {
        let mut dispatches = encode::dispatches(
            batch,
            passes.clone(),
            if self.shape.recording { layout::RECORDING } else { 0 },
        );
        let (first_state, tiles) = (self.current, [self.has_sea.width(), self.has_sea.height()]);
        let state_read_by = |number: usize| (first_state + number) % 2;
        for (number, dispatch) in dispatches.iter_mut().enumerate() {
            (dispatch.number, dispatch.tiles) = (number as u32, tiles);
            dispatch.flags |= [0, layout::ODD][state_read_by(number)];
        }
        self.current = state_read_by(dispatches.len());
        self.dispatches.write(device, &dispatches);
        self.workgroups.write::<Workgroups>(device, &vec![[0, 1, 1]; dispatches.len()]);
        self.schedule.write(device, &encode::schedule(&batch.forcing, passes));

        let wakers = (self.has_sea.values().len() as u32).div_ceil(layout::TILES_A_WAKER);
        let wake = self.bind_group(device, &device.wake, 0);
        let run_tile = [0, 1].map(|from| self.bind_group(device, &device.run_tile, from));
        device.submit(|encoder| {
            let mut pass = encoder.begin_compute_pass(&Default::default());
            for number in 0..dispatches.len() {
                let offset = [bytes::<Dispatch>(number) as u32];
                pass.set_pipeline(&device.wake.pipeline);
                pass.set_bind_group(0, &wake, &offset);
                pass.dispatch_workgroups(wakers, 1, 1);
                pass.set_pipeline(&device.run_tile.pipeline);
                pass.set_bind_group(0, &run_tile[state_read_by(number)], &offset);
                pass.dispatch_workgroups_indirect(&self.workgroups.buffer, bytes::<Workgroups>(number));
            }
        })
    }

    fn bind_group(&self, device: &Device, stage: &Stage, from: usize) -> wgpu::BindGroup {
        let views = [from, 1 - from].map(|state| self.states[state].create_view(&Default::default()));
        let size = wgpu::BufferSize::new(bytes::<Dispatch>(1));
        let dispatch = wgpu::BufferBinding { buffer: &self.dispatches.buffer, offset: 0, size };
        let tables = [&self.barriers, &self.feature_starts, &self.features, &self.schedule, &self.tiles]
            .map(|table| &table.buffer);
        let buffers = [&self.cells].into_iter().chain(tables).chain([
            &self.records,
            &self.totals,
            &self.workgroups.buffer,
        ]);
        let resources = [wgpu::BindingResource::Buffer(dispatch)]
            .into_iter()
            .chain(views.iter().map(wgpu::BindingResource::TextureView))
            .chain(buffers.map(wgpu::Buffer::as_entire_binding));
        stage.bind(device, &Vec::from_iter(resources))
    }

    /// Reads the totals, which then start again from zero, and the gauges.
    pub fn report(&self, device: &Device, gauges: &[Pos]) -> Result<Report, SolverError> {
        let probe_at = |index: usize| size_of::<Totals>() + index * size_of::<Probe>();
        let readback = device.read(probe_at(gauges.len()), |encoder, out| {
            encoder.copy_buffer_to_buffer(&self.totals, 0, out, 0, bytes::<Totals>(1));
            encoder.clear_buffer(&self.totals, 0, None);
            for (index, &pos) in gauges.iter().enumerate() {
                let (at, cell) = (probe_at(index), pos.y as usize * self.shape.width + pos.x as usize);
                let target =
                    wgpu::TexelCopyBufferInfo { buffer: out, layout: pitched(at, self.shape.pitch()) };
                encoder.copy_texture_to_buffer(self.texels_from(pos), target, extent(1, 1));
                let record_at = (at + size_of::<Texel>()) as u64;
                encoder.copy_buffer_to_buffer(
                    &self.records,
                    bytes::<Record>(cell),
                    out,
                    record_at,
                    bytes::<Record>(1),
                );
            }
        })?;
        let (totals, probes) = readback.view.split_at(size_of::<Totals>());
        let Totals { added, removed, deepest, .. } = pod_read_unaligned(totals);
        let reading = |Probe { texel: [_, depth, ..], record, .. }| {
            GaugeReading::new(depth, record.peak, record.arrival)
        };
        Ok(Report {
            ledger: Ledger { added, removed },
            deepest,
            gauges: entries(probes).map(reading).collect(),
        })
    }

    /// Copies the present into `world`.
    pub fn download(&self, device: &Device, world: &mut World) -> Result<(), SolverError> {
        // With every strip in hand before the world is touched, a lost card leaves it whole for the cpu to go on from.
        // A software adapter has no such fallback, and no memory of its own to spare.
        let at_once = if device.software { 1 } else { usize::MAX };
        for strips in Vec::from_iter(self.shape.strips()).chunks(at_once) {
            let readbacks =
                strips.iter().map(|rows| self.read_strip(device, rows)).collect::<Result<Vec<_>, _>>()?;
            for (rows, readback) in strips.iter().zip(readbacks) {
                self.store_strip(&readback.view, rows, world);
            }
        }
        Ok(())
    }

    /// A strip's rows of texels, then its records.
    fn read_strip(&self, device: &Device, rows: &Range<usize>) -> Result<Readback, SolverError> {
        let (cells, texel_bytes) = (self.shape.cells(rows), rows.len() * self.shape.pitch());
        let record_bytes = if self.shape.recording { bytes::<Record>(cells.len()) } else { 0 };
        device.read(texel_bytes + record_bytes as usize, |encoder, out| {
            let target = wgpu::TexelCopyBufferInfo { buffer: out, layout: pitched(0, self.shape.pitch()) };
            encoder.copy_texture_to_buffer(
                self.texels_from(Pos::new(0, rows.start as i32)),
                target,
                extent(self.shape.width, rows.len()),
            );
            if self.shape.recording {
                encoder.copy_buffer_to_buffer(
                    &self.records,
                    bytes::<Record>(cells.start),
                    out,
                    texel_bytes as u64,
                    record_bytes,
                );
            }
        })
    }

    fn store_strip(&self, strip: &[u8], rows: &Range<usize>, world: &mut World) {
        let (texels, records) = strip.split_at(rows.len() * self.shape.pitch());
        let texels =
            texels.chunks(self.shape.pitch()).flat_map(|row| entries::<Texel>(row).take(self.shape.width));
        let Field { depth, east, south, .. } = &mut *world.field;
        for (at, texel) in self.shape.cells(rows).zip(texels) {
            [_, depth.values_mut()[at], east.values_mut()[at], south.values_mut()[at]] = texel;
        }
        if let Some(kept) = &mut world.records {
            for (at, Record { peak, arrival }) in self.shape.cells(rows).zip(entries(records)) {
                (kept.peak.values_mut()[at], kept.arrival.values_mut()[at]) = (peak, arrival);
            }
        }
    }

    fn texels_from(&self, corner: Pos) -> wgpu::TexelCopyTextureInfo<'_> {
        let origin = wgpu::Origin3d { x: corner.x as u32, y: corner.y as u32, z: 0 };
        wgpu::TexelCopyTextureInfo { origin, ..self.states[self.current].as_image_copy() }
    }
}

fn bytes<T>(count: usize) -> u64 {
    (count * size_of::<T>()) as u64
}

fn entries<T: Pod>(bytes: &[u8]) -> impl Iterator<Item = T> {
    bytes.chunks_exact(size_of::<T>()).map(pod_read_unaligned)
}

fn extent(width: usize, height: usize) -> wgpu::Extent3d {
    wgpu::Extent3d { width: width as u32, height: height as u32, depth_or_array_layers: 1 }
}

fn pitched(offset: usize, pitch: usize) -> wgpu::TexelCopyBufferLayout {
    wgpu::TexelCopyBufferLayout {
        offset: offset as u64,
        bytes_per_row: Some(pitch as u32),
        rows_per_image: None,
    }
}

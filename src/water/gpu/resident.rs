//! A field as it lives on the device, and the batches that run on it there.

use std::ops::Range;

use bytemuck::{Pod, cast_slice, pod_read_unaligned};
use wgpu::BufferUsages;

use super::device::{Device, STATE_FORMAT, Stage};
use super::encode::{self, BarrierTable};
use super::layout::{self, Dispatch, Feature, Probe, Record, Speeds, Texel, Tile, Totals, Workgroups};
use crate::grid::{Grid, Pos};
use crate::water::engine::{Batch, GaugeReading, Report, World};
use crate::water::{Field, Ledger, SolverError};

/// A buffer that grows to hold what is written to it.
pub struct Table {
    buffer: wgpu::Buffer,
    usage: BufferUsages,
}

impl Table {
    /// Room for one entry of any table, since a binding cannot be empty.
    const LEAST_BYTES: usize = size_of::<Dispatch>();

    fn new(device: &Device, usage: BufferUsages) -> Self {
        Self { buffer: device.buffer(Self::LEAST_BYTES, usage), usage }
    }

    pub fn write<T: Pod>(&mut self, device: &Device, entries: &[T]) {
        if size_of_val(entries) as u64 > self.buffer.size() {
            self.buffer = device.buffer(
                size_of_val(entries).next_power_of_two().min(size_of_val(entries) + (1 << 20)),
                self.usage,
            );
        }
        device.queue.write_buffer(&self.buffer, 0, cast_slice(entries));
    }
}

/// The textures and buffers for fields of one shape. `water_data.wgsl` says what each holds.
pub struct Resident {
    pub shape: Shape,
    states: [wgpu::Texture; 2],
    /// Which of `states` is the present.
    current: usize,
    pub cells: wgpu::Buffer,
    pub records: wgpu::Buffer,
    pub speeds: wgpu::Buffer,
    pub tiles: wgpu::Buffer,
    totals: Table,
    dispatches: Table,
    pub barriers: Table,
    features: Table,
    schedule: Table,
    workgroups: Table,
    pub barrier_table: BarrierTable,
    /// For each tile, whether its window may hold a sea cell.
    pub has_sea: Grid<bool>,
    /// The features that the table lists.
    pub listed: Option<Vec<Feature>>,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Shape {
    pub width: usize,
    height: usize,
    pub records: bool,
    pub speeds: bool,
}

impl Shape {
    fn of(world: &World) -> Self {
        Self {
            width: world.field.width() as usize,
            height: world.field.height() as usize,
            records: world.records.is_some(),
            speeds: world.records.iter().any(|records| records.recording.speeds),
        }
    }

    /// The bytes from one row of texels to the next when they are read back.
    pub fn pitch(self) -> usize {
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
        let (cells, [across, down]) = (shape.width * shape.height, encode::tile_counts(world.field));
        Self {
            shape,
            states: [(); 2].map(|()| device.device.create_texture(&state)),
            current: 0,
            cells: storage(cells * size_of::<u32>()),
            records: storage(if shape.records { cells } else { 1 } * size_of::<Record>()),
            speeds: storage(if shape.speeds { cells } else { 1 } * size_of::<Speeds>()),
            tiles: storage((across * down) as usize * size_of::<Tile>()),
            totals: Table::new(device, BufferUsages::STORAGE | BufferUsages::COPY_SRC),
            dispatches: Table::new(device, BufferUsages::UNIFORM),
            barriers: table(),
            features: table(),
            schedule: table(),
            workgroups: Table::new(device, BufferUsages::STORAGE | BufferUsages::INDIRECT),
            barrier_table: BarrierTable::default(),
            has_sea: Grid::filled(across, down, false),
            listed: None,
        }
    }

    pub fn fits(&self, world: &World) -> bool {
        self.shape == Shape::of(world)
    }

    /// Forgets the last field's barriers and seas.
    pub fn forget(&mut self) {
        self.barrier_table = BarrierTable::default();
        self.has_sea.values_mut().fill(false);
    }

    /// Lists a batch's features, and starts its totals from zero.
    pub fn prepare(&mut self, device: &Device, field: &Field, batch: &Batch) {
        let features = encode::features(field, batch);
        if self.listed.as_ref() != Some(&features) {
            self.features.write(device, &encode::by_tile(&features, &self.has_sea));
            self.listed = Some(features);
        }
        self.totals.write(device, &vec![0_u8; totals_size(&batch.blank_report())]);
    }

    /// Submits some of a batch's passes.
    pub fn submit(
        &mut self,
        device: &Device,
        world: &World,
        batch: &Batch,
        passes: Range<u32>,
    ) -> Result<wgpu::SubmissionIndex, SolverError> {
        let mut dispatches = encode::dispatches(world, batch, passes.clone());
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
        let pipelines = device.pipelines(world.field.scheme());
        let wake = self.bind_group(device, &pipelines.wake, 0);
        let run_tile = [0, 1].map(|from| self.bind_group(device, &pipelines.run_tile, from));
        device.submit(|encoder| {
            let mut pass = encoder.begin_compute_pass(&Default::default());
            for number in 0..dispatches.len() {
                let offset = [bytes::<Dispatch>(number) as u32];
                pass.set_pipeline(&pipelines.wake.pipeline);
                pass.set_bind_group(0, &wake, &offset);
                pass.dispatch_workgroups(wakers, 1, 1);
                pass.set_pipeline(&pipelines.run_tile.pipeline);
                pass.set_bind_group(0, &run_tile[state_read_by(number)], &offset);
                pass.dispatch_workgroups_indirect(&self.workgroups.buffer, bytes::<Workgroups>(number));
            }
        })
    }

    fn bind_group(&self, device: &Device, stage: &Stage, from: usize) -> wgpu::BindGroup {
        let views = [from, 1 - from].map(|state| self.states[state].create_view(&Default::default()));
        let size = wgpu::BufferSize::new(bytes::<Dispatch>(1));
        let dispatch = wgpu::BufferBinding { buffer: &self.dispatches.buffer, offset: 0, size };
        let buffers = [
            &self.cells,
            &self.barriers.buffer,
            &self.features.buffer,
            &self.schedule.buffer,
            &self.tiles,
            &self.records,
            &self.speeds,
            &self.totals.buffer,
            &self.workgroups.buffer,
        ];
        let resources = [wgpu::BindingResource::Buffer(dispatch)]
            .into_iter()
            .chain(views.iter().map(wgpu::BindingResource::TextureView))
            .chain(buffers.map(wgpu::Buffer::as_entire_binding));
        stage.bind(device, &Vec::from_iter(resources))
    }

    /// Reads the gauges and the totals.
    pub fn report(&self, device: &Device, world: &World, batch: &Batch) -> Result<Report, SolverError> {
        let (totals_at, totals_size) =
            (batch.gauges.len() * size_of::<Probe>(), totals_size(&batch.blank_report()));
        let readback = device.read(totals_at + totals_size, |encoder, out| {
            encoder.copy_buffer_to_buffer(&self.totals.buffer, 0, out, totals_at as u64, totals_size as u64);
            for (index, &pos) in batch.gauges.iter().enumerate() {
                let (at, cell) = (index * size_of::<Probe>(), world.field.bed.offset(pos));
                let target =
                    wgpu::TexelCopyBufferInfo { buffer: out, layout: pitched(at, self.shape.pitch()) };
                encoder.copy_texture_to_buffer(self.texels_from(pos), target, extent(1, 1));
                let (record_at, size) = ((at + size_of::<Texel>()) as u64, bytes::<Record>(1));
                encoder.copy_buffer_to_buffer(&self.records, bytes::<Record>(cell), out, record_at, size);
                if self.shape.speeds {
                    let (from, to) = (bytes::<Speeds>(cell), record_at + size);
                    encoder.copy_buffer_to_buffer(&self.speeds, from, out, to, bytes::<Speeds>(1));
                }
            }
        })?;
        let (probes, totals) = readback.view.split_at(totals_at);
        let (totals, sections) = totals.split_at(size_of::<Totals>());
        let Totals { added, removed, infiltrated, deepest, fastest } = pod_read_unaligned(totals);
        let enough = world.records.as_ref().map_or(0, |records| records.recording.arrival_depth);
        let reading =
            |Probe { texel: [_, depth, ..], record: Record { peak, arrival }, speeds: [speed, _] }| {
                GaugeReading { depth, peak, speed, arrival: (peak >= enough).then_some(arrival) }
            };
        Ok(Report {
            ledger: Ledger { added, removed: removed + infiltrated },
            infiltrated,
            metered: entries(sections).collect(),
            deepest,
            fastest,
            gauges: entries(probes).map(reading).collect(),
        })
    }

    pub fn texels_from(&self, corner: Pos) -> wgpu::TexelCopyTextureInfo<'_> {
        let origin = wgpu::Origin3d { x: corner.x as u32, y: corner.y as u32, z: 0 };
        wgpu::TexelCopyTextureInfo { origin, ..self.states[self.current].as_image_copy() }
    }
}

fn totals_size(report: &Report) -> usize {
    size_of::<Totals>() + size_of_val(&report.metered[..])
}

pub fn bytes<T>(count: usize) -> u64 {
    (count * size_of::<T>()) as u64
}

pub fn entries<T: Pod>(bytes: &[u8]) -> impl Iterator<Item = T> {
    bytes.chunks_exact(size_of::<T>()).map(pod_read_unaligned)
}

pub fn extent(width: usize, height: usize) -> wgpu::Extent3d {
    wgpu::Extent3d { width: width as u32, height: height as u32, depth_or_array_layers: 1 }
}

pub fn pitched(offset: usize, pitch: usize) -> wgpu::TexelCopyBufferLayout {
    wgpu::TexelCopyBufferLayout {
        offset: offset as u64,
        bytes_per_row: Some(pitch as u32),
        rows_per_image: None,
    }
}

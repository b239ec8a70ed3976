//! A field as it lives on the device, and the batches that run on it there.

use std::ops::Range;

use bytemuck::{Pod, cast_slice, pod_read_unaligned};
use wgpu::BufferUsages;

use super::device::Device;
use super::encode::{self, BarrierTable};
use super::layout::{self, Dispatch, Feature, Record, STATE_FORMAT, Speeds, Texel, Tile, Totals, Workgroups};
use super::pipelines::Stage;
use crate::grid::{Grid, Pos};
use crate::water::engine::{Batch, Report, Traffic, World};
use crate::water::{Field, SolverError};

/// A buffer that grows to hold what is written to it.
pub struct Table {
    pub buffer: wgpu::Buffer,
    usage: BufferUsages,
}

impl Table {
    /// Room for one entry of any table, since a binding cannot be empty.
    const LEAST_BYTES: usize = size_of::<Dispatch>();

    fn new(device: &Device, usage: BufferUsages) -> Self {
        Self { buffer: device.buffer(Self::LEAST_BYTES, usage), usage }
    }

    /// Makes room for some bytes. Returns whether that has lost what it held.
    pub fn reserve(&mut self, device: &Device, bytes: usize) -> bool {
        let grows = bytes as u64 > self.buffer.size();
        if grows {
            self.buffer = device.buffer(bytes.next_power_of_two().min(bytes + (1 << 20)), self.usage);
        }
        grows
    }

    pub fn write<T: Pod>(&mut self, device: &Device, entries: &[T]) {
        self.reserve(device, size_of_val(entries));
        device.queue.write_buffer(&self.buffer, 0, cast_slice(entries));
    }
}

/// The textures and buffers for fields of one shape. The shaders say what each holds.
pub struct Resident {
    pub shape: Shape,
    states: [wgpu::Texture; 2],
    /// Which of `states` is the present.
    current: usize,
    pub cells: wgpu::Buffer,
    pub records: wgpu::Buffer,
    pub speeds: wgpu::Buffer,
    pub tiles: wgpu::Buffer,
    pub totals: Table,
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
    pub question: Table,
    pub answer: Table,
    /// The water that it must hold, by the ledger.
    pub volume: i64,
    /// The dispatches of the present batch.
    pub dispatched: u32,
    pub bookmark: Option<Bookmark>,
    pub traffic: Traffic,
}

/// A copy of the state and the records as they were at a download.
pub struct Bookmark {
    pub digest: u64,
    pub state: wgpu::Texture,
    pub records: wgpu::Buffer,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Shape {
    pub width: usize,
    pub height: usize,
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

    pub fn texture(self, device: &Device) -> wgpu::Texture {
        use wgpu::TextureUsages as Usage;
        device.device.create_texture(&wgpu::TextureDescriptor {
            label: None,
            size: extent(self.width, self.height),
            mip_level_count: 1,
            sample_count: 1,
            dimension: wgpu::TextureDimension::D2,
            format: STATE_FORMAT,
            usage: Usage::TEXTURE_BINDING | Usage::STORAGE_BINDING | Usage::COPY_SRC | Usage::COPY_DST,
            view_formats: &[],
            texture_binding_view_dimension: None,
        })
    }

    /// The bytes from one row of texels to the next when they are read back.
    pub fn pitch(self) -> usize {
        (self.width * size_of::<Texel>()).next_multiple_of(wgpu::COPY_BYTES_PER_ROW_ALIGNMENT as usize)
    }
}

impl Resident {
    pub fn new(device: &Device, world: &World, traffic: Traffic) -> Self {
        let shape = Shape::of(world);
        let storage = |bytes| device.buffer(bytes, BufferUsages::STORAGE | BufferUsages::COPY_SRC);
        let table = || Table::new(device, BufferUsages::STORAGE);
        let (cells, [across, down]) = (shape.width * shape.height, encode::tile_counts(world.field));
        Self {
            shape,
            states: [(); 2].map(|()| shape.texture(device)),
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
            question: table(),
            answer: Table::new(device, BufferUsages::STORAGE | BufferUsages::COPY_SRC),
            volume: 0,
            dispatched: 0,
            bookmark: None,
            traffic,
        }
    }

    pub fn fits(&self, world: &World) -> bool {
        self.shape == Shape::of(world)
    }

    /// Lists a batch's features, and starts its totals from zero.
    pub fn prepare(&mut self, device: &Device, field: &Field, batch: &Batch) {
        let features = encode::features(field, batch);
        if self.listed.as_ref() != Some(&features) {
            self.features.write(device, &encode::by_tile(&features, &self.has_sea));
            self.listed = Some(features);
        }
        self.totals.write(device, &vec![0_u8; totals_size(&batch.blank_report())]);
        self.dispatched = 0;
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
        self.dispatched += dispatches.len() as u32;
        self.traffic.dispatches += 2 * dispatches.len() as u64;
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

    /// Binds the present state, for a stage that reads it out.
    pub fn bind_present(&self, device: &Device, stage: &Stage) -> wgpu::BindGroup {
        self.bind_group(device, stage, self.current)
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
            &self.question.buffer,
            &self.answer.buffer,
        ];
        let resources = [wgpu::BindingResource::Buffer(dispatch)]
            .into_iter()
            .chain(views.iter().map(wgpu::BindingResource::TextureView))
            .chain(buffers.map(wgpu::Buffer::as_entire_binding));
        stage.bind(&device.device, &Vec::from_iter(resources))
    }

    pub fn texels_from(&self, corner: Pos) -> wgpu::TexelCopyTextureInfo<'_> {
        let origin = wgpu::Origin3d { x: corner.x as u32, y: corner.y as u32, z: 0 };
        wgpu::TexelCopyTextureInfo { origin, ..self.states[self.current].as_image_copy() }
    }
}

pub fn totals_size(report: &Report) -> usize {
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

//! The trips of a field's cells to the device and back.

use std::ops::Range;

use bytemuck::{Zeroable, cast_slice};
use xxhash_rust::xxh3::Xxh3;

use super::device::{Device, Request};
use super::encode::{self, BarrierTable};
use super::layout::{self, Barriers, Record, Speeds, TILE, Texel, Tile};
use super::resident::{Bookmark, Resident, bytes, entries, extent, pitched};
use crate::grid::{Edge, Pos};
use crate::water::engine::World;
use crate::water::patch::Patch;
use crate::water::{Area, Field, SolverError};

/// Rows travel in strips of about this many cells, which keeps the copies in between small.
const CELLS_A_STRIP: usize = 1 << 19;
/// Beyond this many changed barriers, the whole table goes up in one piece.
const MOST_SINGLE_BARRIERS: usize = 256;

impl Resident {
    fn strips(&self, rows: Range<i32>) -> Vec<Range<i32>> {
        let most = CELLS_A_STRIP / self.shape.width;
        rows.clone().step_by(most).map(|first| first..rows.end.min(first + most as i32)).collect()
    }

    fn whole_rows(&self, rows: Range<i32>) -> Area {
        Area { first: Pos::new(0, rows.start), last: Pos::new(self.shape.width as i32 - 1, rows.end - 1) }
    }

    /// Starts on a world: from the bookmark if that holds its cells, and else by an upload.
    pub fn load(&mut self, device: &Device, world: &World) -> Result<(), SolverError> {
        let (field, all_rows) = (&*world.field, 0..world.field.height());
        self.volume = field.volume();
        if let Some(bookmark) = self.bookmark.as_ref().filter(|it| it.digest == digest(world)) {
            let copied = device.request(0, |encoder, _| {
                let present = self.texels_from(Pos::default());
                encoder.copy_texture_to_texture(
                    bookmark.state.as_image_copy(),
                    present,
                    bookmark.state.size(),
                );
                encoder.copy_buffer_to_buffer(&bookmark.records, 0, &self.records, 0, None);
            })?;
            self.confirm(device, copied)?;
            self.wake(device, self.whole_rows(all_rows));
            let faces = Vec::from_iter(
                self.barrier_table.faces(self.shape.width).chain(field.barriers.keys().copied()),
            );
            return self.upload_barriers(device, field, &faces);
        }
        (self.bookmark, self.barrier_table) = (None, BarrierTable::default());
        self.has_sea.values_mut().fill(false);
        field.barriers.keys().for_each(|face| _ = self.barrier_table.enter(field, face.sides()[0]));
        self.barriers.write(device, &self.barrier_table.entries);
        self.traffic.field_transfers += 1;
        for strip in self.strips(all_rows) {
            if strip.start > 0 {
                device.wait(device.submit(|_| ())?)?;
            }
            self.upload(device, world, self.whole_rows(strip));
        }
        device.check()
    }

    /// Uploads what differs from some rows as they were.
    pub fn load_changes(
        &mut self,
        device: &Device,
        world: &World,
        before: &Patch,
    ) -> Result<(), SolverError> {
        self.volume += before.volume_gained(world.field);
        self.bookmark = None;
        let changed = before.changed_areas(world);
        // An entry holds its cell's kind and roughness too, so all those of the rows are looked at.
        let faces = self.barrier_table.faces(self.shape.width).chain(world.field.barriers.keys().copied());
        let faces = Vec::from_iter(faces.filter(|face| before.rows.contains(&face.sides()[0].y)));
        self.upload_barriers(device, world.field, &faces)?;
        changed.into_iter().for_each(|area| self.upload(device, world, area));
        device.check()
    }

    fn upload(&mut self, device: &Device, world: &World, area: Area) {
        let (field, queue) = (&*world.field, &device.queue);
        let [width, height] =
            [area.last.x - area.first.x, area.last.y - area.first.y].map(|it| it as usize + 1);
        let first = field.bed.offset(area.first);
        let (runs, length) = if width == self.shape.width { (1, width * height) } else { (height, width) };
        let runs = (0..runs).map(|row| first + row * self.shape.width).map(|start| start..start + length);
        let texels = Vec::from_iter(runs.clone().flatten().map(|at| encode::texel(field, at)));
        let layout = pitched(0, width * size_of::<Texel>());
        queue.write_texture(self.texels_from(area.first), cast_slice(&texels), layout, extent(width, height));
        for cells in runs {
            let words = self.barrier_table.words(field, cells.clone());
            queue.write_buffer(&self.cells, bytes::<u32>(cells.start), cast_slice(&words));
            let Some(kept) = &world.records else { continue };
            let record = |at| Record { peak: kept.peak.values()[at], arrival: kept.arrival.values()[at] };
            let records = Vec::from_iter(cells.clone().map(record));
            queue.write_buffer(&self.records, bytes::<Record>(cells.start), cast_slice(&records));
            if self.shape.speeds {
                let speeds = Vec::from_iter(
                    cells.clone().map(|at| [kept.speed.values()[at], kept.hazard.values()[at]]),
                );
                queue.write_buffer(&self.speeds, bytes::<Speeds>(cells.start), cast_slice(&speeds));
            }
        }
        encode::mark_seas(&mut self.has_sea, field, area);
        self.listed = None;
        self.traffic.cells_up += texels.len() as u64;
        self.wake(device, area);
    }

    /// Has the tiles of an area run once, which fills the other texture.
    fn wake(&self, device: &Device, area: Area) {
        let (first, last) = (area.first.x / TILE, area.last.x / TILE);
        let awake = vec![Tile { state: [layout::ACTIVE; 2], ..Tile::zeroed() }; (last - first + 1) as usize];
        for y in area.first.y / TILE..=area.last.y / TILE {
            let at = self.has_sea.offset(Pos::new(first, y));
            device.queue.write_buffer(&self.tiles, bytes::<Tile>(at), cast_slice(&awake));
        }
    }

    /// Uploads what stands on some faces. No tile needs waking, since the next batch wakes all water.
    pub fn upload_barriers(
        &mut self,
        device: &Device,
        field: &Field,
        faces: &[Edge],
    ) -> Result<(), SolverError> {
        let mut changed = Vec::new();
        for pos in faces.iter().map(|face| face.sides()[0]) {
            let count = self.barrier_table.entries.len();
            let Some(place) = self.barrier_table.enter(field, pos) else { continue };
            if place == count {
                let word = layout::HAS_BARRIER | place as u32;
                device.queue.write_buffer(
                    &self.cells,
                    bytes::<u32>(field.bed.offset(pos)),
                    cast_slice(&[word]),
                );
            }
            changed.push(place);
        }
        let entries = &self.barrier_table.entries;
        if self.barriers.reserve(device, size_of_val(&entries[..])) || changed.len() > MOST_SINGLE_BARRIERS {
            self.barriers.write(device, entries);
        } else {
            for place in changed {
                let entry = cast_slice(&entries[place..=place]);
                device.queue.write_buffer(&self.barriers.buffer, bytes::<Barriers>(place), entry);
            }
        }
        device.check()
    }

    /// Keeps a copy of the present, which is the same as `world`.
    pub fn set_bookmark(&mut self, device: &Device, world: &World) -> Result<(), SolverError> {
        let (state, records) = match self.bookmark.take() {
            Some(Bookmark { state, records, .. }) => (state, records),
            None => (
                self.shape.texture(device),
                device.buffer(self.records.size() as usize, wgpu::BufferUsages::COPY_SRC),
            ),
        };
        let copied = device.request(0, |encoder, _| {
            encoder.copy_texture_to_texture(
                self.texels_from(Pos::default()),
                state.as_image_copy(),
                state.size(),
            );
            encoder.copy_buffer_to_buffer(&self.records, 0, &records, 0, None);
        })?;
        self.confirm(device, copied)?;
        self.bookmark = Some(Bookmark { digest: digest(world), state, records });
        Ok(())
    }

    /// Waits for a copy on the device. Another moment's water could have the same volume, and so pass a batch's proof.
    fn confirm(&mut self, device: &Device, copied: Request) -> Result<(), SolverError> {
        self.traffic.round_trips += 1;
        self.receive(device, copied).map(drop)
    }

    /// Copies some rows of the present into `world`.
    pub fn download(
        &mut self,
        device: &Device,
        world: &mut World,
        rows: Range<i32>,
    ) -> Result<(), SolverError> {
        self.traffic.field_transfers += u64::from(rows.len() == self.shape.height);
        // With every strip in hand before the world is touched, a lost card leaves it whole for the cpu to go on from.
        // A software adapter has no such fallback, and no memory of its own to spare.
        let at_once = if device.software { 1 } else { usize::MAX };
        for strips in self.strips(rows).chunks(at_once) {
            let requests =
                strips.iter().map(|rows| self.request_strip(device, rows)).collect::<Result<Vec<_>, _>>()?;
            let readbacks =
                requests.into_iter().map(|it| self.receive(device, it)).collect::<Result<Vec<_>, _>>()?;
            self.traffic.round_trips += 1;
            for (rows, readback) in strips.iter().zip(readbacks) {
                self.store_strip(readback.bytes(), rows, world);
            }
        }
        Ok(())
    }

    /// A strip's rows of texels, then its records, then its speeds.
    fn request_strip(&self, device: &Device, rows: &Range<i32>) -> Result<Request, SolverError> {
        let (first, cells) = (rows.start as usize * self.shape.width, rows.len() * self.shape.width);
        let texel_bytes = (rows.len() * self.shape.pitch()) as u64;
        let record_bytes = bytes::<Record>(if self.shape.records { cells } else { 0 });
        let speed_bytes = bytes::<Speeds>(if self.shape.speeds { cells } else { 0 });
        device.request((texel_bytes + record_bytes + speed_bytes) as usize, |encoder, out| {
            let target = wgpu::TexelCopyBufferInfo { buffer: out, layout: pitched(0, self.shape.pitch()) };
            let size = extent(self.shape.width, rows.len());
            encoder.copy_texture_to_buffer(self.texels_from(Pos::new(0, rows.start)), target, size);
            if self.shape.records {
                encoder.copy_buffer_to_buffer(
                    &self.records,
                    bytes::<Record>(first),
                    out,
                    texel_bytes,
                    record_bytes,
                );
            }
            if self.shape.speeds {
                let to = texel_bytes + record_bytes;
                encoder.copy_buffer_to_buffer(&self.speeds, bytes::<Speeds>(first), out, to, speed_bytes);
            }
        })
    }

    fn store_strip(&self, strip: &[u8], rows: &Range<i32>, world: &mut World) {
        let (cells, (texels, rest)) =
            (world.field.cells_of(rows.clone()), strip.split_at(rows.len() * self.shape.pitch()));
        let texels =
            texels.chunks(self.shape.pitch()).flat_map(|row| entries::<Texel>(row).take(self.shape.width));
        for (at, texel) in cells.clone().zip(texels) {
            encode::store_texel(world.field, at, texel);
        }
        let Some(kept) = &mut world.records else { return };
        let (records, speeds) = rest.split_at(cells.len() * size_of::<Record>());
        for (at, Record { peak, arrival }) in cells.clone().zip(entries(records)) {
            (kept.peak.values_mut()[at], kept.arrival.values_mut()[at]) = (peak, arrival);
        }
        for (at, speeds) in cells.zip(entries::<Speeds>(speeds)) {
            [kept.speed.values_mut()[at], kept.hazard.values_mut()[at]] = speeds;
        }
    }
}

/// Tells worlds apart by all but their barriers and the times of arrival.
fn digest(world: &World) -> u64 {
    let (field, mut hasher) = (&*world.field, Xxh3::new());
    let peaks = world.records.iter().map(|records| &records.peak);
    for grid in [&field.bed, &field.depth, &field.east, &field.south].into_iter().chain(peaks) {
        hasher.update(cast_slice(grid.values()));
    }
    hasher.update(field.fractions.values());
    hasher.update(cast_slice(field.kinds.values()));
    hasher.update(cast_slice(field.roughness.values()));
    hasher.digest()
}

//! The trips of a field's rows to the device and back.

use std::ops::Range;

use bytemuck::cast_slice;

use super::device::{Device, Readback};
use super::encode;
use super::layout::{self, Record, Speeds, TILE, Texel, Tile};
use super::resident::{Resident, bytes, entries, extent, pitched};
use crate::grid::Pos;
use crate::water::SolverError;
use crate::water::engine::World;

/// Rows travel in strips of about this many cells, which keeps the copies in between small.
const CELLS_A_STRIP: usize = 1 << 18;

impl Resident {
    fn strips(&self, rows: Range<i32>) -> Vec<Range<i32>> {
        let most = CELLS_A_STRIP / self.shape.width;
        rows.clone().step_by(most).map(|first| first..rows.end.min(first + most as i32)).collect()
    }

    /// Copies some rows of `world` to the device.
    pub fn upload(&mut self, device: &Device, world: &World, rows: Range<i32>) -> Result<(), SolverError> {
        let (field, queue, width) = (&*world.field, &device.queue, self.shape.width);
        for strip in self.strips(rows.clone()) {
            if strip.start > rows.start {
                device.wait(device.submit(|_| ())?)?;
            }
            let cells = field.cells_of(strip.clone());
            let texels = Vec::from_iter(cells.clone().map(|at| encode::texel(field, at)));
            let (corner, layout) = (Pos::new(0, strip.start), pitched(0, width * size_of::<Texel>()));
            queue.write_texture(
                self.texels_from(corner),
                cast_slice(&texels),
                layout,
                extent(width, strip.len()),
            );
            let words = self.barrier_table.cell_words(field, strip);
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
        self.barriers.write(device, &self.barrier_table.entries);
        encode::mark_seas(&mut self.has_sea, field, rows.clone());
        self.listed = None;

        // Every tile of these rows runs once, which fills the other texture.
        let [first, end] =
            [rows.start, rows.end + TILE - 1].map(|y| (y / TILE * self.has_sea.width()) as usize);
        let awake = vec![Tile { state: [layout::ACTIVE; 2], deepest: 0, fastest: 0, listed: 0 }; end - first];
        queue.write_buffer(&self.tiles, bytes::<Tile>(first), cast_slice(&awake));
        device.check()
    }

    /// Copies some rows of the present into `world`.
    pub fn download(&self, device: &Device, world: &mut World, rows: Range<i32>) -> Result<(), SolverError> {
        // With every strip in hand before the world is touched, a lost card leaves it whole for the cpu to go on from.
        // A software adapter has no such fallback, and no memory of its own to spare.
        let at_once = if device.software { 1 } else { usize::MAX };
        for strips in self.strips(rows).chunks(at_once) {
            let readbacks =
                strips.iter().map(|rows| self.read_strip(device, rows)).collect::<Result<Vec<_>, _>>()?;
            for (rows, readback) in strips.iter().zip(readbacks) {
                self.store_strip(&readback.view, rows, world);
            }
        }
        Ok(())
    }

    /// A strip's rows of texels, then its records, then its speeds.
    fn read_strip(&self, device: &Device, rows: &Range<i32>) -> Result<Readback, SolverError> {
        let (first, cells) = (rows.start as usize * self.shape.width, rows.len() * self.shape.width);
        let texel_bytes = (rows.len() * self.shape.pitch()) as u64;
        let record_bytes = bytes::<Record>(if self.shape.records { cells } else { 0 });
        let speed_bytes = bytes::<Speeds>(if self.shape.speeds { cells } else { 0 });
        device.read((texel_bytes + record_bytes + speed_bytes) as usize, |encoder, out| {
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

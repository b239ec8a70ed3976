//! What comes back from the device while the field stays there: a batch's report and its proof, pictures and overviews.

use bytemuck::{cast_slice, pod_collect_to_vec, pod_read_unaligned};

use super::device::{Device, Readback, Request};
use super::layout::{Probe, READERS, Record, Speeds, Texel, Totals};
use super::pipelines::Stage;
use super::resident::{Resident, bytes, entries, extent, pitched, totals_size};
use crate::grid::Grid;
use crate::water::engine::{Batch, GaugeReading, Report, World};
use crate::water::readout::{Picture, mean_level_cm};
use crate::water::{Area, Ledger, Overview, Sample, SolverError};

/// A readout that is ready to be recorded.
struct Reading<'a> {
    stage: &'a Stage,
    bindings: wgpu::BindGroup,
    answer: wgpu::Buffer,
    threads: (i32, i32),
    bytes: usize,
}

impl Reading<'_> {
    /// Runs it, and copies its answer to a place in `out`.
    fn record(&self, encoder: &mut wgpu::CommandEncoder, out: &wgpu::Buffer, at: usize) {
        encoder.clear_buffer(&self.answer, 0, Some(bytes::<u32>(1)));
        let mut pass = encoder.begin_compute_pass(&Default::default());
        pass.set_pipeline(&self.stage.pipeline);
        pass.set_bind_group(0, &self.bindings, &[]);
        let [across, down] =
            [self.threads.0, self.threads.1].map(|threads| (threads as u32).div_ceil(READERS));
        pass.dispatch_workgroups(across, down, 1);
        drop(pass);
        encoder.copy_buffer_to_buffer(&self.answer, 0, out, at as u64, self.bytes as u64);
    }

    fn request(&self, device: &Device) -> Result<Request, SolverError> {
        device.request(self.bytes, |encoder, out| self.record(encoder, out, 0))
    }
}

impl Resident {
    fn reading<'a>(
        &mut self,
        device: &Device,
        stage: &'a Stage,
        question: &[i32],
        threads: (i32, i32),
        bytes: usize,
    ) -> Reading<'a> {
        self.question.write(device, question);
        self.answer.reserve(device, bytes);
        self.traffic.dispatches += 1;
        Reading {
            stage,
            bindings: self.bind_present(device, stage),
            answer: self.answer.buffer.clone(),
            threads,
            bytes,
        }
    }

    pub fn receive(&mut self, device: &Device, request: Request) -> Result<Readback, SolverError> {
        device.receive(request).inspect(|readback| self.traffic.bytes_down += readback.bytes().len() as u64)
    }

    /// Asks for a picture of the present, and does not wait for it.
    pub fn request_picture(
        &mut self,
        device: &Device,
        world: &World,
        picture: Picture,
    ) -> Result<Request, SolverError> {
        let (stage, bed) = (&device.pipelines(world.field.scheme()).take_picture, &world.field.bed);
        let question = [i32::from(picture == Picture::Peaks)];
        self.reading(device, stage, &question, bed.size(), size_of_val(bed.values())).request(device)
    }

    pub fn overview(&mut self, device: &Device, world: &World, stride: i32) -> Result<Overview, SolverError> {
        let (stage, size) =
            (&device.pipelines(world.field.scheme()).take_samples, Overview::size(world.field, stride));
        let bytes = size_of::<u32>() + (size.0 * size.1) as usize * size_of::<Sample>();
        let request =
            self.reading(device, stage, &[stride, arrival_depth(world)], size, bytes).request(device)?;
        let readback = self.receive(device, request)?;
        self.traffic.round_trips += 1;
        let (flooded, samples) = readback.bytes().split_at(size_of::<u32>());
        let samples =
            Grid::from_values(size.0, size.1, pod_collect_to_vec(samples)).expect("one for each thread");
        Ok(Overview { samples, flooded_cells: pod_read_unaligned(flooded), volume: self.volume })
    }

    /// Reads the gauges, the totals and the staffs in one round trip.
    pub fn report(&mut self, device: &Device, world: &World, batch: &Batch) -> Result<Report, SolverError> {
        let staffs = batch.phase.as_ref().map(|phase| &*phase.staffs).filter(|staffs| !staffs.is_empty());
        let staffs = staffs.map(|staffs| self.staff_reading(device, world, staffs));
        let (totals_at, totals_size) =
            (batch.gauges.len() * size_of::<Probe>(), totals_size(&batch.blank_report()));
        let staffs_at = totals_at + totals_size;
        let request =
            device.request(staffs_at + staffs.as_ref().map_or(0, |it| it.bytes), |encoder, out| {
                encoder.copy_buffer_to_buffer(
                    &self.totals.buffer,
                    0,
                    out,
                    totals_at as u64,
                    totals_size as u64,
                );
                self.copy_gauges(encoder, out, world, batch);
                staffs.iter().for_each(|staffs| staffs.record(encoder, out, staffs_at));
            })?;
        let readback = self.receive(device, request)?;
        self.traffic.round_trips += 1;

        let (probes, rest) = readback.bytes().split_at(totals_at);
        let (totals, staffs) = rest.split_at(totals_size);
        let (totals, sections) = totals.split_at(size_of::<Totals>());
        let totals: Totals = pod_read_unaligned(totals);
        self.prove(&totals).map_err(|cause| device.fail(cause))?;
        let enough = arrival_depth(world);
        let reading =
            |Probe { texel: [_, depth, ..], record: Record { peak, arrival }, speeds: [speed, _] }| {
                GaugeReading { depth, peak, speed, arrival: (peak >= enough).then_some(arrival) }
            };
        Ok(Report {
            ledger: Ledger { added: totals.added, removed: totals.removed + totals.infiltrated },
            infiltrated: totals.infiltrated,
            metered: entries(sections).collect(),
            deepest: totals.deepest,
            fastest: totals.fastest,
            gauges: entries(probes).map(reading).collect(),
            levels_cm: entries(staffs)
                .map(|[sum_cm, count]: [i32; 2]| mean_level_cm(sum_cm, count))
                .collect(),
            picture: Vec::new(),
        })
    }

    /// A driver may report failed work as done, so only the data can show that a batch ran: every tile has been through
    /// every dispatch, and a fresh sum of the water agrees with the ledger.
    fn prove(&mut self, totals: &Totals) -> Result<(), String> {
        let expected = self.dispatched.wrapping_mul(self.has_sea.values().len() as u32);
        if totals.tile_dispatches != expected {
            return Err(format!(
                "it reported a batch as done after {} of its {expected} steps",
                totals.tile_dispatches
            ));
        }
        let flows = totals.added.wrapping_sub(totals.removed).wrapping_sub(totals.infiltrated);
        self.volume = self.volume.wrapping_add(flows);
        if totals.volume == self.volume { Ok(()) } else { Err("its water does not match the ledger".into()) }
    }

    fn staff_reading<'a>(&mut self, device: &'a Device, world: &World, staffs: &[Area]) -> Reading<'a> {
        let corners = Vec::from_iter(staffs.iter().map(|it| [it.first.x, it.first.y, it.last.x, it.last.y]));
        let (stage, count) = (&device.pipelines(world.field.scheme()).read_staffs, staffs.len() as i32);
        let threads = (READERS as i32, count / READERS as i32 + 1);
        self.reading(
            device,
            stage,
            &[&[count], cast_slice(&corners)].concat(),
            threads,
            staffs.len() * size_of::<[i32; 2]>(),
        )
    }

    fn copy_gauges(
        &self,
        encoder: &mut wgpu::CommandEncoder,
        out: &wgpu::Buffer,
        world: &World,
        batch: &Batch,
    ) {
        for (index, &pos) in batch.gauges.iter().enumerate() {
            let (at, cell) = (index * size_of::<Probe>(), world.field.bed.offset(pos));
            let target = wgpu::TexelCopyBufferInfo { buffer: out, layout: pitched(at, self.shape.pitch()) };
            encoder.copy_texture_to_buffer(self.texels_from(pos), target, extent(1, 1));
            let (record_at, size) = ((at + size_of::<Texel>()) as u64, bytes::<Record>(1));
            encoder.copy_buffer_to_buffer(&self.records, bytes::<Record>(cell), out, record_at, size);
            if self.shape.speeds {
                let (from, to) = (bytes::<Speeds>(cell), record_at + size);
                encoder.copy_buffer_to_buffer(&self.speeds, from, out, to, bytes::<Speeds>(1));
            }
        }
    }
}

fn arrival_depth(world: &World) -> i32 {
    world.records.as_ref().map_or(0, |records| records.recording.arrival_depth)
}

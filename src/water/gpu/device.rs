//! The graphics device: handing it work, and waiting for it without hanging or panicking.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::{AtomicU32, Ordering};
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use wgpu::BufferUsages;

use super::layout::Kernel;
use super::pipelines::Pipelines;
use super::rounding::rounds_to_nearest;
use crate::water::{Scheme, SolverError};

/// A submission holds a few seconds' work for the slowest adapter, so one that takes this long has hung.
const PATIENCE: Duration = Duration::from_secs(60);

/// A device within WebGPU's default limits, with the water's pipelines.
pub struct Device {
    pub device: wgpu::Device,
    pub queue: wgpu::Queue,
    /// The full scheme's and the inertial one's, each built when it is first needed.
    pipelines: [OnceLock<Pipelines>; 2],
    pub software: bool,
    /// The first thing that went wrong. Nothing that the device returns afterwards is trusted.
    fault: Arc<OnceLock<String>>,
    /// Counts the reads. Each ends by copying its own number, which shows that its commands ran.
    reads: AtomicU32,
    /// The submissions until one is dropped and yet reported as done, as Metal may do.
    #[cfg(test)]
    pub submissions_to_a_silent_failure: std::sync::atomic::AtomicI32,
}

impl Device {
    pub fn open(adapter: &wgpu::Adapter) -> Result<Self, SolverError> {
        let descriptor =
            wgpu::DeviceDescriptor { memory_hints: wgpu::MemoryHints::MemoryUsage, ..Default::default() };
        let (device, queue) = pollster::block_on(adapter.request_device(&descriptor))
            .map_err(|error| SolverError::NoAdapter(format!("{}: {error}", adapter.get_info().name)))?;
        let fault = Arc::new(OnceLock::new());
        let (on_error, on_loss) = (Arc::clone(&fault), Arc::clone(&fault));
        device.on_uncaptured_error(Arc::new(move |error: wgpu::Error| drop(on_error.set(error.to_string()))));
        device.set_device_lost_callback(move |_, _| drop(on_loss.set("it was lost".into())));
        Ok(Self {
            device,
            queue,
            pipelines: Default::default(),
            software: adapter.get_info().device_type == wgpu::DeviceType::Cpu,
            fault,
            reads: AtomicU32::new(1),
            #[cfg(test)]
            submissions_to_a_silent_failure: (-1).into(),
        })
    }

    pub fn pipelines(&self, scheme: Scheme) -> &Pipelines {
        self.pipelines_of(scheme, || scheme == Scheme::Full && rounds_to_nearest(self).unwrap_or(false))
    }

    /// The first call for a scheme settles how its kernel converts integers.
    pub fn pipelines_of(&self, scheme: Scheme, rounds_to_nearest: impl FnOnce() -> bool) -> &Pipelines {
        let build =
            || Pipelines::new(&self.device, Kernel { scheme, rounds_to_nearest: rounds_to_nearest() });
        self.pipelines[usize::from(scheme != Scheme::Full)].get_or_init(build)
    }

    /// Marks the device as failed.
    pub fn fail(&self, cause: impl ToString) -> SolverError {
        let cause = self.fault.get_or_init(|| cause.to_string());
        SolverError::Device(cause.split_whitespace().collect::<Vec<_>>().join(" "))
    }

    pub fn check(&self) -> Result<(), SolverError> {
        self.fault.get().map_or(Ok(()), |cause| Err(self.fail(cause)))
    }

    pub fn buffer(&self, bytes: usize, usage: BufferUsages) -> wgpu::Buffer {
        let usage = usage | BufferUsages::COPY_DST;
        self.device.create_buffer(&wgpu::BufferDescriptor {
            label: None,
            size: bytes as u64,
            usage,
            mapped_at_creation: false,
        })
    }

    /// Submits the commands that `record` gives, after any writes so far.
    pub fn submit(
        &self,
        record: impl FnOnce(&mut wgpu::CommandEncoder),
    ) -> Result<wgpu::SubmissionIndex, SolverError> {
        let mut encoder = self.device.create_command_encoder(&Default::default());
        record(&mut encoder);
        #[cfg(test)]
        if self.submissions_to_a_silent_failure.fetch_sub(1, Ordering::Relaxed) == 0 {
            encoder = self.device.create_command_encoder(&Default::default());
        }
        let submission = self.queue.submit([encoder.finish()]);
        self.check()?;
        submission.ok_or_else(|| self.fail("it refused the work"))
    }

    pub fn wait(&self, submission: wgpu::SubmissionIndex) -> Result<(), SolverError> {
        let wait = wgpu::PollType::Wait { submission_index: Some(submission), timeout: Some(PATIENCE) };
        // wgpu panics if the device is lost during the wait.
        match catch_unwind(AssertUnwindSafe(|| self.device.poll(wait))) {
            Ok(Ok(_)) => self.check(),
            Ok(Err(error)) => Err(self.fail(error)),
            Err(_) => Err(self.fail("it was lost")),
        }
    }

    pub fn buffer_of(&self, contents: &[u8], usage: BufferUsages) -> wgpu::Buffer {
        // A buffer that is mapped as it is made would panic on a lost device.
        let buffer = self.buffer(contents.len(), usage);
        self.queue.write_buffer(&buffer, 0, contents);
        buffer
    }

    /// Asks for the bytes that `record` copies into a buffer of the given size.
    pub fn request(
        &self,
        bytes: usize,
        record: impl FnOnce(&mut wgpu::CommandEncoder, &wgpu::Buffer),
    ) -> Result<Request, SolverError> {
        let stamp = self.reads.fetch_add(1, Ordering::Relaxed).wrapping_mul(0x9E37_79B9).to_le_bytes();
        let buffer = self.buffer(bytes + stamp.len(), BufferUsages::MAP_READ);
        let submission = self.submit(|encoder| {
            record(encoder, &buffer);
            encoder.copy_buffer_to_buffer(
                &self.buffer_of(&stamp, BufferUsages::COPY_SRC),
                0,
                &buffer,
                bytes as u64,
                None,
            );
        })?;
        let (outcome, mapped) = std::sync::mpsc::channel();
        buffer.map_async(wgpu::MapMode::Read, .., move |result| drop(outcome.send(result)));
        Ok(Request { buffer, submission, mapped, stamp })
    }

    pub fn receive(&self, request: Request) -> Result<Readback, SolverError> {
        self.wait(request.submission)?;
        // Another solver's thread may be the one that calls back.
        if request.mapped.recv_timeout(PATIENCE) != Ok(Ok(())) {
            return Err(self.fail("its results could not be read"));
        }
        let view = request.buffer.get_mapped_range(..).map_err(|error| self.fail(error))?;
        if !view.ends_with(&request.stamp) {
            return Err(self.fail("it reported a copy as done that it had not made"));
        }
        Ok(Readback { view, _buffer: request.buffer })
    }
}

impl Drop for Device {
    fn drop(&mut self) {
        if self.fault.get().is_some() {
            // Dropping the last handle waits without limit for work that may never end.
            std::mem::forget(self.queue.clone());
        }
    }
}

/// Bytes on their way from the device.
pub struct Request {
    buffer: wgpu::Buffer,
    submission: wgpu::SubmissionIndex,
    mapped: std::sync::mpsc::Receiver<Result<(), wgpu::BufferAsyncError>>,
    stamp: [u8; 4],
}

/// Bytes from the device.
pub struct Readback {
    view: wgpu::BufferView,
    _buffer: wgpu::Buffer,
}

impl Readback {
    pub fn bytes(&self) -> &[u8] {
        &self.view[..self.view.len() - size_of::<u32>()]
    }
}

//! Work that goes on beside the window, so that the window never freezes.

use std::thread::JoinHandle;

/// A computation whose result is asked for once a frame.
pub struct Job<T>(Option<JoinHandle<T>>);

impl<T: Send + 'static> Job<T> {
    pub fn start(work: impl FnOnce() -> T + Send + 'static) -> Self {
        Self(Some(std::thread::spawn(work)))
    }

    /// The result, on the first call after it is ready. A panic in the work is passed on.
    pub fn poll(&mut self) -> Option<T> {
        let finished = self.0.take_if(|thread| thread.is_finished())?;
        Some(finished.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
    }
}

//! The functions that the scripts in `web/page` give to the program.
//!
//! They take and return only numbers. Bytes go beside them: what is [`put`] before a call are its further arguments, and
//! [`take`] fetches what it has left. Each function's line gives these as `(put, …) → taken`.

#![expect(unsafe_code, reason = "every function that is imported from JavaScript is foreign")]

#[link(wasm_import_module = "polder_age")]
unsafe extern "C" {
    fn bytes_put(start: *const u8, length: usize);
    safe fn bytes_length() -> usize;
    fn bytes_take(start: *mut u8, length: usize);

    pub safe fn clock_steady_ms() -> f64;
    pub safe fn clock_date_ms() -> f64;

    /// `(message)`: why the program is about to trap.
    safe fn fault_explain();

    /// `(service)`: has a new worker call `serve`, and returns that worker's number.
    pub safe fn worker_start(serve: extern "C" fn()) -> u32;
    /// `(question)`: has the worker call `serve` again.
    pub safe fn worker_ask(worker: u32);
    /// `→ answer or reason`: 1 for an answer, −1 once if the worker has stopped, and otherwise 0.
    pub safe fn worker_poll(worker: u32) -> i32;
    pub safe fn worker_end(worker: u32);
    /// `(answer)`, in a worker: sends it at once, ahead of the one that `serve` leaves.
    pub safe fn worker_tell();

    /// Shows the browser's file picker.
    pub safe fn files_pick();
    /// `→ name`: one more file that has been picked or dropped, if there is one.
    pub safe fn files_next() -> bool;
    /// `(name)`: the size of a file that has been picked or dropped, or −1.
    pub safe fn file_size() -> f64;
    /// `(name) → contents`, in a worker: whether it could be read.
    pub safe fn file_read() -> bool;
    /// `(name, contents)`
    pub safe fn file_download();

    /// `→ keys`, one on each line.
    pub safe fn store_keys();
    /// `(key) → value`: when it was written, in milliseconds since 1970, or −1 if it is not there.
    pub safe fn store_read() -> f64;
    /// `(key, value)`: 0 if it is done, 1 if the store is full, 2 if the store is refused, 3 if the key is not there.
    pub safe fn store_write() -> u32;
    /// `(key, new key)`: the same.
    pub safe fn store_rename() -> u32;
    /// `(key)`: the same.
    pub safe fn store_remove() -> u32;

    /// `(samples)`, as `f32`.
    pub safe fn sound_load(track: usize, samples_a_second: u32);
    /// Lets a track's loop fade towards a gain.
    pub safe fn sound_aim(track: usize, gain: f32);
    pub safe fn sound_play(track: usize, gain: f32);

    /// `→ locales`: those that the user prefers, one on each line.
    pub safe fn page_locales();
    /// `(tag)`: has the page's own sentences follow the program's language.
    pub safe fn page_speak();
    /// Uncovers the canvas. The page calls `leave` when it is hidden and `rescue` after a fault, and shows what they put.
    pub safe fn page_ready(leave: extern "C" fn(), rescue: extern "C" fn());
    /// Whether input waits for another frame, and whether the browser should ask before the page is left or reloaded.
    pub safe fn page_frame(has_input_waiting: bool, has_unsaved_work: bool);
    /// Whether a field takes text now, and the pixel where.
    pub safe fn page_typing(is_typing: bool, x: f32, y: f32);
}

/// Hands bytes to the page.
pub fn put(bytes: impl AsRef<[u8]>) {
    let bytes = bytes.as_ref();
    // SAFETY: the page copies exactly this slice before it returns.
    unsafe { bytes_put(bytes.as_ptr(), bytes.len()) }
}

/// The bytes that the page has left.
pub fn take() -> Vec<u8> {
    let mut bytes = vec![0; bytes_length()];
    // SAFETY: the page writes within this slice alone, before it returns.
    unsafe { bytes_take(bytes.as_mut_ptr(), bytes.len()) }
    bytes
}

pub fn take_text() -> String {
    String::from_utf8_lossy(&take()).into_owned()
}

/// Has a panic tell its message to the page, which would otherwise learn only that the program has trapped.
pub fn explain_panics() {
    std::panic::set_hook(Box::new(|panic| {
        put(panic.to_string());
        fault_explain();
    }));
}

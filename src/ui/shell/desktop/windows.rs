//! The window on Windows.

#![expect(unsafe_code, reason = "every function of Windows is foreign")]

use std::cell::RefCell;
use std::ffi::OsString;
use std::os::windows::ffi::OsStringExt;
use std::path::PathBuf;
use std::ptr::null_mut;

use macroquad::miniquad::window;
use windows_sys::Win32::Foundation::{HWND, LPARAM, LRESULT, WPARAM};
use windows_sys::Win32::Graphics::Gdi::WindowFromDC;
use windows_sys::Win32::Graphics::OpenGL::wglGetCurrentDC;
use windows_sys::Win32::System::Console::{FreeConsole, GetConsoleProcessList};
use windows_sys::Win32::UI::Shell::{DefSubclassProc, DragFinish, DragQueryFileW, HDROP, SetWindowSubclass};
use windows_sys::Win32::UI::WindowsAndMessaging::{IsIconic, WM_DROPFILES};

use crate::ui::shell::host::Host;

thread_local! {
    static DROPPED: RefCell<Vec<PathBuf>> = const { RefCell::new(Vec::new()) };
}

pub struct System(HWND);

impl System {
    /// The window must be open.
    pub fn new() -> Self {
        // SAFETY: this is the window's thread, whose OpenGL context is current, and the list has the length that is given.
        unsafe {
            // A console that no shell shares was opened for this program alone. One that ran a command keeps its output.
            if GetConsoleProcessList([0; 2].as_mut_ptr(), 2) == 1 {
                FreeConsole();
            }
            let window = WindowFromDC(wglGetCurrentDC());
            SetWindowSubclass(window, Some(take_drops), 0, 0);
            Self(window)
        }
    }
}

/// Keeps dropped files from miniquad, which reads each one whole and aborts on a folder.
unsafe extern "system" fn take_drops(
    window: HWND,
    message: u32,
    first: WPARAM,
    second: LPARAM,
    _id: usize,
    _data: usize,
) -> LRESULT {
    // SAFETY: a message is passed on as it came. That of a drop holds its handle, and a name gets the room that it needs.
    unsafe {
        if message != WM_DROPFILES {
            return DefSubclassProc(window, message, first, second);
        }
        let drop = first as HDROP;
        for index in 0..DragQueryFileW(drop, u32::MAX, null_mut(), 0) {
            let mut name = vec![0; DragQueryFileW(drop, index, null_mut(), 0) as usize + 1];
            let length = DragQueryFileW(drop, index, name.as_mut_ptr(), name.len() as u32) as usize;
            DROPPED.with_borrow_mut(|files| files.push(OsString::from_wide(&name[..length]).into()));
        }
        DragFinish(drop);
    }
    0
}

impl Host for System {
    fn wheel_notch(&self) -> f32 {
        120.0
    }

    fn is_hidden(&self) -> bool {
        // SAFETY: it takes any handle.
        unsafe { IsIconic(self.0) != 0 }
    }

    fn take_files(&self) -> Vec<PathBuf> {
        DROPPED.take()
    }

    fn follow_typing(&self, caret: Option<egui::Pos2>) {
        window::set_ime_enabled(caret.is_some());
        caret.into_iter().for_each(|caret| window::set_ime_position(caret.x as i32, caret.y as i32));
    }
}

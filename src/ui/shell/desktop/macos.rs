//! The window on macOS.

#![expect(unsafe_code, reason = "every message to AppKit is foreign")]

use std::cell::Cell;

use objc2::runtime::{AnyObject, Imp, Sel};
use objc2::{ffi, msg_send, sel};

use crate::ui::shell::host::Host;

/// `NSWindowOcclusionStateVisible`.
const VISIBLE: usize = 1 << 1;

thread_local! {
    static PINCH: Cell<f32> = const { Cell::new(1.0) };
}

/// miniquad's view, which lives as long as the window.
pub struct System(*mut AnyObject);

type EventMethod = unsafe extern "C-unwind" fn(*mut AnyObject, Sel, *mut AnyObject);

impl System {
    /// The window must be open.
    pub fn new() -> Self {
        let view: *mut AnyObject = macroquad::miniquad::window::apple_view().cast();
        // SAFETY: the view is alive, and the method has the types that its encoding and AppKit give it.
        unsafe {
            let method = std::mem::transmute::<EventMethod, Imp>(magnify);
            let class = ffi::object_getClass(view).cast_mut();
            ffi::class_addMethod(class, sel!(magnifyWithEvent:), method, c"v@:@".as_ptr());
        }
        Self(view)
    }
}

unsafe extern "C-unwind" fn magnify(_view: *mut AnyObject, _selector: Sel, event: *mut AnyObject) {
    // SAFETY: AppKit passes the `NSEvent` of a pinch.
    let growth: f64 = unsafe { msg_send![event, magnification] };
    PINCH.set(PINCH.get() * (1.0 + growth as f32));
}

impl Host for System {
    /// miniquad reports ten for each line.
    fn wheel_notch(&self) -> f32 {
        10.0
    }

    fn is_hidden(&self) -> bool {
        // SAFETY: the view is alive, and its window is an `NSWindow`.
        let state: Option<usize> = unsafe {
            let window: *mut AnyObject = msg_send![self.0, window];
            window.as_ref().map(|window| msg_send![window, occlusionState])
        };
        state.is_some_and(|state| state & VISIBLE == 0)
    }

    fn take_pinch(&self) -> f32 {
        PINCH.replace(1.0)
    }
}

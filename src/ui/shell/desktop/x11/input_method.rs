//! Dead keys, Compose and input methods, which miniquad passes over. A connection of Xlib's hears the same keys as it does.

#![expect(unsafe_code, reason = "every function of Xlib is foreign")]

use std::cell::Cell;
use std::ffi::{c_ulong, c_void};
use std::ptr::{null, null_mut};
use std::sync::atomic::{AtomicBool, Ordering};

use macroquad::miniquad::{KeyCode, KeyMods};
use x11_dl::xlib::{self, Display, XEvent, XIC, XIM, XKeyEvent, XPointer, Xlib};
use xkeysym::Keysym;

use crate::ui::shell::host::Typed;

/// Ends Xlib's lists of names and values.
const END: *const c_void = null();
/// The keys that a text field needs besides those that type.
const KEYS: [(Keysym, KeyCode); 13] = [
    (Keysym::BackSpace, KeyCode::Backspace),
    (Keysym::Delete, KeyCode::Delete),
    (Keysym::Return, KeyCode::Enter),
    (Keysym::KP_Enter, KeyCode::Enter),
    (Keysym::Escape, KeyCode::Escape),
    (Keysym::Tab, KeyCode::Tab),
    (Keysym::ISO_Left_Tab, KeyCode::Tab),
    (Keysym::Home, KeyCode::Home),
    (Keysym::End, KeyCode::End),
    (Keysym::Left, KeyCode::Left),
    (Keysym::Right, KeyCode::Right),
    (Keysym::Up, KeyCode::Up),
    (Keysym::Down, KeyCode::Down),
];

/// Xlib frees the context when the input method's program ends.
static IS_GONE: AtomicBool = AtomicBool::new(false);

unsafe extern "C" fn note_its_end(_: XIM, _: XPointer, _: XPointer) {
    IS_GONE.store(true, Ordering::Relaxed);
}

/// Its connection stays open until the program ends.
pub(super) struct InputMethod {
    xlib: Box<Xlib>,
    display: *mut Display,
    context: XIC,
    is_wanted: Cell<bool>,
    has_keys: Cell<bool>,
}

impl InputMethod {
    /// None if Xlib does not know the locale, or the input method that is named does not run.
    pub(super) fn open(window: u32) -> Option<Self> {
        let (xlib, window) = (Box::new(Xlib::open().ok()?), c_ulong::from(window));
        let on_its_end = xlib::XIMCallback { client_data: null_mut(), callback: Some(note_its_end) };
        // SAFETY: each handle is checked before it is used, and each name in a list has the type of value that Xlib gives it.
        unsafe {
            libc::setlocale(libc::LC_CTYPE, c"".as_ptr());
            (xlib.XSetLocaleModifiers)(c"".as_ptr());
            let display = Some((xlib.XOpenDisplay)(null())).filter(|it| !it.is_null())?;
            let method = Some((xlib.XOpenIM)(display, null_mut(), null_mut(), null_mut()))
                .filter(|it| !it.is_null())?;
            (xlib.XSetIMValues)(method, c"destroyCallback".as_ptr(), &on_its_end, END);
            let style = (xlib::XIMPreeditNothing | xlib::XIMStatusNothing) as c_ulong;
            let context = (xlib.XCreateIC)(
                method,
                c"inputStyle".as_ptr(),
                style,
                c"clientWindow".as_ptr(),
                window,
                END,
            );
            let context = Some(context).filter(|it| !it.is_null())?;
            (xlib.XSelectInput)(display, window, xlib::KeyPressMask | xlib::KeyReleaseMask);
            Some(Self { xlib, display, context, is_wanted: false.into(), has_keys: false.into() })
        }
    }

    fn context(&self) -> Option<XIC> {
        (!IS_GONE.load(Ordering::Relaxed)).then_some(self.context)
    }

    /// The input method shows its candidates at the caret.
    pub(super) fn follow(&self, caret: Option<egui::Pos2>) {
        self.is_wanted.set(caret.is_some());
        let Some((context, caret)) = self.context().zip(caret) else { return };
        let spot = xlib::XPoint { x: caret.x as i16, y: caret.y as i16 };
        // SAFETY: the context is alive, and the list is used only while `spot` is.
        unsafe {
            let list = (self.xlib.XVaCreateNestedList)(0, c"spotLocation".as_ptr(), &spot, END);
            (self.xlib.XSetICValues)(context, c"preeditAttributes".as_ptr(), list, END);
            (self.xlib.XFree)(list);
        }
    }

    pub(super) fn take_typed(&self) -> Option<Vec<Typed>> {
        let (xlib, has_keys) = (&self.xlib, self.has_keys.get() && self.context().is_some());
        let (mut typed, mut is_quiet, mut event) = (Vec::new(), true, XEvent { pad: [0; 24] });
        // SAFETY: the connection is open, an event is read as its own type, and a context is used only while it is alive.
        unsafe {
            (xlib.XSync)(self.display, xlib::False);
            while (xlib.XPending)(self.display) > 0 {
                (xlib.XNextEvent)(self.display, &mut event);
                let is_key = matches!(event.get_type(), xlib::KeyPress | xlib::KeyRelease);
                is_quiet &= !is_key;
                let is_taken = is_key && !has_keys || (xlib.XFilterEvent)(&mut event, 0) != 0;
                if !is_taken && event.get_type() == xlib::KeyPress {
                    typed.extend(self.look_up(event.key));
                }
            }
            // The keys change hands only when both connections have heard all of them, so that none is lost or taken twice.
            if is_quiet
                && self.has_keys.replace(self.is_wanted.get()) != self.is_wanted.get()
                && let Some(context) = self.context()
            {
                (if self.is_wanted.get() { xlib.XSetICFocus } else { xlib.XUnsetICFocus })(context);
            }
        }
        has_keys.then_some(typed)
    }

    fn look_up(&self, mut event: XKeyEvent) -> Option<Typed> {
        let (mut bytes, mut symbol, mut status) = ([0_u8; 1024], 0, 0);
        let (start, room) = (bytes.as_mut_ptr().cast(), bytes.len() as i32);
        // SAFETY: the context is alive, and the buffer has the length that is given.
        let length = unsafe {
            (self.xlib.Xutf8LookupString)(self.context()?, &mut event, start, room, &mut symbol, &mut status)
        };
        let is_held = |mask| event.state & mask != 0;
        Some(Typed {
            code: KEYS
                .iter()
                .find(|it| c_ulong::from(it.0.raw()) == symbol)
                .map_or(KeyCode::Unknown, |it| it.1),
            held: KeyMods {
                shift: is_held(xlib::ShiftMask),
                ctrl: is_held(xlib::ControlMask),
                alt: is_held(xlib::Mod1Mask),
                logo: false,
            },
            text: String::from_utf8_lossy(bytes.get(..length as usize)?).into(),
        })
    }
}

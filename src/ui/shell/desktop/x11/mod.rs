//! The window under X11, as a second connection to the server sees it.

mod input_method;

use std::error::Error;

use x11rb::connection::Connection;
use x11rb::protocol::res::{self, ClientIdMask, ClientIdSpec};
use x11rb::protocol::xproto::{AtomEnum, ClientMessageEvent, ConnectionExt, EventMask, MapState, Window};
use x11rb::rust_connection::RustConnection;

use crate::ui::shell::host::{Host, Typed};
use input_method::InputMethod;

/// The code of the key 1, on every layout.
const FIRST_DIGIT: u8 = 10;

type Answer<T> = Result<T, Box<dyn Error>>;

/// None on a server that does not say which window is ours. The game runs there all the same.
pub struct System(Option<Link>);

struct Link {
    server: RustConnection,
    root: Window,
    window: Window,
    state: u32,
    hidden: u32,
    full_screen: u32,
    input_method: Option<InputMethod>,
}

impl System {
    /// The window must be open.
    pub fn new() -> Self {
        Self(Link::new().ok())
    }

    fn input_method(&self) -> Option<&InputMethod> {
        self.0.as_ref()?.input_method.as_ref()
    }
}

impl Link {
    fn new() -> Answer<Self> {
        let (server, screen) = x11rb::connect(None)?;
        let root = server.setup().roots[screen].root;
        let atom = |name: &str| Answer::Ok(server.intern_atom(false, name.as_bytes())?.reply()?.atom);
        let window = own_window(&server, root)?;
        Ok(Self {
            window,
            input_method: InputMethod::open(window),
            state: atom("_NET_WM_STATE")?,
            hidden: atom("_NET_WM_STATE_HIDDEN")?,
            full_screen: atom("_NET_WM_STATE_FULLSCREEN")?,
            root,
            server,
        })
    }

    /// Some window managers unmap a minimised window, and others only mark it.
    fn is_hidden(&self) -> Answer<bool> {
        let attributes = self.server.get_window_attributes(self.window)?;
        let states =
            self.server.get_property(false, self.window, self.state, AtomEnum::ATOM, 0, 32)?.reply()?;
        let is_marked = states.value32().is_some_and(|mut states| states.any(|state| state == self.hidden));
        Ok(is_marked || attributes.reply()?.map_state != MapState::VIEWABLE)
    }

    fn set_full_screen(&self, is_full: bool) -> Answer<()> {
        let wish =
            ClientMessageEvent::new(32, self.window, self.state, [is_full.into(), self.full_screen, 0, 1, 0]);
        let to_the_manager = EventMask::SUBSTRUCTURE_REDIRECT | EventMask::SUBSTRUCTURE_NOTIFY;
        Ok(self.server.send_event(false, self.root, to_the_manager, wish)?.check()?)
    }

    fn digit_row(&self) -> Answer<Vec<char>> {
        let mapping = self.server.get_keyboard_mapping(FIRST_DIGIT, 10)?.reply()?;
        let plain = mapping.keysyms.iter().step_by(mapping.keysyms_per_keycode.max(1).into());
        Ok(plain.map(|&symbol| xkeysym::Keysym::new(symbol).key_char().unwrap_or_default()).collect())
    }
}

/// The window of this process that has a class, wherever the window manager has put it.
fn own_window(server: &RustConnection, root: Window) -> Answer<Window> {
    let every_process = [ClientIdSpec { client: 0, mask: ClientIdMask::LOCAL_CLIENT_PID }];
    let mut clients = res::query_client_ids(server, &every_process)?.reply()?.ids;
    clients.retain(|client| client.value == [std::process::id()]);
    let client_of = |window: Window| window & !server.setup().resource_id_mask;
    let has_class = |window| {
        let class = server.get_property(false, window, AtomEnum::WM_CLASS, AtomEnum::STRING, 0, 1)?;
        Answer::Ok(class.reply()?.value_len > 0)
    };
    // Other programs' windows may close meanwhile.
    let children = |&window: &Window| {
        let tree = server.query_tree(window).ok().and_then(|tree| tree.reply().ok());
        tree.map_or(Vec::new(), |tree| tree.children)
    };
    let is_own = |&window: &Window| {
        clients.iter().any(|it| it.spec.client == client_of(window)) && has_class(window).unwrap_or(false)
    };
    Ok(pathfinding::prelude::bfs_reach(root, children).find(is_own).ok_or("no window of ours")?)
}

impl Host for System {
    fn wheel_notch(&self) -> f32 {
        1.0
    }

    fn is_hidden(&self) -> bool {
        self.0.as_ref().is_some_and(|link| link.is_hidden().unwrap_or(false))
    }

    /// miniquad's own way hides the window to change it, and cannot always change it back.
    fn set_full_screen(&self, is_full: bool) {
        if self.0.as_ref().is_none_or(|link| link.set_full_screen(is_full).is_err()) {
            macroquad::miniquad::window::set_fullscreen(is_full);
        }
    }

    fn digit_row(&self) -> Vec<char> {
        self.0.as_ref().and_then(|link| link.digit_row().ok()).unwrap_or_default()
    }

    fn follow_typing(&self, caret: Option<egui::Pos2>) {
        self.input_method().into_iter().for_each(|it| it.follow(caret));
    }

    fn take_typed(&self) -> Option<Vec<Typed>> {
        self.input_method()?.take_typed()
    }
}

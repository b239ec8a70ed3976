//! The window follows the player's keyboard, and keeps its size.

use std::process::Command;

use super::Window;

#[test]
fn a_french_keyboard_has_its_tools_its_undo_and_its_dead_keys_and_the_size_is_remembered() {
    /// The codes of the keys that type & and z there, and 1 and w on an American keyboard.
    const KEYS: [u8; 2] = [10, 25];
    let french = |game: &mut Command, data: &std::path::Path| {
        let display = game.get_envs().find(|it| it.0 == "DISPLAY").and_then(|it| it.1).unwrap();
        assert!(Command::new("setxkbmap").arg("fr").env("DISPLAY", display).status().unwrap().success());
        std::fs::write(data.join("settings.toml"), "window_size = [1280, 802]").unwrap();
    };
    let Some(mut window) = Window::open_after(&["play", "--tutorial"], french) else { return };
    assert!(window.xdotool(&format!("getwindowgeometry {}", window.id)).contains("1280x802"));
    let mut save_after = |what: &str, act: &dyn Fn(&Window)| {
        let hash = |window: &Window| window.saved("-quick-").map(|game| game["state_hash"].clone());
        let before = hash(&window);
        act(&window);
        window.xdotool("mousemove 640 100 key F5");
        window.wait_for(what, |window| hash(window).filter(|now| Some(now) != before.as_ref()))
    };
    let start = save_after("a quick save", &|_| ());
    save_after("a plan", &|window| {
        window.xdotool(&format!("key {}", KEYS[0]));
        window.drag((448, 329), (544, 425));
    });
    assert_eq!(save_after("the undo", &|window| drop(window.xdotool(&format!("key {}", KEYS[1])))), start);

    window.xdotool("mousemove 1240 24 click 1");
    window.wait_for("the menu", |window| window.screen("%[hex:p{515,307}]").starts_with('F').then_some(()));
    window.xdotool("mousemove 640 307 click 1");
    window.wait_for_red("Save", (435, 441));
    window.xdotool("key ctrl+a f dead_circumflex e t e s BackSpace Return");
    window.wait_for("a named save", |window| window.saved("-save-f"));
    let files = std::fs::read_dir(window.data.path().join("saves")).unwrap();
    let texts = Vec::from_iter(files.map(|it| std::fs::read(it.unwrap().path()).unwrap()));
    assert!(
        texts
            .iter()
            .map(|it| String::from_utf8_lossy(it))
            .any(|it| it.contains("fête") && !it.contains("fêtes"))
    );

    window.xdotool(&format!("windowsize {} 1100 700", window.id));
    window.wait_for_red("End turn in the smaller window", (950, 663));
    window.press_close();
    assert!(window.wait_for_the_end().success());
    assert!(window.saved("-auto-").is_none_or(|game| game["turn"] == 0), "Enter was heard twice");
    let settings = std::fs::read_to_string(window.data.path().join("settings.toml")).unwrap();
    assert_eq!(settings.parse::<toml::Table>().unwrap()["window_size"].to_string(), "[1100, 700]");
}

//! The scenario editor by mouse. The draft that it keeps shows what happened.

use super::*;

const PLAY: (i32, i32) = (1170, 24);

impl Window {
    fn draft(&self) -> String {
        std::fs::read_to_string(self.data.path().join("editor-draft.ron")).unwrap_or_default()
    }

    fn click(&self, (x, y): (i32, i32)) {
        self.xdotool(&format!("mousemove {x} {y} sleep 0.2 click 1 sleep 0.2"));
    }
}

#[test]
fn a_dike_is_drawn_undone_and_played_and_random_clicks_in_dutch_bring_no_panic() {
    let Some(mut window) = Window::open(&["edit", "--language", "nl"]) else { return };
    window.wait_for_red("Play", PLAY);
    window.click((180, 222));
    window.drag((367, 294), (367, 558));
    window.wait_for("a dike", |window| {
        window.draft().contains("(along: [(2, 4), (2, 10)], crest_cm: 200)").then_some(())
    });
    window.xdotool("key ctrl+z");
    window.wait_for("an undo", |window| (!window.draft().contains("along")).then_some(()));
    window.click(PLAY);
    window.wait_for("a game", |window| {
        window.xdotool("mousemove 10 10 key Escape sleep 0.4 key Return sleep 0.4");
        window.saved("-auto-")
    });
    drop(window);

    let Some(mut window) = Window::open(&["edit", "water-line", "--language", "nl"]) else { return };
    let (seed, steps) = monkey(60);
    let mut dice = rand_chacha::ChaCha8Rng::seed_from_u64(seed);
    for _ in 0..steps {
        // Below the bar, whose dialogs write files.
        let [from, to] = [(); 2].map(|()| (dice.random_range(0..1280), dice.random_range(60..800)));
        match dice.random_range(0..12) {
            0..2 => window.drag(from, to),
            2..4 => window.click((from.0 % 240, 60 + from.1 % 290)),
            4 => window.click((940 + from.0 % 330, 72)),
            5 => drop(window.xdotool(&format!(
                "key {}",
                ["ctrl+z", "ctrl+y", "9", "BackSpace", "Escape"].choose(&mut dice).unwrap()
            ))),
            _ => window.click(from),
        }
        window.wait_for("the next step", |_| Some(()));
    }
    assert!(window.draft().contains("story") && window.stderr().is_empty(), "{}", window.stderr());
}

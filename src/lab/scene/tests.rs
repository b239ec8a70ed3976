use rand::RngExt;
use rand::seq::IndexedRandom;

use super::*;
use crate::fuzz;
use crate::grid::{Grid, Pos};
use crate::lab::picture::{Scale, Sheet, View, Viewport};
use crate::lab::raster::{Block, NODATA};
use crate::lab::run::Run;
use crate::water::{CellKind, METRE, SolverChoice};

/// A scene on the flat flume: 40 × 16 cells of 5 m.
fn flume(rest: &str) -> Result<Scene> {
    Scene::from_text(
        &format!("dem = \"builtin:flume\"\nduration_s = 60\n{rest}"),
        Path::new(""),
        "test",
        &Overrides::default(),
    )
}

/// A grid from rows of digits in metres, with `.` for nodata.
fn heights(rows: &[&str]) -> Grid<i32> {
    Grid::from_fn(rows[0].len() as i32, rows.len() as i32, |pos| {
        let cell = char::from(rows[pos.y as usize].as_bytes()[pos.x as usize]);
        cell.to_digit(10).map_or(NODATA, |metres| metres as i32 * METRE)
    })
}

#[test]
fn every_built_in_scene_loads_without_a_notice() {
    for built_in in BUILT_IN {
        let scene = Source::named(Path::new(&built_in.name.to_uppercase()))
            .unwrap()
            .load(&Overrides::default())
            .unwrap();
        assert_eq!((scene.setup.title, scene.notices), (built_in.title(), Vec::new()));
        assert!(!scene.setup.description.is_empty());
    }
}

#[test]
fn each_slip_gets_its_cause_and_its_remedy() {
    let sea = "[[sea]]\narea = [0, 0, 5, 80]\n";
    for (text, words) in [
        ("maning = 0.03", "line 3: unknown key `maning`. Did you mean `manning`?"),
        ("Manning = 0.03", "Did you mean `manning`?"),
        ("initial_level = 1", "Did you mean `initial_level_m`?"),
        ("[[gauges]]", "Did you mean `gauge`?"),
        ("[[gage]]", "Did you mean `gauge`?"),
        ("[[inflow]]\naera = [0, 0, 5, 5]", "line 4: unknown key `aera`. Did you mean `area`?"),
        ("[[rain]]\nzzz = 1", "The keys here are area, series"),
        ("[[rain]]\nseries = [[0, 1]]\nmanning = 0.1", "above the first [[table]]"),
        ("[rain]\nseries = [[0, 1]]", "double brackets: [[rain]]"),
        ("manning = 0,03", "decimals with a point"),
        ("manning = \"0.03\"", "expected a number. Write the number without quotes"),
        ("manning =\u{a0}-1", "`manning` is -1"),
        ("manning = -1", "`manning` is -1"),
        ("manning = nan", "`manning` is NaN"),
        ("initial_depth = \"C:\\data\\x.asc\"", "forward slashes"),
        ("initial_depth = \"absent.asc\"", "cannot read absent.asc"),
        ("initial_depth = \"builtin:plain\"", "is not that of `dem`"),
        ("initial_depth = \"builtin:flume\"\ninitial_level_m = 1", "Keep one"),
        ("scheme = \"fast\"", "\"inertial\""),
        ("[[outflow]]\narea = [50, 20, 60, 30]\nslope = 0.01", "edge"),
        ("[[rain]]\nseries = \"absent.csv\"", "cannot read absent.csv"),
        ("[[ground]]\narea = [0, 0, 9, 9]", "`raise_m`"),
        ("[[drain]]\narea = [[0, 0], [9, 9]]", "three points"),
        ("nodata = \"sea\"", "\"wall\", \"fill\" or \"water\""),
        (sea, "[[sea]] has no `series`"),
        (&format!("{sea}series = []"), "line 3, [[sea]]: `series` is empty"),
        (&format!("{sea}series = [0, 1]"), "pairs of seconds and value"),
        (&format!("{sea}series = [[0, 1,5]]"), "must be 2 numbers"),
        (&format!("{sea}series = [[9, 1], [3, 1]]"), "goes back in time"),
        (&format!("{sea}series = [[0, inf]]"), "ordinary numbers"),
        (&format!("{sea}series = [[0, 99999]]"), "from -9000 to 9000"),
        (&format!("{sea}series = [[0, 1]]\n[[inflow]]\narea = [0, 0, 5, 5]\nseries = [[0, 1]]"), "all sea"),
        ("[[inflow]]\narea = [0, 0, 5, 5]\nseries = [[0, -1]]", "is -1"),
        ("[[inflow]]\narea = [0, 0, 5, 5]\nseries = [[0, 1e5]]", "Make the area larger"),
        ("[[drain]]\narea = [0, 0, 2, 2]", "holds no cell's centre"),
        ("[[gauge]]\nname = \"a\"\nat = [201, 5]", "outside the grid"),
        ("[[gauge]]\nname = \"a\"\nat = [1, 5]\n[[gauge]]\nname = \"a\"\nat = [9, 5]", "used twice"),
        ("[[roughness]]\narea = [0, 0, 9, 9]\nmanning = 1", "sixteen times"),
        ("[[roughness]]\narea = [0, 0, 9, 9]", "line 3, [[roughness]]: it has no `manning`"),
        ("[[dike]]\ncrest_m = 1", "either a `line`"),
        ("[[dike]]\ncrest_m = 1\nline = [[0, 0], [1, 1]]", "shorter than a cell"),
        ("[[breach]]\narea = [0, 0, 9, 9]\nat_s = 5", "touches no [[dike]]"),
        ("[[sluice]]\narea = [0, 0, 9, 9]\ntowards = \"up\"", "must be \"north\""),
        ("[[pump]]\narea = [0, 0, 5, 5]\ntowards = \"West\"\nseries = [[0, 1]]", "use a [[drain]]"),
    ] {
        let message = flume(text).expect_err(text).to_string();
        assert!(message.contains(words), "{text:?} gives {message:?}, without {words:?}");
    }
}

#[test]
fn a_scene_file_reads_in_any_encoding() {
    let text = "title = \"Café\"\r\ndem = 1\r\n";
    let utf16: Vec<u8> = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let latin1: Vec<u8> = text.chars().map(|letter| letter as u8).collect();
    for bytes in [format!("\u{feff}{text}").into_bytes(), utf16, latin1] {
        assert_eq!(parse::decode(&bytes), "title = \"Café\"\ndem = 1\n");
    }
}

#[test]
fn a_line_becomes_an_unbroken_chain_of_faces() {
    let frame = Frame { width: 30, height: 30, cell_m: 1.0, origin: [0.0; 2] };
    for end in [[25.0, 15.0], [15.0, 2.0], [3.0, 22.0], [28.0, 28.0], [11.0, 1.0]] {
        let mut at = Pos::new(15, 15);
        for [one, other] in
            steps_along(&frame, &[[15.0, 15.0], end]).into_iter().map(|step| step.face().corners())
        {
            assert!(at == one || at == other, "a gap on the way to {end:?}");
            at = if at == one { other } else { one };
        }
        assert_eq!(frame.to_point([at.x.into(), at.y.into()]), end);
    }
}

#[test]
fn the_sea_enters_at_the_edge_and_at_nodata_that_is_joined_to_it() {
    let field = Nodata::Wall.field(heights(&[
        "..5550", //
        "..1555", //
        "55.555", //
        "5155.5", //
        "555515", //
        "525555",
    ]));
    let cells = [Pos::new(5, 0), Pos::new(2, 1)];
    assert_eq!(Vec::from_iter(coast::shore_below(&field, 2 * METRE).cells()), cells);
}

#[test]
fn nodata_is_a_wall_or_filled_or_water() {
    let grid = heights(&["444444", "2....4", "444444"]);
    let gap = Pos::new(3, 1);
    assert_eq!(Nodata::Wall.field(grid.clone()).kind(gap), CellKind::Wall);

    let filled = Nodata::Fill.field(grid.clone());
    assert_eq!(
        (filled.bed[gap], filled.bed[Pos::new(1, 1)], filled.volume()),
        (4 * METRE, 10 * METRE / 3, 0)
    );

    let water = Nodata::Water.field(grid);
    assert_eq!(
        (water.kind(gap), water.level(gap), water.volume()),
        (CellKind::Land, 2 * METRE, 4 * i64::from(METRE))
    );
}

#[test]
fn erasing_undoes_the_works() {
    let bare = flume("").unwrap();
    let mut scene = flume(
        "[[dike]]\nline = [[50, 0], [70, 80]]\ncrest_m = 1\n[[drain]]\narea = [0, 0, 20, 20]\n\
         [[pump]]\narea = [100, 10, 120, 15]\ntowards = \"east\"\nseries = [[0, 1]]\n\
         [[gauge]]\nname = \"a\"\nat = [5, 5]",
    )
    .unwrap();
    assert_ne!(scene.field, bare.field);
    scene.apply(&Edit::Erase(Block { columns: 1..22, rows: 0..16 }));
    assert_eq!((scene.field, scene.works), (bare.field, bare.works));
}

/// Every key, on a grid so small that thousands of scenes can be started.
pub const EVERY_KEY: &str = r#"title = "All"
dem = "builtin:flume"
duration_s = 60
manning = 0.04
initial_level_m = 0.2
roughness = [{ area = [0, 0, 50, 50], manning = 0.1 }]
sea = [{ area = [0, 0, 5, 80], series = [[0, 0.2], [2, 1.5], [40, 1]] }]
rain = [{ area = [0, 0, 200, 40], series = [[0, 60], [3, 0]] }]
inflow = [{ area = [150, 70, 160, 80], series = [[0, 12], [5, 1]] }]
drain = [{ area = [195, 0, 200, 10] }]
dike = [{ line = [[50, 0], [70, 80]], crest_m = 1 }, { area = [20, 20, 30, 30], crest_m = 0.5 }]
sluice = [{ area = [50, 5, 60, 10], towards = "west", sill_m = -1.3, crest_m = 2 }]
pump = [{ area = [100, 10, 120, 15], towards = "east", series = [[0, 8]], lift_m = 1.5 }]
breach = [{ area = [55, 35, 65, 45], at_s = 2, sill_m = -0.6, grows_s = 20 }]
ground = [{ area = [[120, 40], [150, 45], [130, 70]], raise_m = 0.5 }, { area = [0, 70, 30, 80], level_m = -1 }]
outflow = [{ area = [195, 30, 200, 60], slope = 0.01 }]
infiltration = [{ mm_per_h = 10 }, { area = [100, 0, 150, 30], mm_per_h = 90 }]
section = [{ name = "Gap", line = [[80, 0], [90, 80]] }]
arrival_depth_m = 0.3
output_interval_s = 7
gauge = [{ name = "Creek", at = [80, 40] }]"#;

#[test]
fn a_saved_scene_floods_as_the_scene_did() {
    for text in BUILT_IN.iter().map(|it| it.text).chain([EVERY_KEY]) {
        let brief = Overrides { duration_s: Some(40.0), ..Overrides::default() };
        let mut scene = Scene::from_text(text, Path::new(""), "test", &brief).unwrap();
        let brush = Brush { centre: Pos::new(22, 8), radius: 3 };
        scene.apply(&Edit::Ground(brush, 0.7));
        scene.apply(&Edit::Water(brush, 0.4));
        let folder = tempfile::tempdir().unwrap();
        let path = crate::lab::export::save_scene(&scene, folder.path()).unwrap();
        let saved = Source::SceneFile(path.join("scene.toml")).load(&Overrides::default()).unwrap();
        let title = scene.setup.title.clone();
        assert!(saved.field == scene.field, "{title}");
        let [before, after] = [scene, saved].map(|scene| {
            let mut run = Run::start(scene, SolverChoice::Cpu).unwrap();
            run.finish(|_| Ok(())).unwrap();
            (run.field().unwrap().state_hash(), run.logs().gauges.len(), run.logs().sections.len())
        });
        assert_eq!(before, after, "{title}");
    }
}

#[test]
fn shapes_and_series_come_from_files() {
    let folder = tempfile::tempdir().unwrap();
    let square = "[[20, 20], [60, 20], [60, 60], [20, 60], [20, 20]], [[30, 30], [40, 30], [40, 40], [30, 40], [30, 30]]";
    for (name, text) in [
        ("yard.geojson", format!(r#"{{"type": "Polygon", "coordinates": [{square}]}}"#)),
        ("dike.geojson", r#"{"type": "LineString", "coordinates": [[100, 0], [120, 80]]}"#.into()),
        ("rain.csv", "\u{feff}Tijd;mm/h\r\n1-2-2024 06:00;0,5\r\n1-2-2024 06:01;30\r\n".into()),
    ] {
        std::fs::write(folder.path().join(name), text).unwrap();
    }
    let scene = |area: &str, line: &str, series: &str| {
        let text = format!(
            "dem = 'builtin:flume'\nduration_s = 60\nground = [{{ area = {area}, raise_m = 2 }}]\n\
             dike = [{{ line = {line}, crest_m = 1 }}]\nrain = [{{ series = {series} }}]"
        );
        Scene::from_text(&text, folder.path(), "test", &Overrides::default()).unwrap()
    };
    let from_files = scene("'yard.geojson'", "'dike.geojson'", "'rain.csv'");
    let ring = "[[20, 20, 60, 30], [20, 40, 60, 60], [20, 30, 30, 40], [40, 30, 60, 40]]";
    let written_out = scene(ring, "[[100, 0], [120, 80]]", "[[0, 0.5], [60, 30]]");
    assert!(from_files.field == written_out.field);
    assert_eq!(from_files.works, written_out.works);
    for name in ["yard.geojson", "dike.geojson", "rain.csv"] {
        assert!(from_files.inputs.contains(&folder.path().join(name)), "an output could replace {name}");
    }
}

/// A damaged scene is refused, or runs with an exact ledger and can be drawn.
fn damage_scenes(cases: std::ops::Range<u64>) {
    let texts = [EVERY_KEY, EVERY_KEY, EVERY_KEY, BuiltIn::EVERY_FORCING.text].map(fuzz::Text::new);
    let folder = tempfile::tempdir().unwrap();
    fuzz::run("scenes", cases, move |case| {
        let text = parse::decode(texts.choose(&mut case.dice).unwrap().damaged(case).as_bytes());
        let started = Scene::from_text(&text, folder.path(), "test", &Overrides::default())
            .and_then(|it| Run::start(it, SolverChoice::Cpu));
        let Ok(mut run) = started else { return false };
        for _ in 0..12 {
            if !run.is_finished() {
                run.step().unwrap();
            }
        }
        assert_eq!(run.volumes().unwrap().error, 0);
        if case.dice.random_ratio(1, 10) {
            let snapshot = run.snapshot(1000).unwrap();
            let viewport = Viewport::fitting(&run.setup.frame, [200.0, 100.0]);
            Sheet::map(&run.setup.title, &snapshot, &viewport, &Scale::new(View::Level).holding(&snapshot));
        }
        true
    });
}

#[test]
fn a_damaged_scene_is_refused_or_runs() {
    damage_scenes(0..300);
}

#[test]
#[ignore = "takes a minute: see src/fuzz/mod.rs"]
fn long_fuzz() {
    damage_scenes(300..10_000);
}

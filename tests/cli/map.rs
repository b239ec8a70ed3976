//! `polder-age map`.

use std::collections::BTreeSet;
use std::io::Read;
use std::process::{Command, Stdio};

use serde_json::Value;

use super::{polder_age, refuses, succeeds};

/// The command with the arguments in `line`.
fn map(line: &str) -> Command {
    let mut command = polder_age(&["map"]);
    command.args(line.split_whitespace());
    command
}

fn json_lines(line: &str) -> Vec<Value> {
    succeeds(map(line).arg("--json")).0.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn tiles(map: &Value) -> &[Value] {
    map["tiles"].as_array().unwrap()
}

#[test]
fn the_default_map_is_normal_continents() {
    let maps = json_lines("");
    assert_eq!(maps.len(), 1);
    assert_eq!(
        (&maps[0]["width"], &maps[0]["type"], &maps[0]["seed"]),
        (&16.into(), &"continents".into(), &1.into())
    );
    assert_eq!(tiles(&maps[0]).len(), 256);
}

#[test]
fn json_uses_exactly_the_documented_values() {
    let maps = ["lakes", "continents"]
        .map(|kind| json_lines(&format!("--type {kind} --count 5 --tribes cymanti,ai-mo,xin-xi")))
        .concat();
    let values = |key: &str| {
        maps.iter()
            .flat_map(tiles)
            .map(|tile| tile.get(key).unwrap().to_string().replace('"', ""))
            .collect::<BTreeSet<_>>()
    };
    for (key, expected) in [
        ("terrain", "field forest mountain shallow ocean"),
        ("tribe", "cymanti ai-mo xin-xi"),
        ("resource", "null fruit crop spores animal metal fish whale starfish"),
        ("site", "null capital village ruin lighthouse"),
        ("origin", "null suburb pre-terrain post-terrain tiny-island"),
        ("river", "true false"),
        ("soil", "peat clay sand"),
        ("waters", "null sea lake"),
    ] {
        assert_eq!(values(key), expected.split(' ').map(str::to_owned).collect(), "{key}");
    }
}

#[test]
fn tiles_come_row_by_row_with_a_capital_for_each_tribe() {
    let map = &json_lines("--size small --tribes bardur,kickoo,bardur")[0];
    for (capital, tribe) in map["capitals"].as_array().unwrap().iter().zip(["bardur", "kickoo", "bardur"]) {
        let tile = &tiles(map)[(capital[1].as_u64().unwrap() * 14 + capital[0].as_u64().unwrap()) as usize];
        assert_eq!(
            (&tile["site"], &tile["tribe"], &tile["altitude_m"]),
            (&"capital".into(), &tribe.into(), &1.0.into())
        );
    }
    assert_eq!(tiles(map).iter().filter(|tile| tile["site"] == "capital").count(), 3);
}

#[test]
fn a_count_takes_consecutive_seeds() {
    assert_eq!(
        json_lines("--seed 41 --count 3"),
        ["41", "42", "43"].map(|seed| json_lines(&format!("--seed {seed}"))).concat()
    );
}

#[test]
fn letter_case_does_not_matter_and_a_word_seed_is_reported_as_its_number() {
    let shouted = json_lines("--size TINY --type Pangea --tribes XIN-XI,Ai-Mo --seed ZUIDERZEE");
    assert_eq!(shouted, json_lines("--size tiny --type pangea --tribes xin-xi,ai-mo --seed zuiderzee"));
    assert_eq!(
        shouted,
        json_lines(&format!("--size tiny --type pangea --tribes xin-xi,ai-mo --seed {}", shouted[0]["seed"]))
    );
}

#[test]
fn the_village_margin_decides_the_outermost_ring() {
    for margin in [1, 2] {
        let maps = json_lines(&format!("--size tiny --type drylands --count 10 --village-margin {margin}"));
        let villages = maps
            .iter()
            .flat_map(|map| tiles(map).iter().enumerate())
            .filter(|(_, tile)| tile["site"] == "village");
        let rings = villages.flat_map(|(index, _)| [index % 11, index / 11]).map(|at| at.min(10 - at));
        assert_eq!(rings.min(), Some(margin));
    }
}

#[test]
fn the_text_map_shows_every_capital_and_a_key() {
    let (text, _) = succeeds(&mut map("--size tiny --tribes vengir,zebasi"));
    let rows: Vec<_> = text.lines().skip(2).take(11).collect();
    assert!(rows.iter().all(|row| row.len() == 22), "{text}");
    assert_eq!(rows.concat().matches('@').count(), 2);
    assert!(
        text.starts_with("tiny continents, seed 1")
            && text.contains("@ capital")
            && text.contains("zebasi (")
    );
}

#[test]
fn stats_put_measured_shares_beside_the_rules() {
    let (table, notice) = succeeds(&mut map("--stats --count 200 --tribes bardur"));
    for (name, rule) in [
        ("forest, of the land", 30.4),
        ("fruit, of inner land", 20.9),
        ("metal, of outer land", 3.0),
        ("ruins", 7.0),
    ] {
        let row = table.lines().find_map(|line| line.trim().strip_prefix(name)).unwrap();
        let figures: Vec<f64> =
            row.split_whitespace().map(|figure| figure.trim_end_matches('%').parse().unwrap()).collect();
        assert!((figures[0] - rule).abs() < 1.5 && (figures[1] - rule).abs() < 0.06, "{name}: {row}");
    }
    assert!(notice.contains("maps a second"));
}

#[test]
fn the_picture_shows_water_where_the_map_has_it() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("kaart één.png");
    let blue_share = |kind: &str| {
        succeeds(map(&format!("--size tiny --type {kind} --png")).arg(&path));
        let mut reader =
            png::Decoder::new(std::io::Cursor::new(std::fs::read(&path).unwrap())).read_info().unwrap();
        let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
        reader.next_frame(&mut pixels).unwrap();
        let blue = pixels.chunks(4).filter(|pixel| pixel[2] > pixel[1] && pixel[1] > pixel[0]).count();
        400 * blue / pixels.len()
    };
    assert!((1..20).contains(&blue_share("drylands")));
    assert!((55..90).contains(&blue_share("waterworld")));
}

#[test]
fn bad_requests_name_the_cause_and_the_remedy() {
    let nine = "--tribes bardur,bardur,bardur,bardur,bardur,bardur,bardur,bardur,bardur";
    for (line, words) in [
        ("--size gigantic", "choose from tiny, small"),
        ("--type pangaea", "did you mean pangea?"),
        ("--tribes bardur,kikoo", "did you mean kickoo?"),
        ("--tribes=", "unknown tribe"),
        (
            &format!("--size tiny --type lakes {nine}"),
            "at most 7 capitals, not 9; ask for fewer, or for a small map",
        ),
        (&format!("--size massive {nine} {nine}"), "no map seats more than 16"),
        ("--village-margin 3", "must be 1 or 2"),
        ("--count 0", "1 or more"),
        ("--count -2", "1 or more"),
        ("--seed -1", "from 0 to 18446744073709551615"),
        ("--seed=", "give a word"),
        ("--seed 18446744073709551616", "from 0 to"),
        ("--seed 18446744073709551615 --count 2", "lower --seed or --count"),
        ("--json --stats", "cannot be used with"),
        ("--count 37 --png sheet.png", "at most 36 maps"),
        ("--size tiny --png no-such-folder/map.png", "cannot write no-such-folder/map.png"),
    ] {
        refuses(&mut map(line), words);
    }
}

#[test]
fn a_reader_that_stops_early_is_no_error() {
    let mut child =
        map("--json --count 1000000").stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    child.stdout.take().unwrap().read_exact(&mut [0; 100]).unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
}

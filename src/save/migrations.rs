//! Brings the documents of earlier formats up to date, one format at a time, as trees of named values.
//!
//! Nothing here uses a type of the game, so a migration holds whatever becomes of those. A new field with a
//! `#[serde(default)]`, a new variant, a new row of data and a new tuning need no migration. A field that is renamed,
//! moved or given another meaning needs a new format and a step in [`STEPS`].

use ciborium::Value;
use xxhash_rust::xxh3::xxh3_64;

/// Returns `None` for a tree that is not of its format.
type Step = fn(Value) -> Option<Value>;

/// The first step makes format 2 of format 1, and so on. Format 3 needs none: it only adds fine water, and two steps of
/// the log.
pub(super) const STEPS: [Option<Step>; 2] = [Some(to_format_2), None];

pub(super) fn steps_from(format: u32) -> impl Iterator<Item = Step> {
    STEPS.into_iter().skip(format as usize - 1).flatten()
}

pub(super) fn upgrade(document: Value, from_format: u32) -> Option<Value> {
    steps_from(from_format).try_fold(document, |document, step| step(document))
}

/// Format 1 held a game alone, with nations by number and upgrades as flags.
fn to_format_2(mut game: Value) -> Option<Value> {
    const NATIONS: [&str; 18] = [
        "holland",
        "zeeland",
        "frisia",
        "utrecht",
        "guelders",
        "flanders",
        "brabant",
        "groningen",
        "drenthe",
        "overijssel",
        "limburg",
        "zutphen",
        "hainaut",
        "namur",
        "artois",
        "east-frisia",
        "spain",
        "france",
    ];
    const BUILDINGS: [(&str, &str, [&str; 2]); 3] = [
        ("Farm", "dairy", ["farm", "dairy"]),
        ("Mill", "great", ["windmill", "great-mill"]),
        ("Port", "harbour", ["port", "harbour"]),
    ];
    const RENAMED: [(&str, &str, &str); 7] = [
        ("diplomacy", "stances", "relations"),
        ("commerce.books.*.routes.*", "passage", "status"),
        ("court.houses.*.matter", "key", "event"),
        ("court.houses.*.sequels.*.1", "key", "event"),
        ("court.houses.*.aftermaths.*", "key", "event"),
        ("court.houses.*", "matter", "pending"),
        ("court.houses.*", "next_tiding", "next_event"),
    ];
    for (path, old, new) in RENAMED {
        for record in find(&mut game, path) {
            let value = take(record, old)?;
            put(record, new, value)?;
        }
    }
    for kind in find(&mut game, "nations.*.kind") {
        *kind = (*NATIONS.get(kind.deserialized::<usize>().ok()?)?).into();
    }
    for people in ["ruler", "heir", "governors.*", "candidates.*"] {
        for name in find(&mut game, &format!("court.houses.*.{people}.traits.*")) {
            *name = name.as_text()?.to_lowercase().replace(' ', "-").into();
        }
    }
    for plots in ["land.plots.values.*", "nations.*.memory.values.*.plot"] {
        for (variant, flag, kinds) in BUILDINGS {
            for building in find(&mut game, &format!("{plots}.building.{variant}")) {
                let is_upgraded = take(building, flag)?.as_bool()?;
                put(building, "kind", kinds[usize::from(is_upgraded)].into())?;
            }
        }
    }
    // A planned upgrade now says what it builds. One whose building is gone is as void as it was.
    let upgrade_of = |plot: &mut Value| {
        let mut there = BUILDINGS.iter().filter(|it| !find(plot, &format!("building.{}", it.0)).is_empty());
        there.next().map_or("dairy", |it| it.2[1])
    };
    let upgrades: Vec<&str> = find(&mut game, "land.plots.values.*").into_iter().map(upgrade_of).collect();
    let width: usize = number(&mut game, "land.plots.width")?;
    for plan in find(&mut game, "nations.*.plans.*.Tile") {
        if find(plan, "0").pop()?.as_text() == Some("Upgrade") {
            let tile = number(plan, "1.y")?.checked_mul(width)?.checked_add(number(plan, "1.x")?)?;
            *find(plan, "0").pop()? = record([("Upgrade", (*upgrades.get(tile)?).into())]);
        }
    }
    let land = find(&mut game, "land").pop()?;
    let mut water = Vec::new();
    for name in ["bed", "depth", "east", "south"] {
        let mut grid = take(land, name)?;
        let (width, height) = (take(&mut grid, "width")?, take(&mut grid, "height")?);
        let grid = Value::Array(vec![width, height, take(&mut grid, "values")?]);
        water = postcard::to_extend(&grid.deserialized::<(i32, i32, Vec<i32>)>().ok()?, water).ok()?;
    }
    put(land, "water", Value::Bytes(water))?;
    put(&mut game, "rules", record([("base", Value::Null), ("mods", Value::Array(Vec::new()))]))?;

    // Nothing tells two games on one map apart, so each save goes on as a game of its own, and its log begins here.
    let mut bytes = Vec::new();
    ciborium::into_writer(&game, &mut bytes).ok()?;
    Some(record([
        ("id", xxh3_64(&bytes).into()),
        ("start", game.clone()),
        ("game", game),
        ("rules_digest", Value::Null),
        ("log", Value::Bytes(Vec::new())),
    ]))
}

/// Every value at a path of field names, positions in a list, and `*` for all of a list or a map. Nulls are left out.
fn find<'a>(tree: &'a mut Value, path: &str) -> Vec<&'a mut Value> {
    path.split('.').fold(vec![tree], |parents, part| {
        let children = parents.into_iter().flat_map(|parent| match parent {
            Value::Array(items) => match part.parse::<usize>() {
                Ok(index) => Vec::from_iter(items.get_mut(index)),
                Err(_) => items.iter_mut().filter(|_| part == "*").collect(),
            },
            Value::Map(entries) => {
                let named = entries.iter_mut().filter(|(key, _)| part == "*" || key.as_text() == Some(part));
                named.map(|(_, value)| value).collect()
            }
            _ => Vec::new(),
        });
        children.filter(|child| !child.is_null()).collect()
    })
}

fn number(tree: &mut Value, path: &str) -> Option<usize> {
    find(tree, path).pop()?.deserialized().ok()
}

fn take(record: &mut Value, field: &str) -> Option<Value> {
    let fields = record.as_map_mut()?;
    let index = fields.iter().position(|(name, _)| name.as_text() == Some(field))?;
    Some(fields.remove(index).1)
}

fn put(record: &mut Value, field: &str, value: Value) -> Option<()> {
    record.as_map_mut().map(|fields| fields.push((field.into(), value)))
}

fn record<const N: usize>(fields: [(&str, Value); N]) -> Value {
    Value::Map(fields.map(|(name, value)| (name.into(), value)).into())
}

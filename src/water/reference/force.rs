//! Sources, sinks, seas and drains.

use crate::grid::Pos;
use crate::water::{CEILING, CellKind, Field, Forcing, Ledger, Report, Source};

/// Applies the forcing of one pass, and enters it in the report.
pub fn apply(field: &mut Field, forcing: &Forcing, pass: u32, report: &mut Report) {
    let bits = field.scheme().fraction_bits();
    for source in &forcing.sources {
        for pos in land_under(source, field) {
            let given = source.units(pass).min(CEILING - field.level(pos)).max(0);
            field.depth[pos] += given;
            report.ledger.added += i64::from(given) << bits;
        }
    }
    for sink in &forcing.sinks {
        for pos in land_under(sink, field) {
            let taken = sink.units(pass).min(field.depth[pos]);
            field.depth[pos] -= taken;
            report.ledger.removed += i64::from(taken) << bits;
            report.infiltrated += i64::from(taken) << bits;
        }
    }
    for pos in field.depth.positions() {
        let depth = match field.kind(pos) {
            _ if !is_held(field, forcing, pos) => continue,
            CellKind::Sea(sea) => (forcing.seas[usize::from(sea)].level(pass) - field.bed[pos]).max(0),
            _ => 0,
        };
        let gain = (i64::from(depth) << bits) - field.water(pos);
        report.ledger += Ledger { added: gain.max(0), removed: (-gain).max(0) };
        field.set_water(pos, i64::from(depth) << bits);
    }
}

/// Whether a cell is a drain, or a sea that has a level.
pub fn is_held(field: &Field, forcing: &Forcing, pos: Pos) -> bool {
    match field.kind(pos) {
        CellKind::Sea(sea) => usize::from(sea) < forcing.seas.len(),
        kind => kind == CellKind::Drain,
    }
}

fn land_under(source: &Source, field: &Field) -> Vec<Pos> {
    let Some(area) = source.area.within(field) else { return Vec::new() };
    let row = |y| (area.first.x..=area.last.x).map(move |x| Pos::new(x, y));
    (area.first.y..=area.last.y).flat_map(row).filter(|&pos| field.kind(pos) == CellKind::Land).collect()
}

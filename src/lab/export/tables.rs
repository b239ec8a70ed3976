//! The gauges and the sections as CSV.

use std::io::Write;

use crate::lab::run::Logs;

/// One row for each gauge and time.
pub fn write_gauges(out: &mut impl Write, logs: &Logs) -> std::io::Result<()> {
    write_curves(out, "gauge,depth_m,level_m", logs.gauges.iter().map(|log| (&*log.name, &*log.curve)))
}

/// One row for each section and time.
pub fn write_sections(out: &mut impl Write, logs: &Logs) -> std::io::Result<()> {
    write_curves(
        out,
        "section,discharge_m3_s,volume_m3",
        logs.sections.iter().map(|log| (&*log.name, &*log.curve)),
    )
}

fn write_curves<'a>(
    out: &mut impl Write,
    headings: &str,
    curves: impl Iterator<Item = (&'a str, &'a [[f64; 3]])>,
) -> std::io::Result<()> {
    writeln!(out, "time_s,{headings}")?;
    for (name, curve) in curves {
        let name = csv_text(name);
        for [time_s, first, second] in curve {
            writeln!(out, "{time_s:.3},{name},{first:.5},{second:.5}")?;
        }
    }
    Ok(())
}

/// A field that a spreadsheet shows as the text that it is, and never runs as a formula.
fn csv_text(text: &str) -> String {
    let guard = if text.trim_start().starts_with(['=', '+', '-', '@']) { "'" } else { "" };
    if text.contains([',', ';', '"', '\n', '\r', '\t']) {
        format!("\"{guard}{}\"", text.replace('"', "\"\""))
    } else {
        format!("{guard}{text}")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_gauge_name_stays_text_in_a_table() {
        assert_eq!(csv_text("church"), "church");
        assert_eq!(csv_text("Mill, \"De Kat\""), r#""Mill, ""De Kat""""#);
        assert_eq!(csv_text("=SUM(A1)"), "'=SUM(A1)");
        assert_eq!(csv_text("@a,b"), "\"'@a,b\"");
    }
}

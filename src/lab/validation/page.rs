//! The page of results and its picture.

use std::io::Write;
use std::path::Path;

use super::Outcome;
use super::plot::PLOT_SIZE;
use crate::lab::export::{make_folder, save, save_png};
use crate::lab::picture::Sheet;
use crate::lab::problem::Result;
use crate::lab::units::short;

/// The page's text, with a line that stands for the table.
const TEMPLATE: &str = include_str!("page.md");
const TABLE: &str = "<!-- results -->\n";

/// The results as a Markdown table.
pub fn table(outcomes: &[Outcome]) -> String {
    let mut rows = vec!["| Scene | Measure | Result | Must be | |\n|---|---|--:|--:|---|\n".to_owned()];
    for outcome in outcomes {
        for (index, check) in outcome.checks.iter().enumerate() {
            let scene = if index == 0 { format!("`{}`", outcome.scene.name) } else { String::new() };
            let (least, most) = (short(*check.band.start()), short(*check.band.end()));
            let band = if least == most { least } else { format!("{least} to {most}") };
            let verdict = match (check.band.contains(&check.found), check.passes()) {
                (true, _) => "pass".to_owned(),
                (false, true) => format!("outside, but within the band's own ±{}", check.reading_error),
                (false, false) => "**FAIL**".to_owned(),
            };
            rows.push(format!(
                "| {scene} | {} | {} | {band} | {verdict} |\n",
                check.what,
                short(check.found)
            ));
        }
    }
    rows.concat()
}

/// Writes `validation.md` and `validation.png` into a folder.
pub fn save_page(outcomes: &[Outcome], folder: &Path) -> Result<()> {
    make_folder(folder)?;
    let page = TEMPLATE.replace(TABLE, &table(outcomes));
    save(&folder.join("validation.md"), |out| Ok(out.write_all(page.as_bytes())?))?;

    let [width, height] = PLOT_SIZE;
    let mut sheet = Sheet::new([2 * width as usize + 16, outcomes.len().div_ceil(2) * height as usize + 16]);
    for (index, outcome) in outcomes.iter().enumerate() {
        let corner = [8.0 + (index % 2) as f32 * width, 8.0 + (index / 2) as f32 * height];
        sheet.draw(corner, &outcome.plot.marks(&outcome.scene.title()));
    }
    save_png(&sheet.finish(), &folder.join("validation.png"))
}

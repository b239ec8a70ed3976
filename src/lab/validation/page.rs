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
    let mut rows = vec!["| Case | Measure | Result | Must be | |\n|---|---|--:|--:|---|\n".to_owned()];
    for outcome in outcomes {
        for (index, check) in outcome.checks.iter().enumerate() {
            let scene = if index == 0 { format!("`{}`", outcome.name) } else { String::new() };
            let (least, most) = (short(*check.band.start()), short(*check.band.end()));
            let band = if least == most { least } else { format!("{least} to {most}") };
            let verdict = if check.passes() { "pass" } else { "**FAIL**" };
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
    let plots = Vec::from_iter(outcomes.iter().filter_map(|outcome| outcome.plot.as_ref()));
    let mut sheet = Sheet::new([2 * width as usize + 16, plots.len().div_ceil(2) * height as usize + 16]);
    for (index, plot) in plots.iter().enumerate() {
        sheet.draw([8.0 + (index % 2) as f32 * width, 8.0 + (index / 2) as f32 * height], &plot.marks());
    }
    save_png(&sheet.finish(), &folder.join("validation.png"))
}

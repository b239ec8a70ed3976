//! What `flood` prints, as text or as JSON.

use std::io::Write;

use serde::Serialize;

use crate::lab::Result;
use crate::lab::run::{Capped, Change, GaugeLog, Pace, Run, SectionLog, Volumes};
use crate::lab::units::{area, clock, grouped, short};
use crate::water::Scheme;

/// Scripts rely on these keys: add to them, but change none.
#[derive(Serialize)]
pub struct Summary {
    #[serde(skip)]
    title: String,
    #[serde(skip)]
    pace: Pace,
    solver: String,
    adapter: Option<String>,
    scheme: Scheme,
    passes: u64,
    solve_s: f64,
    width: i32,
    height: i32,
    cell_size_m: f64,
    bed_min_m: f64,
    bed_max_m: f64,
    nodata_cells: usize,
    duration_s: f64,
    finished: bool,
    state_hash: String,
    mass_error: i64,
    volume_m3: VolumeSummary,
    flooded_m2: f64,
    capped: Option<Capped>,
    gauges: Vec<GaugeSummary>,
    sections: Vec<SectionSummary>,
    #[serde(skip_serializing_if = "Option::is_none")]
    against: Option<Against>,
}

#[derive(Clone, Copy, Serialize)]
struct VolumeSummary {
    initial: f64,
    added: f64,
    removed: f64,
    infiltrated: f64,
    #[serde(rename = "final")]
    present: f64,
}

#[derive(Serialize)]
struct GaugeSummary {
    name: String,
    arrival_s: Option<f64>,
    peak_depth_m: f64,
    peak_speed_m_s: f64,
    final_depth_m: f64,
    final_level_m: f64,
}

#[derive(Serialize)]
struct SectionSummary {
    name: String,
    peak_m3_s: f64,
    final_m3_s: f64,
    volume_m3: f64,
}

/// The other design, and how this one differs from it.
#[derive(Serialize)]
pub struct Against {
    title: String,
    flooded_m2: f64,
    #[serde(flatten)]
    change: Change,
}

impl Against {
    pub fn of(run: &mut Run, other: &mut Run) -> Result<Self> {
        Ok(Self {
            title: other.setup.title.clone(),
            flooded_m2: other.flooded_m2()?,
            change: run.change_from(other)?,
        })
    }
}

impl Summary {
    pub fn of(run: &mut Run, against: Option<Against>) -> Result<Self> {
        let (frame, [bed_min_m, bed_max_m], pace) = (run.setup.frame, run.setup.bed_range_m, run.pace());
        let Volumes { initial, added, removed, infiltrated, present, error } = run.volumes()?;
        let gauge = |&GaugeLog {
                         ref name,
                         arrival_s,
                         peak_depth_m,
                         peak_speed_m_s,
                         final_depth_m,
                         final_level_m,
                         ..
                     }| {
            GaugeSummary {
                name: name.clone(),
                arrival_s,
                peak_depth_m,
                peak_speed_m_s,
                final_depth_m,
                final_level_m,
            }
        };
        let section = |&SectionLog { ref name, peak_m3_s, final_m3_s, volume_m3, .. }| SectionSummary {
            name: name.clone(),
            peak_m3_s,
            final_m3_s,
            volume_m3,
        };
        Ok(Self {
            title: run.setup.title.clone(),
            solver: pace.solver.clone(),
            adapter: pace.adapter.clone(),
            scheme: run.setup.scheme,
            passes: pace.passes,
            solve_s: pace.solve_s,
            pace,
            width: frame.width,
            height: frame.height,
            cell_size_m: frame.cell_m,
            bed_min_m,
            bed_max_m,
            nodata_cells: run.setup.nodata_cells,
            duration_s: run.time_s(),
            finished: run.is_finished(),
            state_hash: format!("{:016x}", run.field()?.state_hash()),
            mass_error: error,
            volume_m3: VolumeSummary { initial, added, removed, infiltrated, present },
            flooded_m2: run.flooded_m2()?,
            capped: run.capped(),
            gauges: run.logs().gauges.iter().map(gauge).collect(),
            sections: run.logs().sections.iter().map(section).collect(),
            against,
        })
    }

    pub fn print(&self, out: &mut impl Write) -> std::io::Result<()> {
        let Self { title, pace, width, height, nodata_cells, state_hash, mass_error, .. } = self;
        let ([cell, low, high], volumes) =
            ([self.cell_size_m, self.bed_min_m, self.bed_max_m].map(short), self.volume_m3);
        writeln!(out, "{title}")?;
        writeln!(
            out,
            "Grid    {width} × {height} cells of {cell} m, {nodata_cells} nodata; ground {low} to {high} m"
        )?;
        let (time, passes, scheme) =
            (clock(self.duration_s), grouped(pace.passes as f64), self.scheme.name());
        writeln!(out, "Run     {time} in {passes} passes; state {state_hash}; {scheme} scheme")?;
        writeln!(out, "Solver  {pace}")?;
        let [initial, added, removed, present] =
            [volumes.initial, volumes.added, volumes.removed, volumes.present].map(grouped);
        writeln!(
            out,
            "Water   {initial} + {added} added - {removed} removed = {present} m³; mass error {mass_error}"
        )?;
        if volumes.infiltrated > 0.0 {
            writeln!(out, "Soil    took {} m³ of what was removed", grouped(volumes.infiltrated))?;
        }
        writeln!(out, "Flooded {}", area(self.flooded_m2))?;
        if let Some(Against { title, flooded_m2, change }) = &self.against {
            let [flooded, new, spared] = [*flooded_m2, change.newly_flooded_m2, change.spared_m2].map(area);
            writeln!(
                out,
                "Against {title}, which floods {flooded}: {spared} spared and {new} newly flooded"
            )?;
            writeln!(
                out,
                "        peaks up to {:.2} m shallower and {:.2} m deeper",
                change.most_shallower_m, change.most_deeper_m
            )?;
        }
        self.print_gauges(out)?;
        self.print_sections(out)
    }

    fn print_gauges(&self, out: &mut impl Write) -> std::io::Result<()> {
        let Some(names) = self.gauges.iter().map(|gauge| gauge.name.chars().count().max(5)).max() else {
            return Ok(());
        };
        writeln!(out, "\n{:names$}   Arrival  Peak depth  Final depth  Final level  Peak speed", "Gauge")?;
        for GaugeSummary { name, arrival_s, peak_depth_m, peak_speed_m_s, final_depth_m, final_level_m } in
            &self.gauges
        {
            let arrival = arrival_s.map_or("dry".into(), clock);
            writeln!(
                out,
                "{name:names$} {arrival:>9} {peak_depth_m:9.3} m {final_depth_m:10.3} m {final_level_m:10.3} m {peak_speed_m_s:7.2} m/s"
            )?;
        }
        Ok(())
    }

    fn print_sections(&self, out: &mut impl Write) -> std::io::Result<()> {
        let Some(names) = self.sections.iter().map(|section| section.name.chars().count().max(7)).max()
        else {
            return Ok(());
        };
        writeln!(out, "\n{:names$}  Peak discharge  Final discharge          Volume", "Section")?;
        for SectionSummary { name, peak_m3_s, final_m3_s, volume_m3 } in &self.sections {
            writeln!(
                out,
                "{name:names$} {peak_m3_s:10.3} m³/s {final_m3_s:11.3} m³/s {:>12} m³",
                grouped(*volume_m3)
            )?;
        }
        Ok(())
    }
}

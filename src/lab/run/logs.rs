//! What the gauges and the sections have seen.

use serde::{Deserialize, Serialize};

use crate::lab::limits::to_metres;
use crate::lab::scene::Works;
use crate::water::{Report, Simulation};

/// What a gauge has seen.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct GaugeLog {
    /// The gauge's name.
    pub name: String,
    /// When the water arrived.
    pub arrival_s: Option<f64>,
    /// Its greatest depth in any pass.
    pub peak_depth_m: f64,
    /// Its greatest speed.
    pub peak_speed_m_s: f64,
    /// Its depth now.
    pub final_depth_m: f64,
    /// Its level now: the ground's, where it is dry.
    pub final_level_m: f64,
    /// Time, depth and level.
    pub curve: Vec<[f64; 3]>,
}

/// What has crossed a section. A discharge is the mean over a batch.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct SectionLog {
    /// The section's name.
    pub name: String,
    /// The greatest discharge either way, with its sign.
    pub peak_m3_s: f64,
    /// The discharge now.
    pub final_m3_s: f64,
    /// What has crossed in all, less what came back.
    pub volume_m3: f64,
    /// Time, discharge and volume.
    pub curve: Vec<[f64; 3]>,
}

/// One log for each gauge and each section of the works.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Logs {
    /// The gauges'.
    pub gauges: Vec<GaugeLog>,
    /// The sections'.
    pub sections: Vec<SectionLog>,
}

impl Logs {
    /// Starts a log for each name that is new, and drops those that are gone.
    pub(super) fn follow(&mut self, works: &Works) {
        let Self { mut gauges, mut sections } = std::mem::take(self);
        for name in works.gauges.iter().map(|gauge| &gauge.name) {
            let known = gauges.extract_if(.., |log| log.name == *name).next();
            self.gauges.push(known.unwrap_or(GaugeLog { name: name.clone(), ..GaugeLog::default() }));
        }
        for name in works.sections.iter().map(|section| &section.name) {
            let known = sections.extract_if(.., |log| log.name == *name).next();
            self.sections.push(known.unwrap_or(SectionLog { name: name.clone(), ..SectionLog::default() }));
        }
    }

    /// Takes in the gauges' readings.
    pub(super) fn read_gauges(
        &mut self,
        report: &Report,
        works: &Works,
        simulation: &Simulation,
        time_s: f64,
    ) {
        for ((log, reading), gauge) in self.gauges.iter_mut().zip(&report.gauges).zip(&works.gauges) {
            log.arrival_s = reading.arrival.map(|passes| simulation.seconds_at(passes).min(time_s));
            (log.peak_depth_m, log.peak_speed_m_s) = (to_metres(reading.peak), to_metres(reading.speed));
            log.final_depth_m = to_metres(reading.depth);
            log.final_level_m = to_metres(simulation.ground().bed[gauge.cell] + reading.depth);
        }
    }

    /// Takes in what crossed the sections in a batch.
    pub(super) fn read_sections(&mut self, report: &Report, unit_m3: f64, batch_s: f64) {
        for (log, &crossed) in self.sections.iter_mut().zip(&report.metered) {
            log.volume_m3 += crossed as f64 * unit_m3;
            log.final_m3_s = crossed as f64 * unit_m3 / batch_s;
            if log.final_m3_s.abs() > log.peak_m3_s.abs() {
                log.peak_m3_s = log.final_m3_s;
            }
        }
    }

    /// Adds the present to each curve whose last point is more than `gap_s` old.
    pub(super) fn extend_curves(&mut self, time_s: f64, gap_s: f64) {
        let gauges = self
            .gauges
            .iter_mut()
            .map(|log| (&mut log.curve, [time_s, log.final_depth_m, log.final_level_m]));
        let sections =
            self.sections.iter_mut().map(|log| (&mut log.curve, [time_s, log.final_m3_s, log.volume_m3]));
        for (curve, point) in gauges.chain(sections) {
            if curve.last().is_none_or(|last| time_s > last[0] + gap_s) {
                curve.push(point);
            }
        }
    }
}

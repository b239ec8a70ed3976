//! Says when and where a scheme's cap on speed has held water back.

use serde::{Deserialize, Serialize};

use crate::grid::Pos;
use crate::lab::limits::{to_height, to_metres};
use crate::lab::raster::Point;
use crate::lab::scene::Setup;
use crate::lab::units::{clock, grouped, short};
use crate::language::{decimal, say};
use crate::water::{CellKind, Field, Physics, Report, Scheme, WEIR_FROUDE};

/// The inertial scheme's field is looked at about this often in a run, and more often at its start.
const LOOKS: f64 = 40.0;
/// A look costs as much as some tens of passes.
const FEWEST_PASSES_BETWEEN: u64 = 500;
/// The inertial cap matters even to the sheet that rain spreads.
const THINNEST_M: f64 = 0.001;

/// What the looks have found.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Capped {
    /// When it was first seen to act.
    pub first_s: f64,
    /// When last.
    pub last_s: f64,
    /// The most faces at once.
    pub faces: usize,
    /// Where the deepest water that it held back was, in the elevation file's coordinates.
    pub at: Point,
    /// How deep that was.
    pub depth_m: f64,
}

/// Looks at the field from time to time.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct CapWatch {
    /// What it has found.
    pub capped: Option<Capped>,
    last_passes: u64,
    last_s: f64,
}

impl CapWatch {
    /// Whether to look after a batch.
    pub fn is_due(
        &self,
        setup: &Setup,
        report: &Report,
        batch_passes: u32,
        (time_s, passes): (f64, u64),
    ) -> bool {
        if setup.scheme == Scheme::Full {
            // A single pass at the limit, as at the first leap of a breach, is mended in the next.
            return batch_passes > 1 && report.fastest == Scheme::Full.max_velocity();
        }
        let is_regular = passes >= self.last_passes + FEWEST_PASSES_BETWEEN
            && time_s >= self.last_s + setup.duration_s / LOOKS;
        is_regular || passes >= 3 * self.last_passes + 20 || time_s >= setup.duration_s
    }

    /// Looks, and returns a notice the first time that it finds something.
    pub fn look(
        &mut self,
        setup: &Setup,
        field: &Field,
        physics: &Physics,
        (time_s, passes): (f64, u64),
    ) -> Option<String> {
        (self.last_s, self.last_passes) = (time_s, passes);
        let thinnest =
            to_height(if setup.scheme == Scheme::Full { setup.arrival_depth_m } else { THINNEST_M });
        let (mut faces, mut worst) = (0, (0, Pos::default()));
        // Water that falls into a drain is meant to be critical.
        for (from, _, depth) in field
            .capped_faces(physics)
            .filter(|&(_, to, depth)| depth >= thinnest && field.kind(to) != CellKind::Drain)
        {
            (faces, worst) = (faces + 1, worst.max((depth, from)));
        }
        let (at, depth_m) = (setup.georef.to_native(setup.frame.centre(worst.1)), to_metres(worst.0));
        let now =
            Some(Capped { first_s: time_s, last_s: time_s, faces, at, depth_m }).filter(|_| faces > 0)?;
        let Some(earlier) = self.capped.replace(now) else { return Some(now.notice(setup)) };
        let deeper = if earlier.depth_m > depth_m { earlier } else { now };
        self.capped = Some(Capped {
            first_s: earlier.first_s,
            last_s: time_s,
            faces: faces.max(earlier.faces),
            ..deeper
        });
        None
    }
}

impl Capped {
    /// What the user should know.
    pub fn notice(&self, setup: &Setup) -> String {
        let when = if self.first_s < self.last_s {
            say!("lab-cap-from-to", first = clock(self.first_s), last = clock(self.last_s))
        } else {
            say!("lab-cap-at", time = clock(self.first_s))
        };
        let (faces, place) = (grouped(self.faces as f64), setup.georef.place(setup.georef.to_frame(self.at)));
        let depth = decimal(short(self.depth_m));
        match setup.scheme {
            Scheme::Inertial => say!(
                "lab-cap-inertial",
                when = when,
                froude = decimal(WEIR_FROUDE),
                faces = faces,
                depth = depth,
                place = place
            ),
            _ => say!("lab-cap-full", when = when, faces = faces, depth = depth, place = place),
        }
    }
}

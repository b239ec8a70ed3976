//! What water does to soldiers. The march and the battlefield both ask here.

use crate::game::ruleset::{Ruleset, StepCosts};
use crate::game::state::Wetness;
use crate::game::types::RegimentKind;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Footing {
    Dry,
    /// Frozen water, which carries everything but boats.
    Ice,
    /// Too deep for cannon and too shallow for boats.
    Knee,
    /// Boats float, and people can just wade.
    Waist,
    /// For boats alone.
    Deep,
}

impl Footing {
    pub fn of(rules: &Ruleset, depth_cm: i32, ice: bool) -> Self {
        let depths = &rules.war.water;
        if depth_cm < depths.knee_cm {
            Self::Dry
        } else if ice && Wetness::at_depth(depth_cm) != Wetness::Deep {
            Self::Ice
        } else if depth_cm < depths.boat_cm {
            Self::Knee
        } else if depth_cm < depths.swim_cm {
            Self::Waist
        } else {
            Self::Deep
        }
    }

    pub fn floats(self) -> bool {
        self >= Self::Waist
    }

    /// What a step onto it costs without a boat, if that can be done at all.
    pub(in crate::game) fn cost(self, kind: RegimentKind, is_rough: bool, costs: &StepCosts) -> Option<i32> {
        match self {
            Self::Dry | Self::Ice => Some(if is_rough { costs.rough } else { costs.dry }),
            _ if kind == RegimentKind::Cannon => None,
            Self::Knee => Some(costs.knee),
            Self::Waist => Some(costs.waist),
            Self::Deep => None,
        }
    }
}

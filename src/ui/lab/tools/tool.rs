//! The tools, with their names and their hints.

use crate::ui::art::Art;

/// What the left button does on the map.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    Look,
    Raise,
    Lower,
    Block,
    Water,
    Dike,
    Breach,
    Sluice,
    Pump,
    River,
    Sea,
    Rain,
    Soak,
    Rough,
    Drain,
    Outflow,
    Gauge,
    Section,
    Profile,
    Erase,
}

impl Tool {
    /// Every tool with its name, its icon and how it is used.
    pub const ALL: [(Self, &str, Art, &str); 20] = [
        (Self::Look, "Look", Art::Explore, "Drag to pan and scroll to zoom; F shows it all."),
        (Self::Raise, "Raise", Art::Embankment, "Hold the button to heap up ground. The right button pans."),
        (Self::Lower, "Dig", Art::Trench, "Hold the button to dig. The right button pans."),
        (Self::Block, "Block", Art::City, "Drag a box to raise or sink it whole: a house, a quay, a pit."),
        (Self::Water, "Water", Art::Pour, "Hold the button to pour water; with Shift, to take it away."),
        (Self::Dike, "Dike", Art::Dike, "Drag a line. Its crest is level, this far above where you start."),
        (Self::Breach, "Breach", Art::Cut, "Click a dike or a bank to cut it down to the land beside it."),
        (Self::Sluice, "Sluice", Art::Sluice, "Drag across a dike or a bank, the way that water may pass."),
        (Self::Pump, "Pump", Art::Windmill, "Drag from where it draws water to where it lets it out."),
        (Self::River, "River", Art::RiverFlood, "Click where water should flow in."),
        (Self::Sea, "Sea", Art::SeaFlood, "Drag a box in which the water is held to a level."),
        (Self::Rain, "Rain", Art::Rain, "Drag a box for it to rain on."),
        (Self::Soak, "Soak", Art::Soak, "Drag a box in which water soaks away. At 0 it is paved."),
        (
            Self::Rough,
            "Rough",
            Art::Rough,
            "Drag a box to set its roughness: 0.015 for a road, 0.1 for a wood.",
        ),
        (Self::Drain, "Drain", Art::Drain, "Drag a box that swallows all water."),
        (Self::Outflow, "Outflow", Art::Outflow, "Drag a box along the map's edge, where a river runs on."),
        (Self::Gauge, "Gauge", Art::Depth, "Click to set a gauge, whose curve shows on the right."),
        (Self::Section, "Section", Art::Section, "Drag a line to measure the flow through it, to its right."),
        (Self::Profile, "Profile", Art::Altitude, "Drag a line from A to B for the profile below."),
        (Self::Erase, "Erase", Art::Erase, "Brush away dikes, pumps, rivers, drains, gauges and sections."),
    ];

    /// How it is used.
    pub fn hint(self) -> &'static str {
        Self::ALL[self as usize].3
    }

    /// Whether the left button pans.
    pub fn pans(self) -> bool {
        self == Self::Look
    }

    /// Whether it has a size.
    pub fn is_brush(self) -> bool {
        matches!(self, Self::Raise | Self::Lower | Self::Water | Self::Breach | Self::Erase)
    }

    /// Whether it works on a box that is dragged.
    pub fn is_box(self) -> bool {
        matches!(
            self,
            Self::Block | Self::Sea | Self::Rain | Self::Soak | Self::Rough | Self::Drain | Self::Outflow
        )
    }
}

//! The chapters on winning land and keeping the water out.

use super::{Art, Block, table};
use crate::game::scale::CALM_SEA_CM;
use crate::game::{DikeWork, FloodKind, Ruleset, Severity, TileWork, Turn, WorkId};
use crate::text::metres;

pub(super) fn first_steps() -> Vec<Block> {
    vec![
        text!(
            "The best land lies lowest. Draining it makes it sink. Water that you keep out goes to your neighbour."
        ),
        entry!(Ring, "1. Ring", "Drag Ring over two by two tiles of marsh. That plans dikes around them."),
        entry!(
            Windmill,
            "2. Pump",
            "Put a mill inside, next to the dike. It lifts the water out, turn by turn."
        ),
        entry!(
            Farm,
            "3. Farm",
            "Drag Farm over the ring. More food brings more people, and people make everything else."
        ),
        entry!(
            Forecast,
            "4. Hold",
            "Ring your towns too. The forecast shows what a great flood would do, and what your plans would save."
        ),
        text!(
            "Plans cost nothing until they are built. Your units carry them out by themselves when you end the turn."
        ),
        text!(
            "Drag the map to move it, and use the wheel or two fingers to zoom. From afar it is a chart of who owns what, and of where the next storm would come in. A right click puts a tool down, as does its own button. Rest the pointer or a finger on any figure to see its sum. Settings lists the keys."
        ),
    ]
}

pub(super) fn polders(rules: &Ruleset) -> Vec<Block> {
    let (soil, windmill) = (&rules.soil, rules.work(WorkId::WINDMILL));
    let great = rules.upgrades_of(WorkId::WINDMILL).next().map_or(windmill, |id| rules.work(id));
    vec![
        text!(
            "The calm sea and the groundwater stand at {}, so all lower ground is wet. A tile is dry under 10 cm of water, marsh under 45 cm, flooded under 1.5 m, and deep beyond that.",
            metres(CALM_SEA_CM)
        ),
        entry!(
            Windmill,
            format!("Windmill: {}", windmill.cost),
            "Takes {} cm off one tile each turn, or as much from all the tiles that share its water, by the wind. Each drained tile leaks {} mm or more a turn, so a large polder needs several. A great mill ({}) pumps {} cm.",
            windmill.pump_tile_cm,
            soil.seep_mm,
            great.cost,
            great.pump_tile_cm
        ),
        entry!(
            Depth,
            "Mill chains",
            "A mill lifts water {} cm, a great mill {} cm. To drain deeper, give the deep part its own ring, and point its mill into the shallower polder.",
            windmill.lift_cm,
            great.lift_cm
        ),
        entry!(
            Altitude,
            "Sinking peat",
            "Drained peat sinks {} cm a year, up to {} cm. It then leaks more and floods deeper.",
            soil.peat_sinks_cm_a_year,
            soil.peat_sinks_max_cm
        ),
        entry!(
            Embankment,
            format!("Embankment: {}", rules.work(TileWork::Embankment.id()).cost),
            "Raises a tile by half a metre, even under a town. Each further level costs that much more."
        ),
        entry!(
            Trench,
            format!("Trench: {}", rules.work(TileWork::Trench.id()).cost),
            "Lowers a tile by half a metre. It stores or diverts water, carries boats, and adds {} to each farm beside it.",
            rules.yields.drained_farm
        ),
        text!(
            "Land that your mills drain becomes yours, unless it is another nation's, however far it lies from your towns."
        ),
    ]
}

pub(super) fn dikes(rules: &Ruleset) -> Vec<Block> {
    let (dikes, work) = (&rules.dikes, |work: DikeWork| rules.work(work.id()));
    vec![
        entry!(
            Dike,
            "Building",
            "A dike stands on the edge between two tiles. A new crest lies at {}, and costs {} for each half metre above the lower ground. Every {} dikes cost 1 money a turn.",
            metres(dikes.first_crest_cm),
            work(DikeWork::Build).cost,
            rules.upkeep.dikes_per_money
        ),
        entry!(
            Raise,
            format!("Raising: {}", work(DikeWork::Raise).cost),
            "Adds half a metre. Your greatest settlement sets how high you can build."
        ),
        entry!(
            Repair,
            format!("Repair: {}", work(DikeWork::Repair).cost),
            "A dike wears {} points a turn, and holds less as it does. Water over the crest wears it through in hours. Below {}% a repair is planned by itself, and sooner for a deep polder, whose dikes bear more.",
            dikes.wear,
            dikes.mend_below
        ),
        entry!(
            Stone,
            format!("Stone: {}", work(DikeWork::Face).cost),
            "Halves the wear, and divides the harm of overtopping by {}. It needs a {}.",
            dikes.stone_divisor,
            rules.level(work(DikeWork::Face).needs_level).name
        ),
        entry!(
            Sluice,
            "Gates",
            "Click a dike to close it, open it, or give it a sluice that lets water out one way. A ring that has been overtopped stays full until a sluice, a cut or a mill empties it. A dike with a sluice bears {}% of the load.",
            dikes.sluice_percent
        ),
        entry!(Cut, "Cutting", "Digs a stretch away. The water comes in when the turn ends."),
    ]
}

pub(super) fn floods(rules: &Ruleset) -> Vec<Block> {
    let (damage, soil) = (&rules.damage, &rules.soil);
    let heights = |(name, severity): (&str, Severity)| {
        let in_year =
            |years: u32| metres(rules.flood(FloodKind::Sea, severity, Turn(years * Turn::A_YEAR)).peak_cm);
        row![name, in_year(0), in_year(10), in_year(20), in_year(30)]
    };
    let severities =
        [("Common", Severity::Common), ("Ten-year", Severity::TenYear), ("Fifty-year", Severity::FiftyYear)];
    vec![
        text!(
            "Floods come from the sea and down the rivers. Common ones come without warning. Each act ends in a great one, and may bring a great river flood too. The table gives what the forecast means by each size."
        ),
        table(row!["Sea to windward", "1400", "1410", "1420", "1430"], severities.map(heights)),
        table(
            row!["Depth", "What it does"],
            [
                row![
                    format!("{} cm", damage.harvest_ruined_cm),
                    format!("Ruins a farm's harvest for {} turns", damage.harvest_ruined_turns)
                ],
                row![format!("{} cm", damage.drowning_starts_cm), "People begin to drown, and stores spoil"],
                row![format!("{} cm", damage.farm_destroyed_cm), "Destroys a farm"],
                row![format!("{} cm", damage.drowning_all_cm), "No one survives"],
                row![format!("{} cm", damage.building_wrecked_cm), "Wrecks a mill or a port"],
            ],
        ),
        text!(
            "The sea leaves salt: {}% less food for {} turns. A river leaves silt: {}% more for {} turns.",
            -soil.salt_percent,
            soil.salt_turns,
            soil.silt_percent,
            soil.silt_turns
        ),
        entry!(
            Forecast,
            "The forecast",
            "Plays every storm that may come with the real water, on the land that you know. It gives each tile's chance of flooding, the weakest dikes, and what your plans save. Once a flood is announced, it counts only the work that is done in time."
        ),
    ]
}

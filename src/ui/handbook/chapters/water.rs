//! The chapters on winning land and keeping the water out.

use super::{Art, Block, table};
use crate::game::scale::CALM_SEA_CM;
use crate::game::{DikeWork, Flood, FloodKind, Ruleset, Severity, TileWork, Turn, WorkId};
use crate::language::{say, translated};
use crate::text::{capitalised, flood_size, metres};

pub(super) fn first_steps() -> Vec<Block> {
    vec![
        Block::Text(say!("handbook-motto")),
        Block::Entry(Art::Ring, say!("handbook-step-ring-title"), say!("handbook-step-ring")),
        Block::Entry(Art::Windmill, say!("handbook-step-pump-title"), say!("handbook-step-pump")),
        Block::Entry(Art::Farm, say!("handbook-step-farm-title"), say!("handbook-step-farm")),
        Block::Entry(Art::Forecast, say!("handbook-step-hold-title"), say!("handbook-step-hold")),
        Block::Text(say!("handbook-plans")),
        Block::Text(say!("handbook-controls")),
    ]
}

pub(super) fn polders(rules: &Ruleset) -> Vec<Block> {
    let (soil, windmill) = (&rules.soil, rules.work(WorkId::WINDMILL));
    let great = rules.upgrades_of(WorkId::WINDMILL).next().map_or(windmill, |id| rules.work(id));
    vec![
        Block::Text(say!("handbook-wetness", level = metres(CALM_SEA_CM))),
        Block::Entry(
            Art::Windmill,
            say!("handbook-mill-title", cost = windmill.cost.to_string()),
            say!(
                "handbook-mill",
                power = windmill.pump_tile_cm,
                seepage = soil.seep_mm,
                great_cost = great.cost.to_string(),
                great_power = great.pump_tile_cm
            ),
        ),
        Block::Entry(
            Art::Depth,
            say!("handbook-mill-chains-title"),
            say!("handbook-mill-chains", lift = windmill.lift_cm, great_lift = great.lift_cm),
        ),
        Block::Entry(
            Art::Altitude,
            say!("handbook-peat-title"),
            say!("handbook-peat", yearly = soil.peat_sinks_cm_a_year, most = soil.peat_sinks_max_cm),
        ),
        Block::Entry(
            Art::Embankment,
            say!("handbook-embankment-title", cost = rules.work(TileWork::Embankment.id()).cost.to_string()),
            say!("handbook-embankment"),
        ),
        Block::Entry(
            Art::Trench,
            say!("handbook-trench-title", cost = rules.work(TileWork::Trench.id()).cost.to_string()),
            say!("handbook-trench", goods = rules.yields.drained_farm.to_string()),
        ),
        Block::Text(say!("handbook-new-land-is-yours")),
    ]
}

pub(super) fn dikes(rules: &Ruleset) -> Vec<Block> {
    let (dikes, work) = (&rules.dikes, |work: DikeWork| rules.work(work.id()));
    vec![
        Block::Entry(
            Art::Dike,
            say!("handbook-dike-title"),
            say!(
                "handbook-dike",
                crest = metres(dikes.first_crest_cm),
                cost = work(DikeWork::Build).cost.to_string(),
                dikes = rules.upkeep.dikes_per_money
            ),
        ),
        Block::Entry(
            Art::Raise,
            say!("handbook-raising-title", cost = work(DikeWork::Raise).cost.to_string()),
            say!("handbook-raising"),
        ),
        Block::Entry(
            Art::Repair,
            say!("handbook-repair-title", cost = work(DikeWork::Repair).cost.to_string()),
            say!("handbook-repair", wear = dikes.wear, percent = dikes.mend_below),
        ),
        Block::Entry(
            Art::Stone,
            say!("handbook-stone-title", cost = work(DikeWork::Face).cost.to_string()),
            say!(
                "handbook-stone",
                divisor = dikes.stone_divisor,
                level = translated(&rules.level(work(DikeWork::Face).needs_level).name)
            ),
        ),
        Block::Entry(
            Art::Sluice,
            say!("handbook-gates-title"),
            say!("handbook-gates", percent = dikes.sluice_percent),
        ),
        Block::Entry(Art::Cut, say!("handbook-cutting-title"), say!("handbook-cutting")),
    ]
}

/// The floods to reckon with: a scenario's own, or else their sizes through the years.
fn flood_sizes(rules: &Ruleset, script: Option<&[(Turn, Flood)]>) -> Vec<Block> {
    if let Some(floods) = script {
        let names =
            row![say!("handbook-flood-when"), say!("handbook-flood-kind"), say!("handbook-flood-size")];
        let row = |&(turn, flood)| row![capitalised(turn), capitalised(flood), flood_size(rules, &[flood])];
        let list = (!floods.is_empty()).then(|| table(names, floods.iter().map(row)));
        return [Block::Text(say!("handbook-floods-scenario"))].into_iter().chain(list).collect();
    }
    let heights = |(name, severity): (String, Severity)| {
        let in_year =
            |years: u32| metres(rules.flood(FloodKind::Sea, severity, Turn(years * Turn::A_YEAR)).peak_cm);
        row![name, in_year(0), in_year(10), in_year(20), in_year(30)]
    };
    let severities = [
        (say!("handbook-flood-common"), Severity::Common),
        (say!("handbook-flood-ten-year"), Severity::TenYear),
        (say!("handbook-flood-fifty-year"), Severity::FiftyYear),
    ];
    vec![
        Block::Text(say!("handbook-floods")),
        table(
            row![say!("handbook-sea-to-windward"), "1400", "1410", "1420", "1430"],
            severities.map(heights),
        ),
    ]
}

pub(super) fn floods(rules: &Ruleset, script: Option<&[(Turn, Flood)]>) -> Vec<Block> {
    let (damage, soil) = (&rules.damage, &rules.soil);
    let harm = [
        table(
            row![say!("handbook-depth"), say!("handbook-depth-does")],
            [
                row![
                    format!("{} cm", damage.harvest_ruined_cm),
                    say!("handbook-depth-harvest", turns = damage.harvest_ruined_turns)
                ],
                row![format!("{} cm", damage.drowning_starts_cm), say!("handbook-depth-drowning")],
                row![format!("{} cm", damage.farm_destroyed_cm), say!("handbook-depth-farm")],
                row![format!("{} cm", damage.drowning_all_cm), say!("handbook-depth-deadly")],
                row![format!("{} cm", damage.building_wrecked_cm), say!("handbook-depth-building")],
            ],
        ),
        Block::Text(say!(
            "handbook-salt-and-silt",
            salt = -soil.salt_percent,
            salt_turns = soil.salt_turns,
            silt = soil.silt_percent,
            silt_turns = soil.silt_turns
        )),
        Block::Entry(Art::Forecast, say!("handbook-forecast-title"), say!("handbook-forecast")),
    ];
    flood_sizes(rules, script).into_iter().chain(harm).collect()
}

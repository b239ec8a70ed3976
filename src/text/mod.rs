//! Words for the game's values. The rules hand out typed values, and this module words them from the Fluent files in
//! `assets/text`.
//!
//! A value that reads the same in every game implements `Display` here. The others take the game, for its names.

mod court;
mod diplomacy;
mod floods;
mod growth;
mod names;
mod news;
mod refusals;
mod storms;
#[cfg(test)]
mod tests;
mod war;

#[cfg(test)]
pub use court::consequences;
pub use court::{boon, card_text, consequence, titled, trait_effect, trait_governs};
pub use diplomacy::{clause, offer, quoted, water_claim};
pub use floods::{FloodFact, flood_facts, flood_headline, flood_warning};
pub use growth::{
    act_line, goods_and_points, invention_effect, invention_rules, numbered_name, reward, task, work_effect,
    work_price, work_site,
};
pub use names::{
    Noun, account_line, capitalised, count, direction, map_name, metres, resource_name, span, whereabouts,
};
pub use news::{goal_progress, happening};
pub use refusals::refusal;
pub use storms::{
    crest_need, dike_place, failing, flood_size, level_and_waves, needed_crest, stake, storm_order,
    watch_name,
};
pub use war::{battle_event, troop, verdict};

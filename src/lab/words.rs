//! A scene's own words in the language that is spoken. The scene holds them in English, since they go into its files.

use super::scene::{Setup, Source};
use crate::language::{say, translated};

/// What stands before the number in the name of a gauge that was set by hand.
pub const GAUGE: &str = "Gauge";
/// The same for a section.
pub const SECTION: &str = "Section";

/// A scene's title.
pub fn title(source: &Source, setup: &Setup) -> String {
    match source {
        Source::Generated(map) => say!("lab-map-title", size = map.size.label(), kind = map.kind.label()),
        _ => translated(&setup.title).into(),
    }
}

/// A scene's description.
pub fn description(source: &Source, setup: &Setup) -> String {
    match source {
        Source::Generated(map) => say!("lab-map-description", seed = map.seed.to_string()),
        _ => translated(&setup.description).into(),
    }
}

/// A gauge's or a section's name.
pub fn name(name: &str) -> String {
    match name.split_once(' ').filter(|(_, number)| number.parse::<u32>().is_ok()) {
        Some((GAUGE, number)) => say!("lab-gauge-numbered", number = number),
        Some((SECTION, number)) => say!("lab-section-numbered", number = number),
        _ => translated(name).into(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::lab::scene::BUILT_IN;
    use crate::language::Language;
    use crate::mapgen::{MapSettings, MapSize, MapType, Tribe};

    fn generated() -> Source {
        Source::Generated(MapSettings::new(MapSize::Tiny, MapType::Lakes, 1, vec![Tribe::ALL[0]]))
    }

    #[test]
    fn a_map_of_the_game_is_shown_in_english_as_it_is_saved() {
        let (source, setup) = (generated(), generated().load(&Default::default()).unwrap().setup);
        assert_eq!([title(&source, &setup), description(&source, &setup)], [setup.title, setup.description]);
    }

    #[test]
    fn built_in_scenes_are_shown_in_dutch_and_saved_in_english() {
        for source in BUILT_IN.map(Source::BuiltIn).into_iter().chain([generated()]) {
            let [(english, _), (dutch, setup)] = [Language::English, Language::Dutch].map(|language| {
                language.speak();
                let scene = source.load(&Default::default()).unwrap();
                let text = scene.to_files().unwrap().0;
                (text, scene.setup)
            });
            assert_eq!(english, dutch);
            assert_ne!(title(&source, &setup), setup.title);
            assert_ne!(description(&source, &setup), setup.description);
        }
        let names = ["Gauge 2", "Section 1", "Gauge house", "Creek"].map(name);
        assert_eq!(names, ["Peilschaal 2", "Meetraai 1", "Gauge house", "Kreek"]);
    }
}

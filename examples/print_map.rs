//! Generates a map, and prints it in letters.

use polder_age::{Error, Map, MapSize, MapType, Terrain};

fn main() -> Result<(), Error> {
    let map = Map::generate(MapSize::Normal, MapType::Continents, 1421, 4)?;
    for row in 0..map.width() {
        let tiles = (0..map.width()).filter_map(|column| map.tile([column, row]));
        let letters = tiles.map(|tile| match tile.terrain {
            _ if tile.is_settled => " #",
            _ if tile.has_river => " =",
            Terrain::Shallow | Terrain::Ocean => " ~",
            _ if tile.altitude_m < 0.0 => " _",
            _ => " .",
        });
        println!("{}", String::from_iter(letters));
    }
    println!("Capitals at {:?}", map.capitals());
    Ok(())
}

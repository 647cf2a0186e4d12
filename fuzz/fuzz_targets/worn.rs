//! Do any worn tiles give racks that pass their own check? Input: `POINTS~SEEN~RACK~SET`.

#![no_main]

use spellable::{Query, TileSet, WornTiles};
use spellable_fuzz::{parts, records};

libfuzzer_sys::fuzz_target!(|input: &str| {
    let (dictionary, [points, seen, rack, set]) = parts(input);
    let tiles = TileSet::parse(set).unwrap_or_else(|_| dictionary.tiles().clone());
    let Ok(worn) = WornTiles::parse(&tiles, points).and_then(|it| it.seen(seen)) else { return };
    let _ = worn.check(rack);
    for found in worn.racks().take(5) {
        assert!(found.chance > 0.0 && found.chance <= 1.0);
        assert_eq!(worn.check(&found.rack).unwrap().rack, found.rack);
    }
    if let Ok(word) = tiles.read(rack) {
        assert_eq!(worn.chance_of(&word) > 0.0, worn.rack_for(&word).is_some());
    }
    let _ = records(dictionary, &Query::default(), &worn);
});

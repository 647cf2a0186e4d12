//! Do the sets hold the published tiles, and does text become the right ones?

use super::*;

#[test]
fn the_built_in_sets_print_and_parse_back() {
    for name in TileSet::names() {
        let set = TileSet::named(name).unwrap();
        assert_eq!(set.name(), name);
        assert_eq!(TileSet::parse(&set.to_string()).unwrap(), set);
    }
}

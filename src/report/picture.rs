//! What do the pieces look like when they stand in a row?

use super::svg::{Face, SIDE, Svg};
use crate::puzzles::WornRack;
use crate::search::blocks::{Layout, Lettering};
use crate::tiles::{Scanned, Tile, TileSet};

const MARGIN: f32 = 12.0;
const BETWEEN_PIECES: f32 = 4.0;
const BETWEEN_WORDS: f32 = 28.0;
const BETWEEN_ROWS: f32 = 12.0;

/// The height of a row of blocks, with their numbers under them.
pub(super) const BLOCK_ROW: f32 = SIDE + 27.0;

/// An SVG picture of rows of blocks or tiles, as they should stand.
///
/// ```
/// use spellable::report::Picture;
/// use spellable::{Blocks, Lettering, TileSet, Turns};
///
/// let turns = Turns::half(Lettering::Capitals);
/// let blocks = Blocks::new(&TileSet::english(), ["W", "O", "W"])?.turned(&turns);
/// let mut picture = Picture::new();
/// picture.add_blocks(&blocks.spell("mow", false)?, None);
/// assert!(picture.to_svg().contains("<title>Blocks that spell MOW</title>"));
/// # Ok::<(), spellable::search::blocks::BlocksError>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Picture {
    svg: Svg,
    /// Each row in words, for those who cannot see it.
    captions: Vec<String>,
    width: f32,
    /// Of the rows and the gap after each.
    height: f32,
}

impl Picture {
    /// A picture with no rows.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds a row of blocks, each over its number. A turned face is drawn turned, with an arrow
    /// under it, and a wild one has a dashed frame. Faces are drawn in the given lettering, or
    /// else as they were typed.
    pub fn add_blocks(&mut self, layout: &Layout, lettering: Option<Lettering>) {
        let caption = format!("Blocks that spell {}", layout.shown());
        self.add_row(caption, row_width(layout), BLOCK_ROW, |svg| draw_row(svg, layout, lettering));
    }

    /// Adds a row of tiles with their points. Each comes with whether a blank stands for it; a
    /// blank has a ring round its letter, and no points.
    pub fn add_tiles(&mut self, set: &TileSet, tiles: impl IntoIterator<Item = (Tile, bool)>) {
        let (tiles, blanks): (Vec<Tile>, Vec<bool>) = tiles.into_iter().unzip();
        let faces = tiles.iter().zip(blanks).map(|(&tile, is_blank)| match is_blank {
            true => (Face::Wild(set.upper(tile)), None),
            false => (Face::Painted(set.upper(tile), 0), Some(set.points(tile))),
        });
        self.add_tile_row(format!("Tiles that spell {}", set.text(&tiles)), faces.collect());
    }

    /// Adds a row of the tiles that worn ones may be. A blank has an empty ring.
    pub fn add_rack(&mut self, set: &TileSet, rack: &WornRack) {
        let tiles = set.scan(&rack.rack).into_iter().filter_map(|step| match step {
            Scanned::Tile(tile) => {
                Some((Face::Painted(set.upper(tile), 0), Some(set.points(tile))))
            }
            Scanned::Other('_') => Some((Face::Wild(""), None)),
            Scanned::Other(_) => None,
        });
        self.add_tile_row(format!("The rack {}", rack.rack), tiles.collect());
    }

    fn add_tile_row(&mut self, caption: String, tiles: Vec<(Face, Option<u32>)>) {
        let left = |place: usize| place as f32 * (SIDE + BETWEEN_PIECES);
        self.add_row(caption, left(tiles.len()) - BETWEEN_PIECES, SIDE, |svg| {
            for (place, (face, points)) in tiles.into_iter().enumerate() {
                svg.at(left(place), 0.0, 1.0, |svg| svg.tile(face, points));
            }
        });
    }

    /// The text of the SVG file, which can also stand inside a web page.
    pub fn to_svg(&self) -> String {
        let title =
            if self.captions.is_empty() { "No pieces".into() } else { self.captions.join(". ") };
        let height = (self.height - BETWEEN_ROWS).max(0.0);
        self.svg.document(&title, self.width + 2.0 * MARGIN, height + 2.0 * MARGIN)
    }

    fn add_row(&mut self, caption: String, width: f32, height: f32, draw: impl FnOnce(&mut Svg)) {
        self.svg.at(MARGIN, MARGIN + self.height, 1.0, draw);
        self.captions.push(caption);
        self.width = self.width.max(width);
        self.height += height + BETWEEN_ROWS;
    }
}

/// The left edge of each block of a row.
fn left_edges(layout: &Layout) -> impl Iterator<Item = f32> {
    layout.placed.iter().scan(0.0, |next, placed| {
        let gap = if placed.space_after { BETWEEN_WORDS } else { BETWEEN_PIECES };
        Some(std::mem::replace(next, *next + SIDE + gap))
    })
}

pub(super) fn row_width(layout: &Layout) -> f32 {
    left_edges(layout).last().map_or(0.0, |left| left + SIDE)
}

pub(super) fn draw_row(svg: &mut Svg, layout: &Layout, lettering: Option<Lettering>) {
    for (placed, left) in layout.placed.iter().zip(left_edges(layout)) {
        let text =
            lettering.map_or(placed.painted.into(), |lettering| lettering.paint(placed.painted));
        let face =
            if placed.wild { Face::Wild(&text) } else { Face::Painted(&text, placed.degrees) };
        svg.at(left, 0.0, 1.0, |svg| {
            svg.block(placed.block, face);
            let shift = if placed.degrees == 0 { 0.0 } else { 4.0 };
            let number = (placed.block + 1).to_string();
            svg.note(SIDE / 2.0 - shift, BLOCK_ROW - 3.0, 24.0, "middle", &number);
            if placed.degrees != 0 {
                svg.turn_arrow(SIDE - 10.0, BLOCK_ROW - 11.0);
            }
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::search::blocks::{Blocks, Turns};

    fn drawn(blocks: &[&str], text: &str, lettering: Option<Lettering>) -> String {
        let turns = Turns::half_and_quarter(Lettering::Capitals);
        let blocks = Blocks::new(&TileSet::english(), blocks).unwrap().turned(&turns);
        let mut picture = Picture::new();
        picture.add_blocks(&blocks.spell(text, false).unwrap(), lettering);
        picture.to_svg()
    }

    #[test]
    fn a_turned_face_is_drawn_as_painted_and_turned() {
        let svg = drawn(&["w", "n", "o"], "zom", Some(Lettering::Capitals));
        for face in
            [r#"rotate(90 32 32)">N<"#, r#"rotate(0 32 32)">O<"#, r#"rotate(180 32 32)">W<"#]
        {
            assert!(svg.contains(face), "{face} is not in {svg}");
        }
        assert_eq!(svg.matches("<path").count(), 2);
    }

    #[test]
    fn only_a_wild_face_is_dashed() {
        assert_eq!(drawn(&["?", "A"], "at", None).matches("dasharray").count(), 1);
    }

    #[test]
    fn markup_on_a_face_stays_text() {
        let svg = drawn(&["<b>,x", "&"], "<b>&", None);
        assert!(
            svg.contains(">&#60;b&#62;</text>") && svg.contains("spell &#60;b&#62;&#38;</title>")
        );
        assert!(!svg.contains("<b>"));
    }

    #[test]
    fn tiles_show_points_and_blanks_do_not() {
        let english = TileSet::english();
        let mut picture = Picture::new();
        picture.add_tiles(&english, english.read("qi").unwrap().into_iter().zip([false, true]));
        let svg = picture.to_svg();
        assert!(svg.contains(">10</text>") && !svg.contains(">1</text>"));
        assert_eq!(svg.matches("<circle").count(), 1);
    }

    #[test]
    fn a_worn_rack_has_an_empty_ring_for_a_blank() {
        let english = TileSet::english();
        let mut picture = Picture::new();
        picture.add_rack(&english, &crate::WornTiles::new(&english, &[5, 0]).unwrap().likeliest());
        let svg = picture.to_svg();
        assert!(svg.contains(">K</text>") && svg.contains(">5</text>") && !svg.contains(">_<"));
        assert_eq!(svg.matches("<circle").count(), 1);
    }
}

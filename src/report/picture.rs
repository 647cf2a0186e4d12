//! Pictures of blocks and tiles standing in rows: as one SVG file, or piece by piece for a web page
//! that wraps them.

use itertools::Itertools;

use super::svg::{Face, SIDE, Svg};
use crate::puzzles::WornRack;
use crate::search::blocks::{Layout, Lettering, Placed};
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
    rows: Vec<PieceRow>,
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
        self.rows.push(PieceRow::of_blocks(layout, lettering));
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
        let draw = |(face, points)| {
            let mut svg = Svg::default();
            svg.tile(face, points);
            svg
        };
        self.rows.push(PieceRow {
            caption,
            words: vec![tiles.into_iter().map(draw).collect()],
            height: SIDE,
        });
    }

    /// The picture in words, for those who cannot see it.
    pub fn caption(&self) -> String {
        match self.rows.is_empty() {
            true => "No pieces".into(),
            false => self.rows.iter().map(|row| &row.caption).join(". "),
        }
    }

    /// The text of the SVG file, which can also stand inside a web page.
    pub fn to_svg(&self) -> String {
        let (mut svg, mut height) = (Svg::default(), 0.0);
        for row in &self.rows {
            svg.at(MARGIN, MARGIN + height, 1.0, |svg| row.draw(svg));
            height += row.height + BETWEEN_ROWS;
        }
        let width = self.rows.iter().map(PieceRow::width).fold(0.0, f32::max);
        let height = (height - BETWEEN_ROWS).max(0.0);
        svg.document(&self.caption(), width + 2.0 * MARGIN, height + 2.0 * MARGIN)
    }

    /// For each word, an `<svg>` element for each of its pieces, so that a web page can wrap a row
    /// instead of shrinking it. They need a light background, and are hidden from screen readers:
    /// label what holds them with the [`caption`](Self::caption).
    pub fn pieces(&self) -> Vec<Vec<String>> {
        let words =
            self.rows.iter().flat_map(|row| row.words.iter().map(|word| (word, row.height)));
        words
            .map(|(word, height)| word.iter().map(|piece| piece.inline(SIDE, height)).collect())
            .collect()
    }
}

/// Pieces that stand side by side.
#[derive(Clone, Debug)]
pub(super) struct PieceRow {
    caption: String,
    /// The pieces of each word, each drawn at the origin.
    words: Vec<Vec<Svg>>,
    height: f32,
}

impl PieceRow {
    pub(super) fn of_blocks(layout: &Layout, lettering: Option<Lettering>) -> Self {
        let words = layout.placed.split_inclusive(|placed| placed.space_after);
        let words = words.map(|word| word.iter().map(|it| numbered_block(it, lettering)).collect());
        let caption = format!("Blocks that spell {}", layout.shown());
        Self { caption, words: words.collect(), height: BLOCK_ROW }
    }

    /// Each piece with its left edge.
    fn placed(&self) -> impl Iterator<Item = (f32, &Svg)> {
        let pieces = (self.words.iter().enumerate())
            .flat_map(|(gaps, word)| word.iter().map(move |piece| (gaps, piece)));
        pieces.enumerate().map(|(place, (gaps, piece))| {
            let left = place as f32 * (SIDE + BETWEEN_PIECES)
                + gaps as f32 * (BETWEEN_WORDS - BETWEEN_PIECES);
            (left, piece)
        })
    }

    pub(super) fn width(&self) -> f32 {
        self.placed().last().map_or(0.0, |(left, _)| left + SIDE)
    }

    pub(super) fn draw(&self, svg: &mut Svg) {
        self.placed().for_each(|(left, piece)| svg.at(left, 0.0, 1.0, |svg| svg.append(piece)));
    }
}

fn numbered_block(placed: &Placed, lettering: Option<Lettering>) -> Svg {
    let text = lettering.map_or(placed.painted.into(), |lettering| lettering.paint(placed.painted));
    let face = if placed.wild { Face::Wild(&text) } else { Face::Painted(&text, placed.degrees) };
    let mut svg = Svg::default();
    svg.block(placed.block, face);
    let shift = if placed.degrees == 0 { 0.0 } else { 6.0 };
    svg.note(SIDE / 2.0 - shift, BLOCK_ROW - 3.0, 24.0, "middle", &(placed.block + 1).to_string());
    if placed.degrees != 0 {
        svg.turn_arrow(SIDE - 10.0, BLOCK_ROW - 11.0);
    }
    svg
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
    fn pieces_come_word_by_word_with_their_numbers() {
        let blocks = Blocks::new(&TileSet::english(), ["O", "G", "I"]).unwrap();
        let mut picture = Picture::new();
        picture.add_blocks(&blocks.spell("I go", false).unwrap(), None);
        let words = picture.pieces();
        assert_eq!(words.iter().map(Vec::len).collect_vec(), [1, 2]);
        assert!(words[1][0].contains(">G</text>") && words[1][0].contains(">2</text>"));
    }

    #[test]
    fn only_a_wild_face_is_dashed() {
        assert_eq!(drawn(&["?", "A"], "at", None).matches("dasharray").count(), 1);
    }

    #[test]
    fn markup_on_a_face_stays_text() {
        let svg = drawn(&["(<b>)x", "&"], "<b>&", None);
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

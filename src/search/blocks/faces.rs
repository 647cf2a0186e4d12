//! Which faces does a typed block have?

use unicode_segmentation::UnicodeSegmentation;

use super::BlocksError;
use super::codes::Codes;
use super::lines::{is_separator, unquoted};
use super::turns::Turn;
use crate::tiles::{Tile, TileSet};

/// The most tiles that one face may hold.
pub(super) const LONGEST_FACE: usize = 30;

/// The most faces that one block may have.
const MOST_FACES: usize = 256;

/// The most characters that a face set off by spaces alone may have. Anything longer is more
/// likely a title, or several blocks on one line.
const LONGEST_SPACED_FACE: usize = 2;

/// One thing that a block can show. A wild face is one of these for each tile.
#[derive(Clone, Debug)]
pub(super) struct Face {
    /// Empty for an empty face.
    pub codes: Vec<Tile>,
    /// How it is printed.
    pub text: String,
    pub kind: FaceKind,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum FaceKind {
    Plain,
    Turned(Turn),
    Wild,
}

/// The faces of one block. No two have the same codes.
#[derive(Clone, Debug, Default)]
pub(super) struct Block {
    pub faces: Vec<Face>,
}

impl Block {
    pub fn parse(typed: &str, codes: &mut Codes) -> Result<Self, BlocksError> {
        Self::read(typed.trim(), codes)
            .map_err(|problem| BlocksError::invalid("block", typed, problem))
    }

    fn read(typed: &str, codes: &mut Codes) -> Result<Self, String> {
        let texts = split(typed, &codes.tiles)?;
        if texts.is_empty() || texts.len() > MOST_FACES {
            return Err(format!("a block has 1 to {MOST_FACES} faces; write - for an empty one"));
        }
        let mut block = Self::default();
        for text in texts {
            match text {
                "?" => {
                    for tile in codes.tiles.tiles() {
                        block.add(vec![tile], codes.lower(tile), FaceKind::Wild);
                    }
                }
                "-" => block.add(Vec::new(), "", FaceKind::Plain),
                _ => block.add(read_face(text, codes)?, text, FaceKind::Plain),
            }
        }
        Ok(block)
    }

    /// Of two faces that show the same, the first stays, unless it is wild.
    pub fn add(&mut self, codes: Vec<Tile>, text: &str, kind: FaceKind) {
        let face = Face { codes, text: text.into(), kind };
        match self.faces.iter_mut().find(|old| old.codes == face.codes) {
            Some(old) if old.kind == FaceKind::Wild => *old = face,
            Some(_) => {}
            None => self.faces.push(face),
        }
    }

    pub fn face(&self, codes: &[Tile]) -> Option<&Face> {
        self.faces.iter().find(|face| face.codes.iter().eq(codes))
    }
}

/// Refuses long faces that are more likely whole blocks: those of the only block, as in
/// `NHLWM,OI,LEH`, or of numbered rows, as in `1,NHLWM`.
pub(super) fn check_long_faces(blocks: &[Block]) -> Result<(), BlocksError> {
    let is_number =
        |face: &Face| face.text.trim_end_matches(['.', ':', ')']).parse::<u32>().is_ok();
    let are_numbered = blocks.iter().all(|block| block.faces.iter().any(is_number));
    let mut faces = blocks.iter().flat_map(|block| &block.faces);
    match faces.find(|face| face.codes.len() > LONGEST_SPACED_FACE && !is_number(face)) {
        Some(face) if blocks.len() == 1 || are_numbered => {
            let problem = "is this one face? If so, add another block, such as - for an empty one; \
                           if not, give each block an argument or a line of its own, with no number";
            Err(BlocksError::invalid("face", &face.text, problem))
        }
        _ => Ok(()),
    }
}

fn read_face(text: &str, codes: &mut Codes) -> Result<Vec<Tile>, String> {
    let face = codes.read(text)?;
    if face.iter().any(|&code| matches!(codes.upper(code), "?" | "-")) {
        return Err(format!(
            "? and - are whole faces, not part of {text:?}; put commas around them"
        ));
    }
    if face.is_empty() || face.len() > LONGEST_FACE {
        return Err(format!("a face holds 1 to {LONGEST_FACE} tiles; put commas between faces"));
    }
    Ok(face)
}

/// The text of each face.
pub(crate) fn split<'t>(typed: &'t str, tiles: &TileSet) -> Result<Vec<&'t str>, String> {
    let typed = typed.trim_matches(is_separator);
    if !typed.contains(is_separator) {
        return Ok(split_by_tile(unquoted(typed), tiles));
    }
    let cells = typed.split(is_separator).map(unquoted);
    let faces: Vec<&str> = cells.filter(|cell| !cell.is_empty()).collect();
    let is_spaced = |cell: &&str| cell.trim().contains(char::is_whitespace);
    let mut spaced = typed.split([',', ';']).filter(is_spaced).flat_map(str::split_whitespace);
    match spaced.find(|face| split_by_tile(unquoted(face), tiles).len() > LONGEST_SPACED_FACE) {
        Some(face) => Err(format!(
            "is {face:?} one face? If so, put commas between the faces; if not, give each block \
             an argument or a line of its own, and start a title with #"
        )),
        None => Ok(faces),
    }
}

/// One face a character, except where several characters are one tile.
fn split_by_tile<'t>(mut typed: &'t str, tiles: &TileSet) -> Vec<&'t str> {
    let longest_tile =
        tiles.tiles().map(|tile| tiles.upper(tile).chars().count()).max().unwrap_or(1);
    let mut faces = Vec::new();
    while !typed.is_empty() && faces.len() <= MOST_FACES {
        let ends = typed.grapheme_indices(true).map(|(start, character)| start + character.len());
        let is_one_tile = |end: usize| tiles.read(&typed[..end]).is_ok_and(|read| read.len() == 1);
        let end =
            ends.take(longest_tile).reduce(|best, end| if is_one_tile(end) { end } else { best });
        let (face, rest) = typed.split_at(end.unwrap_or(typed.len()));
        faces.push(face);
        typed = rest;
    }
    faces
}

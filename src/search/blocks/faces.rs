//! A block and its faces, read from the text of each.

use super::codes::Codes;
use super::turns::{Turn, Turns};
use super::typed::MOST_FACES;
use crate::tiles::Tile;

/// The most tiles that one face may hold.
pub(super) const LONGEST_FACE: usize = 30;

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

#[derive(Clone, Debug, Default)]
pub(super) struct Block {
    /// What it can show. No two have the same codes.
    pub faces: Vec<Face>,
    /// Its sides as they were typed.
    pub typed: Vec<String>,
    /// By code, the place in `faces` of the one that shows that code alone.
    singles: Vec<Option<u16>>,
}

impl Block {
    pub fn new(texts: &[&str], codes: &mut Codes) -> Result<Self, String> {
        if texts.is_empty() || texts.len() > MOST_FACES {
            return Err(format!("a block has 1 to {MOST_FACES} faces; write - for an empty one"));
        }
        let mut block = Self::default();
        for &text in texts {
            match text {
                "?" => {
                    for tile in codes.tiles.tiles() {
                        block.add(vec![tile], codes.lower(tile), FaceKind::Wild);
                    }
                }
                "-" => block.add(Vec::new(), "", FaceKind::Plain),
                _ => block.add(read_face(text, codes)?, text, FaceKind::Plain),
            }
            block.typed.push(text.into());
        }
        Ok(block)
    }

    /// Adds what each painted face reads as when it is turned, if that is in the tile set.
    pub fn turn(&mut self, turns: &Turns, codes: &mut Codes) {
        let painted = self.faces.iter().filter(|face| face.kind == FaceKind::Plain);
        for turn in painted.flat_map(|face| turns.of(&face.text)).collect::<Vec<_>>() {
            match codes.read(&turn.reads) {
                Ok(read) if (1..=LONGEST_FACE).contains(&read.len()) => {
                    self.add(read, &turn.reads, FaceKind::Turned(turn.clone()));
                }
                _ => {}
            }
        }
    }

    /// Of two faces that show the same, the first stays, unless it is wild.
    fn add(&mut self, codes: Vec<Tile>, text: &str, kind: FaceKind) {
        let face = Face { codes, text: text.into(), kind };
        match self.faces.iter_mut().find(|old| old.codes == face.codes) {
            Some(old) if old.kind == FaceKind::Wild => *old = face,
            Some(_) => {}
            None => {
                if let [code] = face.codes[..] {
                    self.singles.resize(self.singles.len().max(usize::from(code) + 1), None);
                    self.singles[usize::from(code)] = Some(self.faces.len() as u16);
                }
                self.faces.push(face);
            }
        }
    }

    #[inline]
    pub fn face(&self, codes: &[Tile]) -> Option<&Face> {
        match *codes {
            [code] => self.faces.get(usize::from((*self.singles.get(usize::from(code))?)?)),
            _ => self.faces.iter().find(|face| face.codes == codes),
        }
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

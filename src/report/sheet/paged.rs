//! The sheet as an HTML document, which a browser lays out on pages of any size.
//!
//! Each block is a small picture of a fixed size, so a long phrase wraps and never shrinks. Cards
//! are inline blocks, which a browser does not split between pages.

use std::fmt::{self, Display, Formatter};

use super::{HOW_TO_LAY_OUT, faces, how_to_paint};
use crate::design::Design;
use crate::report::Picture;
use crate::report::ours::SHEET_START;
use crate::report::svg::{Escaped, SIDE, Svg};

/// The most cards, and the most left-out targets. Nobody prints a design for thousands of words.
const MOST_LISTED: usize = 300;

/// A block's number is 24/64 of its width, so 10 mm makes it 10.6 pt.
const STYLE: &str = "\
@page { margin: 12mm }
body { margin: 0 auto; max-width: 192mm; color: #33261a; background: #fff; font: 10pt/1.3 Verdana, 'DejaVu Sans', sans-serif; overflow-wrap: anywhere }
@media screen { body { padding: 8mm 4mm } }
h1 { font-size: 15pt; margin: 0 }
h2 { font-size: 11pt; font-weight: 400; margin: 6mm 0 3mm; border-bottom: 1px solid #b98d52; break-after: avoid }
p { margin: 1mm 0 }
svg { width: 10mm; height: auto; flex: none }
figure { display: inline-block; vertical-align: top; max-width: 100%; margin: 0 0 3mm; break-inside: avoid }
section { word-spacing: 6mm }
figure { word-spacing: normal }
figcaption { font-weight: 700; margin-bottom: 1mm }
.row, .word { display: flex; flex-wrap: wrap; align-items: center; gap: 1mm .5mm }
.words { column-gap: 4mm }
.row > b { width: 7mm; padding-right: 1mm; text-align: right; font-size: 11pt }
ul { margin: 0; padding-left: 5mm }
li { break-inside: avoid }
";

impl Design {
    /// The sheet as a whole HTML document, with no script and no links, to print on any paper. It
    /// has the painting list, a card for each target spelled, and the targets left out with the
    /// reason: up to 300 of each.
    pub fn sheet_html(&self) -> String {
        Paged(self).to_string()
    }
}

struct Paged<'d>(&'d Design);

impl Display for Paged<'_> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let title = self.0.progress();
        writeln!(f, "{SHEET_START}")?;
        writeln!(f, r#"<meta name="viewport" content="width=device-width, initial-scale=1">"#)?;
        writeln!(f, "<title>{title}</title>\n<style>\n{STYLE}</style>\n<h1>{title}</h1>")?;
        self.write_painting_list(f)?;
        self.write_cards(f)?;
        self.write_left_out(f)
    }
}

impl Paged<'_> {
    fn write_painting_list(&self, f: &mut Formatter) -> fmt::Result {
        writeln!(f, "<h2>{}</h2>\n<section>", how_to_paint(self.0.painted()))?;
        for (place, block) in self.0.painted().iter().enumerate() {
            let (number, text) = (place + 1, Escaped(&block.text));
            write!(
                f,
                r#"<figure role="img" aria-label="Block {number}: {text}"><div class="row"><b>{number}</b>"#
            )?;
            for face in faces(block) {
                let mut svg = Svg::default();
                svg.block(place, face);
                f.write_str(&svg.inline(SIDE, SIDE))?;
            }
            writeln!(f, "</div></figure>")?;
        }
        writeln!(f, "</section>")
    }

    fn write_cards(&self, f: &mut Formatter) -> fmt::Result {
        let spelled = self.0.progress().spelled;
        if spelled == 0 {
            return Ok(());
        }
        writeln!(f, "<h2>{HOW_TO_LAY_OUT}</h2>\n<section>")?;
        for (text, layout) in self.0.cards().take(MOST_LISTED) {
            let mut picture = Picture::new();
            picture.add_blocks(&layout, self.0.lettering());
            write!(f, "<figure><figcaption>{}</figcaption>", Escaped(text))?;
            write!(
                f,
                r#"<div class="row words" role="img" aria-label="{}">"#,
                Escaped(&layout.to_string())
            )?;
            for word in picture.pieces() {
                write!(f, r#"<span class="word">{}</span>"#, word.concat())?;
            }
            writeln!(f, "</div></figure>")?;
        }
        writeln!(f, "</section>")?;
        write_rest(f, spelled)
    }

    fn write_left_out(&self, f: &mut Formatter) -> fmt::Result {
        let left_out = self.0.left_out();
        if left_out.is_empty() {
            return Ok(());
        }
        writeln!(f, "<h2>Left out</h2>\n<ul>")?;
        for (place, text) in left_out.iter().enumerate().take(MOST_LISTED) {
            let reason = self.0.why_left_out(place).unwrap_or_default();
            writeln!(f, "<li><b>{}</b>: {}</li>", Escaped(text), Escaped(&reason))?;
        }
        writeln!(f, "</ul>")?;
        write_rest(f, left_out.len())
    }
}

fn write_rest(f: &mut Formatter, count: usize) -> fmt::Result {
    match count.saturating_sub(MOST_LISTED) {
        0 => Ok(()),
        more => writeln!(f, "<p>and {more} more</p>"),
    }
}

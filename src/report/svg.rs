//! Draws one block, one tile or one line of text as SVG.
//!
//! Every picture is made of these few shapes. All text goes through [`Escaped`], and styles are
//! attributes, so a picture can be put inside a page without affecting it.

use std::fmt::{self, Display, Write};

use unicode_segmentation::UnicodeSegmentation;

use super::ours::SVG_START;

/// The side of a piece.
pub(super) const SIDE: f32 = 64.0;

const FONT: &str = "Verdana, 'DejaVu Sans', sans-serif";
const INK: &str = "#33261a";
const FAINT_INK: &str = "#5f503d";
const PAPER: &str = "#fffdf8";
const EDGE: &str = "#b98d52";

/// Blocks take these in turn, so that one block has one colour wherever it is drawn.
const PAINTS: [&str; 5] = ["#b3261e", "#1f5fa8", "#26703a", "#7a3a9a", "#a8500a"];

/// Text that stays text inside an element or an attribute.
pub(super) struct Escaped<'t>(pub(super) &'t str);

impl Display for Escaped<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.chars().try_for_each(|character| match character {
            '&' | '<' | '>' | '"' | '\'' => write!(f, "&#{};", u32::from(character)),
            '\t' | '\n' | '\r' => f.write_char(' '),
            // XML has no way to write these.
            '\0'..' ' | '\u{fffe}' | '\u{ffff}' => f.write_char(char::REPLACEMENT_CHARACTER),
            _ => f.write_char(character),
        })
    }
}

/// What is on a face.
#[derive(Clone, Copy, Debug)]
pub(super) enum Face<'t> {
    /// Text, turned clockwise by so many degrees.
    Painted(&'t str, u16),
    /// A wild face or a blank, and what it stands for.
    Wild(&'t str),
    /// Text that is on the block already.
    Kept(&'t str),
    /// A face that is left to the maker.
    Free,
}

/// The shapes of a picture, in the order of drawing.
#[derive(Clone, Debug, Default)]
pub(super) struct Svg(String);

impl Svg {
    fn add(&mut self, shape: fmt::Arguments) {
        // Writing to a string cannot fail.
        let _ = writeln!(self.0, "{shape}");
    }

    /// Draws with the origin at `(x, y)`, and lengths multiplied by `scale`.
    pub(super) fn at(&mut self, x: f32, y: f32, scale: f32, draw: impl FnOnce(&mut Self)) {
        self.add(format_args!(r#"<g transform="translate({x:.1} {y:.1}) scale({scale:.3})">"#));
        draw(self);
        self.add(format_args!("</g>"));
    }

    /// Bold text from `(x, y)` on its baseline, cut short if it would be wider than `width`.
    pub(super) fn heading(&mut self, x: f32, y: f32, size: f32, width: f32, text: &str) {
        let room = (width / (0.68 * size)) as usize;
        let (text, more) = match text.grapheme_indices(true).nth(room) {
            Some((end, _)) => (Escaped(&text[..end]), "…"),
            None => (Escaped(text), ""),
        };
        self.add(format_args!(
            r#"<text x="{x:.1}" y="{y:.1}" font-size="{size}" font-weight="700">{text}{more}</text>"#
        ));
    }

    /// Faint text whose `start`, `middle` or `end` is at `(x, y)` on its baseline.
    pub(super) fn note(&mut self, x: f32, y: f32, size: f32, anchor: &str, text: &str) {
        self.add(format_args!(
            r#"<text x="{x:.1}" y="{y:.1}" font-size="{size}" text-anchor="{anchor}" fill="{FAINT_INK}">{}</text>"#,
            Escaped(text)
        ));
    }

    /// One face of a block, which is counted from 0.
    pub(super) fn block(&mut self, block: usize, face: Face) {
        const DASHED: &str = r#" stroke-dasharray="5 4""#;
        let paint = PAINTS[block % PAINTS.len()];
        if let Face::Free = face {
            self.square(1.0, &format!(r#"fill="none" stroke="{EDGE}"{DASHED}"#));
            return self.note(SIDE / 2.0, SIDE / 2.0 + 6.0, 18.0, "middle", "free");
        }
        if let Face::Kept(_) = face {
            self.square(1.0, r##"fill="#e4e4e4" stroke="#bbb""##);
            return self.lettering(face, "#666");
        }
        self.square(1.0, &format!(r##"fill="#f6e3bd" stroke="{EDGE}""##));
        let dashes = if matches!(face, Face::Wild(_)) { DASHED } else { "" };
        self.square(6.0, &format!(r#"fill="none" stroke="{paint}"{dashes}"#));
        self.lettering(face, paint);
    }

    /// A tile and its points. A blank has its letter in a ring.
    pub(super) fn tile(&mut self, face: Face, points: Option<u32>) {
        self.square(1.0, &format!(r##"fill="#f9edd2" stroke="{EDGE}""##));
        if let Face::Wild(_) = face {
            self.add(format_args!(
                r#"<circle cx="32" cy="32" r="25" fill="none" stroke="{EDGE}" stroke-width="2" stroke-dasharray="5 4"/>"#
            ));
        }
        self.lettering(face, if points.is_some() { INK } else { FAINT_INK });
        if let Some(points) = points {
            self.note(SIDE - 5.0, SIDE - 6.0, 13.0, "end", &points.to_string());
        }
    }

    /// A small arrow going round, centred on `(x, y)`.
    pub(super) fn turn_arrow(&mut self, x: f32, y: f32) {
        self.add(format_args!(
            r#"<path d="M{x:.1} {y:.1}m5.5 2a6 6 0 1 1-.8-5.6m1-5v5.4h-5.4" fill="none" stroke="{INK}" stroke-width="2" stroke-linejoin="round"/>"#
        ));
    }

    fn square(&mut self, inset: f32, style: &str) {
        let (side, corner) = (SIDE - 2.0 * inset, 9.0 - inset * 0.8);
        self.add(format_args!(
            r#"<rect x="{inset}" y="{inset}" width="{side}" height="{side}" rx="{corner:.1}" stroke-width="2" {style}/>"#
        ));
    }

    fn lettering(&mut self, face: Face, colour: &str) {
        let (text, degrees) = match face {
            Face::Painted(text, degrees) => (text, degrees),
            Face::Wild(text) | Face::Kept(text) => (text, 0),
            Face::Free => return,
        };
        let size = (54.0 / text.graphemes(true).count() as f32).min(38.0);
        // The middle of the letters, not their baseline, is what turns about the centre.
        let drop = if text.chars().all(char::is_lowercase) { 0.28 } else { 0.36 };
        self.add(format_args!(
            r#"<text x="32" y="{:.1}" font-size="{size:.1}" font-weight="700" text-anchor="middle" fill="{colour}" transform="rotate({degrees} 32 32)">{}</text>"#,
            SIDE / 2.0 + drop * size,
            Escaped(text)
        ));
    }

    /// Adds the shapes of another picture.
    pub(super) fn append(&mut self, other: &Self) {
        self.0.push_str(&other.0);
    }

    /// A part of a picture that stands in a web page, which gives the label of the whole.
    pub(super) fn inline(&self, width: f32, height: f32) -> String {
        let shapes = self.0.replace('\n', "");
        format!(
            r#"<svg viewBox="0 0 {width:.0} {height:.0}" width="{width:.0}" height="{height:.0}" aria-hidden="true" font-family="{FONT}">{shapes}</svg>"#
        )
    }

    /// The whole file. `title` is what a screen reader says.
    pub(super) fn document(&self, title: &str, width: f32, height: f32) -> String {
        let (title, shapes) = (Escaped(title), &self.0);
        format!(
            r#"{SVG_START} viewBox="0 0 {width:.0} {height:.0}" width="{width:.0}" height="{height:.0}" role="img" aria-label="{title}" font-family="{FONT}" fill="{INK}">
<title>{title}</title>
<rect width="{width:.0}" height="{height:.0}" rx="10" fill="{PAPER}"/>
{shapes}</svg>
"#
        )
    }
}

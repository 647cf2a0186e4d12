//! Recognises the pictures and sheets that this crate writes, so that saving one never replaces
//! someone's artwork.
//!
//! Each opens with fixed text that names the crate. An editor that saves the file writes its own
//! opening, and the file is then its user's.

use regex::bytes::Regex;

/// How every SVG picture opens.
pub(super) const SVG_START: &str =
    r#"<svg xmlns="http://www.w3.org/2000/svg" data-generator="spellable""#;

/// How every sheet opens.
pub(super) const SHEET_START: &str = r#"<!doctype html><html lang="en"><meta charset="utf-8"><meta name="generator" content="spellable">"#;

/// Version 0.1 left no name, so its pictures are known by their whole first tag. A long label
/// can run past the bytes that were read.
const UNNAMED_SVG: &str = concat!(
    r#"(?-u)^<svg xmlns="http://www\.w3\.org/2000/svg" viewBox="0 0 \d+ \d+" width="\d+" height="\d+" "#,
    r#"role="img" aria-label="(Blocks that spell|Tiles that spell|The rack|No pieces|\d+ blocks? spell)"#,
    r##"([^"]{800}|[^"]*" font-family="Verdana, 'DejaVu Sans', sans-serif" fill="#33261a">)"##,
);

/// Whether a file is a picture or a sheet from this crate, going by its first kilobyte.
///
/// ```
/// use spellable::report::{Picture, is_our_picture};
///
/// assert!(is_our_picture(Picture::new().to_svg().as_bytes()));
/// assert!(!is_our_picture(br#"<svg xmlns="http://www.w3.org/2000/svg"><circle r="4"/></svg>"#));
/// ```
pub fn is_our_picture(start: &[u8]) -> bool {
    [SVG_START, SHEET_START].iter().any(|ours| start.starts_with(ours.as_bytes()))
        || Regex::new(UNNAMED_SVG).expect("the regex is valid").is_match(start)
}

#[cfg(test)]
mod tests {
    use super::is_our_picture;

    #[test]
    fn pictures_of_the_first_release_are_ours_and_lookalikes_are_not() {
        let is_ours = |label: &str, style: &str| {
            let svg = format!(
                r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 292 115" width="292" height="115" role="img" aria-label="{label}"{style}>"#
            );
            is_our_picture(&svg.as_bytes()[..svg.len().min(1024)])
        };
        let style = r##" font-family="Verdana, 'DejaVu Sans', sans-serif" fill="#33261a""##;
        assert!(is_ours("4 blocks spell the target", style));
        for rows in 1..60 {
            assert!(is_ours(&"Blocks that spell AÑO. ".repeat(rows), style), "{rows} rows");
        }
        assert!(!is_ours("Our logo", style) && !is_ours("The rack in our shop", ""));
    }
}

//! The plain definition of what blocks show and rules read, sharing no code with the search.

use std::collections::{BTreeMap, BTreeSet};

use itertools::Itertools;
use regex::Regex;

/// Tiles and symbols, in lower case.
pub type Text = Vec<String>;

#[derive(Clone, Debug)]
pub struct Set {
    pub blocks: Vec<Vec<&'static str>>,
    pub in_order: bool,
    pub exact: bool,
}

/// One character at a time, but for `ch`.
pub fn split(text: &str) -> Text {
    let marked = text.to_lowercase().replace("ch", "_");
    marked.chars().map(|c| if c == '_' { "ch".into() } else { c.into() }).collect()
}

impl Set {
    /// Each arrangement, with the fewest blocks that show it, and then the fewest wild faces.
    pub fn arrangements(&self) -> BTreeMap<Text, (usize, usize)> {
        let mut all = BTreeMap::new();
        let mut rows = vec![(Vec::<usize>::new(), Text::new(), 0)];
        while let Some((used, text, wild)) = rows.pop() {
            if !text.is_empty() && (!self.exact || used.len() == self.blocks.len()) {
                let best = all.entry(text.clone()).or_insert((used.len(), wild));
                *best = (used.len(), wild).min(*best);
            }
            for (block, faces) in self.blocks.iter().enumerate() {
                if used.contains(&block)
                    || self.in_order && used.last().is_some_and(|last| last + 1 != block)
                {
                    continue;
                }
                for &face in faces {
                    let shows = match face {
                        "?" => vec!["a", "c", "ch", "h", "l"],
                        "-" => vec![""],
                        face => vec![face],
                    };
                    for shown in shows {
                        let used = [&used[..], &[block]].concat();
                        rows.push((
                            used,
                            [text.clone(), split(shown)].concat(),
                            wild + usize::from(face == "?"),
                        ));
                    }
                }
            }
        }
        all
    }
}

/// The arrangements that read as words: as themselves, or else by the first rule, as its first word.
pub fn read(
    arrangements: impl Iterator<Item = Text>,
    rules: &[&str],
    words: &BTreeSet<Text>,
) -> Vec<(Text, (Option<usize>, Text))> {
    let rules = rules.iter().map(|rule| rule.split_once("=>").unwrap());
    let rules = rules
        .map(|(pattern, replacement)| (Regex::new(pattern).unwrap(), replacement))
        .collect_vec();
    let best_reading = |shown: Text| {
        let mut readings = vec![(None, shown.clone())];
        for (number, (regex, replacement)) in rules.iter().enumerate() {
            readings.extend(
                rewrites(&shown, regex, replacement).into_iter().map(|text| (Some(number), text)),
            );
        }
        Some((shown, readings.into_iter().filter(|(_, text)| words.contains(text)).min()?))
    };
    arrangements.filter_map(best_reading).collect()
}

fn rewrites(shown: &Text, regex: &Regex, replacement: &str) -> Vec<Text> {
    let text = shown.concat();
    let tile_at = |byte| (0..=shown.len()).find(|&tiles| shown[..tiles].concat().len() == byte);
    let edits = regex.captures_iter(&text).filter_map(|groups| {
        let mut written = String::new();
        groups.expand(replacement, &mut written);
        Some((
            tile_at(groups.get_match().start())?..tile_at(groups.get_match().end())?,
            split(&written),
        ))
    });
    let apply = |chosen: Vec<_>| {
        let mut rewrite = shown.clone();
        for (covered, written) in chosen.into_iter().rev() {
            rewrite.splice(covered, written);
        }
        rewrite
    };
    edits.powerset().skip(1).map(apply).collect()
}

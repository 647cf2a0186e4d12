//! A hash join's table: the words that fit a form, by the values that they give some variables.
//!
//! Keys are hashed, not stored, so a word that the table gives must still be fitted.

use hashbrown::HashMap;

use super::form::{Variables, each_of};
use super::matcher::Matcher;
use super::vocabulary::Entry;

/// A table of this many links takes about 100 MB.
pub(super) const MOST_LINKS: usize = 1 << 22;

/// A place in a list of words.
pub(super) type Link = Option<std::num::NonZeroU32>;

#[derive(Default)]
pub(super) struct Table {
    firsts: HashMap<u32, Link>,
    /// Each word, and the next with its key. A link counts from 1.
    links: Vec<(Entry, Link)>,
}

impl Table {
    /// A word's keys must be added one after another.
    pub fn add(&mut self, key: u32, word: Entry) {
        let first = self.firsts.entry(key).or_default();
        if first.is_none_or(|link| self.links[link.get() as usize - 1].0 != word)
            && self.links.len() < MOST_LINKS
        {
            self.links.push((word, *first));
            *first = (self.links.len() as u32).try_into().ok();
        }
    }

    /// Whether it may have had to leave words out.
    pub fn is_full(&self) -> bool {
        self.links.len() == MOST_LINKS
    }

    pub fn first(&self, key: u32) -> Link {
        self.firsts.get(&key).copied().flatten()
    }

    /// Gives the word at a link, and moves the link on.
    #[inline]
    pub fn follow(&self, link: &mut Link) -> Option<Entry> {
        let word;
        (word, *link) = self.links[(*link)?.get() as usize - 1];
        Some(word)
    }
}

/// The FNV-1a hash of the values of some variables.
pub(super) fn key_of(variables: Variables, matcher: &Matcher) -> u32 {
    let bytes = each_of(variables).flat_map(|name| matcher.tiles_of(name, false).chain([u8::MAX]));
    bytes.fold(0x811C_9DC5, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193))
}

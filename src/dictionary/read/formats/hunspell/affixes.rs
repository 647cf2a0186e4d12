//! The `.aff` file: how flags are written, what each means, and the affixes of each class.
//!
//! It is parsed as bytes, since flags are bytes whatever the encoding of the words.

use std::borrow::Cow;

use hashbrown::HashMap;
use smallvec::SmallVec;

use super::super::super::error::{ListError, ListProblem};
use super::super::super::options::Encoding;
use super::super::super::text::{byte_lines, decode_field};
use super::condition::{Test, Trie};
use crate::dictionary::{MAX_WORD_LENGTH, excerpt};

/// What a flag can say, apart from naming a class of affixes.
pub(super) const NEEDS_AFFIX: u8 = 1;
pub(super) const ONLY_IN_COMPOUND: u8 = 1 << 1;
pub(super) const FORBIDDEN: u8 = 1 << 2;
pub(super) const CIRCUMFIX: u8 = 1 << 3;
pub(super) const NO_SUGGEST: u8 = 1 << 4;

const PROPERTIES: [(&[u8], u8); 6] = [
    (b"NEEDAFFIX", NEEDS_AFFIX),
    (b"PSEUDOROOT", NEEDS_AFFIX),
    (b"ONLYINCOMPOUND", ONLY_IN_COMPOUND),
    (b"FORBIDDENWORD", FORBIDDEN),
    (b"CIRCUMFIX", CIRCUMFIX),
    (b"NOSUGGEST", NO_SUGGEST),
];

/// Places in [`Affixes::classes`], sorted.
pub(super) type Classes = SmallVec<[u32; 4]>;

/// What the flags of a stem or an affix come to.
///
/// A word has up to two *inner* affixes at one end, and then one *outer* affix at the other. The
/// inner ones are suffixes, unless the file says `COMPLEXPREFIXES`.
#[derive(Clone, Default)]
pub(super) struct Flags {
    pub inner: Classes,
    pub outer: Classes,
    properties: u8,
}

impl Flags {
    pub fn has(&self, properties: u8) -> bool {
        self.properties & properties != 0
    }
}

pub(super) struct Affix {
    pub strip: Box<str>,
    pub add: Box<str>,
    /// The affixes that may follow it, and its own properties.
    pub flags: Flags,
    /// It makes a word at least this many tiles longer.
    pub growth: isize,
}

/// The affixes that share a flag.
#[derive(Default)]
pub(super) struct Class {
    pub is_prefix: bool,
    pub is_inner: bool,
    /// They combine with affixes at the other end.
    pub crosses: bool,
    pub affixes: Trie<Affix>,
    /// The least growth of any of them, or 0.
    pub least_growth: isize,
    /// The same for the classes that it `enables`.
    pub least_next: isize,
    /// The inner classes that any of them names.
    pub enables: Classes,
}

#[derive(Clone, Copy, Default)]
enum FlagType {
    #[default]
    Byte,
    TwoBytes,
    Number,
    Character,
}

#[derive(Default)]
pub(super) struct Affixes {
    pub classes: Vec<Class>,
    /// An affix may strip a whole word.
    pub full_strip: bool,
    pub has_compounds: bool,
    pub forbids_words: bool,
    /// What to replace in the finished words.
    pub conversions: Vec<(String, String)>,
    encoding: Encoding,
    ignored: String,
    flag_type: FlagType,
    meanings: HashMap<u32, Flags>,
    /// The runs of flags that numbers stand for. The first is empty.
    aliases: Vec<Flags>,
}

/// The fields of a line, and its number.
type Line<'a> = (usize, SmallVec<[&'a [u8]; 6]>);

impl Affixes {
    /// `growth` takes the texts that an affix strips and adds, and whether more may be stripped
    /// afterwards. It gives `None` to leave the affix out.
    pub fn parse(
        bytes: &[u8],
        encoding: Option<Encoding>,
        growth: impl Fn(&str, &str, bool) -> Option<isize>,
    ) -> Result<Self, ListError> {
        let lines = (1..).zip(byte_lines(bytes)).map(|(number, line)| {
            (number, line.split(u8::is_ascii_whitespace).filter(|it| !it.is_empty()).collect())
        });
        let lines: Vec<Line> = lines.collect();
        let with_key =
            |key: &'static [u8]| lines.iter().filter(move |it| it.1.first() == Some(&key));
        let value = |key| with_key(key).find_map(|(number, line)| Some((*number, *line.get(1)?)));

        let mut affixes = Self {
            encoding: encoding.map_or_else(|| declared_encoding(value(b"SET")), Ok)?,
            flag_type: match value(b"FLAG").map(|(_, name)| name) {
                Some(b"long") => FlagType::TwoBytes,
                Some(b"num") => FlagType::Number,
                Some(b"UTF-8") => FlagType::Character,
                _ => FlagType::Byte,
            },
            full_strip: with_key(b"FULLSTRIP").next().is_some(),
            has_compounds: value(b"COMPOUNDFLAG").or(value(b"COMPOUNDBEGIN")).is_some()
                || value(b"COMPOUNDRULE").is_some(),
            forbids_words: value(b"FORBIDDENWORD").is_some(),
            ..Self::default()
        };
        if let Some((number, ignored)) = value(b"IGNORE") {
            affixes.ignored = affixes.text(ignored, number)?.into();
        }
        for (number, line) in with_key(b"OCONV") {
            if let [_, from, to, ..] = line[..] {
                let [from, to] = [from, to].map(|it| affixes.text(it, *number).map(String::from));
                affixes.conversions.push((from?, to?));
            }
        }
        affixes.conversions.retain(|(from, _)| !from.is_empty());
        for (key, property) in PROPERTIES {
            if let Some(flag) = value(key).and_then(|(_, flag)| affixes.first_flag(flag)) {
                affixes.meanings.entry(flag).or_default().properties |= property;
            }
        }
        // Affixes and aliases name classes that come later, so the classes are numbered first.
        let prefixes_are_inner = with_key(b"COMPLEXPREFIXES").next().is_some();
        let rules = affixes.number_classes(&lines, prefixes_are_inner)?;
        let aliases = with_key(b"AF").enumerate().map(|(place, (_, line))| match line.get(1) {
            Some(flags) if place > 0 => affixes.flags(flags),
            _ => Flags::default(),
        });
        affixes.aliases = aliases.collect();
        for (class, line) in rules {
            affixes.add_affix(class, line, &growth)?;
        }
        for place in 0..affixes.classes.len() {
            let next = affixes.classes[place].enables.iter();
            let least = next.map(|&next| affixes.classes[next as usize].least_growth).min();
            affixes.classes[place].least_next = least.unwrap_or(0);
        }
        Ok(affixes)
    }

    /// Reads each header, such as `SFX D Y 4`, and gives the lines below it with their class.
    fn number_classes<'l, 'a>(
        &mut self,
        lines: &'l [Line<'a>],
        prefixes_are_inner: bool,
    ) -> Result<Vec<(usize, &'l Line<'a>)>, ListError> {
        let mut lines = lines.iter().filter(|it| matches!(it.1[..], [b"PFX" | b"SFX", ..]));
        let mut rules = Vec::new();
        while let Some((number, header)) = lines.next() {
            let bad = || bad_line("write a header as in \"SFX D Y 4\"", *number);
            let [kind, flag, crosses, size, ..] = header[..] else { return Err(bad()) };
            let (flag, size) = self.first_flag(flag).zip(number_in(size)).ok_or_else(bad)?;
            let (is_prefix, place) = (kind == b"PFX", self.classes.len());
            let Flags { inner, outer, .. } = self.meanings.entry(flag).or_default();
            let (is_inner, crosses) = (is_prefix == prefixes_are_inner, crosses == b"Y");
            (if is_inner { inner } else { outer }).push(place as u32);
            self.classes.push(Class { is_prefix, is_inner, crosses, ..Class::default() });
            for _ in 0..size {
                let is_own = |(_, line): &&Line| {
                    line[0] == kind && line.get(1).and_then(|it| self.first_flag(it)) == Some(flag)
                };
                let fewer = || bad_line("the class has fewer affixes than this says", *number);
                rules.push((place, lines.next().filter(is_own).ok_or_else(fewer)?));
            }
        }
        Ok(rules)
    }

    fn add_affix(
        &mut self,
        class: usize,
        &(number, ref line): &Line,
        growth: impl Fn(&str, &str, bool) -> Option<isize>,
    ) -> Result<(), ListError> {
        let bad = || bad_line("write an affix as in \"SFX D y ied [^aeiou]y\"", number);
        let [_, _, strip, added, ..] = line[..] else { return Err(bad()) };
        let mut parts = added.splitn(2, |&byte| byte == b'/');
        let text = |field| self.text(if field == b"0" { b"" } else { field }, number);
        let (strip, add) = (text(strip)?, text(parts.next().unwrap_or_default())?);
        let flags = parts.next().map(|flags| self.flags(flags)).unwrap_or_default();
        let mut tests = match line.get(4).copied() {
            None | Some(b".") => Vec::new(),
            Some(condition) => {
                let condition = decode_field(condition, self.encoding).map_err(|it| it.at(number));
                Test::parse_all(&condition?).ok_or_else(bad)?
            }
        };
        let class = &mut self.classes[class];
        if let Some(growth) = growth(&strip, &add, !flags.inner.is_empty())
            && !flags.has(ONLY_IN_COMPOUND)
            && tests.len() <= MAX_WORD_LENGTH
        {
            if !class.is_prefix {
                tests.reverse();
            }
            class.least_growth = class.least_growth.min(growth);
            merge(&mut class.enables, &flags.inner);
            class
                .affixes
                .insert(tests, Affix { strip: strip.into(), add: add.into(), flags, growth });
        }
        Ok(())
    }

    /// A word or a part of one, without the characters that the file says to ignore.
    pub fn text<'a>(&self, field: &'a [u8], line: usize) -> Result<Cow<'a, str>, ListError> {
        let text = decode_field(field, self.encoding).map_err(|problem| problem.at(line))?;
        let is_ignored = |c| self.ignored.contains(c);
        let has_ignored = !self.ignored.is_empty() && text.contains(is_ignored);
        Ok(if has_ignored { text.replace(is_ignored, "").into() } else { text })
    }

    /// What follows the slash of a stem or an affix. As in Hunspell, unknown flags mean nothing.
    pub fn flags(&self, written: &[u8]) -> Flags {
        if !self.aliases.is_empty() {
            let alias = number_in(written).and_then(|number| self.aliases.get(number as usize));
            return alias.cloned().unwrap_or_default();
        }
        let mut flags = Flags::default();
        for meaning in self.split_flags(written).iter().filter_map(|it| self.meanings.get(it)) {
            flags.properties |= meaning.properties;
            merge(&mut flags.inner, &meaning.inner);
            merge(&mut flags.outer, &meaning.outer);
        }
        flags
    }

    fn first_flag(&self, written: &[u8]) -> Option<u32> {
        self.split_flags(written).first().copied()
    }

    fn split_flags(&self, written: &[u8]) -> SmallVec<[u32; 16]> {
        match self.flag_type {
            FlagType::Byte => written.iter().map(|&byte| byte.into()).collect(),
            FlagType::TwoBytes => {
                written.as_chunks().0.iter().map(|&pair| u16::from_be_bytes(pair).into()).collect()
            }
            FlagType::Number => written.split(|&it| it == b',').filter_map(number_in).collect(),
            FlagType::Character => {
                String::from_utf8_lossy(written).chars().map(u32::from).collect()
            }
        }
    }
}

/// Adds classes to a sorted set of them.
pub(super) fn merge(classes: &mut Classes, more: &[u32]) {
    for &class in more {
        if let Err(place) = classes.binary_search(&class) {
            classes.insert(place, class);
        }
    }
}

fn declared_encoding(line: Option<(usize, &[u8])>) -> Result<Encoding, ListError> {
    let (number, name) = line.unwrap_or((0, b"ISO8859-1"));
    let name = String::from_utf8_lossy(name).replace("microsoft-", "").replace("620-2533", "-620");
    let unknown =
        format!("the encoding {:?} is unknown; convert both files to UTF-8", excerpt(&name));
    name.parse().map_err(|_| bad_line(&unknown, number))
}

pub(super) fn number_in(field: &[u8]) -> Option<u32> {
    str::from_utf8(field).ok()?.parse().ok()
}

fn bad_line(problem: &str, number: usize) -> ListError {
    ListProblem::Syntax(problem.into()).at(number)
}

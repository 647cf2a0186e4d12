//! Making every form of a stem: the checks that Hunspell makes in taking a word apart, run
//! forwards.

use std::ops::ControlFlow::{self, Continue};

use super::affixes::{Affix, Affixes, CIRCUMFIX, Class, Flags, NEEDS_AFFIX, merge};

/// A form so far.
#[derive(Clone, Copy)]
struct Form<'a> {
    text: &'a str,
    /// It has at least this many tiles.
    length: isize,
    /// The flags of its stem, and of each of its inner affixes in turn.
    flags: &'a [&'a Flags],
    /// Whether its last inner affix, and all of them, combine with outer affixes.
    last_crosses: bool,
    all_cross: bool,
    /// The class of its first affix, if the stem lacks that and so an outer affix must name it.
    borrowed: Option<u32>,
}

/// Is told of each step, with the form if it made one, and may stop the expansion.
pub(super) trait Each: FnMut(Option<&str>) -> ControlFlow<()> {}
impl<F: FnMut(Option<&str>) -> ControlFlow<()>> Each for F {}

pub(super) struct Expander<'a> {
    affixes: &'a Affixes,
    /// Forms that must have more tiles than this are not made.
    longest: isize,
    /// The least that any outer affix adds to a word.
    least_outer: isize,
    /// Spare buffers, one for each affix that is being applied.
    buffers: Vec<(String, Vec<&'a [Affix]>)>,
}

impl<'a> Expander<'a> {
    pub fn new(affixes: &'a Affixes, longest: usize) -> Self {
        let outer = affixes.classes.iter().filter(|class| !class.is_inner);
        let least_outer = outer.map(|class| class.least_growth).min().unwrap_or(0);
        Self { affixes, longest: longest as isize, least_outer, buffers: Vec::new() }
    }

    /// Makes the forms of a stem that has at least `length` tiles. Some may come twice.
    pub fn expand(
        &mut self,
        text: &str,
        length: usize,
        flags: &Flags,
        each: &mut impl Each,
    ) -> ControlFlow<()> {
        let (length, last_crosses, all_cross) = (length as isize, true, true);
        let stem = Form { text, length, flags: &[flags], last_crosses, all_cross, borrowed: None };
        self.finish(stem, each)?;
        let mut classes = flags.inner.clone();
        flags.outer.iter().for_each(|&outer| merge(&mut classes, &self.class(outer).enables));
        for class in classes {
            let borrowed = flags.inner.binary_search(&class).is_err().then_some(class);
            self.add_inner(Form { borrowed, ..stem }, class, each)?;
        }
        Continue(())
    }

    fn class(&self, place: u32) -> &'a Class {
        &self.affixes.classes[place as usize]
    }

    fn add_inner(&mut self, form: Form, class: u32, each: &mut impl Each) -> ControlFlow<()> {
        let (class, is_first) = (self.class(class), form.flags.len() == 1);
        let least_after = self.least_outer + if is_first { class.least_next } else { 0 };
        self.apply(form, class, least_after, each, |this, affix, text, each| {
            let flags = [form.flags[0], form.flags[form.flags.len() - 1], &affix.flags];
            let form = Form {
                text,
                length: form.length + affix.growth,
                flags: &flags[usize::from(is_first)..],
                last_crosses: class.crosses,
                all_cross: class.crosses && form.all_cross,
                borrowed: form.borrowed,
            };
            this.finish(form, each)?;
            let mut next = affix.flags.inner.iter().filter(|_| is_first);
            next.try_for_each(|&class| this.add_inner(form, class, each))
        })
    }

    /// Gives a form that has all of its inner affixes: as it is, and with each outer affix.
    fn finish(&mut self, form: Form, each: &mut impl Each) -> ControlFlow<()> {
        let (inner, last) = (&form.flags[1..], form.flags[form.flags.len() - 1]);
        let is_circumfix = inner.iter().any(|flags| flags.has(CIRCUMFIX));
        let is_whole = !last.has(NEEDS_AFFIX) && !is_circumfix && form.borrowed.is_none();
        if is_whole && form.length <= self.longest {
            each(Some(form.text))?;
        }
        if !form.last_crosses || form.length + self.least_outer > self.longest {
            return Continue(());
        }
        let mut classes = last.outer.clone();
        if form.all_cross {
            form.flags.iter().for_each(|flags| merge(&mut classes, &flags.outer));
        }
        let fits = |Affix { flags, .. }: &Affix| {
            flags.has(CIRCUMFIX) == is_circumfix
                && !(flags.has(NEEDS_AFFIX) && (inner.is_empty() || last.has(NEEDS_AFFIX)))
                && form.borrowed.is_none_or(|class| flags.inner.contains(&class))
        };
        for class in classes {
            let class = self.class(class);
            if class.crosses || inner.is_empty() {
                self.apply(form, class, 0, each, |_, affix, text, each| {
                    if fits(affix) { each(Some(text)) } else { Continue(()) }
                })?;
            }
        }
        Continue(())
    }

    /// Applies each affix of a class that suits the form, and that leaves it short enough once
    /// later affixes have added `least_after` tiles.
    fn apply<E: Each>(
        &mut self,
        form: Form,
        class: &'a Class,
        least_after: isize,
        each: &mut E,
        mut then: impl FnMut(&mut Self, &'a Affix, &str, &mut E) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        let (mut text, mut found) = self.buffers.pop().unwrap_or_default();
        match class.is_prefix {
            true => class.affixes.find(form.text.chars(), &mut found),
            false => class.affixes.find(form.text.chars().rev(), &mut found),
        }
        let room = self.longest - form.length - least_after;
        for affix in found.drain(..).flatten() {
            each(None)?;
            let rest = match class.is_prefix {
                _ if affix.growth > room => continue,
                true => form.text.strip_prefix(&*affix.strip),
                false => form.text.strip_suffix(&*affix.strip),
            };
            if let Some(rest) = rest.filter(|rest| !rest.is_empty() || self.affixes.full_strip) {
                text.clear();
                text.extend(if class.is_prefix { [&affix.add, rest] } else { [rest, &affix.add] });
                then(self, affix, &text, each)?;
            }
        }
        self.buffers.push((text, found));
        Continue(())
    }
}

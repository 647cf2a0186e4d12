//! Reading an equation, by recursive descent. An error names the character that it is about.

use std::ops::RangeInclusive;

use unicode_normalization::UnicodeNormalization;

use super::form::{
    Alternative, Anagram, Equation, Form, MAX_FORMS, Negation, Negations, Part, Sum, VARIABLES,
    Variables, each_of, variables_of,
};
use crate::dictionary::{MAX_WORD_LENGTH, excerpt};
use crate::search::syntax::{Token, read_tokens};
use crate::search::{SearchError, Span};
use crate::tiles::{TileMask, TileSet};

/// The most characters in an equation. It bounds the matcher's depth and every sum of lengths.
const LONGEST_EQUATION: usize = 500;

/// No sum of lengths is further from zero.
const LARGEST_SUM: i32 = (LONGEST_EQUATION * MAX_WORD_LENGTH) as i32;

/// The characters that end a run of tiles, besides variables and spaces.
const SYNTAX: &str = ";&|!~/.?_*@#[]():=<>";

/// A problem, after the place of its character.
type Parsed<T> = Result<T, (usize, String)>;

impl Equation {
    /// Reads an equation. Capitals from A to Z are variables, and other letters are tiles.
    pub fn parse(text: &str, tiles: &TileSet) -> Result<Self, SearchError> {
        let equation = Self {
            alphabet: tiles.alphabet_id(),
            forms: Vec::new(),
            variables: Default::default(),
            sums: Vec::new(),
            negations: Vec::new(),
        };
        let chars: Vec<char> = text.nfc().take(LONGEST_EQUATION + 1).collect();
        let parser = Parser { chars: &chars, at: 0, tiles, equation, constrained: Vec::new() };
        parser.equation().map_err(|(at, problem)| {
            let place = match &chars[at..] {
                [] => "at its end".into(),
                rest => {
                    format!("at character {} ({:?})", at + 1, excerpt(&String::from_iter(rest)))
                }
            };
            SearchError::invalid("equation", text, format!("{place}: {problem}")).at("input")
        })
    }
}

struct Parser<'a> {
    chars: &'a [char],
    at: usize,
    tiles: &'a TileSet,
    equation: Equation,
    /// Where each constraint starts, the variables that it is about, and those of its own form.
    constrained: Vec<(usize, Variables, Option<Variables>)>,
}

impl Parser<'_> {
    fn equation(mut self) -> Parsed<Equation> {
        if self.chars.len() > LONGEST_EQUATION {
            self.at = LONGEST_EQUATION;
            return self.fail(format!("an equation has at most {LONGEST_EQUATION} characters"));
        }
        while self.next_mark().is_some() {
            if self.eat(";") {
                continue;
            }
            self.clause()?;
            if self.next_mark().is_some_and(|mark| mark != ';') {
                return self.fail("this cannot stand here; part forms and constraints with ;");
            }
        }
        if self.equation.forms.is_empty() {
            return self.fail("there is no form for a word to fit; write one such as AB;BA");
        }
        self.link_variables()?;
        Ok(self.equation)
    }

    fn clause(&mut self) -> Parsed<()> {
        let start = self.at;
        if self.eat("!=") {
            let names = self.names("name the variables that differ, as in !=AB")?;
            let all = names.iter().fold(0, |all, name| all | 1 << name);
            if each_of(all).count() < names.len().max(2) {
                return Err((start, "name two variables or more, each once, as in !=AB".into()));
            }
            for name in names {
                self.equation.variables[name].differs_from |= all & !(1 << name);
            }
            self.constrained.push((start, all, None));
            return Ok(());
        }
        if self.next_mark() == Some('|') {
            return self.lengths();
        }
        if let Some(name) = self.name()
            && self.eat("=")
        {
            return self.form_of_variable(start, name);
        }
        self.at = start;
        if self.equation.forms.len() == MAX_FORMS {
            return self.fail(format!("an equation has at most {MAX_FORMS} forms"));
        }
        let form = self.form(self.equation.forms.len())?;
        self.equation.forms.push(form);
        Ok(())
    }

    /// `|AB|<8`, `|A|=3-5` or `|A|=|B|`.
    fn lengths(&mut self) -> Parsed<()> {
        const USAGE: &str = "write lengths as |A|=3, |AB|<8, |A|=3-5 or |A|=|B|";
        let (start, mut weights) = (self.at, [0; VARIABLES]);
        let mut add = |parser: &mut Self, weight| {
            parser.eat("|");
            parser.names(USAGE)?.into_iter().for_each(|name| weights[name] += weight);
            if parser.eat("|") { Ok(()) } else { parser.fail(USAGE) }
        };
        add(self, 1)?;
        let Some(sign) = ["<=", ">=", "!=", "=", "<", ">"].into_iter().find(|sign| self.eat(sign))
        else {
            return self.fail(USAGE);
        };
        let (min, max) = match self.next_mark() {
            Some('|') => add(self, -1).map(|()| (0, 0))?,
            _ => match self.span() {
                Some(span) if span.min == span.max || sign == "=" || sign == "!=" => {
                    let clamped = |number: u32| number.min(LARGEST_SUM as u32) as i32;
                    (clamped(span.min), clamped(span.max))
                }
                _ => return self.fail(USAGE),
            },
        };
        let range = match sign {
            "<=" => -LARGEST_SUM..=max,
            "<" => -LARGEST_SUM..=max - 1,
            ">=" => min..=LARGEST_SUM,
            ">" => min + 1..=LARGEST_SUM,
            _ => min..=max,
        };
        let weights = (0..).zip(weights).filter(|&(_, weight)| weight != 0).collect();
        let sum = Sum { weights, range, is_negated: sign == "!=" };
        self.constrained.push((start, sum.variables(), None));
        match sum.weights[..] {
            [] => return Err((start, "both sides are the same; leave this out".into())),
            [(name, 1)] if !sum.is_negated => {
                let [min, max] = [sum.range.start(), sum.range.end()].map(|&it| it.max(0) as usize);
                return self.limit(start, name, min..=max);
            }
            _ => each_of(sum.variables())
                .for_each(|it| self.equation.variables[it].is_in_a_sum = true),
        }
        self.equation.sums.push(sum);
        Ok(())
    }

    fn limit(&mut self, start: usize, name: usize, to: RangeInclusive<usize>) -> Parsed<()> {
        let lengths = &mut self.equation.variables[name].lengths;
        *lengths = *lengths.start().max(to.start())..=*lengths.end().min(to.end());
        let problem = || {
            format!(
                "this leaves {} no length; a variable has 1 to {MAX_WORD_LENGTH} tiles",
                letter(name)
            )
        };
        if (*lengths).is_empty() { Err((start, problem())) } else { Ok(()) }
    }

    /// What follows `A=`: `(3-5:a*)`, `(3-5)` or `a*`.
    fn form_of_variable(&mut self, start: usize, name: usize) -> Parsed<()> {
        let (is_bracketed, first_negation) = (self.eat("("), self.equation.negations.len());
        let (inside, mut own) = (self.at, 0);
        match self.span() {
            Some(span) if matches!(self.next_mark(), None | Some(')' | ';')) => {
                self.limit(start, name, lengths_of(span))?;
            }
            _ => {
                self.at = inside;
                // A value is fitted alone, as the first word of a row of its own.
                let form = self.form(0)?;
                if form.has_breaks {
                    return Err((inside, "a variable has only tiles; leave out the space".into()));
                }
                if let [only] = &form.alternatives[..]
                    && let Part::Length(lengths) = &only.parts[0]
                {
                    self.limit(start, name, lengths.clone())?;
                }
                let negations = self.equation.negations[first_negation..].iter();
                own = negations.fold(form.variables(), |all, it| all | variables_of(&it.parts));
                self.equation.variables[name].forms.push(form);
            }
        }
        self.constrained.push((start, 1 << name, Some(own)));
        if !is_bracketed || self.eat(")") { Ok(()) } else { self.fail("a ( is not closed; add )") }
    }

    /// Alternatives, for the word at `place` in the row.
    fn form(&mut self, place: usize) -> Parsed<Form> {
        let (mut form, mut alternative) = (Form::default(), Alternative::default());
        loop {
            let is_negated = self.eat("!");
            let parts = self.sequence()?;
            form.has_breaks |= parts.iter().any(|part| matches!(part, Part::Break));
            if !is_negated {
                let and = (!alternative.parts.is_empty()).then_some(Part::And);
                alternative.parts.extend(and.into_iter().chain(parts));
            } else if self.equation.negations.len() < Negations::BITS as usize {
                alternative.negations |= 1 << self.equation.negations.len();
                self.equation.negations.push(Negation { form: place, parts, awaits: 0 });
            } else {
                return self.fail(format!("an equation has at most {} of !", Negations::BITS));
            }
            // In `5:!p`, the length is a whole operand.
            if self.eat("&") || self.next_mark() == Some('!') && self.chars[self.at - 1] == ':' {
                continue;
            }
            if alternative.parts.is_empty() {
                alternative.parts.push(Part::Run);
            }
            form.alternatives.push(std::mem::take(&mut alternative));
            if !self.eat("|") {
                return Ok(form);
            }
        }
    }

    /// An operand of `&`, `|` or `!`.
    fn sequence(&mut self) -> Parsed<Vec<Part>> {
        self.next_mark();
        let (start, mut parts) = (self.at, Vec::new());
        match self.span() {
            Some(span) if self.eat(":") => parts.push(Part::Length(lengths_of(span))),
            _ => self.at = start,
        }
        let prefix = parts.len();
        loop {
            let before = self.at;
            let Some(mark) = self.next_mark().filter(|&mark| !";&|!)".contains(mark)) else {
                break;
            };
            if self.at > before && parts.len() > prefix {
                parts.push(Part::Break);
            }
            if mark == '/' {
                parts.push(self.anagram()?);
            } else if mark == '~' || mark.is_ascii_uppercase() {
                let reversed = self.eat("~");
                let Some(name) = self.name() else {
                    return self.fail("a variable must follow ~, as in ~A");
                };
                parts.push(Part::Variable { name, reversed });
            } else if !self.squares(&mut parts)? {
                return self.fail(match mark {
                    '(' => "only a variable's form has brackets, as in A=(a*); leave them out",
                    ':' => "a length comes first in its form, as in 5:a* or 5-7:a*",
                    ']' => "no [ comes before this; write a set as [abc]",
                    _ => "this cannot stand in a form; write constraints as |A|=3, !=AB or A=(a*)",
                });
            }
        }
        match (prefix, parts.len()) {
            (0, 0) => return self.fail("a form is missing here; * fits every word"),
            (1, 1) => parts.push(Part::Run),
            _ => {}
        }
        Ok(parts)
    }

    fn anagram(&mut self) -> Parsed<Part> {
        self.at += 1;
        let (mut anagram, mut parts) = (Anagram::default(), Vec::new());
        while self.squares(&mut parts)? {}
        if parts.is_empty() {
            return self.fail("tiles in lower case must follow /, as in /triangle");
        }
        for part in parts {
            match part {
                Part::Tile(tile) => anagram.tiles.push(tile),
                Part::Set(TileMask::MAX) => anagram.blanks += 1,
                Part::Set(set) => anagram.sets.push(set),
                _ => anagram.has_run = true,
            }
        }
        Ok(Part::Anagram(Box::new(anagram)))
    }

    /// Reads a wildcard, a set or a run of tiles, if one is next.
    fn squares(&mut self, parts: &mut Vec<Part>) -> Parsed<bool> {
        let (rest, all, vowels) = (&self.chars[self.at..], self.tiles.all(), self.tiles.vowels());
        let is_tile =
            |c: &&char| !(c.is_ascii_uppercase() || c.is_whitespace() || SYNTAX.contains(**c));
        let length = match rest.first() {
            Some(&class @ ('@' | '#')) => {
                parts.push(Part::Set(if class == '@' { vowels } else { all & !vowels }));
                self.at += 1;
                return Ok(true);
            }
            Some('.' | '?' | '_' | '*') => 1,
            Some('[') => rest.iter().position(|&c| c == ']').map_or(rest.len(), |end| end + 1),
            _ => rest.iter().take_while(is_tile).count(),
        };
        let text = String::from_iter(&rest[..length]);
        let read = read_tokens(&text, self.tiles, |token| {
            parts.extend(match token {
                Token::Tile(tile) => Some(Part::Tile(tile)),
                Token::Any => Some(Part::Set(TileMask::MAX)),
                Token::Set(set) => Some(Part::Set(set)),
                Token::Run => Some(Part::Run),
                Token::Separator | Token::Space => None,
            });
            Ok(())
        });
        if let Err(problem) = read {
            let foreign = self.tiles.read_into(&text.replace(',', ""), &mut Vec::new()).err();
            self.at += rest.iter().position(|&c| Some(c) == foreign).unwrap_or(0);
            return self.fail(problem);
        }
        self.at += length;
        Ok(length > 0)
    }

    /// Checks that constraints are about variables that there are, and works out which values each
    /// form and negation needs from the others.
    fn link_variables(&mut self) -> Parsed<()> {
        let equation = &self.equation;
        let negated = |form: &Form| {
            let negations = each_of(form.alternatives.iter().fold(0, |all, it| all | it.negations));
            negations.fold(0, |all, at| all | variables_of(&equation.negations[at].parts))
        };
        let outer = equation.forms.iter().fold(0, |all, it| all | it.variables() | negated(it));
        let inner = self.constrained.iter().fold(0, |all, it| all | it.2.unwrap_or(0));
        for &(start, about, own) in &self.constrained {
            let known = if own.is_none() && about & outer == 0 { inner } else { outer };
            if let Some(name) = each_of(about & !known).next() {
                return Err((
                    start,
                    format!("{} is in no form; use it, or leave this out", letter(name)),
                ));
            }
            if let Some(name) = each_of(own.unwrap_or(0) & outer).next() {
                let problem =
                    "a variable's form has variables of its own, so use another letter for";
                return Err((start, format!("{problem} {}", letter(name))));
            }
        }

        let all_forms =
            equation.forms.iter().chain(equation.variables.iter().flat_map(|it| &it.forms));
        let given = all_forms.fold(0, |all, form| all | form.variables());
        let mut awaited = 0;
        for at in 0..equation.negations.len() {
            let variables = variables_of(&self.equation.negations[at].parts);
            self.equation.negations[at].awaits = self.equation.with_relatives(variables) & given;
            awaited |= self.equation.negations[at].awaits;
        }
        for place in 0..self.equation.forms.len() {
            let others =
                self.equation.forms.iter().enumerate().filter(|&(other, _)| other != place);
            let elsewhere = others.fold(0, |all, (_, form)| all | form.variables());
            self.equation.forms[place].live = self.equation.with_relatives(elsewhere) | awaited;
        }
        Ok(())
    }

    /// Passes over spaces, and gives the character after them.
    fn next_mark(&mut self) -> Option<char> {
        self.at += self.chars[self.at..].iter().take_while(|c| c.is_whitespace()).count();
        self.chars.get(self.at).copied()
    }

    fn eat(&mut self, marks: &str) -> bool {
        self.next_mark();
        let is_next = self.chars[self.at..].iter().copied().take(marks.len()).eq(marks.chars());
        self.at += if is_next { marks.len() } else { 0 };
        is_next
    }

    fn name(&mut self) -> Option<usize> {
        let name = self.next_mark().filter(char::is_ascii_uppercase)?;
        self.at += 1;
        Some(name as usize - 'A' as usize)
    }

    fn names(&mut self, usage: &str) -> Parsed<Vec<usize>> {
        let names = Vec::from_iter(std::iter::from_fn(|| self.name()));
        if names.is_empty() { self.fail(usage) } else { Ok(names) }
    }

    /// `5`, `5-7`, `5-`, `5+` or `-7`.
    fn span(&mut self) -> Option<Span> {
        self.next_mark();
        let rest = self.chars[self.at..].iter();
        let text: String = rest.take_while(|&&c| c.is_ascii_digit() || "-+.".contains(c)).collect();
        let lowest = if text.starts_with('-') { "0" } else { "" };
        let span =
            format!("{lowest}{text}").parse().ok().filter(|_| text.contains(char::is_numeric))?;
        self.at += text.len();
        Some(span)
    }

    fn fail<T>(&self, problem: impl Into<String>) -> Parsed<T> {
        Err((self.at, problem.into()))
    }
}

fn lengths_of(span: Span) -> RangeInclusive<usize> {
    span.min as usize..=span.max as usize
}

pub(super) fn letter(name: usize) -> char {
    char::from(b'A' + name as u8)
}

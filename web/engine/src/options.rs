//! What do the controls that several forms share ask of the library?

use serde::Deserialize;
use spellable::dictionary::EVERYDAY;
use spellable::search::{Offensive, Span};
use spellable::{Dictionary, Lettering, Query, Search, Sort, Turns};

use crate::problem::{Answer, Blame, optional};

/// The filters and the order. A form that lacks one of the controls leaves it empty or off.
#[derive(Clone, Default, PartialEq, Deserialize)]
#[serde(default)]
pub struct Filters {
    pub exact: bool,
    common: bool,
    names: bool,
    offensive: bool,
    length: String,
    fits: String,
    regex: String,
    contains: String,
    without: String,
    sort: Option<Sort>,
}

impl Filters {
    /// Fills in a search's `defaults`.
    pub fn query(&self, dictionary: &Dictionary, defaults: Query) -> Answer<Query> {
        let given = |text: &str| Some(text.trim().to_owned()).filter(|text| !text.is_empty());
        let mut query = Query {
            exact: self.exact,
            names: self.names,
            offensive: self.offensive.then_some(Offensive::Show),
            length: optional("length", &self.length, str::parse::<Span>)?
                .unwrap_or(defaults.length),
            sort: self.sort.unwrap_or(defaults.sort),
            ..defaults
        };
        // The library does not say which filter an error is about, so they are added one by one.
        let mut add = |field, is_set: bool, set: &dyn Fn(&mut Query)| match is_set {
            true => {
                set(&mut query);
                Search::new(dictionary, &query).map(drop).blame(field)
            }
            false => Ok(()),
        };
        add("common", self.common, &|query| query.commonness = (..=EVERYDAY).into())?;
        add("fits", !self.fits.is_empty(), &|query| query.pattern = given(&self.fits))?;
        add("contains", !self.contains.is_empty(), &|query| {
            query.contains = self.contains.clone()
        })?;
        add("without", !self.without.is_empty(), &|query| query.without = self.without.clone())?;
        add("regex", !self.regex.is_empty(), &|query| query.regex = given(&self.regex))?;
        Ok(query)
    }
}

/// The latest compiled filters. They seldom change from one key to the next, and a [`Search`]
/// keeps the masks that it has worked out.
#[derive(Default)]
pub struct LastSearch(Option<(Filters, Search)>);

impl LastSearch {
    pub fn get(&mut self, dictionary: &Dictionary, filters: &Filters) -> Answer<&Search> {
        let search = match self.0.take_if(|(last, _)| last == filters) {
            Some((_, search)) => search,
            None => Search::new(dictionary, &filters.query(dictionary, Query::default())?)?,
        };
        Ok(&self.0.insert((filters.clone(), search)).1)
    }
}

/// How blocks may stand.
#[derive(Deserialize)]
pub struct Standing {
    turn: bool,
    quarter_turns: bool,
    lower_case: bool,
    pub in_order: bool,
}

impl Standing {
    pub fn lettering(&self) -> Lettering {
        if self.lower_case { Lettering::Lower } else { Lettering::Capitals }
    }

    pub fn turns(&self) -> Option<Turns> {
        match self.quarter_turns {
            true => Some(Turns::half_and_quarter(self.lettering())),
            false => self.turn.then(|| Turns::half(self.lettering())),
        }
    }

    /// The case to draw faces in, or `None` for as they were typed.
    pub fn painted_in(&self) -> Option<Lettering> {
        (self.turn || self.quarter_turns || self.lower_case).then(|| self.lettering())
    }
}

pub fn whole_number(text: &str) -> Result<u32, String> {
    text.parse().map_err(|_| format!("{text:?} is not a whole number"))
}

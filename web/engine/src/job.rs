//! Which search does a form ask for? The fields are named as its controls are.

use std::sync::LazyLock;

use serde::Deserialize;
use serde_json::json;
use spellable::search::Pattern;
use spellable::{
    Blocks, Dictionary, PhraseQuery, Phrases, Rack, Rule, Search, Sort, TileSet, WornTiles,
};

use crate::list::{Choice, List};
use crate::options::{Filters, LastSearch, Standing, whole_number};
use crate::phrases::{PhraseList, Pieces};
use crate::pictures::{self, Stand};
use crate::problem::{Answer, Blame, Problem, optional};
use crate::racks::RackList;
use crate::words::Words;

/// Compiled once, and not at every key.
static LOOSE: LazyLock<Vec<Rule>> = LazyLock::new(Rule::loose);

#[derive(Deserialize)]
pub struct Job {
    #[serde(flatten)]
    form: Form,
    #[serde(flatten)]
    filters: Filters,
}

#[derive(Deserialize)]
#[serde(tag = "job", rename_all = "lowercase")]
enum Form {
    Blocks(BlocksForm),
    Rack(RackForm),
    Worn(WornForm),
    Pattern { pattern: String },
    Anagram(AnagramForm),
}

/// The results, and what to show in place of the first: a message, or a rack of worn tiles.
type Started = (Box<dyn List>, Option<Choice>);

impl Job {
    pub fn start(&self, dictionary: &Dictionary, last: &mut LastSearch) -> Answer<Started> {
        let (filters, tiles) = (&self.filters, dictionary.tiles());
        let search = last.get(dictionary, filters)?;
        match &self.form {
            Form::Blocks(form) => form.start(search, filters),
            Form::Rack(form) => form.start(search),
            Form::Worn(form) => form.start(search),
            Form::Pattern { pattern } => {
                let pattern = Pattern::parse(pattern.trim(), tiles)?;
                let words = Words::new(search, pattern, |set, _, found| {
                    Ok(vec![pictures::tiles(set, found.word().tiles(), |_| false)])
                })?;
                Ok((Box::new(words), None))
            }
            Form::Anagram(form) => {
                let phrases = form.phrases(dictionary, filters)?;
                Ok((Box::new(PhraseList::new(phrases, Pieces::Tiles(tiles.clone()))), None))
            }
        }
    }

    /// The search for phrases, if that is what the form asks for.
    pub fn phrases(&self, dictionary: &Dictionary) -> Answer<Option<Phrases>> {
        match &self.form {
            Form::Anagram(form) => form.phrases(dictionary, &self.filters).map(Some),
            Form::Blocks(form) => {
                form.phrases(dictionary, &form.blocks(dictionary.tiles())?, &self.filters)
            }
            _ => Ok(None),
        }
    }
}

#[derive(Deserialize)]
struct BlocksForm {
    blocks: String,
    message: String,
    loose: bool,
    rules: String,
    max_words: String,
    #[serde(flatten)]
    standing: Standing,
}

impl BlocksForm {
    fn start(&self, search: &Search, filters: &Filters) -> Answer<Started> {
        let blocks = self.blocks(search.dictionary().tiles())?;
        let lettering = self.standing.painted_in();
        // A message need not use every block, whatever the listed words must do.
        let stand = Stand { blocks, exact: false, lettering };
        let spell = |text: &str| stand.spell(text).map_err(|problem| problem.message);
        let message = optional("message", &self.message, spell)?;
        if let Some(phrases) = self.phrases(search.dictionary(), &stand.blocks, filters)? {
            let pieces = Pieces::Blocks(Box::new(Stand { exact: filters.exact, ..stand }));
            return Ok((Box::new(PhraseList::new(phrases, pieces)), message));
        }
        let words = Words::new(search, stand.blocks, move |_, blocks, found| {
            Ok(pictures::blocks(&blocks.layout_of(found)?, lettering))
        })?;
        Ok((Box::new(words), message))
    }

    fn blocks(&self, tiles: &TileSet) -> Answer<Blocks> {
        let mut blocks = Blocks::parse(tiles, &self.blocks)?;
        if let Some(turns) = self.standing.turns() {
            blocks = blocks.turned(&turns);
        }
        if self.standing.in_order {
            blocks = blocks.in_order();
        }
        if self.loose {
            blocks = blocks.with_rules(LOOSE.iter().cloned()).blame("loose")?;
        }
        let rules = optional("rules", &self.rules, Rule::parse_all)?;
        blocks.with_rules(rules.unwrap_or_default()).blame("rules")
    }

    fn phrases(
        &self,
        dictionary: &Dictionary,
        blocks: &Blocks,
        filters: &Filters,
    ) -> Answer<Option<Phrases>> {
        let most = optional("max_words", &self.max_words, whole_number)?;
        let Some(most) = most.filter(|&most| most != 1) else { return Ok(None) };
        let mut query = PhraseQuery { word_count: (..=most).into(), ..PhraseQuery::default() };
        query.words = filters.query(dictionary, query.words)?;
        // Any other order would need all the phrases before it could give one.
        query.words.sort = Sort::None;
        Phrases::on_blocks(dictionary, blocks, &query).map(Some).blame("max_words")
    }
}

#[derive(Deserialize)]
struct RackForm {
    rack: String,
    through: String,
}

impl RackForm {
    fn start(&self, search: &Search) -> Answer<Started> {
        let tiles = search.dictionary().tiles();
        let rack = Rack::parse(&self.rack, tiles)?;
        let play_through = |board: &str| rack.clone().through(&Pattern::parse(board, tiles)?);
        let rack = optional("through", &self.through, play_through)?.unwrap_or(rack);
        let words =
            Words::new(search, rack, |set, rack, found| Ok(pictures::play(set, rack, found)))?;
        Ok((Box::new(words), None))
    }
}

#[derive(Deserialize)]
struct WornForm {
    points: String,
    seen: String,
    check: String,
    racks: bool,
}

impl WornForm {
    fn start(&self, search: &Search) -> Answer<Started> {
        let tiles = search.dictionary().tiles();
        let worn = WornTiles::parse(tiles, &self.points)?.seen(&self.seen).blame("seen")?;
        let checked = (!self.check.trim().is_empty()).then(|| match worn.check(&self.check) {
            Ok(rack) => pictures::worn_rack(tiles, &rack),
            Err(why) => {
                let record = json!({ "rack": self.check, "reason": why.to_string() });
                Choice { pictures: Vec::new(), record }
            }
        });
        if self.racks {
            return Ok((Box::new(RackList::new(worn, tiles.clone())), checked));
        }
        let rack = checked.unwrap_or_else(|| {
            let mut likeliest = pictures::worn_rack(tiles, &worn.likeliest());
            likeliest.record["likeliest"] = true.into();
            likeliest
        });
        let words = Words::new(search, worn, |set, worn, found| {
            let rack = worn.rack_for(found.word().tiles()).map(|worn| worn.rack);
            Ok(pictures::play(set, &Rack::parse(&rack.unwrap_or_default(), set)?, found))
        })?;
        Ok((Box::new(words), Some(rack)))
    }
}

#[derive(Deserialize)]
struct AnagramForm {
    text: String,
    rare: bool,
    max_words: String,
    include: String,
    exclude: String,
}

impl AnagramForm {
    fn phrases(&self, dictionary: &Dictionary, filters: &Filters) -> Answer<Phrases> {
        let mut query = match self.rare {
            true => PhraseQuery::default(),
            false => PhraseQuery::for_anagrams_in(dictionary),
        };
        query.words = filters.query(dictionary, query.words)?;
        if let Some(most) = optional("max_words", &self.max_words, whole_number)? {
            query.word_count = (..=most).into();
        }
        (query.include, query.exclude) = (vec![self.include.clone()], vec![self.exclude.clone()]);
        let start = |query: &PhraseQuery| Phrases::anagrams(dictionary, &self.text, query);
        start(&query).map_err(|error| {
            // The field at fault is the one whose clearing mends the search.
            let mut field = None;
            query.exclude.clear();
            if start(&query).is_ok() {
                field = Some("exclude");
            } else if start(&PhraseQuery { include: Vec::new(), ..query }).is_ok() {
                field = Some("include");
            }
            Problem { field, ..error.into() }
        })
    }
}

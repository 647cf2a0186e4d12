//! The job `blocks`: the words, phrases, texts or bare arrangements of letter blocks and dice.

use std::sync::{Arc, LazyLock};

use super::cursor::{Cursor, Shape};
use super::drawing::Drawing;
use super::layouts::{ArrangementRow, BlockSet, TextRow, pieces};
use super::listed::{self, Listed};
use super::listing::Listing;
use super::message::{About, RequestError, Result, ensure};
use super::options::Present;
use super::phrases::{self, PhraseOptions};
use super::record::Row;
use super::session::{Job, Session};
use super::turns::TurnOptions;
use super::value::File;
use super::words::{self, Drawn, Style};
use crate::report::{Field, Message};
use crate::search::blocks::{Blocks, BlocksError, Lettering, MAX_ARRANGEMENTS, Rule};
use crate::search::phrase::{PhraseQuery, Phrases};
use crate::search::{Found, Query, Sort};
use crate::tiles::TileSet;

/// The options that say what the blocks are and how they stand, whatever is asked of them.
#[rustfmt::skip]
const ABOUT_BLOCKS: &[&str] = &[
    "input", "file", "in_order", "turn", "quarter_turns", "turn_table", "lettering", "tiles",
    "exact", "count", "all", "names", "probability_blanks",
];

/// Compiled once, and not for every request.
static LOOSE: LazyLock<Vec<Rule>> = LazyLock::new(Rule::loose);

options! {
    /// Asks what letter blocks or dice can spell.
    pub struct BlocksRequest {
        /// The faces of each block, as NHLW, or as A,B,QU. ? is a wild face, and - an empty one
        pub input: Vec<String> = "BLOCK",
        /// A file with one block a line
        pub file: Option<File> = "FILE",
        /// The blocks stay in place, as on a word lock or a rod
        pub in_order: bool,
        /// Say how to lay the blocks out to show a text, or why they cannot
        pub spell: Vec<String> = "TEXT",
        /// The same for each line of a file
        pub spell_file: Vec<File> = "FILE",
        /// List every distinct arrangement, word or not
        pub arrangements: bool,
        /// Other ways to spell a word
        pub spelling: SpellingOptions,
        /// How the blocks may be turned
        pub turns: TurnOptions,
        /// Several words at once
        pub phrase: PhraseOptions,
        /// Which results are listed, and how
        pub listing: Listing,
    }
}

options! {
    /// Other ways than the dictionary's to spell a word.
    pub struct SpellingOptions under "Spelling rules" {
        /// Also find loose spellings, such as NOVL for novel
        pub loose: bool,
        /// A rule of your own, such as 'ph=>f'
        pub rule: Vec<String> = "REGEX=>TEXT",
        /// A file with one rule a line
        pub rules: Vec<File> = "FILE",
    }
}

impl Job for BlocksRequest {
    const NAME: &str = "blocks";
    const HELP: &str = "Words that letter blocks or dice can spell";

    fn run(&self, session: &Session) -> Result<Cursor> {
        let present = Present::of(self);
        present.excludes("input", &["file"])?;
        present
            .allows("arrangements", &[ABOUT_BLOCKS, &["min", "max", "length", "limit", "sort"]])?;
        present.allows("spell", &[ABOUT_BLOCKS, &["spell_file"]])?;
        present.allows("spell_file", &[ABOUT_BLOCKS, &["spell"]])?;
        present.excludes("max_words", &["loose", "rule", "rules"])?;
        present.need("max_words", |name| ["min_words", "include", "exclude"].contains(&name))?;
        let tiles = session.tiles(&self.listing.tiles);
        if self.arrangements {
            self.list_arrangements(self.set(tiles)?)
        } else if !self.spell.is_empty() || !self.spell_file.is_empty() {
            self.spell(self.set(tiles)?.into())
        } else if self.phrase.max_words.is_some() {
            self.list_phrases(session)
        } else {
            self.list_words(session)
        }
    }
}

impl BlocksRequest {
    fn set(&self, tiles: &TileSet) -> Result<BlockSet> {
        let mut blocks = match &self.file {
            Some(file) => file.parse("file", |text| Blocks::parse(tiles, text))?,
            None => Blocks::new(tiles, &self.input).about("input")?,
        };
        if let Some(turns) = self.turns.turns()? {
            blocks = blocks.turned(&turns);
        }
        if self.in_order {
            blocks = blocks.in_order();
        }
        let blocks = self.spelling.apply(blocks)?;
        Ok(BlockSet {
            blocks,
            exact: self.listing.filters.exact,
            lettering: self.turns.lettering(),
        })
    }

    fn list_words(&self, session: &Session) -> Result<Cursor> {
        self.listing.check::<Blocks>()?;
        let defaults = || Query { names: true, ..Query::default() };
        let search = session.search(Self::NAME, &self.listing, defaults)?;
        let BlockSet { blocks, lettering, .. } = self.set(search.dictionary().tiles())?;
        let usual: &[_] = if blocks.rules().len() > 0 { &[Field::Word, Field::Rule] } else { &[] };
        let style = Style { lettering, ..Style::new(&self.listing, usual) };
        words::run(&self.listing, &search, blocks, style)
    }

    fn list_phrases(&self, session: &Session) -> Result<Cursor> {
        let dictionary = session.words(&self.listing.tiles)?;
        let set = self.set(dictionary.tiles())?;
        let query = self.phrase.query(&self.listing, &dictionary, PhraseQuery::default())?;
        let found = Phrases::on_blocks(&dictionary, &set.blocks, &query)?;
        phrases::run(&self.listing, found, Some(set), None)
    }

    fn spell(&self, set: Arc<BlockSet>) -> Result<Cursor> {
        let (mut rows, mut notices) = (Vec::new(), Vec::new());
        for text in &self.spell {
            rows.push(TextRow::new(
                &set,
                Message::new(&set.blocks, text, set.exact).about("spell")?,
            ));
        }
        for file in &self.spell_file {
            let read = |text: &str| Message::each_line(&set.blocks, text, set.exact);
            rows.extend(
                file.parse("spell_file", read)?.into_iter().map(|it| TextRow::new(&set, it)),
            );
            notices.extend(file.note_columns("spell_file"));
        }
        ensure(!rows.is_empty(), "spell_file", "there is no text to spell; write one a line")?;
        let spelled = rows.iter().filter(|row| row.verdict() == Some(true)).count();
        let all_spelled = spelled == rows.len();
        let cursor = match self.listing.order.count {
            true => listed::count(spelled as u128, all_spelled),
            false => {
                let rows = Listed::new(Shape::Layouts, rows.into_iter().map(Ok));
                rows.success(all_spelled).pieces(pieces(&set.blocks)).cursor()
            }
        };
        Ok(cursor.with_notices(notices))
    }

    fn list_arrangements(&self, set: BlockSet) -> Result<Cursor> {
        let order = &self.listing.order;
        let is_in_order = matches!(order.sort, None | Some(Sort::Alpha | Sort::None));
        ensure(is_in_order, "sort", "arrangements come in alphabetical order; leave out `sort`")?;
        let length = self.listing.filters.query(set.blocks.tiles(), Query::default())?.length;
        let lengths = length.min as usize..=length.max as usize;
        let size = set.blocks.generator_size(lengths.clone(), set.exact);
        // A list can be cut short by its reader, but a count cannot.
        if order.count && order.limit.is_none() && size > MAX_ARRANGEMENTS as f64 {
            return Err(RequestError::new("count", BlocksError::TooManyArrangements));
        }
        let (mut walk, set) = (set.blocks.arrangement_walk(lengths, set.exact), Arc::new(set));
        let pieces = pieces(&set.blocks);
        let next = move || {
            let codes = walk.advance(&set.blocks).transpose()?;
            Some(codes.map(|codes| ArrangementRow { set: set.clone(), codes }).map_err(Into::into))
        };
        let mut rows = std::iter::from_fn(next).take(order.limit.unwrap_or(usize::MAX));
        if order.count {
            let count = rows.try_fold(0, |count, row: Result<_>| row.map(|_| count + 1))?;
            return Ok(listed::count(count, count > 0));
        }
        Ok(Listed::new(Shape::Lines, rows).pieces(pieces).cursor())
    }
}

impl SpellingOptions {
    fn apply(&self, mut blocks: Blocks) -> Result<Blocks> {
        if self.loose {
            blocks = blocks.with_rules(LOOSE.iter().cloned()).about("loose")?;
        }
        let rules = self.rule.iter().map(|rule| Rule::parse(rule)).collect::<Result<Vec<_>, _>>();
        blocks = rules.and_then(|rules| blocks.with_rules(rules)).about("rule")?;
        for file in &self.rules {
            blocks = file.parse("rules", |text| blocks.with_rules(Rule::parse_all(text)?))?;
        }
        Ok(blocks)
    }
}

impl Drawn for Blocks {
    fn drawing<'a>(&'a self, found: &Found<'a>, case: Option<Lettering>) -> Result<Drawing<'a>> {
        Ok(Drawing::Blocks(self.layout_of(found)?, case))
    }

    fn pieces(&self, _: &TileSet) -> Vec<Vec<String>> {
        pieces(self)
    }
}
